package repscope.ui.panels.log;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.ui.session.Selection;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Notices;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.ini.IniReader;
import repscope.unreal.log.LogIndex;
import repscope.unreal.log.LogScanner;
import repscope.unreal.log.LogSource;

/** The open log and settings files. All reading happens in the background. */
final class LogModel {
  /** The current dump, or null while only settings are open. */
  final ObjectProperty<@Nullable OpenedDump> reading = new SimpleObjectProperty<>();

  final ObjectProperty<GameSettings> settings = new SimpleObjectProperty<>(GameSettings.NONE);
  final BooleanProperty following = new SimpleBooleanProperty();

  /** Separate from the window's selection, because a log's actors are not the scene's. */
  final Selection selection = new Selection();

  private final LatestTask loading;
  private final LatestTask polling;
  private final LatestTask configuring;
  private final Notices notices;
  private final Timeline clock = new Timeline(new KeyFrame(Duration.millis(500), event -> poll()));
  private List<LogSource> settingsFiles = List.of();
  private List<LogSource> wantedFiles = List.of();
  private @Nullable OpenedDump previousLog;
  private String pasted = "";

  LogModel(BackgroundTasks tasks, Notices notices) {
    loading = tasks.latest();
    polling = tasks.latest();
    configuring = tasks.latest();
    this.notices = notices;
    clock.setCycleCount(Animation.INDEFINITE);
    following.addListener(
        (p, was, now) -> {
          if (now) {
            clock.play();
          } else {
            clock.stop();
            polling.cancel();
          }
        });
  }

  DumpSet dumpSet() {
    OpenedDump now = reading.get();
    return now == null ? DumpSet.NONE : now.dumpSet();
  }

  /** The last dump shown from the previous log. It is kept so that two logs can be compared. */
  @Nullable OpenedDump previousLog() {
    return previousLog;
  }

  /** The names of the log and of the settings files. */
  List<String> fileNames() {
    Stream<LogSource> log = Stream.ofNullable(reading.get()).map(OpenedDump::source);
    return Stream.concat(log, settingsFiles.stream()).map(LogSource::shortName).toList();
  }

  void openLog(LogSource log, Runnable then) {
    loading.run(
        "Reading " + log.shortName(),
        task -> {
          LogIndex index = LogIndex.of(log, task::progress);
          // For pasted text, the user expects to see the last dump.
          return OpenedDump.of(
              index, log.file() == null ? index.entries().size() - 1 : index.latest());
        },
        read -> {
          OpenedDump old = reading.get();
          following.set(false);
          if (old != null && old.position() >= 0 && !old.source().name().equals(log.name())) {
            previousLog = old;
          }
          pasted = log.file() == null ? pasted : "";
          selection.select(null, null);
          reading.set(read);
          then.run();
        });
  }

  /**
   * Each paste is appended to the earlier ones, because a dump and its actor info are often copied
   * one after the other.
   */
  void paste(String text, Runnable then) {
    LogSource alone = LogSource.of("Pasted text", text);
    loading.run(
        "Reading the pasted text",
        task -> {
          boolean isSettings = IniReader.isSettings(alone);
          if (!isSettings) {
            LogScanner.requireDump(alone);
          }
          return isSettings;
        },
        isSettings -> {
          if (isSettings) {
            addSettings(LogSource.of("Pasted settings " + (settingsFiles.size() + 1), text), then);
          } else {
            pasted += text.endsWith("\n") ? text : text + "\n";
            openLog(LogSource.of(alone.name(), pasted), then);
          }
        });
  }

  void choose(int position, Runnable then) {
    OpenedDump now = reading.get();
    if (now != null && position >= 0) {
      loading.run(
          "Reading a dump",
          task -> OpenedDump.of(now.index(), position),
          read -> {
            reading.set(read);
            then.run();
          });
    }
  }

  /**
   * Adds a file whose settings override the earlier ones. Files that are dropped together all
   * arrive before any is read.
   */
  void addSettings(LogSource file, Runnable then) {
    List<LogSource> files = new ArrayList<>(wantedFiles);
    files.removeIf(old -> old.name().equals(file.name()));
    files.add(file);
    wantedFiles = files;
    configuring.run(
        "Reading " + file.shortName(),
        task -> {
          try {
            return IniReader.read(files);
          } catch (BadInputException refused) {
            Platform.runLater(() -> wantedFiles = settingsFiles);
            throw refused;
          }
        },
        read -> {
          settingsFiles = files;
          settings.set(read);
          then.run();
        });
  }

  void clearSettings() {
    configuring.cancel();
    settingsFiles = List.of();
    wantedFiles = List.of();
    settings.set(GameSettings.NONE);
  }

  private void poll() {
    OpenedDump before = reading.get();
    if (before == null || polling.isRunning() || !following.get()) {
      return;
    }
    String title = "Following " + before.source().shortName();
    BackgroundTask poll =
        polling.run(title, task -> reread(before, task), after -> follow(before, after));
    poll.whenStopped(
        () -> {
          if (polling.wasCancelled() || poll.worker().getException() != null) {
            following.set(false);
          }
        });
  }

  private OpenedDump reread(OpenedDump before, BackgroundTask task) {
    try {
      return before.refreshed(task::progress);
    } catch (BadInputException failure) {
      // A log that is truncated during a read can be read again at the next poll.
      if (!Files.isReadable(requireNonNull(before.source().file()))) {
        task.cancel();
        Platform.runLater(() -> notices.error("Following the log has stopped.", failure));
      }
      return before;
    }
  }

  private void follow(OpenedDump before, OpenedDump after) {
    if (before.equals(reading.get())) {
      reading.set(after);
      if (after.index().restarts() != before.index().restarts()) {
        notices.info("The log was truncated or replaced, and was read again from its start.");
      }
    }
  }
}
