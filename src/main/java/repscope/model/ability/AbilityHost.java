package repscope.model.ability;

import repscope.model.world.Actor;
import repscope.model.world.ActorDef;

/** What abilities ask of the simulation, because the graph and the clients must be told of it. */
public interface AbilityHost {
  Actor spawn(ActorDef def);

  void destroy(Actor actor);

  void call(Actor actor, AbilityAction.Rpc rpc);
}
