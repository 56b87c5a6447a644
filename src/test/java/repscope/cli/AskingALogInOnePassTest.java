package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import repscope.analysis.why.LoggedHistory;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;

class AskingALogInOnePassTest {
  private static final Path LOG = Path.of("src/test/resources/cases/import/thirty-frames.log");
  @TempDir Path folder;

  @Test
  void theHistoryIsThatOfASecondReading() throws Exception {
    LoggedRun run = RunFile.open(LogSource.of(LOG), ReadProgress.NONE).requireRun();
    for (String actor : run.actorNames()) {
      for (int tick : List.of(run.start(), 917, run.end())) {
        String expected = LoggedHistory.of(run, tick, "PlayerController_0", actor).sentence();
        assertThat(
                Invocation.of(
                        "why", LOG, "--tick", tick, "--client", "0", "--actor", actor, "--json")
                    .out())
            .contains("\"sentence\": \"" + expected + "\"");
      }
      assertThat(
              Invocation.of("import", LOG, "--actor", actor, "--json")
                  .json()
                  .get(0)
                  .at("/why/history/sentence")
                  .asText())
          .isEqualTo(LoggedHistory.of(run, run.end(), "PlayerController_0", actor).sentence());
    }
  }

  @Test
  void anIndexMeansTheConnectionThatHasItInTheAskedFrame() throws Exception {
    Path trace =
        Files.writeString(
            folder.resolve("game.jsonl"),
"""
{"tick":1,"actors":{"Rock":{}},"clients":{"Ann":{"has":[]},"Bob":{"has":["Rock"]}}}
{"tick":2,"actors":{"Rock":{}},"clients":{"Bob":{"has":["Rock"]}}}
{"tick":3,"actors":{"Rock":{}},"clients":{"Bob":{"has":[]}}}
""");
    assertThat(Invocation.of("why", trace, "--client", "0", "--actor", "Rock").out())
        .contains("Bob lacks Rock", "lost at frame 3", "in 2 of 3 frames");
    assertThat(Invocation.of("import", trace).err()).contains("is a trace");
  }
}
