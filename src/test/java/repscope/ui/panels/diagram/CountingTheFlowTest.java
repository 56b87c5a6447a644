package repscope.ui.panels.diagram;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneReader;
import repscope.sim.Simulation;

class CountingTheFlowTest {
  private final GatherAverager meter = new GatherAverager();

  @Test
  void aHiddenActorIsRoutedButMissingFromOneConnection() {
    Simulation run = new Simulation(requireNonNull(SampleScenes.find("ambush")).load().scene());
    ActorFlow flow = after(run, 5);
    assertThat(flow.lines())
        .contains(
            "Hero to Characters: 3",
            "Actor to Grid: 1",
            "Characters to Red1: 3",
            "Characters to Blue1: 2");
  }

  @Test
  void fastSendsAreCountedAtTheConnection() throws BadInputException {
    Simulation run =
        start(
            "{'version': 2, 'graph': 'lyra', 'clients': [{'name': 'A'}], 'actors': [{'name': 'R', 'class': 'Character', 'velocity': [60, 0]}]}");
    assertThat(after(run, 9).connections())
        .extracting(ActorFlow.Box::detail)
        .containsExactly("+0.7 fast");
  }

  @Test
  void tornOffAndInitiallyDormantActorsHaveTheirOwnBoxes() throws BadInputException {
    Simulation run =
        start(
            "{'clients': [{'name': 'A'}], 'actors': [{'name': 'Body'}, {'name': 'Gate', 'placed': true, 'initialDormancy': true}], 'script': [{'tick': 9, 'do': 'tearOff', 'actor': 'Body'}]}");
    assertThat(after(run, 9).lines())
        .contains("Actor to Torn off: 1", "Actor to Initially dormant: 1", "Torn off to A: 0.3");
  }

  @Test
  void countsStandStillUnderBuckets() throws BadInputException {
    Simulation run =
        start(
            "{'clients': [{'name': 'A'}], 'crowds': {'actors': [{'name': 'R', 'count': 4, 'area': [[0, 0], [9, 9]]}]}}");
    ActorFlow first = after(run, 6);
    assertThat(first.lines()).contains("Grid to A: 1.3");
    for (int i = 0; i < 7; i++) {
      assertThat(after(run, 1)).isEqualTo(first);
    }
    meter.jumped(run);
    assertThat(FlowCapture.of(run, meter, null)).as("after a seek").isEqualTo(first);
  }

  @Test
  void aHundredConnectionsAreOneBoxBesideTheSelected() throws BadInputException {
    Simulation run =
        start(
            "{'graph': 'legacy', 'crowds': {'clients': [{'name': 'Bot', 'count': 100, 'area': [[0, 0], [9, 9]]}]}}");
    assertThat(after(run, 40).connections())
        .extracting(ActorFlow.Box::title)
        .containsExactly("100 connections");
    assertThat(FlowCapture.of(run, meter, "Bot7").connections())
        .extracting(ActorFlow.Box::title)
        .containsExactly("Bot7", "99 others");
  }

  @Test
  void actorsThatReachNoNodeAreShownToo() throws BadInputException {
    Simulation run =
        start(
            "{'graph': {'nodes': []}, 'actors': [{'name': 'A'}, {'name': 'B', 'dependsOn': 'A'}]}");
    assertThat(after(run, 1).lines())
        .containsExactlyInAnyOrder("Actor to Not routed: 1", "Actor to With another actor: 1");
  }

  private static Simulation start(String json) throws BadInputException {
    return new Simulation(
        SceneReader.read("test.json", json.replace('\'', '"').getBytes(StandardCharsets.UTF_8))
            .scene());
  }

  private ActorFlow after(Simulation run, int ticks) {
    for (int i = 0; i < ticks; i++) {
      run.step();
      meter.ticked(run, List.of());
    }
    return FlowCapture.of(run, meter, null);
  }
}
