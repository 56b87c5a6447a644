package repscope.analysis.fixes;

import java.util.List;
import repscope.analysis.why.WhyAnswer;
import repscope.frame.Explainer;
import repscope.frame.Frame;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Decision;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.util.Names;

/**
 * Proposes remedies for an actor that a client should not have. They are guesses until {@link
 * FixSearch} has tried them.
 */
final class RemovalProposer {
  private RemovalProposer() {}

  /**
   * In the order in which to try them.
   *
   * @param nearest the least distance that the actor is expected to reach
   */
  static List<Remedy> propose(Frame frame, double nearest, WhyAnswer asked) {
    ConnectionView connection = frame.connection(asked.question().client());
    Actor actor = frame.world().find(asked.question().actor());
    if (connection == null || actor == null) {
      return List.of();
    }
    Explainer explainer = frame.replication().explainer();
    RemedyList remedies = new RemedyList(frame, connection);
    if (!actor.alive()) {
      explainer.proposeForGhost(remedies, actor);
    } else if (asked.isOfWrongPlaceOnly()) {
      explainer.proposeTruePlace(remedies, actor);
    } else {
      Decision decision = frame.decision(connection, actor);
      explainer.proposeRemoval(
          remedies, actor, decision, Math.min(nearest, remedies.distanceTo(actor)));
      if (actor.def().placed() || decision.dormantOnConnection()) {
        unloadLevel(remedies, actor);
      }
    }
    return remedies.sorted();
  }

  private static void unloadLevel(RemedyList remedies, Actor actor) {
    String level = actor.def().level();
    Player player = remedies.player();
    if (level != null && player.hasLevelOf(actor)) {
      List<String> rest =
          player.levels().stream().filter(each -> !Names.same(each, level)).toList();
      remedies.add(
          Size.CLIENT,
          "Unload the level " + level + " on " + player.name(),
          Command.SetClient.of(player.name(), "levels", rest));
    }
  }
}
