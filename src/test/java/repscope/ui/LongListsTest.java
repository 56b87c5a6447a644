package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Screen;
import org.junit.jupiter.api.Test;
import repscope.ui.controls.Controls;

class LongListsTest extends WindowFixture {
  @Test
  void aListThatIsHigherThanTheScreenFitsBelowItsBoxAndShowsTheChoice() {
    ComboBox<Integer> box =
        get(
            () ->
                new ComboBox<>(
                    FXCollections.observableArrayList(IntStream.range(0, 200).boxed().toList())));
    act(
        () -> {
          box.setVisibleRowCount(200);
          box.setValue(150);
          workbench.layout().addToolbar(0, box);
        });
    clickOn(box);
    settle();
    Node list = get(() -> ((ComboBoxListViewSkin<?>) box.getSkin()).getPopupContent());
    Bounds shown = get(() -> list.localToScreen(list.getLayoutBounds()));
    assertThat(shown.getMinY()).isGreaterThan(get(() -> box.localToScreen(0, 0).getY()));
    assertThat(shown.getMaxY())
        .isLessThanOrEqualTo(get(() -> Screen.getPrimary().getVisualBounds().getMaxY()));
    assertThat(
            get(
                () ->
                    list.lookupAll(".list-cell").stream()
                        .filter(Controls::isShowing)
                        .map(cell -> ((Labeled) cell).getText())
                        .toList()))
        .contains("150")
        .doesNotContain("100");
  }

  @Test
  void aMenuThatIsHigherThanTheScreenScrollsToItsEnd() {
    ContextMenu menu = get(ContextMenu::new);
    act(
        () -> {
          IntStream.range(0, 80).forEach(n -> menu.getItems().add(new MenuItem("Entry " + n)));
          menu.show(workbench.stage(), 100, 100);
        });
    double bottom = get(() -> Screen.getPrimary().getVisualBounds().getMaxY());
    assertThat(get(() -> menu.getY() + menu.getHeight())).isLessThanOrEqualTo(bottom);
    Node entry = lookup("Entry 5").query();
    act(
        () ->
            Event.fireEvent(
                entry,
                new ScrollEvent(
                    ScrollEvent.SCROLL,
                    0,
                    0,
                    0,
                    0,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    0,
                    -4000,
                    0,
                    -4000,
                    ScrollEvent.HorizontalTextScrollUnits.NONE,
                    0,
                    ScrollEvent.VerticalTextScrollUnits.LINES,
                    -100,
                    0,
                    null)));
    Node last = lookup("Entry 79").query();
    assertThat(get(() -> last.localToScreen(last.getLayoutBounds()).getMaxY()))
        .isLessThanOrEqualTo(bottom);
  }
}
