package repscope.replication.iris;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import repscope.model.graph.IrisDef;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;
import repscope.replication.gather.NetViewer;
import repscope.replication.rule.Rule;
import repscope.replication.rule.RuleCache;

/** The exclusions and inclusions. */
final class FilterGroups {
  /** For an exclusion, the rule is passed by the actors that it does not hold. */
  record Group(String name, Rule rule, RuleCache cache) {
    Group(String name, Rule rule) {
      this(name, rule, new RuleCache(rule));
    }

    boolean passes(Actor actor, NetViewer viewer, WorldView world) {
      return rule.judge(actor, viewer.player(), viewer.viewpoints(), world).passes();
    }

    String explain(Actor actor, NetViewer viewer, WorldView world) {
      return rule.explain(actor, viewer.player(), viewer.viewpoints(), world);
    }
  }

  final List<Group> exclusions;
  final List<Group> inclusions;
  final List<Group> all;

  FilterGroups(IrisDef def) {
    exclusions =
        def.exclusions().stream()
            .map(group -> new Group(group.name(), Rule.unless(group.when())))
            .toList();
    inclusions =
        def.inclusions().stream()
            .map(
                group ->
                    new Group(
                        group.name(),
                        new Rule(group.when().isBlank() ? "false" : group.when(), "")))
            .toList();
    all = Stream.concat(exclusions.stream(), inclusions.stream()).toList();
  }

  /** The first exclusion that holds the actor, evaluated anew. */
  Optional<Group> excluding(Actor actor, NetViewer viewer, WorldView world) {
    return exclusions.stream().filter(group -> !group.passes(actor, viewer, world)).findFirst();
  }

  boolean includes(Actor actor, NetViewer viewer, WorldView world) {
    return inclusions.stream().anyMatch(group -> group.passes(actor, viewer, world));
  }
}
