package repscope.ui.panels.lessons;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import repscope.lesson.LessonStep;
import repscope.lesson.LessonWriter;
import repscope.lesson.WindowParts;
import repscope.ui.controls.DialogForm;
import repscope.ui.controls.UiText;
import repscope.ui.shell.PanelArrangement;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Asks for a step's text, and adds what the window shows to one of the teacher's lessons. */
final class AddStepDialog {
  private static final String NOTHING = "Nothing: it only explains";

  private final Workbench workbench;
  private final Consumer<Path> open;

  /** The lesson that the last step went to, and the name of its scene. */
  private String lastTitle = "";

  private String lastScene = "";

  AddStepDialog(Workbench workbench, Consumer<Path> open) {
    this.workbench = workbench;
    this.open = open;
  }

  void show() {
    workbench.session().runningProperty().set(false);
    workbench.session().whenSettled(() -> workbench.documents().withCommands(this::ask));
  }

  private void ask(ObjectNode scene) {
    int tick = workbench.session().tickProperty().get();
    String actor = workbench.selection().actor();
    String client = workbench.selection().client();
    String sceneName = workbench.documents().current().document().scene().name();
    PanelArrangement arrangement = workbench.layout().arrangement();
    Map<String, String> panels = new LinkedHashMap<>();
    for (PanelHandle<?> panel : workbench.layout().layoutPanels()) {
      if (arrangement.isInView(panel.id())) {
        panels.put(workbench.regions().get(panel.id()).title(), panel.id());
      }
    }
    Map<String, LessonWriter.Question> questions = new LinkedHashMap<>();
    if (actor != null && client != null && tick > 0) {
      Stream.of(LessonWriter.Question.values())
          .forEach(each -> questions.put(each.about(client, actor, tick), each));
    }
    DialogForm form = new DialogForm();
    TextField title = form.text("Lesson", sceneName.equals(lastScene) ? lastTitle : sceneName);
    TextField say = form.text("Say", "");
    List<String> titles = List.copyOf(panels.keySet());
    ComboBox<String> point = form.choice("Point at", titles, titles.isEmpty() ? "" : titles.get(0));
    ComboBox<String> ask =
        form.choice(
            "Ask",
            Stream.concat(Stream.of(NOTHING), questions.keySet().stream()).toList(),
            NOTHING);
    say.setPrefWidth(420);
    ask.setMaxWidth(Double.MAX_VALUE);
    point.setMaxWidth(Double.MAX_VALUE);
    workbench
        .dialogs()
        .form(
            "Add tick " + Names.figure(tick) + " as a step",
            "Add",
            form.root(),
            () -> {
              if (title.getText().isBlank()) {
                return "The lesson needs a title.";
              }
              if (say.getText().isBlank()) {
                return "Write what the step says.";
              }
              String panel = panels.get(point.getValue());
              LessonStep.View view =
                  new LessonStep.View(
                      UiText.of(arrangement.layout()),
                      panel,
                      panel != null && panel.equals(arrangement.filled()),
                      Objects.requireNonNullElse(panel, "map"));
              lastTitle = title.getText().strip();
              lastScene = sceneName;
              add(
                  new LessonWriter.Moment(
                      scene,
                      tick,
                      say.getText().strip(),
                      view,
                      actor,
                      client,
                      questions.get(ask.getValue())));
              return null;
            });
    say.requestFocus();
  }

  private void add(LessonWriter.Moment moment) {
    String title = lastTitle;
    Path file = LessonWriter.fileFor(LessonsPanel.folderOf(workbench), title);
    WindowParts window = LessonsPanel.partsOf(workbench);
    workbench
        .tasks()
        .run(
            "Adding the step",
            task -> LessonWriter.add(file, title, moment, window),
            lesson ->
                workbench
                    .notices()
                    .offer(
                        "Step " + lesson.steps().size() + " was added to " + file + ".",
                        "Open the lesson",
                        () -> open.accept(file)));
  }
}
