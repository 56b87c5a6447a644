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

  @Test
  void fastSendsQueuedCallsAndTearOffsAreShownAndTheirBytesAreCounted() {
    Run run =
        Run.of(
                "'version':2,'graph':'lyra','clients':[{'name':'Red'}],'actors':[{'name':'Hero','class':'Character','velocity':[300,0]}]")
            .ticks(6);
    Traffic fast =
        reader.read(
            run.then("rpc", "'actor':'Hero','name':'Hi','kind':'multicast','reliable':false")
                .tick()
                .sim,
            "Red");
    assertThat(fast.packets().get(0).about("Hero"))
        .extracting(PacketEntry::label)
        .containsExactly("Hero: move to (70, 0, 0)");
    assertThat(run.sim.cost().sends()).isZero();
    assertThat(run.sim.cost().bytes()).isEqualTo(fast.packets().get(0).packet().size());
    assertThat(Traffic.report(fast.rpcs().get(0)).toString())
        .contains("queued: an unreliable multicast leaves with the actor's next send");
    Traffic last = reader.read(run.then("tearOff", "'actor':'Hero'").tick().sim, "Red");
    assertThat(last.packets().get(0).about("Hero"))
        .extracting(PacketEntry::label)
        .contains("Hero: RPC Hi", "Hero: close, torn off (reliable)");
  }
}
