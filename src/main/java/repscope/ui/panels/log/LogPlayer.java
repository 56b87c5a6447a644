package repscope.ui.panels.log;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.concurrent.Service;
import javafx.concurrent.Worker;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;
import repscope.io.file.BadInputException;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.Notices;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;
import repscope.unreal.log.LogSource;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;
import repscope.util.Names;

/** Gives the runs of the open log to the session, and follows the file as it grows. */
final class LogPlayer {
  private static final Duration POLL_PERIOD = Duration.millis(50);

  /** How far back from the end a frame with results is looked for. */
  private static final int FRAMES_SEARCHED = 100;

  /** The log or trace that was opened last. It stays when a scene is opened. */
  final ObjectProperty<@Nullable RunFile> file = new SimpleObjectProperty<>();

  /** The run that the window shows, or null while it shows anything else. */
  final ObjectProperty<@Nullable LoggedRun> shown = new SimpleObjectProperty<>();

  /** Counts the changes of the file's runs and faults. */
  final IntegerProperty version = new SimpleIntegerProperty();

  final BooleanProperty following;

  private final Workbench workbench;
  private final Session session;
  private final Notices notices;
  private final Service<?> polling;
  private final Consumer<LogSource> reopen;
  private volatile @Nullable RunFile polled;
  private List<LoggedRun> runs = List.of();
  private long faultCount;
  private int rereads;

  /** The run and frame that the window showed last, to which it can return. */
  private @Nullable LoggedRun lastRun;

  private int lastTick;

  LogPlayer(Workbench workbench, Consumer<LogSource> reopen) {
    this.workbench = workbench;
    this.reopen = reopen;
    session = workbench.session();
    notices = workbench.notices();
    following = session.followingProperty();
    polling =
        workbench
            .tasks()
            .repeating("Following the log", POLL_PERIOD, this::refresh, done -> adopt());
    polling
        .stateProperty()
        .subscribe(
            state -> {
              if (state == Worker.State.FAILED) {
                following.set(false);
              }
            });
    following.subscribe((was, on) -> follow(on));
    session.onPosition(
        position -> {
          if (position.source() instanceof LoggedRun run
              && runs.stream().anyMatch(run::isOfSameRun)) {
            lastRun = run;
            lastTick = position.tick();
          }
        });
    workbench
        .documents()
        .currentProperty()
        .subscribe(
            (was, open) -> {
              if (open.played() == null) {
                following.set(false);
                shown.set(null);
              }
            });
  }

  /** The frame that a run opens at: the last with a connection's results, or else the last. */
  static int openingTick(LoggedRun run) {
    return IntStream.iterate(run.end(), tick -> tick >= run.start(), run::tickBefore)
        .limit(FRAMES_SEARCHED)
        .filter(
            tick ->
                run.frame(tick).connections().stream()
                    .anyMatch(
                        connection ->
                            connection.has(FrameData.GATHERED) || connection.has(FrameData.COPIES)))
        .findFirst()
        .orElse(run.end());
  }

  /** Takes a file that was just read, and shows its last run at the tick, if it has a run. */
  void open(RunFile next, int tick, Runnable then) {
    following.set(false);
    polled = next;
    runs = next.runs();
    rereads = next.rereads();
    faultCount = 0;
    lastRun = null;
    shown.set(null);
    file.set(next);
    version.set(version.get() + 1);
    notices.dismiss();
    tellFaults(next);
    LoggedRun run = next.latest();
    if (run == null) {
      session.pause();
      then.run();
    } else {
      play(run, tick, then);
    }
  }

  /** Forgets the file. */
  void close() {
    following.set(false);
    polled = null;
    runs = List.of();
    lastRun = null;
    shown.set(null);
    file.set(null);
    version.set(version.get() + 1);
  }

  List<LoggedRun> runs() {
    return runs;
  }

