package repscope.replication.legacy;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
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
import repscope.model.classes.ClassSettings;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/** The legacy driver's explanations and remedies. */
record LegacyExplainer(WorldView world) implements Explainer {
  private static final double MOST_PRIORITY = 1_000_000;

  @Override
  public ChainStep explainRoute(Actor actor) {
    if (actor.replicates()) {
      return ChainStep.of(
          Stage.ROUTE, Status.PASSED, "the legacy driver has no routes; it tests every actor");
    }
    return ChainStep.of(
        Stage.ROUTE,
        Status.STOPPED,
        actor.tornOff()
            ? "it is torn off, so the legacy driver no longer tests it"
            : "it is initially dormant, so the legacy driver does not test it until its first flush");
  }

  @Override
  public ChainStep explainFilter(ConnectionView connection, Actor actor, Decision decision) {
    if (decision.candidate() == null) {
      return ChainStep.of(Stage.FILTER, Status.NOT_REACHED, "not gathered");
    }
    String passes =
        actor.tornOff()
            ? "its last send needs no relevancy"
            : decision.lingering()
                ? "it is due, and was relevant in the last five seconds"
                : "it is relevant and due";
    return ChainStep.of(Stage.FILTER, Status.PASSED, passes);
  }

  @Override
  public @Nullable CauseText explainSentOutOfRange(
      ConnectionView connection, Actor actor, Decision decision) {
    if (!decision.lingering()) {
      return null;
    }
    Actor decider = decider(actor);
    double distance = connection.nearestViewer(decider.at()).at().distance(decider.at());
    String figures =
        decider.type().cullDistance() == 0
            ? "a cull distance of 0 is never in range"
            : FigureText.range(
                distance,
                FigureText.from(connection.viewpoints(), connection.player(), world),
                decider.type());
    return new CauseText(
        Cause.DISTANCE_CULLED,
        "",
        (decider == actor ? "it" : "its owner " + decider.name()) + " is out of range",
        figures);
  }

  @Override
  public String explainRank(Actor actor, Candidate candidate) {
    return String.format(
        Locale.ROOT,
        "priority %.3f (%s); the highest goes first",
        0.0 - candidate.score(),
        explainScore(actor, candidate));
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
    } else if (withheld == Reason.DISTANCE_CULLED || decision.lingering()) {
      Actor decider = decider(actor);
      remedies.bringInRange(decider, decider == actor ? distance : remedies.distanceTo(decider));
      if (decider.type().cullDistance() == 0) {
        remedies.add(
            RemedyList.setClass(
                decider, "Make the class %s alwaysRelevant", ClassSettings.ALWAYS_RELEVANT, true));
      }
    }
  }

  @Override
  public void proposeBetterRank(RemedyList remedies, Actor actor) {
    for (int times : new int[] {4, 100}) {
      double priority = Math.min(MOST_PRIORITY, Math.max(1, actor.type().netPriority()) * times);
      String description =
          "Raise the netPriority of the class %s to " + FigureText.number(priority);
      remedies.add(
          RemedyList.setClass(actor, description, ClassSettings.NET_PRIORITY, priority)
              .inFamily("priority"));
    }
  }

  /** The actor whose distance decides for one that is out of range: itself or an owner. */
  private Actor decider(Actor actor) {
    Actor at = actor;
    for (int hops = 0; LegacyDriver.usesOwnerRelevancy(at) && hops < world.livingCount(); hops++) {
      at = world.actor(at.relations().ownerActor());
    }
    return at;
  }
}
