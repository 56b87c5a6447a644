package repscope.io.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.ReplayProgress;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.replication.registry.GraphPresets;
import repscope.sim.ExpectationChecker;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplayDivergence;
import repscope.sim.replay.Runs;
import repscope.sim.replay.Take;

class RecordingFileTest {
  @TempDir Path folder;

  private static OpenedRecording read(String text) throws BadInputException {
    return RecordingReader.read("a.rsrec", text.getBytes(StandardCharsets.UTF_8));
  }

  /** Two takes with non-ASCII text. The second is the current one. */
  /** A command's graph gets its version from the scene only when it runs. */
  private static List<ScriptStep> resolved(Take take, Scene scene) {
    return take.history().steps().stream()
        .map(
            step ->
                step.command() instanceof Command.SetGraph set
                    ? new ScriptStep(
                        step.tick(), new Command.SetGraph(GraphPresets.resolve(set.graph(), scene)))
                    : step)
        .toList();
  }

  private static Recording twoTakes() {
    Recording recording = new Recording(Runs.duel());
    Runs.give(
        recording,
        5,
        new Command.SetProperty("Rogue", null, "Cry", new Value.Text("ö\n\"火\"\u2028")));
    Runs.give(recording, 50, Runs.WOUND, Runs.SHOW);
    recording.seek(80);
    Runs.give(recording, 20, Runs.HIDE);
    recording.seek(70);
    return recording;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void aSavedRunReplaysExactlyWithAllItsTakes(long seed) throws Exception {
    Recording recording = Runs.recorded(seed, 1 << 24);
    Runs.give(recording, 40, new Command.Flush("Nobody"));
    recording.seek(recording.discard());
    Path file = folder.resolve("a.rsrec");
    RecordingWriter.save(file, recording.archive());
    OpenedRecording opened = RecordingReader.read(file);
    assertThat(opened.damage()).isNull();
    assertThat(RecordingWriter.text(opened.archive())).isEqualTo(Files.readString(file));
    assertThat(opened.archive().verify(Runs.TICKS)).isNull();
    assertThat(Runs.straight(opened.archive().asScene(), Runs.TICKS))
        .isEqualTo(Runs.straight(recording.source().asScene(), Runs.TICKS));
    Scene scene = opened.archive().scene();
    assertThat(resolved(opened.archive().takes().get(1), scene))
        .isEqualTo(resolved(recording.take(2), scene));
  }

  @Test
  void aFileCutAtAnyByteOpensUpToItsLastWholeCommandAndSaysSo() throws BadInputException {
    RecordingData archive = twoTakes().archive();
    String text = RecordingWriter.text(archive);
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    int sceneEnd = text.indexOf('\n', text.indexOf('\n') + 1);
    for (int length = 0; length < bytes.length - 1; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      if (length < sceneEnd) {
        assertThatThrownBy(() -> RecordingReader.read("a.rsrec", cut))
            .isInstanceOf(BadInputException.class);
        continue;
      }
      OpenedRecording opened = RecordingReader.read("a.rsrec", cut);
      String left = new String(cut, StandardCharsets.UTF_8);
      long whole =
          left.lines()
              .skip(3)
              .takeWhile(line -> !line.startsWith("{\"take\""))
              .filter(line -> line.contains("\"do\"") && line.endsWith("}"))
              .count();
      assertThat(opened.damage().cause()).contains("cut off", "last whole command");
      assertThat(opened.archive().take().history().steps())
          .isEqualTo(archive.take().history().steps().subList(0, (int) whole));
      assertThat(opened.archive().takes())
          .filteredOn(take -> take.status() == Take.Status.KEPT)
          .hasSize(1);
      if (length % 40 == 0) {
        assertThat(opened.archive().verify(80)).isNull();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\0\0\0",
        "[1]",
        "{\"tick\":50,\"do\":\"fly\"}",
        "{\"tick\":2,\"do\":\"flush\",\"actor\":\"Rogue\"}",
        "{\"take\":2,\"status\":\"kept\",\"ticks\":9}",
        "{\"take\":3,\"status\":\"kept\",\"ticks\":9,\"parent\":3}",
        "{\"from\":40,\"every\":1,\"checksums\":[\"xyz\"]}",
        "{\"end\":true}"
      })
  void aDamagedLineIsNamedAndAllBeforeItOpens(String damage) throws BadInputException {
    List<String> lines =
        new ArrayList<>(RecordingWriter.text(twoTakes().archive()).lines().toList());
    lines.set(6, damage);
    OpenedRecording opened = read(String.join("\n", lines));
    assertThat(opened.damage().toString())
        .startsWith("a.rsrec:7: the recording is damaged here")
        .endsWith("as far as tick 31 of take 2");
    assertThat(opened.archive().take().history().size()).isEqualTo(2);
  }

  @Test
  void aReplayThatDiffersSaysAtWhichTickAndStillOpens() throws BadInputException {
    RecordingData archive =
        read(RecordingWriter.text(twoTakes().archive()).replace("\"value\":40", "\"value\":41"))
            .archive();
    Recording recording = new Recording(archive, 1 << 24);
    assertThat(recording.source().prepare(ReplayProgress.NONE))
        .isEqualTo(new ReplayDivergence(49, 50, false));
    recording.seek(80);
    assertThat(recording.simulation().world().require("Rogue").property("Health").value().show())
        .isEqualTo("41");
    assertThat(read(RecordingWriter.text(recording.archive())).archive().verify(80)).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void itSurvivesBeingSavedAgainOnWindows(String encoding) throws Exception {
    String text = RecordingWriter.text(twoTakes().archive());
    OpenedRecording opened =
        RecordingReader.read(
            "a.rsrec", ("\uFEFF" + text.replace("\n", "\r\n\r\n")).getBytes(encoding));
    assertThat(opened.damage()).isNull();
    assertThat(RecordingWriter.text(opened.archive())).isEqualTo(text);
  }

  @Test
  void aNewerVersionIsRefusedByName() {
    assertThatThrownBy(() -> read("{\"format\":\"repscope-recording\",\"version\":2}\n"))
        .hasMessageContaining("a.rsrec:1: the recording is in format version 2");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void saveAsTestGivesASceneThatPassesEvenAfterACommandThatFailed(long seed)
      throws BadInputException {
    Recording recording = Runs.recorded(seed, 1 << 24);
    Runs.give(recording, 30, new Command.Flush("Nobody"));
    Scene test =
        SceneReader.read(
                "t.json",
                RegressionScene.of("t.json", recording.source(), 100, null, ReplayProgress.NONE))
            .scene();
    assertThat(test.expect()).isNotEmpty();
    assertThat(ExpectationChecker.run(test)).isEmpty();
  }

  @Test
  void aSavedTestFailsWithoutItsCommands() throws BadInputException {
    Scene test =
        SceneReader.read(
                "t.json",
                RegressionScene.of("t.json", twoTakes().source(), 40, null, ReplayProgress.NONE))
            .scene();
    assertThat(test.script()).extracting(ScriptStep::tick).containsExactly(5, 20);
    assertThat(ExpectationChecker.run(test.withScript(test.script().subList(0, 1), test.expect())))
        .singleElement()
        .extracting(ExpectationChecker.Failure::message)
        .asString()
        .startsWith("Blue should lack Rogue");
  }

  @Test
  void onlyARunThatNoWindowHoldsIsOfferedAndToOneWindowAtATime() throws Exception {
    RecoverySlot living = RecoverySlot.create(folder);
    RecordingWriter.save(living.file(), twoTakes().archive());
    assertThat(RecoverySlot.abandoned(folder)).isNull();
    living.close();
    RecoverySlot found = RecoverySlot.abandoned(folder);
    assertThat(RecordingReader.read(found.file()).archive().tick()).isEqualTo(70);
    assertThat(RecoverySlot.abandoned(folder)).isNull();
    found.delete();
    assertThat(folder).isEmptyDirectory();
  }
}
