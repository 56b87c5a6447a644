package repscope.unreal.changes;

import java.util.Locale;
import java.util.Objects;
import repscope.model.graph.GraphDef;
import repscope.replication.registry.ReplicationSystems;

/** The replication systems of Unreal. They differ in the settings and commands that they have. */
enum UnrealSystem {
  GRAPH("a replication graph"),
  LEGACY("the legacy driver"),
  IRIS("Iris");

  private final String phrase;

  UnrealSystem(String phrase) {
    this.phrase = phrase;
  }

  static UnrealSystem of(GraphDef def) {
    if (ReplicationSystems.noNodesNote(def) == null) {
      return GRAPH;
    }
    return def.iris() != null
        ? IRIS
        : valueOf(Objects.requireNonNull(def.preset()).toUpperCase(Locale.ROOT));
  }

  String phrase() {
    return phrase;
  }
}
