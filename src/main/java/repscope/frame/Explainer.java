package repscope.frame;

import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.Decision;
import repscope.frame.decision.NodeDecision;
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
}
