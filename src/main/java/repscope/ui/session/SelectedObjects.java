package repscope.ui.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.PlayerRegistry;
import repscope.model.world.World;
import repscope.sim.Simulation;

/** Finds the selected objects in a run. */
public final class SelectedObjects {
  private SelectedObjects() {}

  /** The selected actor while it lives or, with none selected, the selected client's pawn. */
  public static @Nullable Actor actor(Simulation simulation, Selection.Picked picked) {
    World world = simulation.world();
    if (picked.actor() != null) {
      return world.living(picked.actor());
    }
    Player player = picked.client() == null ? null : world.players().find(picked.client());
    return player == null || player.pawn() == Actor.NONE ? null : world.actor(player.pawn());
  }

  /** The selected client, else the selected actor's, else the first. */
  public static @Nullable Player client(Simulation simulation, Selection.Picked picked) {
    PlayerRegistry players = simulation.world().players();
    Player named = picked.client() == null ? null : players.find(picked.client());
    if (named != null) {
      return named;
    }
    Actor actor = actor(simulation, picked);
    List<Player> all = players.all();
    return all.stream()
        .filter(player -> actor != null && player.index() == actor.relations().player())
        .findFirst()
        .orElse(all.isEmpty() ? null : all.get(0));
  }
}
