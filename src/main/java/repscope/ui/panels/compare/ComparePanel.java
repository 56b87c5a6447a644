package repscope.ui.panels.compare;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.SweepParameter;
import repscope.io.file.AtomicFile;
import repscope.io.file.TextFile;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FormNumbers;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.Layout;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** The Compare workspace: the form, and the results beside it. */
public final class ComparePanel extends FxmlPanel {
  /** The files that results can be written as. */
  enum Export {
    CSV,
    JSON,
    PNG
  }

  /** The region that a PNG shows. */
  private static final String REGION = "compare-findings";

  private static final String TITLE = "Compare graphs";

  private final Map<String, CheckBox> choices = new LinkedHashMap<>();

  private final Map<String, GraphComparison.Entry> fromFiles = new HashMap<>();

  private final Map<Path, String> fileNames = new HashMap<>();
  private final ObjectProperty<@Nullable CompareResult> findings = new SimpleObjectProperty<>();
  private @Nullable GraphDef pickedGraph;

  @FXML private VBox fields;
  @FXML private FlowPane graphs;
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

  private final Workbench workbench;
  private final CompareRunner runner;

  private final CompareResultView view;

  public static void install(Workbench workbench) {
    PanelHandle<ComparePanel> panel = workbench.addPanel("compare", TITLE, ComparePanel::new);
    panel.addRegion(REGION, "Compare graphs: the findings", built -> built.view.root());
    workbench.menus().add(Menus.Name.RUN, 700, TITLE + "…", "F8", panel::show);
  }

  ComparePanel(Workbench workbench) {
    super("compare");
    this.workbench = workbench;
    runner = new CompareRunner(workbench);
    view = new CompareResultView(workbench);
    body.getChildren().add(view.root());

    view.root().visibleProperty().bind(findings.isNotNull());
    empty.visibleProperty().bind(findings.isNull());
    actions.disableProperty().bind(findings.isNull());
    installForm();
    installProgress();
    installActions();
    findings.addListener((p, was, now) -> rank());
    metric.valueProperty().addListener((p, was, now) -> rank());
    workbench.session().sceneProperty().addListener((p, was, now) -> reset());
  }

  /** Writes the current results, if there are any. */
  void export(Export format, Path file) {
    CompareResult found = findings.get();
    if (found == null) {
      return;
    }
    try {
      byte[] bytes =
          switch (format) {
            case CSV -> found.csv(metric.getValue()).getBytes(StandardCharsets.UTF_8);
            case JSON -> (found.json(metric.getValue()) + "\n").getBytes(StandardCharsets.UTF_8);
            case PNG -> workbench.regions().png(REGION);
          };
      AtomicFile.write(file, bytes);
      workbench.notices().info("Wrote " + file + ".");
    } catch (IOException e) {
      workbench
          .notices()
          .error("The comparison was not written.", file + ": " + TextFile.reason(e));
    }
  }

  private void installForm() {
    addChoice(GraphComparison.OWN, "scene (its own graph)");
    GraphPresets.NAMES.forEach(name -> addChoice(name, name));
    parameter.getItems().add(Optional.empty());
    Stream.of(SweepParameter.values()).map(Optional::of).forEach(parameter.getItems()::add);
    Controls.nameChoices(
        parameter, choice -> choice.map(SweepParameter::heading).orElse("Nothing"));
    parameter.setValue(Optional.empty());
    parameter.valueProperty().addListener((p, was, now) -> suggest());
  }

  private void addChoice(String graph, String text) {
    CheckBox choice = new CheckBox(text);
    choice.setMnemonicParsing(false);
    choice.setId("compare-" + graph);
    choice.setSelected(choices.size() < 2);
    choices.put(graph, choice);
    graphs.getChildren().add(choice);
  }

  @FXML
  void chooseFile() {
    workbench
        .openers()
        .chooseSource("Compare with the graph of a scene file")
        .ifPresent(this::addFile);
  }

  /** Offers the graph of a scene file, as it is now. */
  void addFile(Path file) {
    workbench
        .tasks()
        .run(
            "Reading " + file.getFileName(),
            task -> SceneReader.read(file).scene().graph(),
            graph -> {
              String name =
                  fileNames.computeIfAbsent(
                      file.toAbsolutePath(),
                      key ->
                          Names.unused(
                              String.valueOf(file.getFileName()),
                              taken ->
                                  choices.containsKey(Names.key(taken))
                                      || choices.containsKey(taken)));
              if (fromFiles.put(name, new GraphComparison.Entry(name, graph)) == null) {
                addChoice(name, name);
              }
              requireNonNull(choices.get(name)).setSelected(true);
            });
  }

  @FXML
  void compare() {
    List<GraphComparison.Entry> chosen =
        choices.keySet().stream()
            .filter(name -> requireNonNull(choices.get(name)).isSelected())
            .map(
                name ->
                    requireNonNull(
                        fromFiles.getOrDefault(name, GraphComparison.entry(name, scene()))))
            .toList();
    SweepParameter varied = parameter.getValue().orElse(null);
    try {
      ComparePlan plan =
          ComparePlan.read(scene(), chosen, ticks.getText(), varied, values.getText());
      runner.start(plan, findings::set);
      Controls.showText(flaw, "");
    } catch (FormNumbers.Refused e) {
      Controls.showText(flaw, String.valueOf(e.getMessage()));
    }
  }

  @FXML
  void usePick() {
    if (pickedGraph != null) {
      workbench.session().submit(new Command.SetGraph(pickedGraph));
      workbench.layout().arrangement().use(Layout.WATCH);
    }
  }

  private void rank() {
    CompareResult found = findings.get();
    pickedGraph = found == null ? null : found.pick(metric.getValue()).graph();
    use.setDisable(pickedGraph == null);
    if (found != null) {
      view.show(found, metric.getValue(), runner.wasDisturbed());
    }
  }

  private void installProgress() {
    progress.progressProperty().bind(runner.progress);
    fields.disableProperty().bind(runner.busy);

    cancel.setOnAction(event -> runner.cancel());
    runner.busy.addListener(
        (p, was, busy) -> {
          Controls.show(working, busy);

          // The focus must not move to the toolbar when the focused control is hidden.
          Platform.runLater((busy ? cancel : run)::requestFocus);
        });
  }

  private void installActions() {
    metric.getItems().addAll(RunCost.Metric.values());
    Controls.nameChoices(metric, RunCost.Metric::title);
    metric.setValue(RunCost.Metric.MS_PER_TICK);

    for (Export format : Export.values()) {
      Button button = new Button(format.name(), new FontIcon(Feather.DOWNLOAD));
      button.setId("compare-" + EnumCodes.of(format));
      button.setOnAction(event -> export(format));
      actions.getChildren().add(Controls.named(button, "Export as " + format));
    }
  }

  private void export(Export format) {
    String name = "comparison." + EnumCodes.of(format);
    workbench
        .openers()
        .chooseTarget("Export the comparison", name)
        .ifPresent(file -> export(format, file));
  }

  private void reset() {
    runner.cancel();
    findings.set(null);
    suggest();
  }

  private void suggest() {
    Optional<SweepParameter> varied = parameter.getValue();
    Controls.show(valuesBox, varied.isPresent());
    varied.ifPresent(chosen -> values.setText(ComparePlan.suggestion(scene(), chosen)));
    Controls.showText(flaw, "");
  }

  private Scene scene() {
    return workbench.session().sceneProperty().get();
  }
}
