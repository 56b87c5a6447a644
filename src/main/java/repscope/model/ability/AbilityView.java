package repscope.model.ability;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;

/** Which abilities each actor has and which are running, for reading. */
public interface AbilityView {
  /** The actor's abilities, in the order in which they are tried. */
  List<AbilityDef> of(Actor actor);

  /** The instances that run on the actor, oldest first. */
  List<AbilityInstance> running(Actor actor);

  /** The running instance that is this source of tags, or null for the scene and the user. */
  @Nullable AbilityInstance source(int id);

  /** The latest attempts of all actors, oldest first. */
  List<ActivationAttempt> attempts();

  /** The latest hit actions of all actors, oldest first, also those that hit nobody. */
  List<AbilityHit> hits();

  /** The instances that run on any actor, oldest first. */
  Collection<AbilityInstance> allRunning();
}
