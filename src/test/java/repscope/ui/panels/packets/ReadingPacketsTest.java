package repscope.ui.panels.packets;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.session.Selection;

class ReadingPacketsTest extends WindowFixture {
  @Test
  void aPropertyLightsItsOwnBytesAndTheSelectionHoldsAsTicksRun() {
    loadSample("dormant-chest");
    reveal("packets");
    step(1);
    act(() -> lookup("#packet-filter").queryAs(TextField.class).setText("chest"));
    clickOn("Gold = 50");
    settle();
    String lit = get(() -> lookup("#packet-bytes").query().getAccessibleText());
    assertThat(lit)
        .contains("highlighted: ")
        .contains("47 6f 6c 64")
        .doesNotContain("43 68 65 73 74");
    step(200);
    assertThat(get(() -> lookup("#packet-bytes").query().getAccessibleText())).isEqualTo(lit);
    assertThat(selected().tick()).isEqualTo(1);
    act(() -> lookup("#packet-filter").queryAs(TextField.class).clear());
    clickOn("#packet-follow");
    settle();
    assertThat(selected().tick()).isGreaterThan(190);
  }

  @Test
  void theRpcLogSaysWhyFarMissesTheSlam() {
    loadSample("lost-multicast");
    reveal("packets");
    step(75);
    clickOn("#show-rpcs");
    settle();
    clickOn(
        lookup("#rpc-list .label")
            .match(node -> String.valueOf(((Labeled) node).getText()).startsWith("dropped: "))
            .<Node>query());
    settle();
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Door", "Far"));
  }

  private PacketRow selected() {
    return get(
        () ->
            lookup("#packet-list")
                .<TableView<PacketRow>>query()
                .getSelectionModel()
                .getSelectedItem());
  }
}
