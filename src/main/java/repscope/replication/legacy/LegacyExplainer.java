package repscope.replication.legacy;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import repscope.frame.CompanionRemedies;
import repscope.frame.Explainer;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.advice.Remedy.Size;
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
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;

/** The legacy driver's explanations and remedies. */
record LegacyExplainer(WorldView world) implements Explainer {
  private static final double MOST_PRIORITY = 1_000_000;

  /** A class with more actors than this is not tried as always relevant. */
  private static final int MOST_ALWAYS_RELEVANT = 1000;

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
    Actor decider = decider(actor, connection.player(), connection.viewpoints());
    String client = connection.name();
    String relevant = "the legacy driver finds it relevant, because ";
    String subject = decider == actor ? "it" : "its owner " + decider.name();
    String range =
        FigureText.range(
            connection.nearestViewer(decider.at()).at().distance(decider.at()),
            FigureText.from(connection.viewpoints(), connection.player(), world),
            decider.type());
    if (decider.id() == connection.player().pawn()) {
      return CauseText.of(Cause.DELIVERED, relevant + subject + " is the pawn of " + client);
    }
    if (decider.type().alwaysRelevant()) {
      return CauseText.of(Cause.DELIVERED, relevant + subject + " is alwaysRelevant");
    }
    if (decider.connection() == connection.player().index()) {
      int owner = decider.relations().ownerActor();
      String owns =
          relevant
              + client
              + " owns "
              + subject
              + (owner == Actor.NONE ? "" : " through " + world.actor(owner).name());
      boolean far = !decider.isWithinCullDistance(connection.nearestViewer(decider.at()).at());
      return new CauseText(
          Cause.DELIVERED,
          "",
          owns + (far ? ", although it is out of range" : ""),
          far ? range : "");
    }
    return isViewTarget(decider, connection.viewpoints())
        ? CauseText.of(Cause.DELIVERED, relevant + subject + " is the view target of " + client)
        : new CauseText(Cause.DELIVERED, "", relevant + subject + " is in range", range);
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
      CompanionRemedies companions = remedies.companions(actor);
      useRelevancyOf(remedies, actor, companions.sentHolder());
      long members = remedies.members(decider.type());
      if (!companions.isLeftBehind() && members <= MOST_ALWAYS_RELEVANT) {
        remedies.add(
            RemedyList.setClass(
                    decider,
                    "Make the class %s alwaysRelevant",
                    ClassSettings.ALWAYS_RELEVANT,
                    true)
                .lasting(
                    members == 1 || decider.type().cullDistance() == 0
                        ? Durability.ANYWHERE
                        : Durability.LAST_RESORT));
      }
    }
  }

  @Override
  public void proposeRemoval(RemedyList remedies, Actor actor, Decision decision, double distance) {
    if (decision.offer() == null || decision.lingering()) {
      return;
    }
    Actor decider = decider(actor, remedies.player(), remedies.viewpoints());
    remedies.disown(actor);
    remedies.views().stopViewingFrom(decider);
    useRelevancyOf(remedies, actor, remedies.companions(actor).withheldHolder());
    if (decider != actor && actor.type().useOwnerRelevancy()) {
      remedies.add(
          RemedyList.setClass(
              actor,
              "Switch off useOwnerRelevancy for the class %s",
              ClassSettings.USE_OWNER_RELEVANCY,
              false));
    }
    if (decider.type().alwaysRelevant()) {
      remedies.add(
          RemedyList.setClass(
              decider,
              "Switch off alwaysRelevant for the class %s",
              ClassSettings.ALWAYS_RELEVANT,
              false));
    } else if (decider.connection() != remedies.player().index()) {
      remedies.putOutOfRange(decider, decider == actor ? distance : remedies.distanceTo(decider));
      if (actor.connection() != Actor.NONE && !actor.type().isA("Pawn")) {
        remedies.add(
            RemedyList.setClass(
                    actor,
                    "Make the class %s onlyRelevantToOwner",
                    ClassSettings.ONLY_RELEVANT_TO_OWNER,
                    true)
                .lasting(
                    remedies.members(actor.type()) == 1
                        ? Durability.ANYWHERE
                        : Durability.LAST_RESORT));
      }
    }
  }

  /**
   * Makes the actor relevant exactly when its holder is. The legacy driver does that through the
   * owner, not through {@code dependsOn}.
   */
  private static void useRelevancyOf(RemedyList remedies, Actor actor, @Nullable Actor holder) {
    if (holder == null || actor.type().onlyRelevantToOwner()) {
      return;
    }
    if (actor.relations().ownerActor() == holder.id()) {
      remedies.add(
          RemedyList.setClass(
                  actor,
                  "Switch on useOwnerRelevancy for the class %s",
                  ClassSettings.USE_OWNER_RELEVANCY,
                  true)
              .lasting(Durability.WITH_HOLDER));
    } else if (actor.connection() == Actor.NONE || actor.connection() == holder.connection()) {
      remedies.add(
          Remedy.of(
                  Size.ACTOR,
                  "Make " + holder.name() + " the owner of " + actor.name(),
                  new Command.SetOwner(actor.name(), holder.name()))
              .lasting(Durability.WITH_HOLDER));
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

  /** The actor that makes one relevant to this client: itself or an owner. */
  private Actor decider(Actor actor, Player player, List<Viewpoint> viewers) {
    Actor at = actor;
    for (int hops = 0;
        LegacyDriver.usesOwnerRelevancy(at)
            && !at.type().alwaysRelevant()
            && at.connection() != player.index()
            && !isViewTarget(at, viewers)
            && hops < world.livingCount();
        hops++) {
      at = world.actor(at.relations().ownerActor());
    }
    return at;
  }

  private static boolean isViewTarget(Actor actor, List<Viewpoint> viewers) {
    return viewers.stream().anyMatch(viewer -> viewer.target() == actor.id());
  }
}
