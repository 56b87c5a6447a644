package repscope.replication.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.testing.Run;

class LyraPresetTest {
  /** Counts the ticks, once all have arrived, in which the first client lacks some PlayerState. */
  private static long gaps(int players) {
    String clients =
        IntStream.range(0, players)
            .mapToObj(i -> "{'name':'C" + i + "'}")
            .collect(Collectors.joining(","));
    String states =
        IntStream.range(0, players)
            .mapToObj(i -> "{'name':'S" + i + "','class':'PlayerState','owner':'C" + i + "'}")
            .collect(Collectors.joining(","));
    Run run =
        Run.of("'version':2,'graph':'lyra','clients':[" + clients + "],'actors':[" + states + "]")
            .ticks(20);
    return IntStream.range(0, 40).filter(i -> run.tick().has("C0").size() < players).count();
  }

  @Test
  void fromFifteenPlayersARoundOutlastsTheTimeout() {
    assertThat(gaps(14)).isZero();
    assertThat(gaps(15)).isPositive();
  }
}
