package repscope.ui.panels.why;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.decision.ChainStep;
import repscope.io.scene.SampleScenes;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.testing.Run;

/** While the run plays, the shown chain does not flicker with buckets or a starved link. */
class SteadyChainTest {
  private static Set<List<ChainStep.Status>> chains(Scene scene, String actor, String client) {
    Simulation sim = new Simulation(scene);
    SelectionTrackers trackers = new SelectionTrackers(sim, actor, List.of(client));
    Set<List<ChainStep.Status>> seen = new HashSet<>();
    while (sim.tick() < 120) {
      sim.step();
      trackers.observe(sim);
      if (sim.tick() > 40) {
        seen.add(
            trackers.steady(trackers.trackerList().get(0).answer(sim)).steps().stream()
                .map(ChainStep::status)
                .toList());
      }
    }
    return seen;
  }

  @ParameterizedTest
  @ValueSource(strings = {"'Grid'", "'Grid','All'"})
  void bucketsDoNotStrobe(String nodes) {
    assertThat(
            chains(
                Run.scene(
                    "'graph':{'nodes':[{'name':'Grid','type':'grid','buckets':3},{'name':'All','type':'actorList'}],'routes':[{'to':["
                        + nodes
                        + "]}]},'clients':[{'name':'Red'}],'actors':[{'name':'Box'}]"),
                "Box",
                "Red"))
        .hasSize(1);
  }

  @Test
  void aStarvedLinkDoesNotStrobe() {
    assertThat(chains(SampleScenes.find("starved-link").load().scene(), "Drone1", "Modem"))
        .hasSize(1);
  }
}
