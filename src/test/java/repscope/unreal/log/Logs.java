package repscope.unreal.log;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import repscope.io.file.BadInputException;
import repscope.unreal.ImportJson;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.ini.IniReader;

/** The sample logs, and short ways to read them. */
public final class Logs {
  public static final String PRINT_ALL = text("print-all.log");
  public static final String ACTOR_INFO = text("actor-info.log");
  public static final String ROUTING = text("routing.log");
  public static final String ALL = PRINT_ALL + ACTOR_INFO + ROUTING;
  public static final String GAME_INI = text("DefaultGame.ini");

  /** The tree of {@link #PRINT_ALL}, with no command, banner or results. */
  public static final String TREE =
      PRINT_ALL.substring(
          PRINT_ALL.indexOf("ReplicationGraphNode"), PRINT_ALL.indexOf("[3 Skipped"));

  private Logs() {}

  static List<Dump> dumps(String log) {
    return dumps(log.getBytes(StandardCharsets.UTF_8));
  }

  static List<Dump> dumps(byte[] log) {
    List<Dump> dumps = new ArrayList<>();
    try {
      LogScanner.read(LogSource.of("test.log", log), dumps::add);
    } catch (BadInputException e) {
      throw new AssertionError(e);
    }
    return dumps;
  }

  public static Dump dump(String log) {
    List<Dump> dumps = dumps(log);
    assertThat(dumps).as(log).hasSize(1);
    return dumps.get(0);
  }

  public static DumpSet dumpSet(String log) throws BadInputException {
    LogIndex index = LogIndex.of(LogSource.of("test.log", log), ReadProgress.NONE);
    return index.dumpSet(index.latest());
  }

  public static GameSettings settings(String... files) throws BadInputException {
    return IniReader.read(
        IntStream.range(0, files.length)
            .mapToObj(i -> LogSource.of(i + ".ini", files[i]))
            .toList());
  }

  /** What the dumps say, without where they were found or the lines that lay among them. */
  static List<List<Object>> meaning(List<Dump> dumps) {
    return dumps.stream()
        .map(
            d ->
                Arrays.<Object>asList(
                    d.kind(),
                    d.frame(),
                    d.roots(),
                    d.results(),
                    d.actors(),
                    d.classes(),
                    d.routes(),
                    d.warnings()))
        .toList();
  }

  static String json(List<Dump> dumps) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartArray();
      for (Dump dump : dumps) {
        new ImportJson(json, false).dump(dump);
      }
    }
    return text.toString();
  }

  public static String prefixed(String log, String prefix) {
    return log.lines().map(line -> prefix + line + "\n").collect(Collectors.joining());
  }

  /** One of the logs in {@code cases/import}. */
  public static String ofCase(String name) {
    return resource("/cases/import/" + name);
  }

  private static String text(String name) {
    return resource("/unreal/" + name);
  }

  private static String resource(String path) {
    try (InputStream in = Logs.class.getResourceAsStream(path)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
