package repscope.replication.rule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;

/**
 * One viewer of a connection in one tick, as an expression sees it.
 *
 * @param fields the value of {@code viewer}, with only the fields that are read
 * @param key equal for two viewers that differ only in their places
 */
record ViewerFacts(
    WorldView world, Player player, Vec at, Map<String, Object> fields, List<Object> key) {
  static ViewerFacts of(RuleInputs inputs, Player player, Vec at, WorldView world) {
    Map<String, Object> fields = new HashMap<>();
    fields.put("name", player.name());
    fields.put("team", Objects.requireNonNullElse(player.team(), ""));
    fields.put("levels", player.levels());
    fields.put("zone", inputs.readsOfViewer("zone") ? world.geometry().zoneAt(at.x(), at.y()) : "");
    List<Object> key =
        new ArrayList<>(List.of(Map.copyOf(fields), inputs.reads("tick") ? world.tick() : 0));
    if (inputs.readsOfViewer("pawn") && player.pawn() != Actor.NONE) {
      List<Object> pawn = inputs.pawn.read(world.actor(player.pawn()), world);
      key.add(pawn);
      fields.put("pawn", inputs.pawn.facts(pawn));
    }
    return new ViewerFacts(world, player, at, fields, key);
  }

  boolean owns(Actor actor) {
    return actor.connection() == player.index();
  }

  boolean sees(Actor actor) {
    return world.geometry().isInSight(at, actor.at());
  }

  double distanceTo(Actor actor) {
    return at.distance(actor.at());
  }
}
