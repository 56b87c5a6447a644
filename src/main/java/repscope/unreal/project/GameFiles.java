package repscope.unreal.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.unreal.dump.Dump;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.ini.IniReader;
import repscope.unreal.ini.SystemInUse;
import repscope.unreal.log.LogScanner;
import repscope.unreal.log.LogSource;

/**
 * What the user gave to read: a project, logs and settings files, in any mix.
 *
 * @param platform the one whose files were layered over the project's defaults, if any
 * @param newestLog the project's, even if it has no dump; null if a log was given in its place
 * @param logs the logs that have dumps
 * @param settingsFiles in the order in which they were read
 */
public record GameFiles(
    @Nullable UnrealProject project,
    @Nullable String platform,
    @Nullable LogSource newestLog,
    List<LogSource> logs,
    List<LogSource> settingsFiles,
    GameSettings settings) {

  public static final GameFiles NONE =
      new GameFiles(null, null, null, List.of(), List.of(), GameSettings.NONE);

  /** Settings files go over a project's own, and the overrides go over all. */
  public static GameFiles read(
      List<Path> paths, @Nullable String platform, List<LogSource> overrides)
      throws BadInputException {
    UnrealProject project = null;
    List<LogSource> logs = new ArrayList<>();
    List<LogSource> settingsFiles = new ArrayList<>();
    for (Path path : paths) {
      if (!UnrealProject.isNamedBy(path)) {
        LogSource source = LogSource.of(path);
        (IniReader.isSettings(source) ? settingsFiles : logs).add(source);
      } else if (project == null) {
        project = UnrealProject.at(path);
      } else {
        throw new BadInputException(path.toString(), 0, "only one project can be read at a time");
      }
    }
    settingsFiles.addAll(overrides);
    if (project == null) {
      return new GameFiles(
              null, null, null, logs, List.copyOf(settingsFiles), IniReader.read(settingsFiles))
          .checked();
    }
    return read(project, platform, logs, settingsFiles);
  }

  private static GameFiles read(
      UnrealProject project,
      @Nullable String platform,
      List<LogSource> logs,
      List<LogSource> overrides)
      throws BadInputException {
    ProjectSettings layered = ProjectSettings.of(project, platform, overrides);
    Path newest = logs.isEmpty() ? project.newestLog() : null;
    LogSource newestLog = newest == null ? null : LogSource.of(newest);
    if (layered.files().isEmpty() && logs.isEmpty() && newestLog == null) {
      throw new BadInputException(
          project.folder().toAbsolutePath().toString(),
          0,
          "this project has no Config/Default*.ini and no log in Saved/Logs");
    }
    GameSettings settings = layered.files().isEmpty() ? GameSettings.NONE : layered.settings();
    return new GameFiles(
            project,
            layered.platform(),
            newestLog,
            newestLog == null ? logs : List.of(newestLog),
            layered.files(),
            settings)
        .checked();
  }

  /**
   * The settings with further files laid over the project's, or those files alone if there is no
   * project.
   */
  public GameSettings settingsWith(List<LogSource> overrides) throws BadInputException {
    return project == null
        ? IniReader.read(overrides)
        : read(project, null, List.of(), overrides).settings();
  }

  /** Whether there is anything to say about settings or the replication system. */
  public boolean hasSettings() {
    return project != null || !settingsFiles.isEmpty();
  }

  /** The names for a scene's name and description, without folders. */
  public List<String> names() {
    Stream<LogSource> listed =
        project == null ? Stream.concat(logs.stream(), settingsFiles.stream()) : logs.stream();
    Stream<String> own =
        Stream.ofNullable(project).map(each -> each.name() + "." + UnrealProject.EXTENSION);
    return Stream.concat(own, listed.map(LogSource::shortName)).toList();
  }

  /** Every file that was read. */
  public List<Path> paths() {
    return Stream.of(Stream.ofNullable(newestLog), logs.stream(), settingsFiles.stream())
        .flatMap(each -> each)
        .flatMap(each -> Stream.ofNullable(each.file()))
        .toList();
  }

  /** Which of the project's files were read, as lines; none without a project. */
  public List<String> overview() {
    if (project == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of("Project: " + project.name()));
    lines.add(
        "Settings: "
            + (settingsFiles.isEmpty()
                ? "none"
                : settingsFiles.stream()
                    .map(LogSource::shortName)
                    .collect(Collectors.joining(", "))));
    if (newestLog != null) {
      lines.add(
          "Newest log: "
              + newestLog.shortName()
              + (logs.isEmpty() ? ", which has no graph dumps" : ""));
    } else if (logs.isEmpty()) {
      lines.add("Newest log: none in Saved/Logs");
    }
    return lines;
  }

  /** Keeps the logs that have dumps, and lets the logs say which system the server really ran. */
  private GameFiles checked() throws BadInputException {
    List<LogSource> withDumps = new ArrayList<>();
    SystemInUse logged = null;
    for (LogSource log : logs) {
      List<Dump> first = new ArrayList<>();
      LogScanner.read(log, dump -> !first.add(dump));
      int iris = first.isEmpty() ? LogScanner.irisLine(log) : 0;
      if (!first.isEmpty()) {
        withDumps.add(log);
        logged =
            SystemInUse.at(
                SystemInUse.Kind.GRAPH, log, first.get(0).line(), "the log has a dump of one");
      } else if (iris > 0 && hasSettings()) {
        logged =
            withDumps.isEmpty()
                ? SystemInUse.at(
                    SystemInUse.Kind.IRIS,
                    log,
                    iris,
                    "the log says so",
                    log.shortName() + " is from an Iris server, so it has no graph dumps.")
                : logged;
      } else if (newestLog == null) {
        throw LogScanner.withoutDump(log);
      }
    }
    GameSettings shown = logged == null || !hasSettings() ? settings : settings.shownToUse(logged);
    return new GameFiles(
        project, platform, newestLog, List.copyOf(withDumps), settingsFiles, shown);
  }
}
