package repscope.ui.panels.log;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.panels.tree.NodeTree;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.log.LogScanner;

/** Lays out the panels for a log, and updates them when the model changes. */
final class LogWorkspace implements Panel {
  private final Parent root;
  private final LogModel model;
  private final NodeTree tree;
  private final DumpMap map;
  private final DumpWhyPane why;
  private final DumpComparePane compare;
  private final SimulatePane frame;
  private final LatestTask filtering;
  private final TextTable results =
      new TextTable(
          "log-results",
          "Skipped and passed actors",
          column("Actor", 4.2),
          column("Result", 5),
          column("Distance", 2.3),
          column("Score", 2));
  private final TextTable actors =
      new TextTable(
          "log-actors",
          "Actor info",
          column("Actor", 4.8),
          column("Place", 3.4),
          column("Cull", 2),
          column("Period", 2.2),
          column("Channel", 4.4));
  private final TextTable routes =
      new TextTable("log-routes", "Routes", column("Class", 1), column("Mapping", 1));
  private final TextTable settings =
      new TextTable("log-settings", "Settings", column("State", 1), column("Setting", 5));
  private DumpSet shown = DumpSet.NONE;
  private boolean filling;

  @FXML private ComboBox<Integer> dumps;
  @FXML private TextField search;
  @FXML private ToggleButton follow;
  @FXML private Button simulate;
  @FXML private Label summary;
  @FXML private SplitPane columns;
  @FXML private TabPane tabs;
  @FXML private Tab resultsTab;
  @FXML private Tab mapTab;
  @FXML private Tab actorsTab;
  @FXML private Tab routesTab;
  @FXML private Tab compareTab;
  @FXML private Tab settingsTab;
  @FXML private Tab simulationTab;
  @FXML private VBox resultsBox;
  @FXML private Label resultsOwner;
  @FXML private VBox settingsBox;
  @FXML private Button addSettings;
  @FXML private Button clearSettings;
  @FXML private StackPane treeArea;
  @FXML private Label noTree;

  LogWorkspace(Workbench workbench, LogModel model) {
    this.model = model;
    tree = new NodeTree(workbench, model.selection);
    map = new DumpMap(workbench.palette(), model);
    why = new DumpWhyPane(workbench, model);
    compare = new DumpComparePane(workbench.tasks(), model);
    frame = new SimulatePane(workbench, model);
    filtering = workbench.tasks().latest();
    root = Fxml.load("log", this);
    arrange();
    connect(workbench);
    showSettings();
    showDumps(true);
  }

  @Override
  public Parent root() {
    return root;
  }

  void focusSearch() {
    search.requestFocus();
  }

  /** Selects the tab that shows most about the current dump. */
  void showBestTab() {
    OpenedDump reading = model.reading.get();
    Dump dump = reading == null ? null : reading.dump();
    tabs.getSelectionModel()
        .select(
            dump == null || dump.results() != null
                ? resultsTab
                : switch (dump.kind()) {
                  case GRAPH -> shown.actorInfo() != null ? mapTab : compareTab;
                  case ACTOR_INFO -> mapTab;
                  case ROUTING -> routesTab;
                });
  }

  void showSettingsTab() {
    tabs.getSelectionModel().select(settingsTab);
  }

  BooleanExpression cannotSimulate() {
    return simulate.disableProperty();
  }

  BooleanExpression cannotFollow() {
    return follow.disableProperty();
  }

  void simulate() {
    frame.make(
        () -> {
          if (!tabs.getTabs().contains(simulationTab)) {
            tabs.getTabs().add(simulationTab);
          }
          tabs.getSelectionModel().select(simulationTab);
        });
  }

  private void arrange() {
    tree.setId("log-tree");
    treeArea.getChildren().add(0, tree);
    columns.getItems().add(0, Controls.titled("Graph", treeArea));
    columns.getItems().add(Controls.titled("Why", why.root()));
    columns.setDividerPositions(0.28, 0.76);
    resultsBox.getChildren().add(results);
    settingsBox.getChildren().add(settings);
    mapTab.setContent(map.root());
    actorsTab.setContent(actors);
    routesTab.setContent(routes);
    compareTab.setContent(compare.root());
    simulationTab.setContent(frame.root());
    Controls.named(dumps, "The dump to show");
    Controls.named(search, "Search the tree and the tables");
    Controls.named(follow, "Show new dumps as the server writes them");
    Controls.named(
        simulate, "Make a scene of this dump and the settings, and check it against the dump");
    Controls.named(addSettings, "Open DefaultGame.ini or DefaultGameplayTags.ini");
    Controls.named(clearSettings, "Leave the settings files out");
  }

