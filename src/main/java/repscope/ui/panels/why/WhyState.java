package repscope.ui.panels.why;

import java.util.List;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.decision.Presence;
import repscope.model.graph.GraphDef;
import repscope.unreal.run.ServerCommand;
import repscope.util.Names;

/**
 * What the Why panel shows. It is immutable except for the trackers, which the window's thread only
 * passes back.
 */
sealed interface WhyState {
  /** No actor is selected. */
  record Nothing(String hint) implements WhyState {}

  /** An actor but no client is selected: one line per client. */
  record Brief(SelectionTrackers trackers, List<Line> lines, int more) implements WhyState {}

  /**
   * An actor and a client.
   *
   * @param chain the answer whose steps are shown, which may be of a tick or two ago
   * @param graph the graph at the time, on which fixes are built
   */
  record Full(
      SelectionTrackers trackers,
      WhyAnswer answer,
      WhyAnswer chain,
      List<Topic> topics,
      GraphDef graph,
      List<ServerCommand> next)
      implements WhyState {}

  /** One client's sentence. */
  record Line(String client, Presence presence, String sentence) {}

  /**
   * Something that can be asked about.
   *
   * @param trouble a few words if it has a lasting problem, else empty
   */
  record Topic(WhyQuestion.Topic kind, String name, String trouble) {
    static final Topic ACTOR = new Topic(WhyQuestion.Topic.ACTOR, "", "");

    boolean isSameAs(Topic other) {
      return kind == other.kind && Names.same(name, other.name);
    }

    @Override
    public String toString() {
      return switch (kind) {
        case ACTOR -> "The actor";
        case PROPERTY -> name;
        case RPC -> "RPC " + name;
      };
    }
  }
}
