package repscope.ui.panels.log;

import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.controls.UiText;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.CommandRow;
import repscope.ui.shell.Workbench;
import repscope.unreal.dump.Dump;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;
import repscope.unreal.run.ServerCommand;
import repscope.util.Names;

/** What a log has besides its frames: its runs, routes and settings, comparisons, and its scene. */
final class LogPanel extends FxmlPanel {
  private static final String TRACE_LINE =
      "{\"tick\": 1, \"actors\": {\"Rock\": {\"at\": [0, 0]}}, \"clients\": {\"Ann\": {\"has\": [\"Rock\"]}}}";

  private final Workbench workbench;
  private final LogModel model;
  private final LogPlayer player;
  private final DumpComparePane compare;
  private final TraceComparePane compareTrace;
  private final SimulatePane simulation;
  private final LiveComboBox<Integer> runChooser;
  private final List<Node> header;

  @FXML private TabPane tabs;
  @FXML private Tab sourceTab;
  @FXML private Tab routesTab;
  @FXML private Tab compareTab;
  @FXML private Tab settingsTab;
  @FXML private Tab unreadTab;
  @FXML private Tab simulationTab;
  @FXML private Label summary;
  @FXML private ComboBox<Integer> runs;
  @FXML private Button resume;
  @FXML private Button open;
  @FXML private VBox commands;
  @FXML private TextField search;
  @FXML private TextTable routes;
  @FXML private TextTable settings;
  @FXML private TextTable unread;
  @FXML private Button addSettings;
  @FXML private Button clearSettings;

  LogPanel(Workbench workbench, LogModel model, List<Node> header) {
    super("log");
    this.workbench = workbench;
    this.model = model;
    this.header = header;
    player = model.player;
    compare = new DumpComparePane(workbench.tasks(), model);
    simulation = new SimulatePane(workbench, model);
    compareTrace = new TraceComparePane(workbench.tasks(), player);
    simulationTab.setContent(simulation.root());
    runChooser =
        new LiveComboBox<>(
            Controls.named(runs, "A new run begins where the frame numbers go back"),
            this::chooseRun);
    Controls.nameChoices(runs, index -> "Run " + (index + 1));
    Controls.named(search, "Search the routes");
    Controls.named(addSettings, "Open DefaultGame.ini or DefaultGameplayTags.ini");
    Controls.named(clearSettings, "Remove the settings files");
    listCommands();

    open.setOnAction(event -> workbench.openers().choose());
    resume.setOnAction(event -> player.resume());
    addSettings.setOnAction(event -> workbench.openers().choose());
    clearSettings.setOnAction(event -> model.clearSettings());
    search.textProperty().subscribe(text -> routes.search(text.strip()));
    List.of(compare.table, compareTrace.table, simulation.table)
        .forEach(table -> table.onPick(this::pick));

    model.settings.subscribe(now -> showSettings());
    model.reading.subscribe(now -> showDump());
    player.version.addListener((p, was, now) -> update());
    player.shown.subscribe(this::update);
    player.following.subscribe(this::update);
    workbench.session().tickProperty().subscribe(this::readDump);
    workbench.session().runningProperty().subscribe(this::readDump);
    update();
  }

  @Override
  public List<Node> headerControls() {
    return header;
  }

  @Override
  public void openChanged(boolean shown) {
    Platform.runLater(this::readDump);
  }

  void showSettingsTab() {
    tabs.getSelectionModel().select(settingsTab);
  }

  /** For a log with no frame: its routes, or else the commands that write frames. */
  void showBestTab() {
    tabs.getSelectionModel().select(sourceTab);
    model.readDump(
        () ->
            tabs.getSelectionModel()
                .select(model.dumpSet().all(Dump::routes).isEmpty() ? sourceTab : routesTab));
  }

  void simulate() {
    model.readDump(
        () ->
            simulation.make(
                () -> {
                  if (!tabs.getTabs().contains(simulationTab)) {
                    tabs.getTabs().add(simulationTab);
                  }
                  tabs.getSelectionModel().select(simulationTab);
                }));
  }

