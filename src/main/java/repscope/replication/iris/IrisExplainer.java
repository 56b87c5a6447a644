package repscope.replication.iris;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.Explainer;
import repscope.frame.Phrase;
import repscope.frame.RemedyList;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.ChainStep.Stage;
import repscope.frame.decision.ChainStep.Status;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.frame.decision.TurnStage;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.graph.IrisDef.Prioritizer;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.replication.channel.NetConnection;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Iris's words and remedies. */
record IrisExplainer(IrisSystem iris) implements Explainer {
  @Override
  public String say(Phrase phrase) {
    return IrisPhrases.of(phrase);
  }

  @Override
  public List<Stage> chainStages() {
    return List.of(Stage.FILTER, Stage.POLL, Stage.PRIORITISE, Stage.LINK, Stage.CLIENT);
  }

  @Override
  public List<TurnStage> turnStages() {
    return List.of(TurnStage.SCOPE, TurnStage.POLL, TurnStage.PRIORITISE, TurnStage.SEND);
  }

  @Override
  public Map<String, String> helpOnParts() {
    Map<String, String> help =
        new HashMap<>(
            Map.of(
                "NoFilter",
                "Actors with no filter. Every connection has them in scope.\nIn Unreal: DynamicFilterName=None",
                "Owner",
                "The owner filter allows only the owning connection.\nIn Unreal: bOnlyRelevantToOwner",
                "Spatial",
                "The spatial filter allows an actor that was within its cull distance, in X and Y, in the last "
                    + FigureText.ticks(iris.settings.framesBeforeCulling())
                    + ".\nIn Unreal: DynamicFilterName=Spatial",
                "NotRouted",
                "This filter allows no connection. Only an inclusion or a parent brings these actors into a scope.\nIn Unreal: DynamicFilterName=NotRouted",
                "Dependent",
                "Actors that are in scope because the actor that they depend on is.\nIn Unreal: FReplicationSystemUtil::AddDependentActor",
                "Hysteresis",
                "Actors that are no longer allowed. Each stays in scope for "
                    + FigureText.ticks(iris.settings.hysteresis())
                    + ".\nIn Unreal: DefaultHysteresisFrameCount",
                ConnectionView.TEAR_OFF_NODE,
                "Torn-off actors, which stay in scope until their last send."));
    iris.settings
        .exclusions()
        .forEach(
            group ->
                help.put(
                    group.name(),
                    "An exclusion. An actor is out of scope at once when "
                        + group.when()
                        + "\nIn Unreal: AddExclusionFilterGroup"));
    iris.settings
        .inclusions()
        .forEach(
            group ->
                help.put(
                    group.name(),
                    "An inclusion. An actor is in scope, whatever its filter says, when "
                        + group.when()
                        + "\nIn Unreal: AddInclusionFilterGroup"));
    return help;
  }

  @Override
  public Map<String, String> factsOn(ConnectionView connection, Actor actor, Decision decision) {
    Filter filter = iris.objects.filter(actor.id());
    ScopeEntry entry = decisions(connection).inScope(actor);
    Map<String, String> facts = new LinkedHashMap<>();
    if (filter != null) {
      facts.put("Filter", EnumCodes.of(filter));
      facts.put("Prioritiser", EnumCodes.of(iris.objects.prioritizer(actor.id())));
    }
    facts.put(
        "Scope",
        entry != null
            ? "in, by " + iris.lists.names.get(entry.via)
            : decision.reason() == Reason.EXCLUDED
                ? "out, by " + decision.nodes().get(0).node()
                : "out");
    facts.put("Accumulator", entry == null ? "none" : priority(entry.accumulator));
    return facts;
  }

  @Override
  public List<ChainStep> explainSteps(ConnectionView connection, Actor actor, Decision decision) {
    return List.of(
        explainFilter(connection, actor, decision),
        poll(actor, decision),
        prioritise(connection, actor, decision));
  }

  @Override
  public ChainStep explainRoute(Actor actor) {
    Filter filter = iris.objects.filter(actor.id());
    return filter == null
        ? ChainStep.of(
            Stage.FILTER,
            Status.STOPPED,
            actor.tornOff()
                ? "it is torn off, so Iris no longer filters it"
                : "it is initially dormant, so Iris does not filter it until its first flush")
        : ChainStep.of(
            Stage.FILTER,
            Status.PASSED,
            "its filter is "
                + EnumCodes.of(filter)
                + ", and its prioritiser is "
                + EnumCodes.of(iris.objects.prioritizer(actor.id())));
  }

  @Override
  public ChainStep explainFilter(ConnectionView connection, Actor actor, Decision decision) {
    return ChainStep.of(
        Stage.FILTER,
        decision.inRange() ? Status.PASSED : Status.STOPPED,
        (decision.inRange() ? "in scope: " : "out of scope: ") + decision.nodes().get(0).clause());
  }

