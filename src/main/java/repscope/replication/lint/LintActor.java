package repscope.replication.lint;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.model.world.Actor;

/** An actor that can exist in the scene, and what the script does to it. */
public final class LintActor {
  public final Actor actor;
  public final String pointer;

  /** The index of the route that it takes, or -1. */
  public final int route;

  public final List<NodeDef> nodes;
  public final boolean connectedAtSpawn;
  public final List<GameplayTag> tags = new ArrayList<>();

  /** The abilities that it has or can be granted. */
  public final Set<AbilityDef> abilities = new LinkedHashSet<>();

  /** The places that steps send it to, by the step's pointer. */
  public final Map<String, List<Vec>> visits = new LinkedHashMap<>();

  /** The first client to own it. */
  public @Nullable String client;

  /** The step that hands it to another client. */
  public @Nullable String handedOverAt;

  /** The step that gives it an owner, if it spawned with none. */
  public @Nullable String adoptedAt;

  public boolean owned;
  public boolean wakes;
  public boolean isPawn;
  public boolean spawnedByScript;

  LintActor(Actor actor, String pointer, int route, List<NodeDef> nodes) {
    this.actor = actor;
    this.pointer = pointer;
    this.route = route;
    this.nodes = nodes;
    connectedAtSpawn = actor.connection() != Actor.NONE;
    owned = actor.relations().owned();
    tags.addAll(actor.def().tags());
  }

  public String name() {
    return actor.name();
  }

  public ActorClass type() {
    return actor.type();
  }

  public List<NodeDef> nodes(Predicate<NodeDef> test) {
    return nodes.stream().filter(test).toList();
  }

  /** Whether it was declared with a velocity or a patrol. */
  public boolean roams() {
    return actor.def().patrol() != null || !actor.def().velocity().isZero();
  }

  /** Every tag that the scene, the script or one of its abilities can give it. */
  public List<GameplayTag> possibleTags() {
    return Stream.concat(tags.stream(), abilities.stream().flatMap(LintActor::tagsGiven)).toList();
  }

  /** The tags that the ability holds at some time while it runs. */
  public static Stream<GameplayTag> tagsGiven(AbilityDef ability) {
    Stream<GameplayTag> inWindows = ability.windows().stream().map(AbilityDef.Window::tag);
    Stream<GameplayTag> added =
        ability.actions(AbilityAction.AddTag.class).map(AbilityAction.AddTag::tag);
    return Stream.concat(ability.ownedTags().stream(), Stream.concat(inWindows, added));
  }
}
