package repscope.ui.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.PlayersView;
import repscope.model.world.WorldView;

/** Finds the selected objects in a run. */
public final class SelectedObjects {
  private SelectedObjects() {}

  /** The selected actor while it lives or, with none selected, the selected client's pawn. */
  public static @Nullable Actor actor(Frame frame, Selection.Picked picked) {
    WorldView world = frame.world();
    if (picked.actor() != null) {
      return world.living(picked.actor());
    }
    Player player = picked.client() == null ? null : world.players().find(picked.client());
    return player == null || player.pawn() == Actor.NONE ? null : world.actor(player.pawn());
  }

  /** The selected client, else the selected actor's, else the first. */
  public static @Nullable Player client(Frame frame, Selection.Picked picked) {
    PlayersView players = frame.world().players();
    Player named = picked.client() == null ? null : players.find(picked.client());
    if (named != null) {
      return named;
    }
    Actor actor = actor(frame, picked);
    List<Player> all = players.all();
    return all.stream()
        .filter(player -> actor != null && player.index() == actor.relations().player())
        .findFirst()
        .orElse(all.isEmpty() ? null : all.get(0));
  }
}
