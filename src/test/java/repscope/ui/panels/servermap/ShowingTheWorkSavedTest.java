package repscope.ui.panels.servermap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.replication.registry.GraphPresets;
import repscope.ui.WindowFixture;
import repscope.ui.map.MapDetails;
import repscope.ui.map.MapView;

class ShowingTheWorkSavedTest extends WindowFixture {
  private MapDetails.Work lines() {
    MapView map = lookup("#server-map").query();
    return get(() -> map.snapshot().details().work());
  }

  @Test
  void bothCountsShowUnderEitherDriver() {
    loadSample("counting");
    step(3);
    select(null, "P2");
    assertThat(lines()).isNull();
    clickOn("#work-saved");
    settle();
    assertThat(text("#work-legacy")).isEqualTo("Legacy: 5 checked");
    assertThat(text("#work-graph")).isEqualTo("Graph: 2 gathered");
    assertThat(lines().size()).isEqualTo(2);
    assertThat(lines().client()).isEqualTo("P2");
    submit(new Command.SetGraph(GraphPresets.BASELINE));
    step(2);
    assertThat(lines().size()).isEqualTo(5);
    assertThat(lines().checked()).isTrue();
    assertThat(text("#work-legacy")).isEqualTo("Legacy: 5 checked");
    assertThat(text("#work-graph")).isEqualTo("Graph: 2 gathered");
    menu("Work saved");
    assertThat(lines()).isNull();
  }

  @Test
  void aLargeSceneHasAnUpperBoundUntilTheLegacyDriverRuns() {
    loadSample("battle-royale");
    step(2);
    select(null, "Player42");
    menu("Work saved");
    assertThat(text("#work-legacy")).isEqualTo("Legacy: at most 50,100 checked");
    String gathered = text("#work-graph");
    assertThat(lines().size()).isBetween(1, 2000);
    submit(new Command.SetGraph(GraphPresets.BASELINE));
    step(1);
    assertThat(text("#work-legacy")).isEqualTo("Legacy: 50,100 checked");
    assertThat(lines().size()).isEqualTo(50_100);
    assertThat(text("#work-graph")).isEqualTo(gathered + " in tick 2");
  }
}
