package repscope.replication.legacy;

import java.util.Locale;
import repscope.frame.Explainer;
import repscope.frame.RemedyList;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.ChainStep.Stage;
import repscope.frame.decision.ChainStep.Status;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/** The legacy driver's explanations and remedies. */
final class LegacyExplainer implements Explainer {
  @Override
  public ChainStep explainRoute(Actor actor) {
    return ChainStep.of(
        Stage.ROUTE, Status.PASSED, "the legacy driver has no routes; it tests every actor");
  }

  @Override
  public ChainStep explainFilter(ConnectionView connection, Actor actor, Decision decision) {
    return decision.candidate() != null
        ? ChainStep.of(Stage.FILTER, Status.PASSED, "it is relevant and due")
        : ChainStep.of(Stage.FILTER, Status.NOT_REACHED, "not gathered");
  }

  @Override
  public String explainScore(Actor actor, Candidate candidate) {
    return String.format(
        Locale.ROOT,
        "netPriority %s × %.3f s × %s for its place in the view",
        FigureText.number(actor.type().netPriority()),
        candidate.starvationTerm(),
        FigureText.number(candidate.distanceTerm()));
  }

  @Override
  public String explainWait(Actor actor, Decision decision) {
    return "it is relevant, and waits for the legacy driver, which takes it every "
        + FigureText.ticks(actor.type().period());
  }

  @Override
  public CauseText explainDelivery(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision offer) {
    return CauseText.of(Cause.DELIVERED, "the legacy driver finds it relevant");
  }

  @Override
  public void proposeRemedies(
      RemedyList remedies, Actor actor, Decision decision, double distance) {
    Reason withheld = decision.nodes().get(0).withheld();
    if (withheld == Reason.AWAITING_OWNER || withheld == Reason.OTHER_OWNER) {
      remedies.giveOwnership(actor);
    } else if (withheld == Reason.DISTANCE_CULLED) {
      WorldView world = remedies.world();
      Actor decider = actor;
      for (int hops = 0;
          LegacyDriver.usesOwnerRelevancy(decider) && hops < world.livingCount();
          hops++) {
        decider = world.actor(decider.relations().ownerActor());
      }
      remedies.bringInRange(
          decider, decider == actor ? distance : decider.at().distance(remedies.viewpoint()));
    }
  }
}
