package repscope.ui.editor;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableBooleanValue;
import javafx.concurrent.Service;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.ui.controls.Dialogs;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/**
 * Reloads the scene when its file changes. It polls, which also works on network drives and through
 * links.
 */
final class SceneFileWatcher {
  private static final int POLL_MILLIS = 400;

  private final Workbench workbench;
  private final SceneDocuments documents;
  private final ObservableBooleanValue editing;
  private final Runnable openEditor;
  private volatile @Nullable Path file;

  /** The version that was loaded, saved or asked about. */
  private @Nullable FileStamp known;

  private @Nullable FileStamp lastSeen;

  SceneFileWatcher(Workbench workbench, ObservableBooleanValue editing, Runnable openEditor) {
    this.workbench = workbench;
    this.documents = workbench.documents();
    this.editing = editing;
    this.openEditor = openEditor;
  }

  void start() {
    Service<?> polling =
        workbench
            .tasks()
            .repeating(
                "Watching the scene's file",
                Duration.millis(POLL_MILLIS),
                task ->
                    Optional.ofNullable(file)
                        .flatMap(
                            watched ->
                                Optional.ofNullable(FileStamp.of(watched))
                                    .map(stamp -> Map.entry(watched, stamp))),
                found -> found.ifPresent(entry -> seen(entry.getKey(), entry.getValue())));
    documents
        .currentProperty()
        .addListener(
            (p, was, now) -> {
              Path next = now.file();
              file = next;
              known = next == null ? null : FileStamp.of(next);
              lastSeen = null;
              if (next == null) {
                polling.cancel();
              } else {
                polling.restart();
              }
            });
  }

  /**
   * A change is handled once the file is the same in two polls in a row, and no task or dialog is
   * in progress.
   */
  private void seen(Path watched, FileStamp stamp) {
    boolean still = stamp.equals(lastSeen);
    lastSeen = stamp;
    boolean free =
        workbench.tasks().isIdle()
            && (editing.get() || workbench.layout().sceneShowingProperty().get())
            && Window.getWindows().stream()
                .noneMatch(
                    window ->
                        window instanceof javafx.stage.Stage stage
                            && workbench.stage().equals(stage.getOwner()));
    if (still && free && watched.equals(file) && !stamp.equals(known)) {
      known = stamp;
      documents.fileChanged();
      workbench
          .tasks()
          .run(
              "Reloading " + watched.getFileName(),
              task -> SceneReader.read(watched),
              document -> offer(watched, document));
    }
  }

  private void offer(Path changed, SceneDocument document) {
    if (!changed.equals(file)) {
      return;
    }
    if (!documents.unsavedProperty().get()) {
      load(changed, document);
      return;
    }
    workbench
        .dialogs()
        .ask(
            "The file has changed",
            changed.getFileName()
                + " was changed by another program, and you have unsaved changes here. Reloading drops yours; saving will replace the file's.",
            new Dialogs.Choice("Keep mine", () -> {}),
            new Dialogs.Choice("Reload", () -> load(changed, document)));
  }

  private void load(Path changed, SceneDocument document) {
    boolean wasEditing = editing.get();
    FileStamp read = known;
    documents.load(
        document,
        changed,
        () -> {
          // The file may have changed again while the question was open.
          known = read;
          workbench
              .notices()
              .info("Reloaded " + changed.getFileName() + ", which changed on disk.");
          if (wasEditing) {
            openEditor.run();
          }
        });
    DraftRunner.catchUp(workbench.session());
  }
}
