package repscope.ui.panels.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.TurnStage;
import repscope.model.value.Vec;
import repscope.sim.Simulation;
import repscope.ui.WindowFixture;

class SteppingThroughATickTest extends WindowFixture {
  private static final String SCENE =
      """
      {"graph": {"nodes": [{"name": "Grid", "type": "grid"}], "routes": [{"to": ["Grid"]}]},
       "clients": [{"name": "Red", "pawn": "Rogue"}],
       "actors": [{"name": "Rogue", "at": [5000, 5000]}, {"name": "Crate", "at": [9000, 5000]},
                  {"name": "Tower", "at": [24000, 5000]}, {"name": "Ruin", "at": [60000, 5000]},
                  {"name": "Hat", "dependsOn": "Rogue"}],
       "script": [{"tick": 4, "do": "move", "actor": "Crate", "at": [90000, 0]}]}
      """;

  @Test
  void eachStageListsItsSurvivorsAndWhyTheRestDroppedOut() {
    load(SCENE);
    step(2);
    reveal("stages");
    assertThat(text("#stage-gather")).isEqualTo("Gather 3");
    assertThat(rows()).contains("SURVIVES Tower: returned by Grid", "DROPS_HERE Ruin: other cell");
    next();
    assertThat(rows())
        .contains("DROPS_HERE Tower: distance culled", "DROPPED_EARLIER Ruin: other cell");
    assertThat(text("#stageSummary")).endsWith("Out: 1 distance culled.");
    next();
    assertThat(rows().get(1)).startsWith("SURVIVES Crate: #2, score 0.95");
    next();
    assertThat(rows())
        .startsWith(
            "SURVIVES Rogue: sent as number 1", "SURVIVES Hat: sent as number 2, with its parent");
    next();
    step(3);
    assertThat(rows()).contains("SURVIVES Crate: open, but stale until tick 10");
    step(5);
    assertThat(rows()).contains("DROPS_HERE Crate: its channel closed: timed out");
    next();
    assertThat(text("#stageSummary")).startsWith("Red, tick 11, 5 actors. The nodes return");
  }

  @Test
  void theMapIsLitOnlyWhileTheTabShows() {
    load(SCENE);
    step(2);
    reveal("timeline");
    int[] plain = map();
    reveal("stages");
    assertThat(map()).isNotEqualTo(plain);
    reveal("timeline");
    assertThat(map()).isEqualTo(plain);
  }

  @Test
  void aCrowdIsCountedInFullAndExplainedInPart() {
    load(
        """
        {"clients": [{"name": "Red"}],
         "crowds": {"actors": [{"name": "Coin", "count": 3000, "area": [[0, 0], [200000, 200000]]}]}}
        """);
    step(3);
    StageResult sheet =
        StageReader.read(
            workbench
                .session()
                .await(
                    run -> {
                      Simulation copy = run.recording().simulation().copy();
                      copy.step();
                      return copy;
                    }),
            "Red",
            TurnStage.GATHER,
            new Vec(0, 0, 0),
            "Coin7");
    assertThat(sheet.fates().size() + sheet.unlisted()).isEqualTo(3000);
    assertThat(sheet.fates())
        .anyMatch(fate -> fate.actor().equals("Coin7"))
        .hasSizeLessThanOrEqualTo(sheet.counts().get(0) + StageReader.MOST_ASKED + 1);
  }

  private int[] map() {
    // The map paints when it is laid out, and settling ends with a layout of the latest frame.
    settle();
    BufferedImage picture = get(() -> workbench.regions().picture("map"));
    return picture.getRGB(
        0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
  }

  private void next() {
    clickOn("#stage-next");
    settle();
  }

  private List<String> rows() {
    ListView<StageResult.Fate> list = lookup("#stageFates").query();
    return get(
        () ->
            list.getItems().stream()
                .map(fate -> fate.standing() + " " + fate.actor() + ": " + fate.detail())
                .toList());
  }
}
