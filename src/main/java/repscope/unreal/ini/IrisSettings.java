package repscope.unreal.ini;

import java.util.List;
import java.util.Map;
import repscope.model.graph.IrisDef;

/**
 * What the settings files say about Iris, whether or not they turn it on.
 *
 * @param def with Iris's defaults where the files are silent
 * @param pollHz how often each class is polled; 0 means in every tick
 * @param read the settings that the files gave, one per line
 * @param assumed what a scene assumes if it uses these settings
 */
public record IrisSettings(
    IrisDef def, Map<String, Double> pollHz, List<String> read, List<String> assumed) {
  static final IrisSettings NONE =
      new IrisSettings(IrisDef.DEFAULT, Map.of(), List.of(), List.of());
}
