package repscope.frame;

import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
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

  /** Proposes shorter gaps between the turns of an actor whose channel times out between them. */
  default void proposeShorterGaps(RemedyList remedies, Actor actor, Decision decision, int gap) {}
}
