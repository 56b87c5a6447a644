package repscope.replication.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.model.graph.NodeDef;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.nodes.RuleNodeType;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;

/** A rule's cache must give what evaluating the rule anew gives. */
class RuleCachePropertyTest {
  @Test
  void theCacheChangesNoVerdict() {
    int compared = 0;
    for (long seed = 1; seed <= Integer.getInteger("seeds", 120); seed++) {
      Scene scene = RandomScenes.scene(seed);
      NodeDef node =
          scene.graph().allNodes().stream().filter(RuleNodeType.TYPE::is).findFirst().orElse(null);
      if (node != null) {
        compared +=
            compare(
                new Simulation(scene),
                new Rule(node.get(RuleNodeType.WHEN), node.get(RuleNodeType.PERIOD)));
      }
    }
    assertThat(compared).isGreaterThan(10_000);
  }

  private static int compare(Simulation sim, Rule rule) {
    RuleCache cache = new RuleCache(rule);
    ActorIdList members = new ActorIdList();
    int compared = 0;
    while (sim.tick() < RandomScenes.LAST_STEP) {
      sim.step(List.of());
      List<NetViewer> viewers =
          sim.connections().stream().map(connection -> connection.viewer).toList();
      sim.world().actors().stream()
          .filter(actor -> !members.contains(actor.id()))
          .forEach(
              actor -> {
                members.add(actor.id());
                cache.forget(actor);
              });
      cache.prepare(List.of(members), viewers, sim.world());
      for (NetViewer viewer : viewers) {
        for (Actor actor : sim.world().actors()) {
          compared++;
          assertThat(cache.of(viewer.player()).judge(actor.id()))
              .as("%s, tick %d, %s", sim.scene().name(), sim.tick(), actor.name())
              .isEqualTo(rule.judge(actor, viewer.player(), viewer.viewpoints(), sim.world()));
        }
      }
    }
    return compared;
  }
}
