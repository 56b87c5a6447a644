package repscope.ui.panels.packets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.SentPacket;
import repscope.testing.Run;

class TrafficTest {
  private static final String SCENE =
      "'clients':[{'name':'Red','link':{'latencyMs':100}},{'name':'Blue','link':{'loss':1}}],'actors':[{'name':'Cart','velocity':[300,0]},{'name':'Rock'}]";

  private final TrafficReader reader = new TrafficReader();

  @Test
  void heldPacketsStillLearnTheirFate() {
    Run run = Run.of(SCENE).ticks(2);
    Traffic held = reader.read(run.sim, "Red");
    assertThat(held.packets()).isNotEmpty().allMatch(row -> row.fate() == SentPacket.Fate.SENT);
    Traffic later = held.heldAgainst(reader.read(run.ticks(12).sim, "Red"));
    assertThat(later.packets())
        .hasSameSizeAs(held.packets())
        .allMatch(row -> row.fate() == SentPacket.Fate.ACKNOWLEDGED);
  }

  @Test
  void theFilterKeepsOnlyPacketsAndEntriesAboutTheActor() {
    Traffic traffic = reader.read(Run.of(SCENE).ticks(20).sim, "Red");
    List<PacketRow> rows = traffic.packetsAbout("ROC");
    assertThat(rows).isNotEmpty().hasSizeLessThan(traffic.packets().size());
    assertThat(rows.get(0).about("ROC")).extracting(PacketEntry::actor).containsOnly("Rock");
  }

  @Test
  void anotherConnectionIsAnotherSourceWithItsOwnFates() {
    Run run = Run.of(SCENE).ticks(5);
    Traffic first = reader.read(run.sim, null);
    Traffic blue = reader.read(run.sim, "blue");
    assertThat(first.client()).isEqualTo("Red");
    assertThat(blue.source()).isNotEqualTo(first.source());
    assertThat(blue.packets()).isNotEmpty().allMatch(row -> row.fate() == SentPacket.Fate.LOST);
  }
}
