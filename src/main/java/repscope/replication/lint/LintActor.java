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
import repscope.model.graph.RouteDef;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Patrol;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Motion;

/** An actor that can exist in the scene, and what the script does to it. */
public final class LintActor {
  public final Actor actor;
  public final String pointer;

  /**
   * The index of the graph's route that it takes, or -1. Steps can change this, its nodes and its
   * mode.
   */
  public int route = -1;

  public List<NodeDef> nodes = List.of();
  public RouteDef.Mode mode = RouteDef.Mode.DYNAMIC;

  /** Where the scene gives it a cull distance of its own, if it has one. */
  public @Nullable String cullDistanceAt;

  /** Whether it has a team of its own at some time. */
  public boolean hasOwnTeam;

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

  /** Whether a client views from it at some time, other than as its pawn. */
  public boolean isViewTarget;

  /** The tick in which it spawned, or was last moved by a step. */
  int movedAt;

  LintActor(Actor actor, String pointer) {
    this.actor = actor;
    this.pointer = pointer;
    hasOwnTeam = actor.def().team() != null;
    cullDistanceAt = actor.def().cullDistance() == null ? null : pointer + "/cullDistance";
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

  /** The actor's name if it has a cull distance of its own, else that of its class. */
  public String cullDistanceHolder() {
    return cullDistanceAt != null ? name() : type().name();
  }

  /** Whether it was declared with a velocity or a patrol. */
  public boolean roams() {
    return actor.def().patrol() != null || !actor.def().velocity().isZero();
  }

  /** Whether it starts dormant, and no step wakes it. */
  public boolean staysDormant() {
    return (actor.def().dormant() || actor.def().initialDormancy()) && !wakes;
  }

  /**
   * Whether clients load it with the map. The dry run's world cannot tell, as it stays in tick 0.
   */
  public boolean isInMap() {
    return actor.loadsOnClient() && !spawnedByScript;
  }

  /**
   * Where it can be in this tick, after the steps so far: any point of its patrol, or where its
   * velocity takes it.
   */
  public List<Vec> placesAt(int tick, int tickRate) {
    Motion motion = actor.motion();
    if (motion.patrol() != null) {
      return motion.patrol().points();
    }
    double seconds = motion.bounds() != null ? 0 : (double) (tick - movedAt) / tickRate;
    return List.of(
        new Vec(
            actor.x() + motion.velocity().x() * seconds,
            actor.y() + motion.velocity().y() * seconds,
            actor.z()));
  }

  /**
   * Its first place, its first patrol's points, and the places that the steps so far sent it to.
   */
  public Stream<Vec> placesSoFar() {
    Patrol patrol = actor.def().patrol();
    return Stream.of(
            Stream.of(actor.def().at()),
            Stream.ofNullable(patrol).flatMap(path -> path.points().stream()),
            visits.values().stream().flatMap(List::stream))
        .flatMap(places -> places);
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
