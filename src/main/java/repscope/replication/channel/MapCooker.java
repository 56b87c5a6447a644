package repscope.replication.channel;

import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.net.client.ClientMap;

/** Makes the map that clients load, from the world as the scene gives it. */
public final class MapCooker {
  private MapCooker() {}

  /** Call it at tick 0. */
  public static ClientMap cook(World world) {
    ClientMap.Builder map = new ClientMap.Builder();
    StateEncoder encoder = new StateEncoder();
    for (Actor actor : world.actors()) {
      if (actor.loadsOnClient()) {
        encoder.encodeForMap(actor);
        map.add(actor.id(), actor.name(), actor.def().level(), encoder.message());
      }
    }
    return map.build();
  }
}
