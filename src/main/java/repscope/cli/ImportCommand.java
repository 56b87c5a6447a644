package repscope.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import repscope.analysis.why.LoggedHistory;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.unreal.ImportJson;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.dump.DumpText;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.log.LogIndex;
import repscope.unreal.log.LogScanner;
import repscope.unreal.log.LogSource;
import repscope.unreal.project.GameFiles;
import repscope.unreal.project.UnrealProject;
import repscope.unreal.run.RunFile;
import repscope.unreal.toscene.ImportVerifier;
import repscope.unreal.toscene.ImportedScene;
import repscope.unreal.toscene.SceneImporter;
import repscope.unreal.why.DumpAnswer;
import repscope.unreal.why.DumpHistory;
import repscope.unreal.why.DumpWhy;
import repscope.unreal.why.LoggedNames;
import repscope.util.Names;

/** All input is checked before anything is printed. */
@Command(
    name = "import",
    description =
        "Read an Unreal project, or logs and settings files, and perhaps make a scene of them.")
final class ImportCommand extends Subcommand {

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A project's folder or .uproject, logs with Net.RepGraph dumps, and ini files.")
  private List<Path> files = List.of();

  @Option(names = "--json", description = "Write one JSON object.")
  private boolean json;

  @Option(
      names = "--scene",
      paramLabel = "OUT",
      description = "Write a scene made of a dump and the settings.")
  private @Nullable Path sceneFile;

  @Option(
      names = "--dump",
      paramLabel = "N",
      description =
          "Use only this dump, counted from 1 across the logs. A scene and --actor otherwise use the last one with skipped and passed actors.")
  private @Nullable Integer dumpNumber;

  @Option(
      names = "--actor",
      paramLabel = "A",
      description = "Say why a connection has or lacks this actor, as far as the log can tell.")
  private @Nullable String actor;

  @Option(
      names = "--connection",
      paramLabel = "N",
      description =
          "The connection for --actor, counted from 0. By default, the one that the dump's results are for.")
  private @Nullable Integer connection;

  @Option(
      names = "--platform",
      paramLabel = "NAME",
      description = "The platform whose settings go over a project's defaults, such as Windows.")
  private @Nullable String platform;

  @Option(
      names = "--graph-on",
      description = "Read the settings as if they said bDisableReplicationGraph=False.")
  private boolean graphOn;

  @Option(
      names = "--no-text",
      description =
          "Print line numbers in place of text that was not understood, for output that is to be shared.")
  private boolean noText;

  private GameFiles input = GameFiles.NONE;
  private List<LogSource> logs = List.of();
  private GameSettings settings = GameSettings.NONE;
  private @Nullable Dump chosen;
  private @Nullable DumpAnswer answer;
  private @Nullable LoggedHistory history;
  private @Nullable ImportedScene imported;
  private @Nullable List<DumpDifference> differences;

  @Override
  public Integer call() throws BadInputException, IOException {
    if (platform != null && files.stream().noneMatch(UnrealProject::isNamedBy)) {
      throw usage("--platform needs a project's folder or its .uproject");
    }
    for (Path file : files) {
      if (Names.key(file.toString()).endsWith(".jsonl") && RunFile.recognises(file)) {
        throw usage(
            file
                + " is a trace, which has no dumps; read it with why, print or trace, or open it in the window");
      }
    }
    LogSource turnOn = LogSource.of("--graph-on", "bDisableReplicationGraph=False");
    input = GameFiles.read(files, platform, graphOn ? List.of(turnOn) : List.of());
    logs = input.logs().stream().map(log -> noText ? log.withoutText() : log).toList();
    settings = input.settings();
    if (connection != null && actor == null) {
      throw usage("--connection needs --actor");
    }
    if (logs.isEmpty() && (actor != null || dumpNumber != null)) {
      if (input.newestLog() != null) {
        throw LogScanner.withoutDump(input.newestLog());
      }
      throw usage("--actor and --dump need a log with graph dumps, and these files include none");
    }
    if (sceneFile != null || actor != null || dumpNumber != null) {
      DumpSet dumpSet = dumpSet();
      if (actor != null) {
        ask(dumpSet, actor);
      }
      if (sceneFile != null) {
        writeScene(dumpSet, sceneFile);
      }
    }
    if (json) {
      printJson();
    } else {
      printText();
    }
    return Cli.OK;
  }

  /**
   * The chosen dump and the nearest dump of each other kind. A kind that its log lacks is taken
   * from the other logs.
   */
  private DumpSet dumpSet() throws BadInputException {
    DumpSet latest = DumpSet.NONE;
    DumpSet numbered = DumpSet.NONE;
    long before = 0;
    for (LogSource log : logs) {
      LogIndex index;
      try (ProgressLine progress = new ProgressLine(err()).stage("Reading")) {
        index = LogIndex.of(log, progress::progress);
      }
      DumpSet own = index.latest() < 0 ? DumpSet.NONE : index.dumpSet(index.latest());
      latest =
          own.resultsFor() < 0 && latest.resultsFor() >= 0 ? latest.over(own) : own.over(latest);
      long position = dumpNumber == null ? -1 : dumpNumber - 1L - before - index.forgotten();
      if (position >= 0 && position < index.entries().size()) {
        chosen = index.load((int) position);
        numbered = index.dumpSet((int) position);
        Dump tree = numbered.graph();
        chosen = tree == null ? chosen : chosen.placedBy(tree);
      }
      before += index.forgotten() + index.entries().size();
    }
    if (dumpNumber != null && chosen == null) {
      throw usage("--dump must be from 1 to " + before + ", and among a log's last million");
    }
    return numbered.over(latest);
  }

