package repscope.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One idea, with at most one thing to predict or to do.
 *
 * @param actor selected when the step opens, as is {@code client}
 * @param start the tick at which the window waits
 * @param graph in place of the scene's, for this step alone
 * @param script added to the scene's, for this step alone
 * @param exercise null if the step only explains
 * @param because shown once the step is solved
 * @param claims about the run; on an action, about the run with its solution
 */
public record LessonStep(
    int line,
    String say,
    View view,
    @Nullable String actor,
    @Nullable String client,
    int start,
    @Nullable JsonNode graph,
    List<JsonNode> script,
    @Nullable Exercise exercise,
    String because,
    List<Claim> claims) {
  /** The layouts that a step can name. */
  public static final List<String> LAYOUTS = List.of("watch", "debug", "tune", "present");

  /**
   * How the window shows the step's point.
   *
   * @param panel brought to the front
   * @param fill whether that panel fills the window
   * @param point the region that gets a ring
   */
  public record View(@Nullable String layout, @Nullable String panel, boolean fill, String point) {}

  public String point() {
    return view.point();
  }
}
