package repscope.ui.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Menu;
import org.jspecify.annotations.Nullable;
import repscope.io.recording.RunShelf;
import repscope.sim.replay.RecordingData;
import repscope.ui.session.ActiveRun;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** Sets aside the run of a sample that the user leaves, and lists such runs in the File menu. */
final class EarlierRuns {
  private static final String TITLE = "Open an earlier run";

  private final Workbench workbench;
  private final RunShelf shelf;
  private final Consumer<Path> open;
  private final Menu menu = new Menu(TITLE);

  /** The run to mention once the next scene has opened. */
  private @Nullable Path untold;

  /** A notice covers the next scene's hint, so a window shows it only once. */
  private boolean told;

  EarlierRuns(Workbench workbench, Consumer<Path> open) {
    this.workbench = workbench;
    this.open = open;
    shelf = new RunShelf(workbench.settings().folder().resolve("runs"));
    workbench.menus().add(Menus.Name.FILE, 125, menu, null);
    workbench.documents().onOpened(scene -> tell());
    list();
  }

  /** Writes the current run, and then runs one of the actions. */
  void setAside(Runnable then, Runnable failed) {
    workbench
        .session()
        .ask(
            ActiveRun::archive,
            archive ->
                workbench
                    .tasks()
                    .run(
                        "Keeping the run",
                        task -> write(archive),
                        file -> {
                          untold = file.orElse(null);
                          if (file.isPresent()) {
                            list();
                            then.run();
                          } else {
                            failed.run();
                          }
                        }));
  }

  private Optional<Path> write(RecordingData archive) {
    try {
      return Optional.of(shelf.add(archive, LocalDateTime.now(ZoneId.systemDefault())));
    } catch (IOException e) {
      Platform.runLater(
          () -> workbench.notices().error("This run could not be kept for later.", e));
      return Optional.empty();
    }
  }

  private void tell() {
    Path run = untold;
    if (run != null && !told) {
      told = true;
      workbench
          .notices()
          .offer(
              "The run that you left is kept in File > " + TITLE + ".",
              "Go back to it",
              () -> open.accept(run));
    }
    untold = null;
  }

  private void list() {
    try {
      menu.getItems()
          .setAll(
              shelf.list().stream()
                  .map(run -> Menus.item(RunShelf.title(run), () -> open.accept(run)))
                  .toList());
    } catch (IOException e) {
      workbench.notices().error("The earlier runs could not be listed.", e);
    }
    menu.setDisable(menu.getItems().isEmpty());
  }
}
