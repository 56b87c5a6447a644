package repscope.analysis.why;

import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.util.Names;

/**
 * The sentences that name whose view, and which owner, decided an answer. Each is empty if the
 * answer has said it already.
 */
record DecidingFacts(AnswerContext facts) {
  /** The fact behind the cause. */
  String of(Cause cause, boolean unwanted) {
    if (facts.now.decision == null) {
      return "";
    }
    Actor head = new BlockingCauses(facts.frame, facts.connection()).head(facts.subject());
    return switch (cause) {
      case DISTANCE_CULLED, OTHER_CELL -> view(head);
      case OUT_OF_SCOPE -> facts.decision().cullDistance() > 0 ? view(head) : "";

      case PARENT_NOT_SENT ->
          facts.frame.decision(facts.connection(), head).inRange() ? "" : view(head);
      case AWAITING_OWNER, OTHER_OWNER, OTHER_TEAM -> owner();
      case DELIVERED -> Names.joinPresent(" ", leak(), unwanted ? delivery(head) : "");
      default -> "";
    };
  }

  /** Where the client looks from, or which owner makes the distance irrelevant. */
  private String delivery(Actor head) {
    NodeDecision offer = facts.frame.decision(facts.connection(), head).offer();
    boolean forTeam =
        offer != null
            && offer.ignoresCull()
            && head.connection() != Actor.NONE
            && facts.connection().player().teammates().contains(head.connection());
    return forTeam
            || head.type().cullDistance() == 0
            || head.id() == facts.connection().player().pawn()
        ? ""
        : view(head);
  }

  private String view(Actor actor) {
    ConnectionView connection = facts.connection();
    Player player = connection.player();
    Viewpoint viewer = connection.nearestViewer(actor.at());
    Vec camera =
        player
            .viewers()
            .get(Math.min(connection.viewpoints().indexOf(viewer), player.viewers().size() - 1))
            .viewAt();
    String from =
        camera != null
            ? "a camera at " + FigureText.place(camera)
            : viewer.target() == Actor.NONE
                ? "the origin, as it has no pawn"
                : name(viewer.target());
    if (connection.viewpoints().size() > 1) {
      return "The nearest viewer of " + facts.client + " views from " + from + ".";
    }
    boolean awayFromPawn =
        player.pawn() != Actor.NONE && (camera != null || viewer.target() != player.pawn());
    return facts.client
        + " views from "
        + from
        + (awayFromPawn ? ", not from its pawn " + name(player.pawn()) : "")
        + ".";
  }

  /** The actor through which it is owned. */
  private String owner() {
    Actor actor = facts.subject();
    int owner = actor.relations().ownerActor();
    int player = actor.relations().player();
    if (owner == Actor.NONE) {
      return "";
    }
    return "Its owner is "
        + name(owner)
        + ", which "
        + (player == Actor.NONE ? "no client" : facts.frame.world().players().get(player).name())
        + " owns.";
  }

  /** That it is hidden, or gives away an actor that is. */
  private String leak() {
    NodeDecision hider = facts.now.hider;
    if (hider != null) {
      return "That is a leak: " + hider.clause() + ".";
    }
    Actor holder = facts.frame.world().holderOf(facts.subject());
    boolean hidden =
        holder != null
            && holder.connection() != facts.connection().player().index()
            && facts.frame.decision(facts.connection(), holder).hider() != null;
    return holder != null && hidden
        ? "That is a leak: it gives away "
            + holder.name()
            + ", which is hidden from "
            + facts.client
            + "."
        : "";
  }

  private String name(int id) {
    return facts.frame.world().actor(id).name();
  }
}