  /** Answers for the actor. A name that is only like one in the logs is refused. */
  private void ask(DumpSet dumpSet, String typed) throws BadInputException {
    DumpHistory overTime = new DumpHistory(dumpSet, connection(dumpSet), typed);
    for (LogSource log : logs) {
      try (ProgressLine progress = new ProgressLine(err()).stage("Searching")) {
        overTime.read(log, progress::progress);
      }
    }
    LoggedNames names = overTime.names();
    if (names.suggestion() != null) {
      throw usage("the log has no actor \"" + typed + "\"; " + names.suggestion());
    }
    if (names.isFound()) {
      history = overTime.history();
      answer = DumpHistory.addTo(DumpWhy.ask(dumpSet, connection(dumpSet), typed), history);
    } else {
      answer = DumpAnswer.neverNamed(typed);
    }
  }

  private int connection(DumpSet dumpSet) {
    if (connection == null) {
      return Math.max(0, dumpSet.resultsFor());
    }
    if (connection < 0 || (dumpSet.viewer(connection) == null && !dumpSet.viewers().isEmpty())) {
      List<String> known = dumpSet.viewers().stream().map(DumpConnection::label).toList();
      throw usage("the dump has no connection " + connection + "; it has " + known);
    }
    return connection;
  }

  private void writeScene(DumpSet dumpSet, Path file) throws BadInputException {
    List<String> sources = input.names();
    ImportedScene scene = SceneImporter.make(dumpSet, settings, sources);
    SceneDocument document = SceneReader.read(file.toString(), SceneWriter.json(scene.scene()));
    try (ProgressLine progress = new ProgressLine(err()).stage("Checking the scene")) {
      differences = ImportVerifier.differences(scene, dumpSet, progress::progress);
    }
    try {
      for (Path read : Stream.concat(files.stream(), input.paths().stream()).toList()) {
        if (Files.exists(file) && Files.isSameFile(read, file)) {
          throw usage("--scene would overwrite " + read + ", which is being read");
        }
      }
      SceneWriter.save(file, document.json());
    } catch (IOException e) {
      throw new BadInputException(file.toString(), 0, "cannot be written: " + TextFile.reason(e));
    }
    imported = scene;
  }

  private void printJson() throws BadInputException, IOException {
    try (JsonGenerator text =
        new JsonFactory().createGenerator(out()).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
      ImportJson writer = new ImportJson(text, noText);
      text.writeStartObject();
      if (!logs.isEmpty()) {
        text.writeArrayFieldStart("dumps");
        eachDump((log, dump) -> Failable.run(() -> writer.dump(dump)));
        text.writeEndArray();
      }
      if (input.hasSettings()) {
        writer.settings(input);
      }
      if (answer != null) {
        writer.why(answer, history);
      }
      if (imported != null) {
        writer.scene(String.valueOf(sceneFile), imported, differences);
      }
      text.writeEndObject();
    }
    printLine("");
  }

  private void printText() throws BadInputException {
    input.overview().forEach(this::printLine);
    settings.explanation().forEach(this::printLine);
    if (answer == null && imported == null) {
      int[] number = {dumpNumber == null ? 1 : dumpNumber};
      eachDump(
          (log, dump) -> {
            String place = (log == null ? "line " : log.name() + ":") + dump.line();
            formatLine("Dump %d: %s (%s)", number[0]++, dump.title(), place);
            printLine(DumpText.of(dump));
          });
      settings.summary().forEach(this::printLine);
    }
    if (imported == null) {
      settings.assumed().forEach(guess -> printLine("Assumed: " + guess));
    }
    settings.warnings().forEach(fault -> printLine("Warning: " + fault));
    settings.unread().forEach(fault -> printLine("Left out: " + fault));
    if (answer != null) {
      answer.lines().forEach(this::printLine);
    }
    if (imported != null) {
      printLine("Wrote " + sceneFile + ".");
      for (String line : imported.assumed()) {
        String cut = "… (the scene's description has the rest)";
        printLine("Assumed: " + (line.length() > 300 ? line.substring(0, 300) + cut : line));
      }
      if (imported.tick() > 0) {
        printLine("The logged moment is tick " + imported.tick() + ".");
      }
      printLine(ImportVerifier.verdict(imported, differences));
      for (DumpDifference each : differences == null ? List.<DumpDifference>of() : differences) {
        formatLine(
            "  %s: in the dump, %s; in the simulation, %s",
            each.subject(), each.left(), each.right());
      }
    }
  }

  /** Stops early if the output is closed, as with {@code | head}. */
  private void eachDump(BiConsumer<@Nullable LogSource, Dump> print) throws BadInputException {
    if (chosen != null) {
      print.accept(null, chosen);
      return;
    }
    for (LogSource log : logs) {
      try (ProgressLine progress = ProgressLine.besideOutput(err()).stage("Reading")) {
        LogScanner.readPlaced(
            log,
            progress::progress,
            dump -> {
              print.accept(log, dump);
              return !out().checkError();
            });
      }
    }
  }
}
