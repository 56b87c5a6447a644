package repscope.unreal.toscene;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.model.scene.Scene;

/**
 * A scene made from a real server's files.
 *
 * @param assumed the values that the files did not give, one per line; the description has them too
 * @param client the one whose skipped and passed actors the dump has, or null
 * @param actors the scene's name for each logged actor
 */
public record ImportedScene(
    Scene scene, List<String> assumed, @Nullable String client, Map<String, String> actors) {}
