package repscope.ui.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import javafx.concurrent.Service;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.ui.controls.Dialogs.Choice;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/**
 * Reloads the scene when its file changes. It polls, which also works on network drives and through
 * links.
 */
final class SceneFileWatcher {
  private static final int POLL_MILLIS = 400;

  /** Distinguishes versions of a file without reading it. */
  private record FileStamp(Path file, FileTime modified, long size, @Nullable Object identity) {}

  private final Workbench workbench;
  private final SceneDocuments documents;
  private final BackgroundTasks tasks;
  private final PanelHandle<?> editor;
  private volatile @Nullable Path file;

  /** The version that was loaded, saved or asked about. */
  private @Nullable FileStamp known;

  private @Nullable FileStamp lastSeen;

  SceneFileWatcher(Workbench workbench, PanelHandle<?> editor) {
    this.workbench = workbench;
    this.editor = editor;
    documents = workbench.documents();
    tasks = workbench.tasks();
  }

  void start() {
    Service<?> polling =
        tasks.repeating(
            "Watching the scene's file",
            Duration.millis(POLL_MILLIS),
            task -> Optional.ofNullable(file).map(SceneFileWatcher::stamp),
            found -> found.ifPresent(this::seen));
    documents.currentProperty().addListener((p, was, now) -> watch(now.file(), polling));
  }

  private void watch(@Nullable Path next, Service<?> polling) {
    file = next;
    known = next == null ? null : stamp(next);
    lastSeen = null;
    // A restart alone would leave the timer of the previous poll running.
    polling.cancel();
    if (next != null) {
      polling.restart();
    }
  }

  /** Null while the file does not exist, as happens briefly while some editors save. */
  private static @Nullable FileStamp stamp(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.isRegularFile()
          ? new FileStamp(file, facts.lastModifiedTime(), facts.size(), facts.fileKey())
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  /**
   * A change is handled once the file is the same in two polls in a row, and no task or dialog is
   * in progress.
   */
  private void seen(FileStamp stamp) {
    Path watched = stamp.file();
    boolean still = stamp.equals(lastSeen);
    lastSeen = stamp;
    boolean showing =
        editor.openProperty().get() || workbench.layout().sceneShowingProperty().get();
    boolean asking =
        Window.getWindows().stream()
            .anyMatch(
                w -> w instanceof Stage dialog && workbench.stage().equals(dialog.getOwner()));
    boolean free = tasks.isIdle() && showing && !asking;
    if (still && free && watched.equals(file) && !stamp.equals(known)) {
      known = stamp;
      documents.fileChanged();
      String title = "Reloading " + watched.getFileName();
      tasks.run(title, task -> SceneReader.read(watched), document -> offer(watched, document));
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
    String question =
        changed.getFileName()
            + " was changed by another program, and you have unsaved changes here. Reloading drops yours; saving will replace the file's.";
    Choice reload = new Choice("Reload", () -> load(changed, document));
    workbench
        .dialogs()
        .ask("The file has changed", question, new Choice("Keep mine", () -> {}), reload);
  }

  private void load(Path changed, SceneDocument document) {
    boolean wasEditing = editor.openProperty().get();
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
            editor.show();
          }
        });
    DraftRunner.catchUp(workbench.session());
  }
}
