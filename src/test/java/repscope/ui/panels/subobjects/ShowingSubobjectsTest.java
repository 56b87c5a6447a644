package repscope.ui.panels.subobjects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.ui.WindowFixture;
import repscope.ui.session.Selection;

class ShowingSubobjectsTest extends WindowFixture {
  private String cell(int row, int column) {
    VBox cell = lookup("#subobject-" + row + "-" + column).query();
    return get(
        () ->
            cell.getChildren().stream()
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining(" "))
                .strip());
  }

  @Test
  void eachCellHasValuesOrTheReasonForItsGap() {
    loadSample("inventory");
    step(95);
    reveal("subobject-table");
    assertThat(text("#no-subobjects")).startsWith("Rogue has no subobjects");
    select("Backpack", null);
    assertThat(List.of(cell(2, 0), cell(2, 1), cell(2, 2)))
        .containsExactly("Potion in Items[]", "Charges 2", "= Charges 2");
    assertThat(cell(2, 3)).startsWith("○ Backpack is not sent").contains("Red");
    assertThat(cell(3, 2)).contains("not registered");
    assertThat(cell(6, 2)).contains("plain copy");
    submit(new Command.SetSubobject("Backpack", "Key", null, true, null, null));
    step(2);
    assertThat(cell(3, 2)).isEqualTo("= Door 7");
    clickOn("#subobject-0-3");
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Backpack", "Blue"));
  }

  @Test
  void aSlowClientHasOldValuesAndRemovedSubobjects() {
    load(
"""
{ "version": 2, "clients": [{ "name": "Far", "link": { "latencyMs": 300 } }],
  "actors": [{ "name": "Chest", "at": [0, 0], "subobjects": [
    { "name": "Coin", "properties": { "Worth": 1, "Mint": { "value": 5, "condition": "ownerOnly" } } },
    { "name": "Map", "netGroups": ["Admin"] }, { "name": "Gem" }] }],
  "script": [{ "tick": 30, "do": "set", "actor": "Chest", "subobject": "Coin", "property": "Worth", "value": 2 },
    { "tick": 30, "do": "removeSubobject", "actor": "Chest", "subobject": "Gem" }] }
""");
    select("Chest", null);
    reveal("subobject-table");
    step(2);
    assertThat(cell(1, 2)).isEqualTo("○ it has not arrived yet");
    step(30);
    assertThat(cell(1, 2)).isEqualTo("≠ Worth 1\n○ Mint: owner only");
    assertThat(cell(2, 2)).contains("net group Admin");
    assertThat(cell(3, 2)).contains("has not heard yet");
  }

  @Test
  void aRunningAbilityGoesOnlyToItsOwner() {
    loadSample("dash");
    select("Rogue", null);
    reveal("subobject-table");
    step(50);
    assertThat(cell(1, 2)).contains("= EndTick 60");
    assertThat(cell(1, 3)).isEqualTo("○ a running ability goes only to the owner");
  }
}
