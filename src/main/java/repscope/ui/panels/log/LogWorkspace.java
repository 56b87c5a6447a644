package repscope.ui.panels.log;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.tree.NodeTree;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;

/** Lays out the panels for a log, and updates them when the model changes. */
final class LogWorkspace extends FxmlPanel {
  private final LogModel model;
  private final NodeTree tree;
  private final DumpMap map;
  private final DumpWhyPane why;
  private final DumpComparePane compare;
  private final SimulatePane simulation;
  private final LatestTask filtering;

  private DumpSet shown = DumpSet.NONE;
  private boolean filling;

  @FXML private ComboBox<Integer> dumps;
  @FXML private TextField search;
  @FXML ToggleButton follow;
  @FXML Button simulate;
  @FXML private Label summary;
  @FXML private SplitPane columns;
  @FXML private TabPane tabs;
  @FXML private Tab resultsTab;
  @FXML private Tab mapTab;

  @FXML private Tab routesTab;
  @FXML private Tab compareTab;
  @FXML private Tab settingsTab;
  @FXML private Tab simulationTab;
  @FXML private TextTable results;
  @FXML private TextTable actors;
  @FXML private TextTable routes;
  @FXML private TextTable settings;
  @FXML private Label resultsOwner;

  @FXML private Button addSettings;
  @FXML private Button clearSettings;
  @FXML private StackPane treeArea;
  @FXML private Label noTree;

  LogWorkspace(Workbench workbench, LogModel model) {
    super("log");
    this.model = model;
    tree = new NodeTree(workbench, model.selection);
    map = new DumpMap(workbench.palette(), model);
    why = new DumpWhyPane(workbench, model);
    compare = new DumpComparePane(workbench.tasks(), model);
    simulation = new SimulatePane(workbench, model);
    filtering = workbench.tasks().latest();
    arrange();
    connect(workbench);
    showSettings();
    showDumps(true);
  }

  void focusSearch() {
    search.requestFocus();
  }

  /** Selects the tab that shows most about the current dump. */
  void showBestTab() {
    OpenedDump reading = model.reading.get();
    Dump dump = reading == null ? null : reading.dump();
    Tab best = resultsTab;
    if (dump != null && dump.results() == null) {
      boolean hasMap = model.dumpSet().dump(Dump.Kind.ACTOR_INFO) != null;
      best = dump.kind() == Dump.Kind.ROUTING ? routesTab : hasMap ? mapTab : compareTab;
    }
    tabs.getSelectionModel().select(best);
  }

  void showSettingsTab() {
    tabs.getSelectionModel().select(settingsTab);
  }

  @FXML
  void simulate() {
    simulation.make(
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

    mapTab.setContent(map.root);

    compareTab.setContent(compare.root());
    simulationTab.setContent(simulation.root());
    Controls.named(dumps, "The dump to show");
    Controls.named(search, "Search the tree and the tables");
    Controls.named(follow, "Show new dumps as the server writes them");
    Controls.named(
        simulate, "Make a scene of this dump and the settings, and check it against the dump");
    Controls.named(addSettings, "Open DefaultGame.ini or DefaultGameplayTags.ini");
    Controls.named(clearSettings, "Remove the settings files");
  }

  private void connect(Workbench workbench) {
    DumpChoices.name(
        dumps, position -> model.reading.get() == null ? "" : model.reading.get().title(position));
    dumps.valueProperty().addListener((p, was, now) -> choose(now));
    follow.selectedProperty().bindBidirectional(model.following);

    addSettings.setOnAction(event -> workbench.openers().choose());
    clearSettings.setOnAction(event -> model.clearSettings());
    List<TextTable> ofActors = List.of(results, actors, compare.table, simulation.table);
    ofActors.forEach(table -> table.onPick(this::pick));
    search
        .textProperty()
        .addListener(
            (p, was, now) -> {
              Stream.concat(ofActors.stream(), Stream.of(routes, settings))
                  .forEach(table -> table.search(now.strip()));
              showTree();
            });

    model.settings.addListener((p, was, now) -> showSettings());
    model.reading.addListener((p, was, now) -> showReading(was, requireNonNull(now)));
  }

  private void choose(@Nullable Integer position) {
    if (!filling && position != null) {
      model.choose(position, this::showBestTab);
    }
  }

  private void pick(@Nullable String name) {
    if (name != null && shown.actorNames().contains(name)) {
      model.selection.selectActor(name);
    }
  }

  private void showReading(@Nullable OpenedDump was, OpenedDump reading) {
    boolean otherLog = was == null || was.source() != reading.source();
    boolean otherDumps = otherLog || model.dumpSet() != shown;
    int count = reading.index().entries().size();
    filling = true;
    // The chooser keeps its old text for an equal position, so it is emptied first.
    if (otherDumps || count != dumps.getItems().size()) {
      dumps.setValue(null);
      dumps.setItems(DumpChoices.range(0, count));
    }
    dumps.setValue(count == 0 ? null : reading.position());
    filling = false;
    if (otherDumps) {
      showDumps(otherLog);
    }
    compare.update();
  }

  private void showDumps(boolean otherLog) {
    OpenedDump reading = model.reading.get();
    shown = model.dumpSet();
    Controls.showText(summary, reading == null ? "" : reading.summary());
    dumps.setDisable(reading == null || reading.position() < 0);
    follow.setDisable(reading == null || reading.source().file() == null);
    DumpConnection viewer = shown.viewer(shown.resultsFor());
    resultsOwner.setText(
        viewer != null
            ? "For connection " + viewer.label()
            : "The log does not say which connection these are for.");
    Controls.show(resultsOwner, shown.results() != null);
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
    simulation.cancel();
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
                  : "No node or list contains “" + text + "”.");
        });
  }
}
