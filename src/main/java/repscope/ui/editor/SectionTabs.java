package repscope.ui.editor;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import org.apache.commons.lang3.StringUtils;
import repscope.ui.controls.UiText;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;

/** The row of sections. It is one stop for the Tab key, and the arrows move along it. */
final class SectionTabs {
  private static final List<EditorSection> ALL = List.of(EditorSection.values());

  private final EditorModel model;
  private final Runnable enter;
  private final Map<EditorSection, ToggleButton> tabs = new EnumMap<>(EditorSection.class);

  /** {@code enter} takes the focus into the current section. */
  SectionTabs(EditorModel model, Pane row, Runnable enter) {
    this.model = model;
    this.enter = enter;
    for (EditorSection section : ALL) {
      ToggleButton tab = new ToggleButton(StringUtils.capitalize(UiText.of(section)));
      tab.setId("section-" + UiText.of(section));
      tab.getStyleClass().add(Styles.FLAT);
      tab.setOnAction(event -> open(section));
      tabs.put(section, tab);
      row.getChildren().add(tab);
    }
    row.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
  }

  void show() {
    boolean focused = tabs.values().stream().anyMatch(ToggleButton::isFocused);
    tabs.forEach(
        (section, tab) -> {
          tab.setSelected(section == model.section());
          if (section == EditorSection.NODES) {
            tab.setText(model.draft().hasIris() ? "Iris" : "Nodes");
          }
          tab.setFocusTraversable(tab.isSelected());
        });
    if (focused) {
      focus();
    }
  }

  void focus() {
    requireNonNull(tabs.get(model.section())).requestFocus();
  }

  /** Moves by this many sections, and wraps around at the ends. */
  void turn(int by) {
    open(ALL.get(Math.floorMod(ALL.indexOf(model.section()) + by, ALL.size())));
  }

  private void open(EditorSection section) {
    model.open(section);
    focus();
  }

  private void pressed(KeyEvent event) {
    switch (event.getCode()) {
      case LEFT -> turn(-1);
      case RIGHT -> turn(1);
      case HOME -> open(ALL.get(0));
      case END -> open(ALL.get(ALL.size() - 1));
      case DOWN, ENTER -> enter.run();
      default -> {
        return;
      }
    }
    event.consume();
  }
}
