package repscope.ui.toolbar;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.io.scene.SampleScenes;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.menus.FileMenuFeature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/** The choosers of the scene and of its graph. */
public final class SceneChoosers {
  private static final String OWN = "the scene's";
  private static final String EDITED = "changed";

  private final Workbench workbench;
  private final LiveComboBox<String> scene;
  private final LiveComboBox<String> graph;
  private @Nullable GraphDef inForce;
  @FXML private Label sceneLabel;
  @FXML private Label graphLabel;
  @FXML private ComboBox<String> scenes;
  @FXML private ComboBox<String> graphs;

  public SceneChoosers(Workbench workbench) {
    this.workbench = workbench;
    Parent root = Fxml.load("choosers", this);

    workbench.layout().addToolbar(100, root);
    workbench.regions().register("scene-chooser", "Scene chooser", scenes);
    workbench.regions().register("graph-chooser", "Graph chooser", graphs);
    scene = new LiveComboBox<>(scenes, this::chooseScene);
    workbench.documents().currentProperty().addListener((p, was, open) -> showScene(open));
    graph = new LiveComboBox<>(graphs, this::chooseGraph);
    workbench
        .session()
        .simulatedProperty()
        .subscribe(
            simulated -> {
              sceneLabel.setText(simulated ? "Scene" : "Log");
              Controls.show(graphLabel, simulated);
              Controls.show(graphs, simulated);
            });
    workbench.query(graphs, Frame::graphDef, this::showGraph);
    workbench.session().waiting().subscribe(() -> showGraph(inForce));
    Menu menu = workbench.menus().add(Menus.Name.RUN, 500, new Menu("Swap the graph"), null);
    Stream.concat(Stream.of(OWN), GraphPresets.NAMES.stream())
        .forEach(name -> menu.getItems().add(Menus.item(name, () -> chooseGraph(name))));
  }

  private void chooseScene(String name) {
    SampleScenes.all().stream()
        .filter(sample -> sample.name().equals(name))
        .findFirst()
        .ifPresent(sample -> FileMenuFeature.openSample(workbench, sample));
  }

  private void showScene(SceneDocuments.Open open) {
    String name = open.file() == null ? open.name() : String.valueOf(open.file().getFileName());
    Stream<String> samples = SampleScenes.all().stream().map(SampleScenes.Sample::name);
    scene.show(Stream.concat(samples, Stream.of(name)).distinct().toList(), name);
  }

  private GraphDef own() {
    return workbench.session().sceneProperty().get().graph();
  }

  private void chooseGraph(String name) {
    if (!name.equals(EDITED)) {
      Scene open = workbench.session().sceneProperty().get();
      GraphDef def =
          name.equals(OWN) ? own() : GraphPresets.named(name, open.version(), open.tickRate());
      workbench.session().submit(new Command.SetGraph(def));
    }
  }

  /** A waiting change of the graph is shown in place of the running graph. */
  private void showGraph(@Nullable GraphDef running) {
    inForce = running;
    GraphDef def = running;
    for (Command command : workbench.session().waiting()) {
      if (command instanceof Command.SetGraph set) {
        def = set.graph();
      }
    }
    if (def == null) {
      return;
    }
    String name = def.preset() != null ? def.preset() : def.equals(own()) ? OWN : EDITED;
    Set<String> names = new LinkedHashSet<>(own().preset() == null ? List.of(OWN) : List.of());
    names.addAll(GraphPresets.NAMES);
    names.add(name);
    graph.show(List.copyOf(names), name);
  }
}
