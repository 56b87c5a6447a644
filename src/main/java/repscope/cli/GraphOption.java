package repscope.cli;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import repscope.io.scene.SpellingHints;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;

/** The mixin for {@code --graph PRESET}. */
final class GraphOption {
  /** Lists the presets in the help. */
  static final class Choices implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return GraphPresets.NAMES.iterator();
    }
  }

  @Option(
      names = "--graph",
      paramLabel = "PRESET",
      completionCandidates = Choices.class,
      description = "Start with this graph in place of the scene's: ${COMPLETION-CANDIDATES}.")
  private @Nullable GraphDef graph;

  static GraphDef preset(String name) {
    GraphDef preset = GraphPresets.find(name);
    if (preset == null) {
      throw new TypeConversionException(
          "unknown preset \"" + name + "\"" + SpellingHints.on(name, GraphPresets.NAMES));
    }
    return preset;
  }

  Scene applyTo(Scene scene) {
    return graph == null ? scene : GraphPresets.apply(graph, scene);
  }

  boolean isGiven() {
    return graph != null;
  }
}
