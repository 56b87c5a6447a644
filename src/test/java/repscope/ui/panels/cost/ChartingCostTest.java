package repscope.ui.panels.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.quality.Quality;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.ui.WindowFixture;
import repscope.util.Names;

class ChartingCostTest extends WindowFixture {
  @Test
  void theChartsFollowASwapAndAreTheSameAfterAJump() throws IOException {
    loadSample("counting");
    reveal("cost");
    step(10);
    assertThat(charted())
        .startsWith("Ticks 1 to 10.")
        .contains("Relevancy checks 0, peak 0", "Node gathers 8, peak 8");
    submit(new Command.SetGraph(GraphPresets.named("legacy")));
    step(10);
    String before = charted();
    assertThat(before)
        .startsWith("Ticks 1 to 20.")
        .contains("Relevancy checks 20, peak 20", "Node gathers 0, peak 8");
    act(() -> workbench.session().seek(7));
    assertThat(charted()).startsWith("Ticks 1 to 7.").contains("Relevancy checks 0, peak 0");
    act(() -> workbench.session().seek(420));
    assertThat(charted()).startsWith("Ticks 121 to 420.").contains("Node gathers 0, peak 0");
    act(() -> workbench.session().seek(20));
    assertThat(charted()).isEqualTo(before);
    step(1);
    assertThat(charted())
        .startsWith("Ticks 1 to 21.")
        .contains("Relevancy checks 20, peak 20", "Node gathers 0, peak 8");
    assertThat(get(() -> workbench.regions().picture("cost").getWidth())).isGreaterThan(500);
    loadSample("counting");
    step(2);
    assertThat(charted()).startsWith("Ticks 1 to 2.").contains("Relevancy checks 0, peak 0");
  }

  @Test
  void keysReadATickOffTheCharts() {
    loadSample("counting");
    reveal("cost");
    step(10);
    CostCharts charts = lookup("#cost-charts").query();
    act(charts::requestFocus);
    type(KeyCode.LEFT, 3);
    assertThat(get(charts::tickRead)).isEqualTo(7);
    type(KeyCode.HOME, KeyCode.LEFT);
    assertThat(get(charts::tickRead)).isEqualTo(1);
    type(KeyCode.END);
    assertThat(get(charts::tickRead)).isEqualTo(10);
  }

  @Test
  void theFiguresPerClientAreThoseOfCompareAndSayWhereTheyStart() {
    loadSample("starved-link");
    reveal("cost");
    step(60);
    clickOn("#cost-per-client");
    settle();
    Scene scene = get(() -> workbench.session().sceneProperty().get());
    Quality expected =
        GraphComparison.run(scene, List.of(GraphComparison.entry("scene", scene)), 60, () -> 0)
            .graphs()
            .get(0)
            .quality();
    TableView<Quality.OfClass> classes = lookup("#cost-classes").query();
    assertThat(get(() -> List.copyOf(classes.getItems())))
        .isNotEmpty()
        .isEqualTo(expected.classes());
    assertThat(text("#cost-worst"))
        .contains(Names.figure(expected.worstClientBytesPerSecond()), expected.worstClient());
    assertThat(text("#cost-starved")).contains("Modem is saturated");
    assertThat(text("#cost-span")).endsWith("ticks 1 to 60");

    act(() -> workbench.session().seek(20));
    assertThat(text("#cost-span")).startsWith("Run or step");
    step(5);
    assertThat(text("#cost-span")).endsWith("ticks 21 to 25");
  }

  @Test
  void aLargeRunIsMeasuredOnlyWhileItIsShown() {
    loadSample("hundred-players");
    reveal("cost");
    step(3);
    clickOn("#cost-per-client");
    settle();
    step(2);
    assertThat(text("#cost-span")).endsWith("ticks 4 to 5");
  }

  private String charted() {
    return get(() -> lookup("#cost-charts").query().getAccessibleText());
  }
}
