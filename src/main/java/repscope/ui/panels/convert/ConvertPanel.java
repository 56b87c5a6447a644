package repscope.ui.panels.convert;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunClock;
import repscope.analysis.convert.Conversion;
import repscope.analysis.convert.MoveEffects;
import repscope.io.file.BadInputException;
import repscope.io.report.MoveReport;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Scene;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FormNumbers;
import repscope.ui.controls.UnrealLines;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.TaskButtons;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;
import repscope.unreal.changes.UnrealChanges;
import repscope.unreal.changes.UnrealSteps;
import repscope.unreal.report.MovePage;

/** The To Iris tab: what players would notice after a move to Iris, and how to make the move. */
public final class ConvertPanel extends FxmlPanel {
  private record Move(
      Conversion conversion, MoveEffects effects, UnrealSteps steps, SceneDocument document) {}

  @FXML private HBox start;
  @FXML private Button run;
  @FXML private TextField ticks;
  @FXML private HBox working;
  @FXML private Button cancel;
  @FXML private ProgressBar progress;
  @FXML private Label flaw;
  @FXML private HBox uses;
  @FXML private Label empty;
  @FXML private HBox results;
  @FXML private VBox findings;
  @FXML private VBox steps;

  private final Workbench workbench;
  private final BackgroundTasks.LatestTask converting;
  private final UnrealLines lines = new UnrealLines("In Unreal");
  private @Nullable Move move;

  public static void install(Workbench workbench) {
    PanelHandle<ConvertPanel> panel = workbench.addPanel("convert", "To Iris", ConvertPanel::new);
    workbench.menus().add(Menus.Name.RUN, 706, "Convert to Iris…", null, panel::show);
  }

  ConvertPanel(Workbench workbench) {
    super("convert");
    this.workbench = workbench;
    converting = workbench.tasks().latest();
    cancel.setOnAction(event -> converting.cancel());
    lines.setOpen(true);
    steps.getChildren().add(lines);
    empty.visibleProperty().bind(results.visibleProperty().not());
    uses.visibleProperty().bind(results.visibleProperty());
    workbench.session().onLoad(this::loaded);
  }

  @FXML
  void convert() {
    try {
      int length = FormNumbers.ticks(ticks.getText());
      Scene scene = workbench.session().sceneProperty().get();
      Controls.showText(flaw, "");
      BackgroundTask task =
          converting.run("Converting to Iris", own -> move(scene, length, own.clock()), this::show);
      new TaskButtons(start, run, working, progress, cancel).follow(task, root, uses, results);
    } catch (FormNumbers.Refused e) {
      Controls.showText(flaw, String.valueOf(e.getMessage()));
    }
  }

  @FXML
  void open() {
    SceneDocument document = requireNonNull(move).document();
    SceneDocuments documents = workbench.documents();
    documents.confirmDiscard(
        () ->
            documents.load(document, null, () -> workbench.session().runningProperty().set(true)));
  }

  @FXML
  void chooseSceneFile() {
    workbench.openers().chooseTarget("Save the Iris scene", "iris.json").ifPresent(this::saveScene);
  }

  @FXML
  void chooseReportFile() {
    workbench.openers().chooseTarget("Save the report", "iris.html").ifPresent(this::saveReport);
  }

  void saveScene(Path file) {
    Move done = move;
    if (done != null) {
      workbench
          .tasks()
          .save(file, task -> SceneWriter.save(file, done.document().json()), this::saved);
    }
  }

  void saveReport(Path file) {
    Move done = move;
    if (done != null) {
      workbench
          .tasks()
          .save(
              file, task -> MovePage.of(done.conversion(), done.effects()).save(file), this::saved);
    }
  }

  private void saved(Path file) {
    workbench.notices().info("Wrote " + file + ".");
  }

  private static Move move(Scene scene, int ticks, RunClock clock) throws BadInputException {
    Conversion conversion = Conversion.toIris(scene);
    return new Move(
        conversion,
        MoveEffects.of(conversion, ticks, clock),
        UnrealSteps.of(UnrealChanges.toIris(scene, conversion.after())),
        SceneReader.read("iris.json", SceneWriter.json(conversion.after())));
  }

  private void loaded(Scene scene) {
    converting.cancel();
    move = null;
    results.setVisible(false);
    boolean isIris = scene.graph().iris() != null;
    start.setDisable(isIris);
    empty.setText(
        isIris
            ? "This scene runs under Iris already."
            : "RepScope translates the scene's graph to the nearest Iris set-up, runs both, and says what players would notice.\nCommands that you gave in the live run are not included.");
    ticks.setText(String.valueOf(MoveEffects.usualTicks(scene)));
    Controls.showText(flaw, "");
  }

  private void show(Move next) {
    move = next;
    List<MoveReport.Section> sections = MoveReport.sections(next.conversion(), next.effects());
    List<Node> rows = new ArrayList<>();
    rows.add(Controls.paragraph(MoveReport.headline(next.effects()), "headline"));
    for (MoveReport.Section section : sections) {
      if (!section.lines().isEmpty()) {
        rows.add(Controls.label(section.title(), "section-title"));
        section.lines().forEach(line -> rows.add(Controls.paragraph(line)));
      }
    }
    rows.add(Controls.paragraph(MoveReport.nothingFound(sections), "muted", "nothing-found"));
    findings.getChildren().setAll(rows);
    lines.show(next.steps());
    results.setVisible(true);
  }
}
