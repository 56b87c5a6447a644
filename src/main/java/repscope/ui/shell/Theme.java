package repscope.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Scene;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import repscope.ui.controls.Fxml;

/** The active stylesheets: light or dark, and the large font of the Present layout. */
public final class Theme {
  private final Scene window;
  private final List<String> sheets = new ArrayList<>();
  private final BooleanProperty dark;
  private final ObservableBooleanValue presentation;

  Theme(Scene window, WindowSettings settings, ObservableBooleanValue presentation) {
    this.window = window;
    dark = settings.flag("dark", false);
    this.presentation = presentation;
    dark.addListener((p, was, now) -> apply());
    presentation.addListener((p, was, now) -> apply());
    apply();
  }

  public BooleanProperty darkProperty() {
    return dark;
  }

  void add(String name) {
    if (!sheets.contains(name)) {
      sheets.add(name);
      window.getStylesheets().add(Fxml.stylesheet(name));
    }
  }

  private void apply() {
    // A popup looks up its colours in the window, so no popup may be styled before the window is.
    List.copyOf(Window.getWindows().filtered(PopupWindow.class::isInstance)).forEach(Window::hide);
    Application.setUserAgentStylesheet(
        (dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    List<String> names = new ArrayList<>(List.of("palette"));
    if (dark.get()) {
      names.add("palette-dark");
    }
    if (presentation.get()) {
      names.add("presentation");
    }
    names.addAll(List.of("shell", "live"));
    names.addAll(sheets);
    window.getStylesheets().setAll(names.stream().map(Fxml::stylesheet).toList());
    window.getRoot().applyCss();
  }
}
