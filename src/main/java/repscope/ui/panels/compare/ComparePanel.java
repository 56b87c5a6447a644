package repscope.ui.panels.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.SweepParameter;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Panel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.util.EnumCodes;

/** The Compare workspace: the form, and the results beside it. */
public final class ComparePanel implements Panel {
  private static final String TITLE = "Compare graphs";

  private final List<CheckBox> choices = new ArrayList<>();
  private final ObjectProperty<@Nullable CompareResult> findings = new SimpleObjectProperty<>();
  private CompareResult.@Nullable Pick pick;

  @FXML private VBox fields;
  @FXML private VBox graphs;
  @FXML private TextField ticks;
  @FXML private ComboBox<Optional<SweepParameter>> parameter;
  @FXML private VBox valuesBox;
  @FXML private TextField values;
  @FXML private Button run;
  @FXML private Label flaw;
  @FXML private VBox working;
  @FXML private ProgressBar progress;
  @FXML private Button cancel;
  @FXML private HBox actions;
  @FXML private ComboBox<RunCost.Metric> metric;
  @FXML private Button use;
  @FXML private StackPane body;
  @FXML private Label empty;

  private final Parent root;

  private final CompareResultView view;

  public static void install(Workbench workbench) {
    PanelHandle<ComparePanel> panel = workbench.addPanel("compare", TITLE, ComparePanel::new);
    panel.addRegion(
        CompareExport.REGION, "Compare graphs: the findings", built -> built.view.root());
    workbench.menus().add(Menus.Name.RUN, 700, TITLE + "…", "F8", panel::show);
    workbench
        .layout()
        .addToolbar(
            110,
            Controls.iconButton(
                "open-compare",
                Feather.BAR_CHART_2,
                "Compare graphs and tune their settings",
                panel::show));
  }

  ComparePanel(Workbench workbench) {
    root = Fxml.load("compare", this);

    CompareRunner runner = new CompareRunner(workbench);
    view = new CompareResultView(workbench);
    body.getChildren().add(view.root());

    view.root().visibleProperty().bind(findings.isNotNull());
    empty.visibleProperty().bind(findings.isNull());
    actions.disableProperty().bind(findings.isNull());
    installForm(workbench, runner);
    installProgress(runner);
    installActions(workbench);
    InvalidationListener rank =
        changed -> {
          CompareResult found = findings.get();
          pick = found == null ? null : found.pick(metric.getValue());
          use.setDisable(pick == null || pick.graph() == null);
          if (found != null) {
            view.show(
                found,
                metric.getValue(),
                runner.wasDisturbed()
                    ? " The live run ran meanwhile, so the times are too high."
                    : "");
          }
        };
    findings.addListener(rank);
    metric.valueProperty().addListener(rank);
    workbench
        .session()
        .sceneProperty()
        .addListener(
            (p, was, now) -> {
              runner.cancel();
              findings.set(null);
              suggest(now);
            });
  }

  @Override
  public Node root() {
    return root;
  }

  /** Writes the current results, if there are any. */
  void export(Workbench workbench, CompareExport format, Path file) {
    CompareResult found = findings.get();
    if (found != null) {
      format.write(workbench, found, metric.getValue(), file);
    }
  }

  private void installForm(Workbench workbench, CompareRunner runner) {
    for (String name :
        Stream.concat(Stream.of(GraphComparison.OWN), GraphPresets.NAMES.stream()).toList()) {
      CheckBox choice =
          new CheckBox(name.equals(GraphComparison.OWN) ? "scene (its own graph)" : name);
      choice.setId("compare-" + name);
      choice.setUserData(name);
      choice.setSelected(choices.size() < 2);
      choices.add(choice);
    }
    graphs.getChildren().addAll(choices);
    parameter.getItems().add(Optional.empty());
    Stream.of(SweepParameter.values()).map(Optional::of).forEach(parameter.getItems()::add);
    Controls.nameChoices(
        parameter, choice -> choice.map(SweepParameter::heading).orElse("Nothing"));
    parameter.setValue(Optional.empty());
    parameter
        .valueProperty()
        .addListener((p, was, now) -> suggest(workbench.session().sceneProperty().get()));
    Controls.show(valuesBox, false);
    Controls.showText(flaw, "");
    run.setOnAction(
        event -> {
          try {
            runner.start(
                ComparePlan.read(
                    workbench.session().sceneProperty().get(),
                    choices.stream()
                        .filter(CheckBox::isSelected)
                        .map(choice -> (String) choice.getUserData())
                        .toList(),
                    ticks.getText(),
                    parameter.getValue().orElse(null),
                    values.getText()),
                findings::set);
            Controls.showText(flaw, "");
          } catch (ComparePlan.Refused e) {
            Controls.showText(flaw, String.valueOf(e.getMessage()));
          }
        });
    ticks.setOnAction(event -> run.fire());
    values.setOnAction(event -> run.fire());
  }

  private void installProgress(CompareRunner runner) {
    progress.progressProperty().bind(runner.progressProperty());
    fields.disableProperty().bind(runner.busyProperty());
    Controls.show(working, false);
    cancel.setOnAction(event -> runner.cancel());
    runner
        .busyProperty()
        .addListener(
            (p, was, busy) -> {
              Controls.show(working, busy);

              // The focus must not move to the toolbar when the focused control is hidden.
              Platform.runLater((busy ? cancel : run)::requestFocus);
            });
  }

  private void installActions(Workbench workbench) {
    metric.getItems().addAll(RunCost.Metric.values());
    Controls.nameChoices(metric, CompareText::title);
    metric.setValue(RunCost.Metric.MS_PER_TICK);
    use.setOnAction(
        event -> {
          if (pick != null && pick.graph() != null) {
            workbench.session().submit(new Command.SetGraph(pick.graph()));
            workbench.layout().showScene();
          }
        });
    for (CompareExport format : CompareExport.values()) {
      Button button = new Button(format.name(), new FontIcon(Feather.DOWNLOAD));
      button.setId("compare-" + EnumCodes.of(format));
      button.setOnAction(
          event ->
              workbench
                  .openers()
                  .chooseTarget("Export the comparison", "comparison." + EnumCodes.of(format))
                  .ifPresent(file -> export(workbench, format, file)));
      actions.getChildren().add(Controls.named(button, "Export as " + format));
    }
  }

  private void suggest(Scene scene) {
    Controls.show(valuesBox, parameter.getValue().isPresent());
    parameter.getValue().ifPresent(chosen -> values.setText(ComparePlan.suggestion(scene, chosen)));
    Controls.showText(flaw, "");
  }
}
