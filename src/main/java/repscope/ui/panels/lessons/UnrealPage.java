package repscope.ui.panels.lessons;

import static java.util.Objects.requireNonNull;
import static repscope.ui.controls.Controls.paragraph;
import static repscope.ui.panels.lessons.PageElements.button;

import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import repscope.lesson.Lesson;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.UiText;

/** A lesson's last page: what to write in Unreal. */
final class UnrealPage {
  private static final String CAVEAT = "C++ sketch, not compiled";

  private UnrealPage() {}

  static Node of(Lesson lesson, int solved, Dialogs dialogs) {
    Lesson.InUnreal notes = requireNonNull(lesson.unreal());
    String score = "You solved " + solved + " of " + UiText.count(lesson.steps().size(), "step");
    VBox page =
        PageElements.page(
            paragraph(lesson.title(), "lesson-title"),
            paragraph(score + ".", "muted"),
            paragraph(notes.say()));
    list(page, "Classes", notes.classes());
    list(page, "Functions to override or call", notes.functions());
    list(page, "Settings", notes.settings());
    if (!notes.code().isEmpty()) {
      String code = "// " + CAVEAT + ".\n" + notes.code();
      Runnable enlarge = () -> dialogs.tell(lesson.title(), enlarged(code));
      FlowPane buttons = new FlowPane(6, 6);
      buttons.getChildren().add(button("lesson-enlarge", "Enlarge", enlarge));
      buttons.getChildren().add(button("lesson-copy", "Copy", () -> Controls.copy(code)));
      page.getChildren().addAll(paragraph(CAVEAT, "panel-title"), area(notes.code()), buttons);
    }
    return page;
  }

  private static Node enlarged(String code) {
    TextArea area = area(code);
    area.setPrefColumnCount(area.getPrefColumnCount() + 6);
    area.setPrefRowCount(Math.min(30, area.getPrefRowCount()));
    StackPane pane = new StackPane(area);
    pane.getStylesheets().add(Fxml.stylesheet("lessons"));
    return pane;
  }

  private static TextArea area(String code) {
    TextArea area = new TextArea(code);
    area.setEditable(false);
    area.setPrefRowCount((int) code.lines().count() + 2);
    area.setPrefColumnCount(Math.min(90, code.lines().mapToInt(String::length).max().orElse(0)));
    area.setMinWidth(0);
    area.getStyleClass().addAll("mono", "lesson-code");
    area.setAccessibleText(CAVEAT);
    return area;
  }

  private static void list(VBox page, String heading, List<String> names) {
    if (!names.isEmpty()) {
      VBox box = new VBox(2, paragraph(heading, "panel-title"));
      names.forEach(name -> box.getChildren().add(name(name)));
      page.getChildren().add(box);
    }
  }

  /** A name from code, which wraps between its words although it has no spaces. */
  private static Node name(String name) {
    FlowPane line = new FlowPane();
    line.getStyleClass().add("lesson-name");
    line.setAccessibleRole(AccessibleRole.TEXT);
    line.setAccessibleText(name);
    for (String word : name.split("(?<=[a-z_:./])(?=[A-Z])|(?<=[ =])", -1)) {
      line.getChildren().add(new Label(word));
    }
    return line;
  }
}
