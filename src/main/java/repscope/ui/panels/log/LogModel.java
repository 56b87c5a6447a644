package repscope.ui.panels.log;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.ini.IniReader;
import repscope.unreal.ini.SystemInUse;
import repscope.unreal.log.LogScanner;
import repscope.unreal.log.LogSource;
import repscope.unreal.project.GameFiles;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;

/** The open log and settings files. All reading happens in the background. */
final class LogModel {
  /** The dump of the frame that was last asked for, or null if the open file has no dumps. */
  final ObjectProperty<@Nullable OpenedDump> reading = new SimpleObjectProperty<>();

  final ObjectProperty<GameSettings> settings = new SimpleObjectProperty<>(GameSettings.NONE);
  final LogPlayer player;

  private final LatestTask loading;
  private final LatestTask finding;
  private final LatestTask configuring;
  private final Workbench workbench;
  private List<LogSource> settingsFiles = List.of();
  private List<LogSource> wantedFiles = List.of();
  private GameFiles project = GameFiles.NONE;
  private @Nullable LogDumps dumps;
  private final List<Runnable> afterRead = new ArrayList<>();
  private LogDumps.@Nullable Moment asked;
  private LogDumps.@Nullable Moment read;
  private LogDumps.@Nullable Moment previousLog;
  private String pasted = "";

  LogModel(Workbench workbench) {
    this.workbench = workbench;
    loading = workbench.tasks().latest();
    finding = workbench.tasks().latest();
    configuring = workbench.tasks().latest();
    player = new LogPlayer(workbench, log -> openLog(log, () -> {}));
    // A frame with a later one after it is complete, and need not be read again as the log grows.
    player.version.addListener(
        (p, was, now) -> {
          if (read != null
              && (read.to() < 0 || read.to() == Long.MAX_VALUE || player.shown.get() == null)) {
            read = null;
          }
        });
  }

  DumpSet dumpSet() {
    OpenedDump now = reading.get();
    return now == null ? DumpSet.NONE : now.dumpSet();
  }

  /** The last frame shown of the previous log. It is kept so that two logs can be compared. */
  LogDumps.@Nullable Moment previousLog() {
    return previousLog;
  }

  /** The names of the log and of the settings files. */
  List<String> fileNames() {
    Stream<LogSource> log = Stream.ofNullable(player.file.get()).map(RunFile::source);
    return Stream.concat(
            project.names().stream().limit(1),
            Stream.concat(log, settingsFiles.stream()).map(LogSource::shortName))
        .toList();
  }

  /** Reads a log or a trace, and shows its last run in the window. */
  void openLog(LogSource log, Runnable then) {
    record Opened(RunFile file, int tick) {}
    loading.run(
        "Reading " + log.shortName(),
        task -> {
          RunFile file = RunFile.open(log, task::progress);
          LoggedRun run = file.latest();
          if (run == null && LogScanner.irisLine(log) > 0) {
            throw LogScanner.withoutDump(log);
          }
          return new Opened(file, run == null ? 0 : LogPlayer.openingTick(run));
        },
        opened -> {
          Runnable show =
              () -> {
                if (dumps != null && !dumps.source.name().equals(log.name())) {
                  previousLog = moment();
                }
                dumps = opened.file().isTrace() ? null : new LogDumps(log);
                pasted = log.file() == null ? pasted : "";
                finding.cancel();
                reading.set(null);
                player.open(opened.file(), opened.tick(), then);
              };
          if (opened.file().latest() == null) {
            show.run();
          } else {
            workbench.documents().confirmDiscard(show);
          }
        });
  }

  /** Reads the dump of the frame that is shown into {@link #reading}, and then runs the action. */
  void readDump(Runnable then) {
    LogDumps.Moment wanted = moment();
    if (!finding.isRunning()) {
      afterRead.clear();
      asked = null;
    }
    afterRead.add(then);
    if (wanted == null || wanted.equals(read)) {
      finding.cancel();
      runAfterRead();
    } else if (!wanted.equals(asked)) {
      asked = wanted;
      finding.run(
          "Reading the frame's dumps",
          task -> wanted.read(task::progress),
          dump -> {
            read = wanted;
            reading.set(dump);
            runAfterRead();
          });
    }
  }

  private void runAfterRead() {
    List<Runnable> actions = List.copyOf(afterRead);
    afterRead.clear();
    actions.forEach(Runnable::run);
  }

  /** Whether there is a dump or a setting to make a scene of. */
  boolean canSimulate() {
    RunFile file = player.file.get();
    return !settings.get().equals(GameSettings.NONE)
        || (file != null
            && !file.isTrace()
            && (file.latest() != null || !dumpSet().equals(DumpSet.NONE)));
  }

  private LogDumps.@Nullable Moment moment() {
    LoggedRun run = player.run();
    if (dumps == null || run == null) {
      return dumps == null ? null : new LogDumps.Moment(dumps, -1, -1);
    }
    int tick = player.tick();
    long from = run.offsetOf(tick);
    long to =
        tick < run.end()
            ? run.offsetOf(run.tickAfter(tick))
            : player.runs().stream()
                .mapToLong(each -> each.offsetOf(each.start()))
                .filter(start -> start > from)
                .findFirst()
                .orElse(Long.MAX_VALUE);
    return new LogDumps.Moment(dumps, from, to);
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
          if (!isSettings && !RunFile.isTrace(alone)) {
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

  /**
   * Adds a file whose settings override the earlier ones. Files that are dropped together all
   * arrive before any is read.
   */
  void addSettings(LogSource file, Runnable then) {
    List<LogSource> files = new ArrayList<>(wantedFiles);
    files.removeIf(old -> old.name().equals(file.name()));
    files.add(file);
    wantedFiles = files;
    GameFiles base = project;
    configuring.run(
        "Reading " + file.shortName(),
        task -> {
          try {
            return base.settingsWith(files);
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

  /** Replaces the settings and the log with those of an Unreal project. */
  void openProject(Path path, Consumer<GameFiles> then) {
    configuring.run(
        "Reading " + path.getFileName(),
        task -> GameFiles.read(List.of(path), null, List.of()),
        files -> {
          project = files;
          settingsFiles = List.of();
          wantedFiles = List.of();
          // The earlier log may be of another game, so it must not go into a scene with these
          // settings.
          loading.cancel();
          finding.cancel();
          dumps = null;
          pasted = "";
          reading.set(null);
          player.close();
          settings.set(files.settings());
          LogSource log = files.newestLog();
          if (log == null || files.settings().system().kind() == SystemInUse.Kind.IRIS) {
            then.accept(files);
          } else {
            openLog(log, () -> then.accept(files));
          }
        });
  }

  /** Which of the open project's files were read, as lines. */
  List<String> projectOverview() {
    return project.overview();
  }

  void clearSettings() {
    configuring.cancel();
    project = GameFiles.NONE;
    settingsFiles = List.of();
    wantedFiles = List.of();
    settings.set(GameSettings.NONE);
  }
}