  private void listCommands() {
    for (ServerCommand line : ServerCommand.FOR_A_RUN) {
      commands.getChildren().add(CommandRow.of(workbench.notices(), line.text(), line.purpose()));
    }
    commands
        .getChildren()
        .add(
            Controls.paragraph(
                "In any other engine, write one such line for each frame to a .jsonl file:",
                "log-heading"));
    commands
        .getChildren()
        .add(
            CommandRow.of(
                workbench.notices(),
                TRACE_LINE,
                "Where each actor is, and which actors each client has."));
  }

  private void chooseRun(int index) {
    LoggedRun run = player.runs().get(index);
    workbench.documents().confirmDiscard(() -> player.play(run, run.start(), () -> {}));
  }

  private void pick(@Nullable String name) {
    if (name != null
        && player.shown.get() != null
        && (isTrace() || model.dumpSet().actorNames().contains(name))) {
      workbench.selection().selectActor(name);
    }
  }

  private void update() {
    RunFile file = player.file.get();
    LoggedRun run = player.run();
    summary.setText(summary(file, run));
    compareTab.setContent(isTrace() ? compareTrace.root() : compare.root());
    Controls.show(open, file == null);
    Controls.show(resume, run != null && player.shown.get() == null);
    Controls.show(runs, player.runs().size() > 1);
    if (run != null && runs.isVisible()) {
      runChooser.show(
          IntStream.range(0, player.runs().size()).boxed().toList(), player.runs().indexOf(run));
    }
    showUnread();
    readDump();
  }

  private String summary(@Nullable RunFile file, @Nullable LoggedRun run) {
    if (file == null) {
      return "Open or paste a server's log, and the window shows its frames as it shows a simulation.";
    }
    String name = file.source().shortName();
    if (run == null) {
      return name
          + " has no frame yet. "
          + (player.following.get()
              ? "Waiting for the first."
              : file.source().file() == null ? "" : "Press Follow to wait for the first.");
    }
    return name
        + ": "
        + UiText.count(run.frameCount(), "frame")
        + ", "
        + Names.figure(run.start())
        + (run.frameCount() > 1 ? " to " + Names.figure(run.end()) : "")
        + "."
        + (run.hasCountedFrames()
            ? " Some have no number in the log, and are counted on from the frame before."
            : "");
  }

  /** The dumps follow the frame only in a pause, because each is read from the file again. */
  private void readDump() {
    if (Controls.isShowing(root)
        && (player.shown.get() == null || !workbench.session().runningProperty().get())) {
      if (isTrace()) {
        compareTrace.update();
      } else {
        model.readDump(() -> {});
      }
    }
  }

  private void showDump() {
    routes.show(
        LogRows.routes(model.dumpSet()),
        "Routes are not in the log. In a game built on Lyra, Lyra.RepGraph.PrintRouting prints them.");
    showUnread();
    compare.update();
    forgetScene();
  }

  private void showUnread() {
    RunFile file = player.file.get();
    List<List<String>> rows = file == null ? List.of() : LogRows.unread(file, model.dumpSet());
    unread.show(rows, "No line was passed over.");
    unreadTab.setText(rows.isEmpty() ? "Not read" : "Not read (" + rows.size() + ")");
  }

  private void showSettings() {
    settings.show(
        LogRows.settings(model.projectOverview(), model.settings.get()),
        "DefaultGame.ini gives routes and the grid, and DefaultGameplayTags.ini gives tags. Both go into the scene that Simulate this makes.");
    clearSettings.setDisable(model.settings.get().equals(GameSettings.NONE));
    forgetScene();
  }

  /** A scene and its check are valid only for the dump and settings that they were made from. */
  private void forgetScene() {
    simulation.cancel();
    tabs.getTabs().remove(simulationTab);
  }

  private boolean isTrace() {
    RunFile file = player.file.get();
    return file != null && file.isTrace();
  }
}