  @Override
  public @Nullable CauseText explainObstacle(
      ConnectionView connection, Actor actor, Decision decision) {
    NodeDecision why = decision.nodes().get(0);
    IrisDecisions decisions = decisions(connection);
    if (decision.reason() == Reason.EXCLUDED) {
      return new CauseText(
          Cause.EXCLUDED,
          why.node(),
          why.label() + " holds it",
          why.detail().replaceFirst("^holds it, as ", ""));
    }
    if (decision.reason() == Reason.OUT_OF_SCOPE) {
      Filter filter = iris.objects.filter(actor.id());
      String figures =
          filter == Filter.SPATIAL
              ? decisions.range(actor) + decisions.otherWaysIn(actor)
              : why.clause();
      return new CauseText(
          Cause.OUT_OF_SCOPE,
          why.node(),
          filter == Filter.SPATIAL
              ? "the spatial filter keeps it out of scope"
                  + (actor.dormant() ? ", dormant or not" : "")
              : "it is out of scope",
          figures);
    }
    return decision.dormantOnConnection()
        ? new CauseText(
            Cause.DORMANT,
            "",
            "it is dormant, so Iris does not poll it",
            decision.lingering()
                ? "it leaves the scope in tick " + decision.closeTick() + ", dormant or not"
                : "")
        : null;
  }

  @Override
  public String explainCopy(ConnectionView connection, Actor actor, Decision decision) {
    if (decision.inRange()) {
      return decision.lingering()
          ? "it leaves the scope in tick " + decision.closeTick()
          : "it is in scope";
    }
    ReplicaView copy = connection.client().replica(actor.id());
    if (copy == null || copy.tornOff()) {
      return "it is not in scope";
    }
    return actor.def().placed()
        ? "a placed actor stays on the client, with its last state"
        : decision.channel() == ChannelState.OPEN
            ? "the link has had no room for the order to destroy it"
            : "the order to destroy it has not arrived";
  }

  @Override
  public @Nullable CauseText explainSentOutOfRange(
      ConnectionView connection, Actor actor, Decision decision) {
    if (!decision.lingering()) {
      return null;
    }
    IrisDecisions decisions = decisions(connection);
    return iris.objects.filter(actor.id()) == Filter.SPATIAL
        ? new CauseText(Cause.OUT_OF_SCOPE, "", "it is out of range", decisions.range(actor))
        : new CauseText(
            Cause.OUT_OF_SCOPE,
            "",
            "only hysteresis keeps it in scope",
            "nothing allows it any more" + decisions.otherWaysIn(actor));
  }

  @Override
  public CauseText explainDelay(ConnectionView connection, Actor actor, Cause delay) {
    return delay == Cause.NOT_POLLED
        ? new CauseText(delay, "", "its changes wait for a poll", polls(actor))
        : new CauseText(delay, "", "it waits for priority", accumulator(connection, actor));
  }

  @Override
  public String explainRank(Actor actor, Candidate candidate) {
    return "its accumulator at "
        + FigureText.number(candidate.score())
        + (candidate.first()
            ? "; a client's own controller and view target go first"
            : candidate.score() < 1
                ? "; it goes right after " + actor.def().dependsOn()
                : "; the highest goes first");
  }

  @Override
  public String explainScore(Actor actor, Candidate candidate) {
    return "the accumulator; "
        + EnumCodes.of(iris.objects.prioritizer(actor.id()))
        + " adds "
        + priority(candidate.distanceTerm())
        + " in each tick";
  }

  @Override
  public String explainWait(Actor actor, Decision decision) {
    return decision.reason() == Reason.WAITING_FOR_PRIORITY
        ? "it waits for its accumulator to reach 1"
        : "it waits for its next send";
  }

  @Override
  public CauseText explainDelivery(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision offer) {
    return CauseText.of(Cause.DELIVERED, offer.clause());
  }

  @Override
  public Bypass bypass(ConnectionView connection, Actor actor) {
    ScopeEntry entry = iris.entry(connection.player(), actor);
    return actor.def().dependsOn() == null || (entry != null && entry.via == ScopeEntry.HYSTERESIS)
        ? Bypass.HYSTERESIS
        : Bypass.PARENT;
  }

  @Override
  public void proposeRemedies(
      RemedyList remedies, Actor actor, Decision decision, double distance) {
    new IrisRemedies(iris, remedies, actor).admit(distance);
  }

  @Override
  public void proposeRemoval(RemedyList remedies, Actor actor, Decision decision, double distance) {
    new IrisRemedies(iris, remedies, actor).remove(distance);
  }

