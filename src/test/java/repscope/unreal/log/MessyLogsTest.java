package repscope.unreal.log;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.LogNodeText;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpDiff;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.dump.DumpText;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.toscene.ImportedScene;
import repscope.unreal.toscene.SceneImporter;
import repscope.unreal.why.DumpWhy;

class MessyLogsTest {
  private static final String STAMP = "[2031.07.02-18.04.11:007][ 93]";
  private static final List<List<Object>> CLEAN = Logs.meaning(Logs.dumps(Logs.ALL));
  private static final List<String> NOISE =
      List.of(
          "",
          "LogNet: Join succeeded: Mo",
          STAMP + "LogAI:     Idle",
          "LogTemp: Warning: lost the way",
          "Script call stack:",
          "the frame took 41 ms",
          "Cmd: stat fps",
          "LogNet: Connection: closed",
          "LogAI: Idle --> Walk",
          "LogGame: Spawned [3 Actors]",
          "Retrying in 5",
          "Waiting for players...",
          STAMP + "LogReplicationGraph: Warning: Rock_4 has no cull distance");

  @ParameterizedTest
  @ValueSource(
      strings = {
        STAMP,
        STAMP + "LogReplicationGraph: ",
        STAMP + "LogTemp: Warning: ",
        "LogTemp: Display: ",
        "[0012.40][  7]QuarryNet: ",
        "    LogTemp: ",
        "\u001B[0m\u001B[33m" + STAMP + "LogTemp: Warning: ",
        "    "
      })
  void prefixesChangeNothing(String prefix) {
    assertThat(Logs.meaning(Logs.dumps(Logs.prefixed(Logs.ALL, prefix)))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "windows-1252"})
  void encodingsAndLineEndingsChangeNothing(String charset) {
    for (String mark : charset.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
      for (String ending : List.of("\n", "\r\n", "\r", "\r\r\n")) {
        assertThat(
                Logs.meaning(
                    Logs.dumps(
                        (mark + Logs.ALL.replace("\n", ending))
                            .getBytes(Charset.forName(charset)))))
            .isEqualTo(CLEAN);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", STAMP, STAMP + "LogTemp: Warning: ", "LogReplicationGraph: "})
  void unrelatedLinesAnywhereChangeNothing(String prefix) {
    for (int seed = 0; seed < 40; seed++) {
      String log = withNoise(Logs.prefixed(Logs.ALL + Logs.TREE + "\n", prefix), seed);
      assertThat(Logs.meaning(Logs.dumps(log)))
          .as("%s", log)
          .isEqualTo(Logs.meaning(Logs.dumps(Logs.ALL + Logs.TREE)));
    }
  }

  @Test
  void unrelatedLinesChangeNothingInOurOwnPrint() {
    for (int seed = 0; seed < 20; seed++) {
      Simulation run = new Simulation(RandomScenes.scene(seed));
      run.runTo(5);
      assertThat(Logs.dump(withNoise(LogNodeText.of(run.replication().describe()), seed)).roots())
          .as("seed %d", seed)
          .isEqualTo(run.replication().describe());
    }
  }

  private static String withNoise(String clean, int seed) {
    Random random = new Random(seed);
    StringBuilder log = new StringBuilder();
    for (String line : clean.lines().toList()) {
      while (random.nextInt(3) == 0) {
        log.append(NOISE.get(random.nextInt(NOISE.size()))).append('\n');
      }
      log.append(line).append('\n');
    }
    return log.toString();
  }

  @Test
  void aLoneWordAmidATreeIsNoNode() {
    List<String> lines = Logs.TREE.lines().toList();
    for (int at = 0; at <= lines.size(); at++) {
      List<String> log = new ArrayList<>(lines);
      log.add(at, "Done");
      assertThat(Logs.dump(String.join("\n", log) + "\n").roots())
          .as("line %d", at)
          .isEqualTo(Logs.dump(Logs.TREE).roots());
    }
  }

  @Test
  void aLogCutAnywhereSaysNothingThatTheWholeDoesNot() {
    List<Dump> whole = Logs.dumps(Logs.ALL);
    for (int end = 0; end < Logs.ALL.length(); end += 3) {
      List<Dump> cut = Logs.dumps(Logs.ALL.substring(0, end));
      for (int i = 0; i < cut.size(); i++) {
        Dump part = cut.get(i);
        assertThat(whole.get(i).skipped()).as("cut at %d", end).containsAll(part.skipped());
        assertThat(whole.get(i).routes()).containsAll(part.routes());
        assertThat(whole.get(i).passed().stream().map(Dump.Passed::score))
            .containsAll(part.passed().stream().map(Dump.Passed::score).toList());
        if (part.results() != null) {
          assertThat(part.warnings().isEmpty()).isEqualTo(part.passed().size() == 8);
        }
        for (int a = 0; a < part.actors().size(); a++) {
          assertThat(part.actors().get(a).at()).isIn(null, whole.get(i).actors().get(a).at());
          ActorInfo.Settings settings = part.actors().get(a).settings();
          if (settings != null) {
            assertThat(settings.cullDistance())
                .as("cut at %d", end)
                .isEqualTo(whole.get(i).actors().get(a).settings().cullDistance());
          }
        }
      }
    }
  }

  @Test
  void addressesAndAccountIdsGoNowhere() throws IOException, BadInputException {
    String log =
        Logs.ALL
            .replaceFirst("Connection: NULL", "Connection: 198.51.100.23:61001")
            .replace(
                "  Gang_2 (Team 5)",
                """
              Peer [2001:db8::4242]:7777 (slow)
              last heard from 198.51.100.23, UniqueId: SECRET
                Friends [2 Actors] Steam:SECRET 76561190000004242
            Login request: ?Name=SECRET userId: SECRET
            player 0002abcdef0123456789abcdef004242 is secret@example.org
              Gang_2 (Team 5)""");
    ImportedScene made =
        SceneImporter.make(Logs.dumpSet(log), GameSettings.NONE, List.of("198.51.100.23.log"));
    String everything =
        Logs.json(Logs.dumps(log))
            + Logs.dumps(log).stream().map(DumpText::of).toList()
            + SceneWriter.json(made.scene());
    assertThat(everything)
        .contains("last heard from", "Gang_2")
        .doesNotContain("198.51", "61001", "db8", "4242")
        .doesNotContainIgnoringCase("secret");
  }

  @Test
  void mangledLogsAreReadAndTheIndexAgreesWithTheStream() throws IOException, BadInputException {
    List<String> logs =
        List.of(
            Logs.ALL + Logs.TREE,
            Logs.ofCase("two-connections.log"),
            Logs.ofCase("team-node.log") + Logs.ofCase("startup-routing.log") + Logs.ALL);
    for (int seed = 0; seed < 150; seed++) {
      byte[] log = Mangler.mangle(logs.get(seed % logs.size()), new Random(seed));
      List<Dump> dumps = Logs.dumps(log);
      assertThat(new ObjectMapper().readTree(Logs.json(dumps))).hasSize(dumps.size());
      LogIndex index = LogIndex.of(LogSource.of("fuzz.log", log), ReadProgress.NONE);
      assertThat(index.entries()).hasSameSizeAs(dumps);
      for (int i = 0; i < dumps.size(); i++) {
        assertThat(Logs.meaning(List.of(index.load(i))))
            .as("seed %d dump %d", seed, i)
            .isEqualTo(Logs.meaning(List.of(dumps.get(i))));
        DumpSet dumpSet = index.dumpSet(i);
        assertThat(DumpWhy.ask(dumpSet, seed % 3, "Lantern_3").sentence()).contains("Lantern_3");
        assertThat(DumpDiff.ofDumps(dumps.get(i), dumps.get(i))).isEmpty();
        Scene scene = SceneImporter.make(dumpSet, GameSettings.NONE, List.of("fuzz.log")).scene();
        assertThat(SceneReader.read("seed " + seed, SceneWriter.json(scene)).scene().actors())
            .hasSameSizeAs(scene.actors());
      }
    }
  }
}
