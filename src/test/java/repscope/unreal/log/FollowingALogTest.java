package repscope.unreal.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.unreal.dump.Dump;

class FollowingALogTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aLogThatGrowsByAnyStepsEndsAsIfReadAtOnce(String charset)
      throws IOException, BadInputException {
    byte[] all =
        (Logs.ALL + Logs.TREE + Logs.TREE + Logs.PRINT_ALL).replace("\n", "\r\n").getBytes(charset);
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      Path file = Files.write(folder.resolve("server.log"), new byte[0]);
      LogIndex index = LogIndex.of(LogSource.of(file), ReadProgress.NONE);
      for (int at = 0, next; at < all.length; at = next) {
        next = Math.min(all.length, at + 1 + random.nextInt(200));
        Files.write(file, Arrays.copyOfRange(all, at, next), StandardOpenOption.APPEND);
        index = index.refreshed(ReadProgress.NONE);
      }
      assertThat(index.restarts()).isZero();
      assertThat(loadAll(index)).as("seed %d", seed).isEqualTo(Logs.dumps(all));
      assertThat(index.refreshed(ReadProgress.NONE)).isSameAs(index);
    }
  }

  @Test
  void truncationAndRotationStartOver() throws IOException, BadInputException {
    Path file = Files.writeString(folder.resolve("server.log"), Logs.PRINT_ALL);
    LogIndex first = LogIndex.of(LogSource.of(file), ReadProgress.NONE);
    Files.writeString(file, Logs.ROUTING);
    LogIndex truncated = first.refreshed(ReadProgress.NONE);
    assertThat(truncated.entries())
        .extracting(LogIndex.Entry::title)
        .containsExactly("PrintRouting");
    assertThatThrownBy(() -> first.load(0)).hasMessageContaining("truncated or replaced");

    Files.move(file, folder.resolve("server-backup.log"));
    assertThat(truncated.refreshed(ReadProgress.NONE)).isSameAs(truncated);
    Files.writeString(file, "\0".repeat(9000) + Logs.ACTOR_INFO);
    LogIndex rotated = truncated.refreshed(ReadProgress.NONE);
    assertThat(rotated.restarts()).isEqualTo(2);
    assertThat(rotated.load(0).actors()).hasSize(8);
  }

  @Test
  void readingReportsProgressAndCanBeCancelled() throws BadInputException {
    LogSource log = LogSource.of("big.log", Logs.ALL.repeat(60));
    List<Double> seen = new ArrayList<>();
    assertThat(LogIndex.of(log, seen::add).entries()).hasSize(180);
    assertThat(seen).isSorted().hasSizeGreaterThan(4);
    ReadProgress cancelling =
        done -> {
          if (done >= 0.5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> LogIndex.of(log, cancelling))
        .isInstanceOf(CancellationException.class);
  }

  private static List<Dump> loadAll(LogIndex index) throws BadInputException {
    List<Dump> dumps = new ArrayList<>();
    for (int i = 0; i < index.entries().size(); i++) {
      dumps.add(index.load(i));
    }
    return dumps;
  }
}
