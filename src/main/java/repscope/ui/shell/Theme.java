package repscope.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ObservableList;
import repscope.ui.kit.Fxml;

/** The stylesheets in force: light or dark, and the large type of presentation mode. */
public final class Theme {
  private final ObservableList<String> target;
  private final List<String> sheets = new ArrayList<>();
  private final BooleanProperty dark;
  private final BooleanProperty presentation;

  Theme(ObservableList<String> target, Settings settings) {
    this.target = target;
    dark = settings.flag("dark", false);
    presentation = settings.flag("presentation", false);
    dark.addListener((p, was, now) -> apply());
    presentation.addListener((p, was, now) -> apply());
    apply();
  }

  public BooleanProperty darkProperty() {
    return dark;
  }

  public BooleanProperty presentationProperty() {
    return presentation;
  }

  void add(String name) {
    if (!sheets.contains(name)) {
      sheets.add(name);
      target.add(Fxml.stylesheet(name));
    }
  }

  private void apply() {
    Application.setUserAgentStylesheet(
        (dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    List<String> names = new ArrayList<>(List.of("palette"));
    if (dark.get()) {
      names.add("palette-dark");
    }
    if (presentation.get()) {
      names.add("presentation");
    }
    names.add("shell");
    names.addAll(sheets);
    target.setAll(names.stream().map(Fxml::stylesheet).toList());
  }
}
