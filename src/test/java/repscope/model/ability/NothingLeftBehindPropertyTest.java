package repscope.model.ability;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.scene.SceneView;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.net.client.Replica;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;

class NothingLeftBehindPropertyTest {
  @Test
  void onceAllInstancesHaveEndedNoTraceOfThemIsLeftOnTheServerOrAnyClient() {
    int checked = 0;
    int started = 0;
    for (int seed = 1; seed <= 300; seed++) {
      Simulation sim = new Simulation(abilitiesOnly(RandomScenes.calmed(RandomScenes.scene(seed))));
      sim.runTo(RandomScenes.LAST_STEP + 80);
      if (sim.world().actors().stream()
          .allMatch(actor -> sim.abilities().running(actor).isEmpty())) {
        assertClean(sim, "seed " + seed);
        checked++;
        started +=
            (int)
                sim.abilities().attempts().stream()
                    .filter(attempt -> attempt.outcome() == ActivationAttempt.Outcome.STARTED)
                    .count();
      }
    }
    assertThat(checked).isGreaterThan(280);
    assertThat(started).isGreaterThan(2000);
  }

  /**
   * Keeps every actor on every client, and awake, since a stale or dormant copy rightly keeps old
   * state.
   */
  private static Scene abilitiesOnly(Scene scene) {
    GraphDef all =
        new GraphDef(
            null,
            List.of(NodeDef.of("All", "actorList")),
            List.of(new RouteDef(null, null, List.of("All"), RouteDef.Mode.DYNAMIC)),
            true);
    List<ActorDef> actors =
        scene.actors().stream()
            .map(
                def ->
                    ActorDef.of(def.name(), def.className(), def.at()).ownedBy(def.owner(), null))
            .toList();
    List<ScriptStep> script =
        new ArrayList<>(
            List.of(
                new ScriptStep(1, new Command.SetClass("Actor", ClassSettings.ofCullDistance(0)))));
    scene.script().stream()
        .filter(
            step ->
                Set.of(
                        "activate",
                        "press",
                        "endAbility",
                        "setAbilities",
                        "message",
                        "destroy",
                        "setOwner",
                        "setClient",
                        "move",
                        "join",
                        "leave")
                    .contains(step.command().verb()))
        .forEach(script::add);
    List<ClassDef> classes =
        scene.classes().stream()
            .map(
                def ->
                    new ClassDef(
                        def.name(),
                        def.parent(),
                        ClassSettings.NONE,
                        def.properties(),
                        def.abilities()))
            .toList();
    return new Scene(
        1,
        "",
        "",
        "",
        SceneView.NONE,
        scene.seed(),
        30,
        all,
        List.of(),
        classes,
        scene.abilities(),
        scene.clients(),
        actors,
        Crowds.NONE,
        List.of(),
        List.of(),
        script,
        List.of(),
        null);
  }

  private static void assertClean(Simulation sim, String seed) {
    List<String> declared = sim.scene().actors().stream().map(ActorDef::name).toList();
    for (Actor actor : sim.world().actors()) {
      assertThat(declared).as(seed).contains(actor.name());
      assertThat(actor.tags().holds()).as(seed).isEmpty();
      assertThat(actor.modifiers()).as(seed).isEmpty();
      assertThat(actor.subobjects()).as(seed).isEmpty();
      assertThat(actor.motion().speedFactor()).as(seed).isEqualTo(1);
      assertThat(actor.properties())
          .as(seed)
          .allMatch(property -> property.value().equals(property.base()));
    }
    for (NetConnection connection : sim.connections()) {
      assertThat(connection.client().count()).as(seed).isEqualTo(sim.world().livingCount());
      for (Replica replica : connection.client().replicas()) {
        assertThat(replica.tags()).as(seed).isEmpty();
        assertThat(replica.subobjects()).as(seed).isEmpty();
        assertThat(replica.value("Health"))
            .as(seed)
            .isEqualTo(sim.world().actor(replica.id()).property("Health").base());
      }
    }
  }
}
