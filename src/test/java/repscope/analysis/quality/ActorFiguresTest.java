package repscope.analysis.quality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.io.scene.SceneReader;
import repscope.sim.Simulation;

/** The runner covers 20 cm in a tick, and is sent to two clients in every sixth tick. */
class ActorFiguresTest {
  @ParameterizedTest
  @CsvSource({"BYTES, 1000", "PLACE_ERROR, 100", "UPDATE_AGE, 166.67"})
  void figuresThatStartInTheMiddleOfARunAreRight(ActorFigures.Kind kind, double expected)
      throws Exception {
    Simulation sim =
        new Simulation(
            SceneReader.read(
                    "test.json",
                    """
        {"version": 2, "graph": {"nodes": [{"name": "All", "type": "actorList", "updatesPlaces": true}], "routes": [{"to": ["All"]}]},
         "classes": {"Soldier": {"updateHz": 5, "bytesPerSend": 100}}, "clients": [{"name": "A"}, {"name": "B"}],
         "actors": [{"name": "Runner", "class": "Soldier", "velocity": [600, 0]}]}
        """
                        .getBytes(StandardCharsets.UTF_8))
                .scene());
    sim.runTo(20);
    ActorFigures figures = new ActorFigures(kind, 30);
    while (sim.tick() < 20 + 72) {
      sim.step();
      figures.observe(sim);
    }

    assertThat(figures.ticks()).isEqualTo(42);
    assertThat(figures.byActor().get(sim.world().living("Runner").id()))
        .isCloseTo(expected, within(0.01));
  }
}
