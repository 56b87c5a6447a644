package repscope.unreal.toscene;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;
import repscope.model.scene.Scene;
import repscope.unreal.dump.Dump;

/**
 * A scene made from a real server's files.
 *
 * @param assumed the values that the files did not give, one per line; the description has them too
 * @param client the one whose skipped and passed actors the dump has, or null
 * @param actors the scene's name for each logged actor
 * @param tick the tick that stands for the logged moment, at which to open the scene; 0 if no log
 *     names an actor
 * @param results the client's logged results, by the tick that stands for their frame
 */
public record ImportedScene(
    Scene scene,
    List<String> assumed,
    @Nullable String client,
    Map<String, String> actors,
    int tick,
    NavigableMap<Integer, Dump.Results> results) {}
