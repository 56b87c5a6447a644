package repscope.ui.menus;

import static javafx.beans.binding.Bindings.createStringBinding;
import static repscope.ui.shell.Menus.Name.FILE;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Menu;
import javafx.scene.input.TransferMode;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.ui.shell.Feature;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.FileOpeners;
import repscope.ui.shell.Menus;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/** Opening, saving and reloading scenes. */
public final class FileMenuFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    SceneDocuments documents = workbench.documents();
    FileOpeners openers = workbench.openers();
    openers.add(new FileOpener("Scenes", List.of("json", "jsonc"), head -> false, documents::open));
    Menus menus = workbench.menus();
    menus.add(FILE, 100, "Open…", "Shortcut+O", openers::choose);
    Menu samples = menus.add(FILE, 110, new Menu("Open sample"), null);
    for (SampleScenes.Sample sample : SampleScenes.all()) {
      samples.getItems().add(Menus.item(sample.name(), () -> openSample(workbench, sample)));
    }
    Menu recent = menus.add(FILE, 120, new Menu("Open recent"), null);
    listRecent(recent, openers);
    openers.recent().addListener((ListChangeListener<Path>) change -> listRecent(recent, openers));
    menus.add(FILE, 130, "Reload", "F5", documents::reload);
    menus.add(FILE, 200, "Save", "Shortcut+S", () -> documents.save(() -> {}));
    menus.add(FILE, 210, "Save as…", "Shortcut+Shift+S", () -> documents.saveAs(() -> {}));
    menus.add(FILE, 900, "Quit", "Shortcut+Q", workbench::quit);
    Observable[] sources = {
      documents.currentProperty(), documents.unsavedProperty(), documents.inFrontProperty()
    };
    workbench.stage().titleProperty().bind(createStringBinding(() -> title(documents), sources));
    acceptDrops(workbench.stage().getScene(), openers);
  }

  /** Runs a bundled scene, after asking about unsaved changes. */
  public static void openSample(Workbench workbench, SampleScenes.Sample sample) {
    SceneDocuments documents = workbench.documents();
    Consumer<SceneDocument> run = document -> documents.loadSample(sample, document, () -> {});
    documents.confirmDiscard(
        () -> workbench.tasks().run("Opening " + sample.name(), task -> sample.load(), run));
  }

  private static String title(SceneDocuments documents) {
    SceneDocuments.Open open = documents.currentProperty().get();
    if (open == null) {
      return "RepScope";
    }
    if (!documents.inFrontProperty().get().isEmpty()) {
      return documents.inFrontProperty().get() + " – RepScope";
    }
    return open.name()
        + (documents.unsavedProperty().get() ? " *" : "")
        + (open.origin() == null ? "" : " (" + open.origin() + ")")
        + " – RepScope";
  }

  private static void listRecent(Menu menu, FileOpeners openers) {
    menu.getItems().clear();
    for (Path file : openers.recent()) {
      menu.getItems().add(Menus.item(file.toString(), () -> openers.open(file)));
    }
    menu.setDisable(menu.getItems().isEmpty());
  }

  private static void acceptDrops(javafx.scene.Scene window, FileOpeners openers) {
    window.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    window.setOnDragDropped(
        event -> {
          List<File> files = event.getDragboard().getFiles();
          event.setDropCompleted(!files.isEmpty());
          Platform.runLater(() -> files.forEach(file -> openers.open(file.toPath())));
        });
  }
}
