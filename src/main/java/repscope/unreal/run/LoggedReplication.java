package repscope.unreal.run;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Explainer;
import repscope.frame.NodeDescription;
import repscope.frame.RemedyList;
import repscope.frame.ReplicationView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.Decision;
import repscope.frame.decision.NodeDecision;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.unreal.dump.DumpLists;

/** The replication system of a logged frame, of which only the tree can be known. */
record LoggedReplication(List<NodeDescription> describe) implements ReplicationView, Explainer {
  private static final String UNTOLD = "the log does not tell";

  @Override
  public GraphDef def() {
    return RunIndex.NO_GRAPH;
  }

  @Override
  public List<NodeDef> gatherers() {
    return List.of();
  }

  /** The top-level nodes whose lists name the actor. The route's index is not known. */
  @Override
  public Routing routing(Actor actor) {
    List<String> nodes =
        describe.stream()
            .flatMap(
                root ->
                    root.kind() == NodeDescription.Kind.CONNECTION
                        ? root.children().stream()
                        : Stream.of(root))
            .filter(node -> DumpLists.actors(List.of(node)).contains(actor.name()))
            .map(NodeDescription::name)
            .toList();
    return new Routing(Routing.NOT_IN_LOG, nodes);
  }

  @Override
  public Vec recordedLocation(Actor actor) {
    return actor.at();
  }

  @Override
  public boolean hasRecordedLocation(Actor actor) {
    return actor.hasPlace();
  }

  @Override
  public double destructionDistance(Actor actor) {
    return 0;
  }

  @Override
  public boolean isStatic(Actor actor) {
    return false;
  }

  @Override
  public boolean isLingering(ConnectionView connection, Actor actor) {
    return false;
  }

  @Override
  public int channelLifetime(ActorClass type) {
    return type.channelTimeout() == 0
        ? 0
        : type.period() + type.channelTimeout() + ChannelTrack.MARGIN;
  }

  @Override
  public List<Integer> gatherCycles() {
    return List.of();
  }

  @Override
  public Explainer explainer() {
    return this;
  }

  @Override
  public ChainStep explainRoute(Actor actor) {
    return ChainStep.of(ChainStep.Stage.ROUTE, ChainStep.Status.NOT_REACHED, UNTOLD);
  }

  @Override
  public ChainStep explainFilter(ConnectionView connection, Actor actor, Decision decision) {
    return ChainStep.of(ChainStep.Stage.FILTER, ChainStep.Status.NOT_REACHED, UNTOLD);
  }

  @Override
  public @Nullable CauseText explainSentOutOfRange(
      ConnectionView connection, Actor actor, Decision decision) {
    return null;
  }

  @Override
  public String explainRank(Actor actor, Candidate candidate) {
    return candidate.first()
        ? "the viewer's own"
        : String.format(Locale.ROOT, "score %.4f", candidate.score());
  }

  @Override
  public String explainScore(Actor actor, Candidate candidate) {
    return "The log does not tell how the score is made up.";
  }

  @Override
  public String explainWait(Actor actor, Decision decision) {
    return UNTOLD;
  }

  @Override
  public CauseText explainDelivery(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision offer) {
    return CauseText.of(Cause.DELIVERED, offer.clause());
  }

  /** A remedy is tried on a copy of the run, and a log has none. */
  @Override
  public void proposeRemedies(
      RemedyList remedies, Actor actor, Decision decision, double distance) {}

  @Override
  public void proposeBetterRank(RemedyList remedies, Actor actor) {}

  @Override
  public void proposeRemoval(
      RemedyList remedies, Actor actor, Decision decision, double distance) {}
}
