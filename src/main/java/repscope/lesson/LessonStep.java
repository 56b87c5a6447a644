package repscope.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One idea, and one thing to predict or to do.
 *
 * @param point the region of the window that shows it
 * @param actor selected when the step opens, as is {@code client}
 * @param start the tick at which the window waits
 * @param graph in place of the scene's, for this step alone
 * @param script added to the scene's, for this step alone
 * @param because shown once the step is solved
 */
public record LessonStep(
    int line,
    String say,
    String point,
    @Nullable String actor,
    @Nullable String client,
    int start,
    @Nullable JsonNode graph,
    List<JsonNode> script,
    Exercise exercise,
    String because) {}
