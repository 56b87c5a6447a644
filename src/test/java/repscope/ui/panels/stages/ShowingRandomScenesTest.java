package repscope.ui.panels.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.TurnStage;
import repscope.model.value.Vec;
import repscope.model.world.WorldView;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapSnapshot;

class ShowingRandomScenesTest {
  @Test
  void theMapsAndTheStagesAgreeWithTheEngine() {
    Set<ActorMarkers.State> seen = EnumSet.noneOf(ActorMarkers.State.class);
    for (long seed = 0; seed < 60; seed++) {
      Simulation run = new Simulation(RandomScenes.scene(seed));
      for (int tick = 0; tick < RandomScenes.LAST_STEP; tick++) {
        run.step(List.of());
        for (ConnectionView connection : run.connections()) {
          check(run, connection, seen, "seed " + seed + ", tick " + run.tick());
        }
      }
    }
    assertThat(seen)
        .contains(
            ActorMarkers.State.FROM_MAP, ActorMarkers.State.GHOST, ActorMarkers.State.TORN_OFF);
  }

  private static void check(
      Frame frame, ConnectionView connection, Set<ActorMarkers.State> seen, String where) {
    String client = connection.name();
    WorldView world = frame.world();
    String selected =
        world.idLimit() == 0 ? null : world.actor(frame.tick() % world.idLimit()).name();
    MapSnapshot server = MapCapture.server(frame, selected, client);
    MapSnapshot own = MapCapture.client(frame, client);

    assertThat(own.eyes()).as(where).hasSameSizeAs(connection.player().viewers());
    for (int i = 0; i < own.markers().size(); i++) {
      seen.add(own.markers().mark(i));
      if (own.markers().mark(i) == ActorMarkers.State.GHOST) {
        assertThat(server.markers().names()).as(where).contains(own.markers().name(i));
      }
    }
    for (TurnStage stage : frame.replication().explainer().turnStages()) {
      StageResult result = StageReader.read(frame, client, stage, Vec.ZERO, selected);
      if (stage == TurnStage.SEND) {
        List<String> sent =
            IntStream.concat(Arrays.stream(connection.sent()), Arrays.stream(connection.fastSent()))
                .distinct()
                .mapToObj(id -> world.actor(id).name())
                .toList();
        assertThat(result.fates())
            .as(where)
            .filteredOn(fate -> fate.standing() == StageResult.Standing.SURVIVES)
            .extracting(StageResult.Fate::actor)
            .isEqualTo(sent);
      }
    }
  }
}
