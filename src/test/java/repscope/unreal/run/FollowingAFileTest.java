package repscope.unreal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static repscope.unreal.run.LogText.*;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.ReplayProgress;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.io.report.TraceLine;
import repscope.model.value.Vec;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;

class FollowingAFileTest {
  @TempDir Path folder;

  private static String line(int tick, String has) {
    return "{'tick':%d,'actors':{'Rock':{'at':[%d,0]}},'clients':{'Ann':{'has':[%s]}}}\n"
        .formatted(tick, tick, has)
        .replace('\'', '"');
  }

  private static RunFile follow(Path path) throws BadInputException {
    return RunFile.open(LogSource.of(path), ReadProgress.NONE);
  }

  private static boolean append(RunFile file, String text) throws Exception {
    Files.writeString(file.source().file(), text, StandardOpenOption.APPEND);
    return file.refresh(ReadProgress.NONE);
  }

  @Test
  void aTornLineWaitsAndABadLineIsNamedOnce() throws Exception {
    String torn = line(3, "");
    RunFile file =
        follow(
            Files.writeString(
                folder.resolve("game.jsonl"),
                line(1, "'Rock'") + "{oops}\n" + torn.substring(0, 30)));
    LoggedRun before = file.requireRun();
    assertThat(before.end()).isEqualTo(1);
    assertThat(
            append(
                file, torn.substring(30) + line(4, "").replace("[4,0]", "[4]") + line(5, "'Rock'")))
        .isTrue();
    assertThat(file.faults()).extracting(BadInputException.Fault::line).containsExactly(2, 4);
    assertThat(file.faults().get(1).cause()).contains("the \"at\" of Rock must be [x, y]");
    LoggedRun run = file.requireRun();
    assertThat(Stream.of(1, 3, 5).map(tick -> run.frame(tick).presence("Ann", "Rock")))
        .containsExactly(Presence.HAS, Presence.LACKS, Presence.HAS);
    assertThat(run.isOfSameRun(before)).isTrue();
    assertThat(before.end()).isEqualTo(1);
    assertThat(file.refresh(ReadProgress.NONE)).isFalse();
  }

  @Test
  void anUnfinishedDumpWaits() throws Exception {
    RunFile file = follow(Files.writeString(folder.resolve("server.log"), ""));
    assertThat(file.latest()).isNull();
    String last = pistol(1204, 1204);
    append(file, pistol(1202, 1203) + last.substring(0, last.length() - 150));
    file.refresh(ReadProgress.NONE);
    assertThat(file.requireRun().end()).isEqualTo(1203);
    append(file, last.substring(last.length() - 150));
    assertThat(file.refresh(ReadProgress.NONE)).isTrue();
    assertThat(file.requireRun().frame(1204).reason("2", "Pistol_0"))
        .isEqualTo(Reason.DISTANCE_CULLED);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void aFileThatGrowsInAnyPiecesEndsAsIfReadAtOnce(int seed) throws Exception {
    StringBuilder whole = new StringBuilder();
    for (int frame = 1198; frame < 1212; frame++) {
      if (frame % 5 == 0) {
        whole.append(
            "Cmd: Net.RepGraph.PrintAllActorInfo\n"
                + infoBanner(frame)
                + global("Pistol_0", new Vec(frame, 0, 0), "")
                + link("Pistol_0", "PlayerController_0", false, frame - 1, frame + 6, false));
      }
      whole.append(frame(frame, 0, "Pistol_0", passed("Pistol_0"))).append(pistol(frame, frame));
    }
    String text = seed % 2 == 0 ? whole.toString() : traceOf(open("server.log", whole.toString()));
    String name = seed % 2 == 0 ? "server.log" : "game.jsonl";
    Random random = new Random(seed);
    int at = random.nextInt(3000);
    RunFile file = follow(Files.writeString(folder.resolve(name), text.substring(0, at)));
    for (int next; at < text.length(); at = next) {
      next = Math.min(text.length(), at + 1 + random.nextInt(200));
      append(file, text.substring(at, next));
      file.refresh(ReadProgress.NONE);
    }
    assertThat(file.runs()).hasSize(1);
    assertThat(file.faults()).isEmpty();
    assertThat(traceOf(file))
        .isEqualTo(traceOf(open(name, text)))
        .isEqualTo(traceOf(open("server.log", whole.toString())));
  }

  private static String traceOf(RunFile file) throws BadInputException {
    StringBuilder text = new StringBuilder();
    file.requireRun()
        .visit(
            0, 9999, ReplayProgress.NONE, frame -> text.append(TraceLine.of(frame)).append('\n'));
    return text.toString();
  }

  @Test
  void aRotatedFileIsReadAgain() throws Exception {
    Path path =
        Files.writeString(folder.resolve("game.jsonl"), line(8, "'Rock'") + line(9, "'Rock'"));
    RunFile file = follow(path);
    LoggedRun old = file.requireRun();
    Files.delete(path);
    assertThat(file.refresh(ReadProgress.NONE)).isFalse();
    Files.writeString(path, line(10, "") + line(11, "") + line(12, ""));
    assertThat(old.frame(9).presence("Ann", "Rock")).isEqualTo(Presence.UNKNOWN);
    assertThat(file.refresh(ReadProgress.NONE)).isTrue();
    assertThat(file.rereads()).isEqualTo(1);
    assertThat(file.requireRun().start()).isEqualTo(10);
    assertThat(file.requireRun().isOfSameRun(old)).isFalse();
  }
}
