package repscope.ui.why;

import java.util.List;
import repscope.explain.why.Answer;
import repscope.explain.why.Question;
import repscope.graph.GraphDef;
import repscope.net.Presence;
import repscope.world.Names;

/** What the Why panel shows. Immutable, but for the following, which the window only hands back. */
sealed interface WhyView {
  /** No actor is selected. */
  record Nothing(String hint) implements WhyView {}

  /** An actor and no client: a line a client. */
  record Brief(Following following, List<Line> lines, int more) implements WhyView {}

  /**
   * An actor and a client.
   *
   * @param chain the answer whose steps are shown, which may be of a tick or two ago
   * @param graph the graph at the time, on which fixes are built
   */
  record Full(Following following, Answer answer, Answer chain, List<Topic> topics, GraphDef graph)
      implements WhyView {}

  /** One client's sentence. */
  record Line(String client, Presence presence, String sentence) {}

  /**
   * Something that can be asked about.
   *
   * @param trouble a few words if it is lastingly wrong, else empty
   */
  record Topic(Question.Topic kind, String name, String trouble) {
    static final Topic ACTOR = new Topic(Question.Topic.ACTOR, "", "");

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
