package repscope.ui.panels.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.analysis.lanes.Lane;

class LaneRowsTest {
  private static final LaneRows.Members CROWD = crowd(100, 50_000);

  /** Every fifth actor is of the class Ore, and the rest are Stone. */
  private static LaneRows.Members crowd(int clients, int actors) {
    return new LaneRows.Members(
        IntStream.rangeClosed(1, clients).mapToObj(i -> "Bot" + i).toList(),
        IntStream.rangeClosed(1, actors)
            .mapToObj(i -> new LaneRows.Member("Rock" + i, i % 5 == 0 ? "Ore" : "Stone"))
            .toList());
  }

  private static List<String> labels(LaneRows rows, int count) {
    return rows.page(0, count).stream().map(row -> " ".repeat(row.depth()) + row.label()).toList();
  }

  @Test
  void headingsBeginPastAHundredActors() {
    assertThat(labels(new LaneRows(crowd(1, 100), false, "", Map.of()), 3))
        .containsExactly("Rock1", " Bot1", "Rock2");
    assertThat(labels(new LaneRows(crowd(1, 101), false, "", Map.of()), 9))
        .containsExactly("Stone (81)", "Ore (20)");
    assertThat(labels(new LaneRows(crowd(1, 101), true, "", Map.of()), 9))
        .containsExactly("Bot1", " Stone (81)", " Ore (20)");
  }

  @Test
  void anOpenClassOfAClientListsItsPairs() {
    Lane bot = new Lane("Bot2", null);
    LaneRows rows =
        new LaneRows(
            CROWD,
            true,
            "",
            Map.of(new LaneRows.Key(bot, null), true, new LaneRows.Key(bot, "Ore"), true));
    assertThat(rows.size()).isEqualTo(10_102);
    assertThat(labels(rows, 5))
        .containsExactly("Bot1", "Bot2", " Stone (40,000)", " Ore (10,000)", "  Rock5");
    assertThat(rows.page(10_003, 2))
        .extracting(LaneRows.Row::lane)
        .containsExactly(new Lane("Bot2", "Rock50000"), new Lane("Bot3", null));
    assertThat(rows.indexOf(new Lane("Bot2", "Rock10"))).isEqualTo(5);
    assertThat(rows.indexOf(new Lane("Bot2", "Rock7"))).isEqualTo(2);
    assertThat(IntStream.of(5, 3, 1).map(rows::parentOf)).containsExactly(3, 1, -1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void openingWhatHidesALaneReachesItsActor(boolean byClient) {
    Lane lane = new Lane("Bot77", "Rock49995");
    Map<LaneRows.Key, Boolean> folds = new HashMap<>();
    new LaneRows(CROWD, byClient, "", folds).hiding(lane).forEach(key -> folds.put(key, true));
    LaneRows rows = new LaneRows(CROWD, byClient, "", folds);
    assertThat(rows.get(rows.indexOf(lane)).label()).isEqualTo("Rock49995");
    assertThat(rows.hiding(lane)).isEmpty();
  }

  @Test
  void aSearchNarrowsClientsAndActorsAlike() {
    assertThat(new LaneRows(CROWD, false, "rock49999 bot77", Map.of()).page(0, 9))
        .extracting(LaneRows.Row::lane)
        .containsExactly(new Lane(null, "Rock49999"), new Lane("Bot77", "Rock49999"));
    assertThat(new LaneRows(CROWD, false, "tree", Map.of()).size()).isZero();
  }

  @Test
  void aSearchTakesClassesOnlyInALargeScene() {
    assertThat(labels(new LaneRows(CROWD, false, "ore", Map.of()), 3))
        .containsExactly("Ore (10,000)", " Rock5", " Rock10");
    assertThat(new LaneRows(crowd(1, 100), false, "ore", Map.of()).size()).isZero();
  }
}
