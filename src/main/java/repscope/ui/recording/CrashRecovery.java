package repscope.ui.recording;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.recording.RecordingWriter;
import repscope.io.recording.RecoverySlot;
import repscope.sim.replay.RecordingData;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.UiText;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Workbench;

/** Keeps an unsaved run on disk, and offers one that a crash or a kill left there. */
public final class CrashRecovery {
  /** The interval between writes with no new command. A new one is written within a second. */
  private static final int QUIET_SECONDS = 5;

  private record AbandonedRun(RecoverySlot slot, RecordingFiles.Loaded loaded) {}

  private final Workbench workbench;
  private final Session session;
  private final BackgroundTasks tasks;
  private final RecordingFiles files;
  private final Path folder;
  private final BackgroundTasks.JobQueue writer;
  private volatile boolean closed;

  /** Built when a run is first offered. */
  private @Nullable Node banner;

  private @Nullable AbandonedRun offered;
  private boolean dirty;
  private int quiet;
  private int writtenTick;
  private boolean warned;

  // Guarded by this, because the writer's thread uses them too.
  private @Nullable RecoverySlot slot;

  @FXML private Label text;

  public CrashRecovery(Workbench workbench, RecordingFiles files) {
    this.workbench = workbench;
    this.files = files;
    folder = workbench.settings().folder().resolve("recovery");
    session = workbench.session();
    tasks = workbench.tasks();
    writer = tasks.queue(this::warn);
    session.revisionProperty().addListener((p, was, now) -> dirty = true);
    session.waiting().subscribe(() -> dirty = true);
    session.onLoad(scene -> dirty = true);
    workbench.documents().unsavedProperty().addListener((p, was, now) -> dirty = true);
    Timeline clock = new Timeline(new KeyFrame(Duration.seconds(1), event -> review()));
    clock.setCycleCount(Animation.INDEFINITE);
    clock.play();
    workbench.onClose(clock::stop);
    workbench.onClose(this::close);

    findAbandonedRun();
  }

  private void review() {

    boolean unsaved = workbench.documents().unsavedProperty().get();
    int tick = session.tickProperty().get();
    if (!dirty && !(unsaved && tick != writtenTick && ++quiet >= QUIET_SECONDS)) {
      return;
    }
    dirty = false;
    quiet = 0;
    writtenTick = tick;
    if (unsaved) {
      session.ask(ActiveRun::archive, archive -> writer.submit(() -> keep(archive)));
    } else {
      writer.submit(() -> keep(null));
    }
  }

  /** Writes the run, or with null removes it. */
  private synchronized void keep(@Nullable RecordingData archive) {
    try {
      if (archive != null && !closed) {
        slot = slot != null ? slot : RecoverySlot.create(folder);
        RecordingWriter.save(slot.file(), archive);
      } else if (slot != null) {
        slot.delete();
        slot = null;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void findAbandonedRun() {
    tasks.run(
        "Looking for an unsaved run",
        task -> readAbandonedRun(),
        run -> run.ifPresent(this::offer));
  }

  private Optional<AbandonedRun> readAbandonedRun() throws IOException {
    RecoverySlot left = RecoverySlot.abandoned(folder);
    if (left == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(new AbandonedRun(left, RecordingFiles.Loaded.read(left.file())));
    } catch (BadInputException e) {
      throw new IOException(e.getMessage() + "\nThe file is now " + left.setAside(), e);
    }
  }

  private void offer(AbandonedRun left) {
    if (banner == null) {
      banner = Fxml.load("recovery", this);

      workbench.layout().addBanner(banner);
    }
    offered = left;
    RecordingData archive = left.loaded.opened().archive();
    String ticks = UiText.count(archive.take().end(), "tick");
    String commands = UiText.count(archive.take().history().size(), "command");
    String name = archive.scene().name();
    text.setText(
        "RepScope stopped with an unsaved run of %s: %s, %s.".formatted(name, ticks, commands));
    Controls.show(banner, true);
  }

  @FXML
  void confirmAndRecover() {
    workbench.documents().confirmDiscard(this::recover);
  }

  /** This window takes over the run's slot, so the run is always on disk. */
  private void recover() {
    AbandonedRun left = offered;
    if (left != null) {
      files.show(
          left.loaded,
          true,
          () -> {
            withdrawOffer();
            session.whenSettled(() -> adopt(left.slot));
          });
    }
  }

  private void withdrawOffer() {
    offered = null;
    Controls.show(requireNonNull(banner), false);
  }

  private synchronized void adopt(RecoverySlot left) {
    keep(null);
    slot = left;
    dirty = true;
  }

  @FXML
  void forget() {
    RecoverySlot left = requireNonNull(offered).slot;
    withdrawOffer();
    tasks.run(
        "Discarding the unsaved run",
        task -> {
          left.delete();
          return left;
        },
        gone -> findAbandonedRun());
  }

  /**
   * The user has already been asked about this window's run. An offered run that was not opened is
   * kept for the next start.
   */
  private void close() {
    closed = true;
    try {
      keep(null);
      if (offered != null) {
        offered.slot.close();
      }
    } catch (IOException | UncheckedIOException e) {
      System.err.println("The copy of the unsaved run could not be removed: " + e.getMessage());
    }
  }

  private void warn(Throwable fault) {
    if (!warned) {
      String advice = "This run cannot be backed up for crash recovery. Save it yourself.";
      workbench.notices().error(advice, fault);
    }
    warned = true;
  }
}
