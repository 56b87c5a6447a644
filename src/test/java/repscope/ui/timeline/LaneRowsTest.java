package repscope.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.replay.Lane;

class LaneRowsTest {
  private static final LaneRows.Members CROWD =
      new LaneRows.Members(
          IntStream.rangeClosed(1, 100).mapToObj(i -> "Bot" + i).toList(),
          IntStream.rangeClosed(1, 50_000).mapToObj(i -> "Rock" + i).toList());

  @Test
  void largeGroupsStartClosedAndAnOpenOneListsItsPairs() {
    LaneRows rows = new LaneRows(CROWD, true, "", Set.of("Bot2"));
    assertThat(rows.size()).isEqualTo(50_100);
    assertThat(rows.page(50_001, 2))
        .extracting(LaneRows.Row::lane)
        .containsExactly(new Lane("Bot2", "Rock50000"), new Lane("Bot3", null));
    assertThat(rows.indexOf(new Lane("Bot2", "Rock7"))).isEqualTo(8);
  }

  @Test
  void aSearchNarrowsClientsAndActorsAlike() {
    assertThat(new LaneRows(CROWD, false, "rock49999 bot77", Set.of()).page(0, 9))
        .extracting(LaneRows.Row::lane)
        .containsExactly(new Lane(null, "Rock49999"), new Lane("Bot77", "Rock49999"));
    assertThat(new LaneRows(CROWD, false, "tree", Set.of()).size()).isZero();
  }
}
