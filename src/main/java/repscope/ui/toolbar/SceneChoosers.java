package repscope.ui.toolbar;

import java.util.List;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.io.scene.SampleScenes;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.replication.registry.GraphPresets;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.menus.FileMenuFeature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** The choosers of the scene and of its graph. */
public final class SceneChoosers {
  private static final String OWN = "the scene's";
  private static final String EDITED = "changed";

  private final Workbench workbench;
  private final Parent root;
  private @Nullable GraphDef inForce;
  @FXML private ComboBox<String> scenes;
  @FXML private ComboBox<String> graphs;

  public SceneChoosers(Workbench workbench) {
    this.workbench = workbench;
    root = Fxml.load("choosers", this);

    workbench.layout().addToolbar(100, root);
    workbench.regions().register("scene-chooser", "Scene chooser", scenes);
    workbench.regions().register("graph-chooser", "Graph chooser", graphs);
    LiveComboBox<String> scene =
        new LiveComboBox<>(
            scenes,
            name ->
                SampleScenes.all().stream()
                    .filter(sample -> sample.name().equals(name))
                    .findFirst()
                    .ifPresent(sample -> FileMenuFeature.openSample(workbench, sample)));
    workbench
        .documents()
        .currentProperty()
        .addListener(
            (p, was, open) -> {
              String name =
                  open.file() == null
                      ? open.document().scene().name()
                      : String.valueOf(open.file().getFileName());
              scene.show(
                  Stream.concat(
                          SampleScenes.all().stream().map(SampleScenes.Sample::name),
                          Stream.of(name))
                      .distinct()
                      .toList(),
                  name);
            });
    LiveComboBox<String> graph = new LiveComboBox<>(graphs, this::chooseGraph);
    workbench.query(
        root,
        Frame::graphDef,
        def -> {
          inForce = def;
          showGraph(graph);
        });
    workbench
        .session()
        .waiting()
        .addListener((ListChangeListener<Command>) change -> showGraph(graph));
    Menu menu = workbench.menus().add(Menus.Name.RUN, 500, new Menu("Swap the graph"), null);
    Stream.concat(Stream.of(OWN), GraphPresets.NAMES.stream())
        .forEach(name -> menu.getItems().add(Menus.item(name, () -> chooseGraph(name))));
  }

  private GraphDef own() {
    return workbench.session().sceneProperty().get().graph();
  }

  private void chooseGraph(String name) {
    if (!name.equals(EDITED)) {
      workbench
          .session()
          .submit(new Command.SetGraph(name.equals(OWN) ? own() : GraphPresets.named(name)));
    }
  }

  private void showGraph(LiveComboBox<String> chooser) {
    GraphDef def = inForce;
    for (Command command : workbench.session().waiting()) {
      if (command instanceof Command.SetGraph set) {
        def = set.graph();
      }
    }
    if (def == null) {
      return;
    }
    String name = def.preset() != null ? def.preset() : def.equals(own()) ? OWN : EDITED;
    chooser.show(
        Stream.of(
                own().preset() == null ? List.of(OWN) : List.<String>of(),
                GraphPresets.NAMES,
                List.of(name))
            .flatMap(List::stream)
            .distinct()
            .toList(),
        name);
  }
}
