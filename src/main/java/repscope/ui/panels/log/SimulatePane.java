package repscope.ui.panels.log;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.ui.controls.Controls;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.toscene.ImportVerifier;
import repscope.unreal.toscene.ImportedScene;
import repscope.unreal.toscene.SceneImporter;

/** Shows how well a scene made from the dump matches the dump, before the user opens it. */
final class SimulatePane extends FxmlPanel {
  private record Made(
      ImportedScene imported, SceneDocument document, @Nullable List<DumpDifference> differences) {}

  private final Workbench workbench;
  private final LogModel model;
  private final LatestTask making;

  private @Nullable Made made;

  @FXML private Label verdict;
  @FXML TextTable table;
  @FXML private TextArea assumed;
  @FXML private Button open;

  SimulatePane(Workbench workbench, LogModel model) {
    super("log-simulate");
    this.workbench = workbench;
    this.model = model;
    making = workbench.tasks().latest();

    Controls.named(open, "Open the scene at the logged moment, where Why offers fixes");
  }

  void make(Runnable then) {
    DumpSet dumpSet = model.dumpSet();
    GameSettings settings = model.settings.get();
    List<String> files = model.fileNames();
    making.run(
        "Making a scene",
        task -> {
          ImportedScene imported = SceneImporter.make(dumpSet, settings, files);
          SceneDocument document =
              SceneReader.read(
                  imported.scene().name() + ".json", SceneWriter.json(imported.scene()));
          return new Made(
              imported, document, ImportVerifier.differences(imported, dumpSet, task::progress));
        },
        result -> {
          show(result);
          then.run();
        });
  }

  private void show(Made result) {
    made = result;
    List<DumpDifference> found = result.differences();
    verdict.setText(ImportVerifier.verdict(result.imported(), found));
    table.show(
        found == null ? List.of() : LogRows.differences(found),
        found == null ? "Nothing to check against." : "No differences.");
    assumed.setText(
        result.imported().assumed().stream()
            .map(line -> "• " + (line.length() > 1000 ? line.substring(0, 1000) + "…" : line))
            .collect(Collectors.joining("\n")));
  }

  void cancel() {
    making.cancel();
  }

  @FXML
  void open() {
    Made scene = requireNonNull(made);
    String actor = scene.imported().actors().get(workbench.selection().actor());
    Runnable select =
        () -> {
          workbench.selection().select(actor, scene.imported().client());
          workbench.session().seek(scene.imported().tick());
        };
    Runnable load = () -> workbench.documents().load(scene.document(), null, select);
    workbench.documents().confirmDiscard(load);
  }
}
