package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Layout;

/** What the window shows stays correct, complete and in its place as the user moves about. */
class KeepingBearingsTest extends WindowFixture {
  @Test
  void aSeekShowsTheFiguresThatTheTickHadWhenItRan() {
    loadSample("ambush");
    step(45);
    List<String> ran = figures();
    assertThat(ran)
        .anyMatch(text -> text.endsWith("kB/s"))
        .anyMatch(text -> text.matches("Graph \\d\\d considered · Legacy 192"));
    step(40);
    act(() -> workbench.session().seek(45));
    assertThat(figures()).isEqualTo(ran);
  }

  @Test
  void aNoticeMovesNoPanelAndEscapeClosesIt() {
    loadSample("ambush");
    Bounds before = boundsOf("#server-map");
    act(() -> workbench.notices().offer("Saved.", "Undo", () -> {}));
    assertThat(boundsOf("#server-map")).isEqualTo(before);
    push(KeyCode.ESCAPE);
    assertThat(notice()).isEmpty();
  }

  @Test
  void aFixsNoticeGoesOnceTheFixHasRun() {
    loadSample("ambush");
    step(10);
    select("Scout", "Blue1");
    settle();
    clickOn("Move Blue1 to team Red");
    assertThat(notice()).contains("waits for the next tick");
    step(1);
    assertThat(notice()).isEmpty();
  }

  @Test
  void aFunctionKeyWorksWhileTheTreeHasTheFocus() {
    loadSample("ambush");
    step(1);
    push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
    push(KeyCode.F2);
    ToggleButton lessons = lookup("#open-lessons").query();
    assertThat(get(lessons::isSelected)).isTrue();
  }

  @Test
  void theKeyboardsFocusIsOutlinedUntilAClick() {
    loadSample("ambush");
    push(KeyCode.SHORTCUT, KeyCode.DIGIT5);
    settle();
    assertThat(boundsOf(".focus-ring")).isEqualTo(boundsOf("#matrix"));
    Node ring = lookup(".focus-ring").query();
    assertThat(ring.isVisible()).isTrue();
    clickOn("#server-map");
    assertThat(ring.isVisible()).isFalse();
  }

  @Test
  void theLegendDropsWholePartsAndKeepsThemInItsTooltip() {
    loadSample("combo");
    step(5);
    select("Fighter", "Blue");
    act(() -> workbench.layout().arrangement().use(Layout.DEBUG));
    settle();
    Label legend = lookup("#legend").query();
    assertThat(get(() -> Controls.tooltip(legend).getText()))
        .startsWith(legend.getText())
        .contains("its cells");
    assertThat(drawn(legend)).isEqualTo(legend.getText()).doesNotContain("its cells");
  }

  @Test
  void theListOfShortcutsCutsNoWords() {
    loadSample("ambush");
    menu("Keyboard shortcuts");
    Set<Label> labels = lookup("#shortcuts .label").queryAllAs(Label.class);
    assertThat(labels)
        .hasSizeGreaterThan(100)
        .allMatch(label -> drawn(label).equals(label.getText()));
  }

  private String drawn(Labeled label) {
    return get(() -> ((javafx.scene.text.Text) label.lookup(".text")).getText());
  }

  private List<String> figures() {
    settle();
    return get(
        () ->
            Stream.of("#figures", "#counters")
                .flatMap(id -> lookup(id).queryAllAs(Label.class).stream())
                .map(Label::getText)
                .toList());
  }

  private Bounds boundsOf(String query) {
    return get(
        () -> {
          workbench.stage().getScene().getRoot().applyCss();
          workbench.stage().getScene().getRoot().layout();
          Node node = lookup(query).query();
          return node.localToScene(node.getLayoutBounds());
        });
  }
}
