package repscope.ui.panels.budget;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunCost;
import repscope.analysis.tune.Knob;
import repscope.analysis.tune.Tradeoff;
import repscope.analysis.tune.TuneRun;
import repscope.analysis.tune.Tuner;
import repscope.analysis.tune.Tuning;
import repscope.io.report.TuneReport;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FormNumbers;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.TaskButtons;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.unreal.report.TunePage;

/** The Budget tab: the limits and what to vary, and beside them the result of tuning. */
public final class BudgetPanel extends FxmlPanel {
  private static final Budget NO_BUDGET = new Budget(null, List.of(), null, 0);

  @FXML private VBox fields;
  @FXML private Label flaw;
  @FXML private HBox start;
  @FXML private ComboBox<RunCost.Metric> metric;
  @FXML private TextField ticks;
  @FXML private Button run;
  @FXML private HBox working;
  @FXML private ProgressBar progress;
  @FXML private Button cancel;
  @FXML private Label empty;
  @FXML private VBox results;
  @FXML private Label headline;
  @FXML private Label detail;
  @FXML private ComboBox<Tradeoff> axis;
  @FXML private Button tryBest;
  @FXML private Button saveBest;
  @FXML private StackPane plotArea;
  @FXML private Label pointed;

  private final Workbench workbench;
  private final SceneEdits edits;
  private final BackgroundTasks.LatestTask tuning;
  private final BudgetForm budgetForm = new BudgetForm(this::applyBudget);
  private final KnobForm knobForm = new KnobForm();
  private final TradeoffPlot plot;

  /** The budget that the scene has or is about to get, as the form gives it. */
  private @Nullable Budget applied;

  private @Nullable Tuning result;
  private @Nullable TuneRun live;
  private boolean loading;

  public static void install(Workbench workbench) {
    PanelHandle<BudgetPanel> panel = workbench.addPanel("budget", "Budget", BudgetPanel::new);
    workbench.menus().add(Menus.Name.RUN, 705, "Tune to a budget…", null, panel::show);
  }

  BudgetPanel(Workbench workbench) {
    super("budget");
    this.workbench = workbench;
    edits = new SceneEdits(workbench);
    tuning = workbench.tasks().latest();
    plot = new TradeoffPlot(workbench.palette(), this::describe, this::tryLive);
    plotArea.getChildren().add(plot);
    fields.getChildren().addAll(budgetForm, knobForm);
    metric.getItems().addAll(RunCost.Metric.values());
    Controls.nameChoices(metric, RunCost.Metric::title);
    metric.setValue(RunCost.Metric.BYTES);
    Controls.nameChoices(axis, Tradeoff::title);
    axis.valueProperty()
        .addListener(
            (p, was, now) -> {
              if (result != null) {
                plot.show(result, now);
              }
            });
    empty.visibleProperty().bind(results.visibleProperty().not());
    cancel.setOnAction(event -> tuning.cancel());
    show(null);
    workbench.session().onLoad(this::loaded);
  }

  @FXML
  void tune() {
    if (!applyBudget()) {
      return;
    }
    try {
      Scene scene = workbench.session().sceneProperty().get().withBudget(applied);
      List<Knob> knobs = knobForm.read(scene);
      int length = FormNumbers.ticks(ticks.getText());
      RunCost.Metric by = metric.getValue();
      BackgroundTask task =
          tuning.run(
              "Tuning",
              own -> new Tuner(scene, length, by, own.clock(), Tuner.MOST_RUNS).run(knobs),
              this::show);
      new TaskButtons(start, run, working, progress, cancel).follow(task, root, fields, results);
    } catch (FormNumbers.Refused e) {
      Controls.showText(flaw, String.valueOf(e.getMessage()));
    }
  }

  @FXML
  void tryBest() {
    tryLive(requireNonNull(result).leader());
  }

  @FXML
  void chooseSceneFile() {
    workbench
        .openers()
        .chooseTarget("Save the scene with the best settings", "tuned.json")
        .ifPresent(this::saveScene);
  }

  @FXML
  void chooseReportFile() {
    workbench.openers().chooseTarget("Save the report", "tuning.html").ifPresent(this::saveReport);
  }

  void saveScene(Path file) {
    Tuning done = result;
    if (done != null) {
      workbench
          .tasks()
          .save(
              file,
              task -> SceneWriter.save(file, SceneWriter.json(done.sceneOf(done.leader()))),
              this::saved);
    }
  }

  void saveReport(Path file) {
    Tuning done = result;
    if (done != null) {
      workbench.tasks().save(file, task -> TunePage.of(done).save(file), this::saved);
    }
  }

  private void saved(Path file) {
    workbench.notices().info("Wrote " + file + ".");
  }

  private void loaded(Scene scene) {
    if (!edits.isFromElsewhere(scene)) {
      return;
    }
    tuning.cancel();
    show(null);
    Budget budget = scene.budget();
    applied =
        budget == null || (budget.bytesPerSecond() == null && budget.classes().isEmpty())
            ? null
            : new Budget(budget.bytesPerSecond(), budget.classes(), budget.ticks(), 0);
    // A field that is removed loses the focus, which must not count as an edit.
    loading = true;
    budgetForm.show(scene);
    loading = false;
    knobForm.show(scene);
    ticks.setText(String.valueOf(Objects.requireNonNullElse(budget, NO_BUDGET).ticksIn(scene)));
    Controls.showText(flaw, "");
  }

  /** Gives the scene the form's budget. Returns false if the form has a fault. */
  private boolean applyBudget() {
    if (loading) {
      return false;
    }
    try {
      Budget typed = budgetForm.read();
      Controls.showText(flaw, "");
      if (!Objects.equals(typed, applied)) {
        applied = typed;
        show(null);
        edits.setBudget(typed);
      }
      return true;
    } catch (FormNumbers.Refused e) {
      Controls.showText(flaw, String.valueOf(e.getMessage()));
      return false;
    }
  }

  private void show(@Nullable Tuning next) {
    result = next;
    results.setVisible(next != null);
    if (next == null) {
      return;
    }
    live = next.before();
    headline.setText(TuneReport.headline(next));
    detail.setText(String.join(" ", TuneReport.conclusions(next)));
    Controls.named(detail, detail.getText());
    tryBest.setDisable(next.best() == null);
    saveBest.setDisable(next.best() == null);
    axis.getItems().setAll(Tradeoff.of(next));
    axis.getSelectionModel().selectFirst();
    plot.show(next, axis.getValue());
    plot.markLive(next.before());
  }

  private void describe(@Nullable TuneRun run) {
    if (result != null && live != null) {
      pointed.setText(
          run != null
              ? TuneReport.describe(result, run)
              : live.equals(result.before())
                  ? "Each mark is a run, and lower left is better. Click one to give the live run its settings."
                  : "Live: " + TuneReport.describe(result, live) + " Click \"before\" to go back.");
    }
  }

  private void tryLive(TuneRun chosen) {
    Tuning done = requireNonNull(result);
    edits.useSettingsOf(
        chosen.equals(done.before()) ? done.scene() : done.sceneOf(chosen),
        () -> {
          live = chosen;
          plot.markLive(chosen);
          describe(null);
          workbench.session().runningProperty().set(true);
        });
  }
}