  @Override
  public void proposeBetterRank(RemedyList remedies, Actor actor) {
    new IrisRemedies(iris, remedies, actor).rankHigher();
  }

  @Override
  public void proposeNoDelay(RemedyList remedies, Actor actor, Cause delay) {
    IrisRemedies changes = new IrisRemedies(iris, remedies, actor);
    if (delay == Cause.NOT_POLLED) {
      changes.pollSooner();
    } else {
      changes.fillSooner();
    }
  }

  /** Under Iris, a call never brings an actor into scope. */
  @Override
  public void proposeForMulticast(RemedyList remedies, Actor actor) {}

  private ChainStep poll(Actor actor, Decision decision) {
    if (!decision.inRange()) {
      return ChainStep.of(
          Stage.POLL, Status.NOT_REACHED, "nothing of it is sent to this connection");
    }
    return switch (decision.reason()) {
      case NOT_POLLED ->
          ChainStep.of(
              Stage.POLL, Status.WAITING, "it has changed since its last poll: " + polls(actor));
      case DORMANT -> ChainStep.of(Stage.POLL, Status.STOPPED, polls(actor));
      default ->
          ChainStep.of(
              Stage.POLL,
              Status.PASSED,
              actor.tornOff() ? "its last send has its latest values" : polls(actor));
    };
  }

  private ChainStep prioritise(ConnectionView connection, Actor actor, Decision decision) {
    Candidate candidate = decision.candidate();
    if (candidate != null) {
      return ChainStep.of(
          Stage.PRIORITISE,
          Status.PASSED,
          "rank %s of %s, with %s"
              .formatted(
                  Names.figure(candidate.rank()),
                  Names.figure(connection.candidateCount()),
                  explainRank(actor, candidate)));
    }
    return decision.reason() == Reason.WAITING_FOR_PRIORITY
        ? ChainStep.of(Stage.PRIORITISE, Status.WAITING, accumulator(connection, actor))
        : ChainStep.of(
            Stage.PRIORITISE,
            Status.NOT_REACHED,
            decision.inRange() ? "its snapshot has nothing unsent" : "it has no accumulator");
  }

  private String polls(Actor actor) {
    int period = Snapshots.periodOf(actor.type(), iris.world.tickRate());
    String last = "its last poll was in tick " + iris.snapshots.polledAt(actor.id());
    return actor.dormant()
        ? last + ", and a dormant actor is polled only after a flush"
        : period == 1
            ? "it is polled in every tick"
            : "%s, and its next is in tick %s; updateHz %s gives a poll every %s"
                .formatted(
                    last,
                    iris.snapshots.nextTurn(actor.id()),
                    FigureText.number(actor.type().updateHz()),
                    FigureText.ticks(period));
  }

  private String accumulator(ConnectionView connection, Actor actor) {
    Prioritizer prioritizer = iris.objects.prioritizer(actor.id());
    if (prioritizer == Prioritizer.COUNT_LIMITER) {
      return "the count limiter picks "
          + Priorities.PICKED_PER_TICK
          + " actors in each tick, those that it picked longest ago";
    }
    ScopeEntry entry = iris.entry(connection.player(), actor);
    Vec place = iris.objects.place(actor.id());
    float priority =
        Priorities.of(
            prioritizer,
            iris.settings.sphere(),
            actor,
            place,
            decisions(connection).connection().viewer);
    int ticks = Priorities.ticksToFill(priority);
    return "%s, so its accumulator %s to reach 1, even on an idle link; it is at %s"
        .formatted(
            prioritizer == Prioritizer.STATIC
                ? "its netPriority is " + priority(priority)
                : "at %s away, the %s prioritiser adds %s in each tick"
                    .formatted(
                        Names.figure(connection.nearestViewer(place).at().distance(place)),
                        EnumCodes.of(prioritizer),
                        priority(priority)),
            priority == 0
                ? "is never going"
                : ticks == Priorities.LONGEST_WAIT
                    ? "takes at least " + FigureText.ticks(ticks)
                    : "takes " + FigureText.ticks(ticks),
            priority(entry == null ? 0 : entry.accumulator));
  }

  /**
   * Two significant digits, so that a small figure is not shown as 0, nor one just below 1 as 1.
   */
  private static String priority(double value) {
    return value >= 1
        ? FigureText.number(value)
        : new BigDecimal(Math.min(0.99, value), new MathContext(2))
            .stripTrailingZeros()
            .toPlainString();
  }

  /** Every view of a connection that a running system is asked about is one of the driver's own. */
  private IrisDecisions decisions(ConnectionView connection) {
    return new IrisDecisions(iris, (NetConnection) connection);
  }
}