  private void connect(Workbench workbench) {
    DumpChoices.name(dumps, position -> DumpChoices.title(model.reading.get(), position));
    dumps
        .valueProperty()
        .addListener(
            (p, was, now) -> {
              if (!filling && now != null) {
                model.choose(now, this::showBestTab);
              }
            });
    follow.selectedProperty().bindBidirectional(model.following);
    simulate.setOnAction(event -> simulate());
    addSettings.setOnAction(event -> workbench.openers().choose());
    clearSettings.setOnAction(event -> model.clearSettings());
    List<TextTable> ofActors = List.of(results, actors, compare.table(), frame.table());
    ofActors.forEach(
        table ->
            table.onPick(
                name -> {
                  if (shown.actorNames().contains(name)) {
                    model.selection.selectActor(name);
                  }
                }));
    search
        .textProperty()
        .addListener(
            (p, was, now) -> {
              Stream.concat(ofActors.stream(), Stream.of(routes, settings))
                  .forEach(table -> table.search(now.strip()));
              showTree();
            });
    model
        .selection
        .pickedProperty()
        .addListener(
            (p, was, now) -> {
              why.update();
              map.update();
            });
    model.settings.addListener((p, was, now) -> showSettings());
    model.reading.addListener(
        (p, was, now) -> {
          boolean otherLog =
              was == null || now == null || was.index().source() != now.index().source();
          showChoices(otherLog);
          if (otherLog || model.dumpSet() != shown) {
            showDumps(otherLog);
          }
          compare.update();
        });
  }

  private void showChoices(boolean otherLog) {
    OpenedDump reading = requireNonNull(model.reading.get());
    int count = reading.index().entries().size();
    filling = true;
    // The chooser keeps its old text for an equal position, so it is emptied first.
    if (otherLog || count != dumps.getItems().size() || model.dumpSet() != shown) {
      dumps.setValue(null);
      dumps.setItems(DumpChoices.range(0, count));
    }
    dumps.setValue(count == 0 ? null : reading.position());
    filling = false;
  }

  private void showDumps(boolean otherLog) {
    OpenedDump reading = model.reading.get();
    shown = model.dumpSet();
    boolean noDump = reading != null && reading.position() < 0;
    Controls.showText(
        summary,
        reading == null
            ? ""
            : noDump
                ? "In " + reading.index().source().shortName() + ", " + LogScanner.NO_DUMP + "."
                : reading.summary());
    dumps.setDisable(reading == null || noDump);
    follow.setDisable(reading == null || reading.index().source().file() == null);
    DumpConnection viewer = shown.viewer(shown.resultsFor());
    resultsOwner.setText(
        viewer != null
            ? "For connection " + viewer.label()
            : "The log does not say which connection these are for.");
    Controls.show(resultsOwner, shown.graph() != null && shown.graph().results() != null);
    results.show(
        LogRows.results(shown),
        "Net.RepGraph.PrintAll 1 0 prints what connection 0 skipped and passed.");
    actors.show(
        LogRows.actors(shown),
        "Net.RepGraph.PrintAllActorInfo prints each actor's place, settings and channel.");
    routes.show(
        LogRows.routes(shown), "Lyra.RepGraph.PrintRouting prints where each class is routed.");
    if (otherLog) {
      tree.reset();
    }
    showTree();
    why.update();
    forgetScene();
    if (otherLog) {
      map.fit();
    }
  }

  private void showSettings() {
    settings.show(
        LogRows.settings(model.settings.get()),
        "DefaultGame.ini gives routes and the grid, and DefaultGameplayTags.ini gives tags. Both go into the scene that Simulate this makes.");
    clearSettings.setDisable(model.settings.get().equals(GameSettings.NONE));
    forgetScene();
  }

  /** A scene and its check are valid only for the dump and settings that they were made from. */
  private void forgetScene() {
    frame.cancel();
    tabs.getTabs().remove(simulationTab);
    OpenedDump reading = model.reading.get();
    simulate.setDisable(
        (reading == null || reading.position() < 0)
            && model.settings.get().equals(GameSettings.NONE));
    map.update();
  }

  private void showTree() {
    DumpSet dumpSet = shown;
    String text = search.getText().strip();
    filtering.run(
        "Searching the tree",
        task -> NodeTree.filter(LogRows.tree(dumpSet), text),
        roots -> {
          tree.show(roots, text, dumpSet::classOf);
          noTree.setVisible(roots.isEmpty());
          noTree.setText(
              text.isEmpty()
                  ? "Net.RepGraph.PrintGraph prints the tree."
                  : "No node or list holds “" + text + "”.");
        });
  }

  private static TextTable.Column column(String title, double share) {
    return new TextTable.Column(title, share);
  }
}