  /** The run that is shown or was shown last, with all its frames; or null. */
  @Nullable LoggedRun run() {
    LoggedRun last = lastRun;
    return runs.stream()
        .filter(run -> last == null || run.isOfSameRun(last))
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  /** The frame of {@link #run} that is shown or was shown last. */
  int tick() {
    return lastTick;
  }

  /** Shows the log again after a scene. */
  void resume() {
    LoggedRun run = run();
    if (run != null) {
      workbench.documents().confirmDiscard(() -> play(run, lastTick, () -> {}));
    }
  }

  void play(LoggedRun run, int tick, Runnable then) {
    LogSource source = requireNonNull(file.get()).source();
    SceneDocuments.Played played =
        new SceneDocuments.Played(source.shortName(), source.file(), () -> reopen.accept(source));
    workbench
        .documents()
        .play(
            played,
            run,
            tick,
            () -> {
              // The file may have grown meanwhile.
              LoggedRun newest = runs.stream().filter(run::isOfSameRun).findFirst().orElse(run);
              session.extend(newest);
              shown.set(newest);
              then.run();
            });
  }

  private void follow(boolean on) {
    if (!on) {
      polling.cancel();
      if (shown.get() != null) {
        session.runningProperty().set(false);
      }
      return;
    }
    polling.restart();
    if (runs.isEmpty()) {
      return;
    }
    LoggedRun last = runs.get(runs.size() - 1);
    LoggedRun now = shown.get();
    if (now != null && now.isOfSameRun(last)) {
      session.seek(last.end());
      session.catchUp();
    } else {
      play(last, last.end(), session::catchUp);
    }
  }

  private boolean refresh(BackgroundTask task) throws BadInputException {
    RunFile log = requireNonNull(polled);
    try {
      return log.refresh(task::progress);
    } catch (BadInputException failure) {
      // A log that is truncated during a read can be read again at the next poll.
      if (Files.isReadable(requireNonNull(log.source().file()))) {
        return false;
      }
      throw failure;
    }
  }

  /** Shows what the latest refresh has found. */
  private void adopt() {
    RunFile log = file.get();
    if (log == null
        || (log.runs().equals(runs)
            && log.faultCount() == faultCount
            && log.rereads() == rereads)) {
      return;
    }
    boolean reread = log.rereads() != rereads;
    LoggedRun lastBefore = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    rereads = log.rereads();
    runs = log.runs();
    if (reread) {
      faultCount = 0;
      lastRun = null;
      shown.set(null);
      notices.info("The log was truncated or replaced, and was read again from its start.");
    }
    tellFaults(log);
    LoggedRun now = shown.get();
    runs.stream()
        .filter(run -> now != null && run.isOfSameRun(now))
        .findFirst()
        .ifPresent(
            longer -> {
              session.extend(longer);
              shown.set(longer);
            });
    version.set(version.get() + 1);
    LoggedRun last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    if (last != null && (lastBefore == null || !lastBefore.isOfSameRun(last))) {
      begin(last, now == null || session.runningProperty().get());
    }
  }

  /** A new run replaces the one that is shown, unless the user has paused to look at that. */
  private void begin(LoggedRun run, boolean atOnce) {
    Runnable show =
        () -> workbench.documents().confirmDiscard(() -> play(run, run.start(), session::catchUp));
    if (atOnce) {
      show.run();
    } else {
      notices.offer(
          "The frame numbers went back, so a new run has begun in the log.", "Show it", show);
    }
  }

  private void tellFaults(RunFile log) {
    long count = log.faultCount();
    if (count > faultCount && faultCount < log.faults().size()) {
      BadInputException.Fault first = log.faults().get((int) faultCount);
      notices.info(
          "Line %s of %s was passed over: %s.%s"
              .formatted(
                  Names.figure(first.line()),
                  log.source().shortName(),
                  first.cause(),
                  count - faultCount > 1 ? " The Log panel lists more such lines." : ""));
    }
    faultCount = count;
  }
}
