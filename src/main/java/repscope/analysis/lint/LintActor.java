package repscope.analysis.lint;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.replication.graph.NodeType;

/** An actor that the scene can come to hold, and what the script does to it. */
final class LintActor {
  final Actor actor;
  final String pointer;

  /** The index of the route that it takes, or -1. */
  final int route;

  final List<NodeDef> nodes;
  final boolean connectedAtSpawn;
  final List<GameplayTag> tags = new ArrayList<>();

  /** The abilities that it has or can be granted. */
  final Set<AbilityDef> abilities = new LinkedHashSet<>();

  /** The places that steps send it to, by the step's pointer. */
  final Map<String, List<Vec>> visits = new LinkedHashMap<>();

  /** The first client to own it. */
  @Nullable String client;

  /** The step that hands it to another client. */
  @Nullable String handedOverAt;

  /** The step that gives it an owner, if it spawned with none. */
  @Nullable String adoptedAt;

  boolean owned;
  boolean wakes;
  boolean isPawn;

  LintActor(Actor actor, String pointer, int route, List<NodeDef> nodes) {
    this.actor = actor;
    this.pointer = pointer;
    this.route = route;
    this.nodes = nodes;
    connectedAtSpawn = actor.connection() != Actor.NONE;
    owned = actor.relations().owned();
    tags.addAll(actor.def().tags());
  }

  String name() {
    return actor.name();
  }

  ActorClass type() {
    return actor.type();
  }

  List<NodeDef> nodesOf(NodeType type) {
    return nodes.stream().filter(type::is).toList();
  }

  boolean isIn(NodeType type) {
    return nodes.stream().anyMatch(type::is);
  }

  /** Whether it was declared with a velocity or a patrol. */
  boolean roams() {
    return actor.def().patrol() != null || !actor.def().velocity().isZero();
  }

  /** Every tag that the scene, the script or one of its abilities can give it. */
  List<GameplayTag> possibleTags() {
    return Stream.concat(tags.stream(), abilities.stream().flatMap(AbilityChecks::tagsGiven))
        .toList();
  }
}
