package repscope.ui.panels.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.replication.registry.GraphPresets;
import repscope.ui.WindowFixture;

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

  private String charted() {
    return get(() -> lookup("#cost-charts").query().getAccessibleText());
  }
}
