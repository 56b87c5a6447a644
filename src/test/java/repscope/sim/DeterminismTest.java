package repscope.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Scene;
import repscope.testing.Fingerprint;
import repscope.testing.RandomScenes;

class DeterminismTest {
  private static final int TICKS = RandomScenes.LAST_STEP + 10;

  @Test
  void aCopyGoesOnExactlyAsItsOriginalAndLeavesItAlone() {
    for (int seed = 1; seed <= 120; seed++) {
      Scene scene = RandomScenes.scene(seed);
      List<String> straight = prints(new Simulation(scene));
      Simulation original = new Simulation(scene);
      int fork = seed % RandomScenes.LAST_STEP;
      original.runTo(fork);
      Simulation first = original.copy();
      Simulation second = original.copy();

      List<String> rest = straight.subList(fork, TICKS);
      assertThat(prints(first)).as("first copy, seed %d", seed).isEqualTo(rest);
      assertThat(prints(original)).as("original, seed %d", seed).isEqualTo(rest);
      assertThat(prints(second.copy())).as("copy of a copy, seed %d", seed).isEqualTo(rest);
    }
  }

  @Test
  void askingForReasonsChangesNothing() {
    for (int seed = 1; seed <= 40; seed++) {
      Scene scene = RandomScenes.scene(seed);
      Simulation asked = new Simulation(scene);
      for (String expected : prints(new Simulation(scene))) {
        asked.step();
        asked
            .connections()
            .forEach(
                connection ->
                    asked.world().actors().forEach(actor -> asked.decision(connection, actor)));
        assertThat(Fingerprint.of(asked)).as("seed %d", seed).isEqualTo(expected);
      }
    }
  }

  @Test
  void randomScenesSurviveBeingWrittenAndRead() throws BadInputException {
    for (int seed = 1; seed <= 40; seed++) {
      Scene scene = RandomScenes.calmed(RandomScenes.scene(seed));
      Scene read = SceneReader.read("random.json", SceneWriter.json(scene)).scene();

      assertThat(prints(new Simulation(read)))
          .as("seed %d", seed)
          .isEqualTo(prints(new Simulation(scene)));
    }
  }

  private static List<String> prints(Simulation sim) {
    List<String> prints = new ArrayList<>();
    while (sim.tick() < TICKS) {
      sim.step();
      prints.add(Fingerprint.of(sim));
    }
    return prints;
  }
}
