package repscope.frame;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.Decision;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.TurnStage;
import repscope.model.classes.ClassSettings;
import repscope.model.world.Actor;

/** A replication system's own explanations of its decisions, and its remedies for them. */
public interface Explainer {
  /** How the actor was routed. */
  ChainStep explainRoute(Actor actor);

  /**
   * What the filter did with an actor that is not dormant on the connection, or was a candidate.
   */
  ChainStep explainFilter(ConnectionView connection, Actor actor, Decision decision);

  /** Why an actor that the node holds is too far from the viewers. */
  default CauseText explainOutOfRange(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision node) {
    return new CauseText(Cause.DISTANCE_CULLED, "", "it is out of range", node.clause());
  }

  /**
   * Why an actor is sent although it is really out of range; null if it is in range, or may be sent
   * at any distance.
   */
  @Nullable CauseText explainSentOutOfRange(
      ConnectionView connection, Actor actor, Decision decision);

  /** What the fast path did with the actor, as a clause; empty if there is nothing to say. */
  default String explainFastPath(ConnectionView connection, Actor actor, Decision decision) {
    return "";
  }

  /** What gave a candidate its rank, such as "score 0.25". */
  String explainRank(Actor actor, Candidate candidate);

  /** How a candidate's score is made up, with the figures. */
  String explainScore(Actor actor, Candidate candidate);

  /** What an actor waits for, when nothing stops it and it has not been sent yet. */
  String explainWait(Actor actor, Decision decision);

  /** Why the client is sent an actor that a node offers. The text is the same in every tick. */
  CauseText explainDelivery(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision offer);

  /**
   * Proposes remedies for an actor that is withheld or out of range.
   *
   * @param distance the greatest distance that a cull distance would have to cover
   */
  void proposeRemedies(RemedyList remedies, Actor actor, Decision decision, double distance);

  /**
   * Proposes ways to take a living actor away from the client. None of them may reveal a hidden
   * actor.
   *
   * @param distance the least distance that the actor is expected to reach
   */
  void proposeRemoval(RemedyList remedies, Actor actor, Decision decision, double distance);

  /** Proposes shorter gaps between the turns of an actor whose channel times out between them. */
  default void proposeShorterGaps(RemedyList remedies, Actor actor, Decision decision, int gap) {}

  /** Proposes a better rank for an actor that is starved. */
  void proposeBetterRank(RemedyList remedies, Actor actor);

  /** Proposes that the nodes return an actor in every tick. */
  default void proposeEveryTick(RemedyList remedies, Actor actor, Decision decision) {}

  /** Proposes that the system use the actor's true place, where it uses another. */
  default void proposeTruePlace(RemedyList remedies, Actor actor) {}

  /** Proposes ways to tell the client of a destroyed actor that it keeps a ghost of. */
  default void proposeForGhost(RemedyList remedies, Actor actor) {}

  /** How an actor that is hidden from a client still reaches it by an ordinary send. */
  enum Bypass {
    OTHER_NODE,
    HYSTERESIS,
    PARENT
  }

  /** The phrase in this system's words. */
  default String say(Phrase phrase) {
    return phrase.usual();
  }

  /** The stages that the steps of an answer can have, in order. */
  default List<ChainStep.Stage> chainStages() {
    return List.of(
        ChainStep.Stage.ROUTE,
        ChainStep.Stage.NODE,
        ChainStep.Stage.FILTER,
        ChainStep.Stage.RANK,
        ChainStep.Stage.LINK,
        ChainStep.Stage.CLIENT);
  }

  /** The stages of a connection's turn, in order. */
  default List<TurnStage> turnStages() {
    return List.of(
        TurnStage.GATHER, TurnStage.FILTER, TurnStage.RANK, TurnStage.SEND, TurnStage.CLOSE);
  }

  /**
   * Help on the parts of a system that has no nodes, by their names in {@link
   * ReplicationView#describe} and in the gathered lists.
   */
  default Map<String, String> helpOnParts() {
    return Map.of();
  }

  /**
   * All the steps before the link. Empty if they are the usual ones: the route, the nodes, the
   * filter and the rank.
   */
  default List<ChainStep> explainSteps(ConnectionView connection, Actor actor, Decision decision) {
    return List.of();
  }

  /** What stops the actor, if the system has its own words for that. */
  default @Nullable CauseText explainObstacle(
      ConnectionView connection, Actor actor, Decision decision) {
    return null;
  }

  /** What becomes of the client's copy, as a clause; null if the state of the channel says that. */
  default @Nullable String explainCopy(ConnectionView connection, Actor actor, Decision decision) {
    return null;
  }

  /** The figures of a cause that {@link Cause#isDelay is a delay}. */
  default CauseText explainDelay(ConnectionView connection, Actor actor, Cause delay) {
    return CauseText.of(delay, "it waits for its next send");
  }

  /** Proposes ways to end a delay. */
  default void proposeNoDelay(RemedyList remedies, Actor actor, Cause delay) {}

  /** Proposes ways for a multicast to reach a client that is not being sent the actor. */
  default void proposeForMulticast(RemedyList remedies, Actor actor) {
    if (!actor.type().multicastOpensChannel()) {
      remedies.add(
          RemedyList.setClass(
              actor,
              "Switch on multicastOpensChannel for the class %s",
              ClassSettings.MULTICAST_OPENS_CHANNEL,
              true));
    }
  }

  default Bypass bypass(ConnectionView connection, Actor actor) {
    return Bypass.OTHER_NODE;
  }

  /** Short facts on an actor that only this system has, by their titles, in order. */
  default Map<String, String> factsOn(ConnectionView connection, Actor actor, Decision decision) {
    return Map.of();
  }
}
