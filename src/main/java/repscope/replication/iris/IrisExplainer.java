package repscope.replication.iris;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Explainer;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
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
import repscope.model.command.Command;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.world.Actor;
import repscope.util.EnumCodes;

/** Iris's words and remedies. */
record IrisExplainer(IrisSystem iris) implements Explainer {
  @Override
  public ChainStep explainRoute(Actor actor) {
    Filter filter = iris.objects.filter(actor.id());
    return filter == null
        ? ChainStep.of(
            Stage.ROUTE,
            Status.STOPPED,
            actor.tornOff()
                ? "it is torn off, so Iris no longer filters it"
                : "it is initially dormant, so Iris does not filter it until its first flush")
        : ChainStep.of(
            Stage.ROUTE,
            Status.PASSED,
            "its filter is "
                + EnumCodes.of(filter)
                + ", and its prioritiser is "
                + EnumCodes.of(iris.objects.prioritizer(actor.id())));
  }

  @Override
  public ChainStep explainFilter(ConnectionView connection, Actor actor, Decision decision) {
    ScopeEntry entry = iris.entry(connection.player(), actor);
    if (entry == null || !entry.isInScope()) {
      return ChainStep.of(Stage.FILTER, Status.NOT_REACHED, "it is not in scope");
    }
    return switch (decision.reason()) {
      case NOT_POLLED -> ChainStep.of(Stage.FILTER, Status.WAITING, explainWait(actor, decision));
      case WAITING_FOR_PRIORITY ->
          ChainStep.of(
              Stage.FILTER,
              Status.WAITING,
              "its accumulator is at "
                  + FigureText.number(entry.accumulator)
                  + " and gains "
                  + FigureText.number(entry.priority)
                  + " in each tick; it may be sent at 1");
      default ->
          ChainStep.of(
              Stage.FILTER,
              Status.PASSED,
              "it was last polled in tick " + iris.snapshots.polledAt(actor.id()));
    };
  }

  @Override
  public @Nullable CauseText explainSentOutOfRange(
      ConnectionView connection, Actor actor, Decision decision) {
    return decision.lingering()
        ? new CauseText(
            Cause.OUT_OF_SCOPE,
            "",
            "its filter no longer allows it",
            "it leaves the scope in tick " + decision.closeTick())
        : null;
  }

  @Override
  public String explainRank(Actor actor, Candidate candidate) {
    return "accumulator " + FigureText.number(candidate.score()) + "; the highest goes first";
  }

  @Override
  public String explainScore(Actor actor, Candidate candidate) {
    return EnumCodes.of(iris.objects.prioritizer(actor.id()))
        + " adds "
        + FigureText.number(candidate.distanceTerm());
  }

  @Override
  public String explainWait(Actor actor, Decision decision) {
    return decision.reason() == Reason.NOT_POLLED
        ? "it changed after its poll in tick "
            + iris.snapshots.polledAt(actor.id())
            + "; it is polled every "
            + FigureText.ticks(decision.period())
            + ", next in tick "
            + iris.snapshots.nextTurn(actor.id())
        : "it waits for its accumulator to reach 1";
  }

  @Override
  public CauseText explainDelivery(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision offer) {
    return CauseText.of(Cause.DELIVERED, offer.clause());
  }

  @Override
  public void proposeRemedies(
      RemedyList remedies, Actor actor, Decision decision, double distance) {
    Filter filter = iris.objects.filter(actor.id());
    if (filter == Filter.OWNER) {
      remedies.giveOwnership(actor);
    } else if (filter == Filter.SPATIAL) {
      remedies.bringInRange(actor, distance);
    }
  }

  @Override
  public void proposeRemoval(RemedyList remedies, Actor actor, Decision decision, double distance) {
    Filter filter = iris.objects.filter(actor.id());
    if (filter == Filter.OWNER) {
      remedies.disown(actor);
    } else if (filter == Filter.SPATIAL) {
      remedies.putOutOfRange(actor, distance);
    }
  }

  @Override
  public void proposeBetterRank(RemedyList remedies, Actor actor) {
    IrisDef.ClassEntry entry =
        new IrisDef.ClassEntry(actor.type().name(), null, IrisDef.Prioritizer.STATIC);
    remedies.add(
        Remedy.Size.SETTING,
        "Give the class " + actor.type().name() + " the static prioritiser",
        new Command.SetGraph(
            iris.def()
                .with(
                    "iris",
                    iris.settings.with(
                        "classes",
                        Stream.concat(iris.settings.classes().stream(), Stream.of(entry))
                            .toList()))));
  }
}
