package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Reason;
import repscope.model.value.Value;
import repscope.model.world.Problem;
import repscope.net.wire.PacketContents;
import repscope.testing.Run;

class BandwidthTest {
  private static Run crowd(int bytesPerSecond) {
    return Run.of(
        "'graph':{'nodes':[{'name':'All','type':'actorList'}],'routes':[{'to':['All']}]},'clients':[{'name':'Eye','link':{'bytesPerSecond':"
            + bytesPerSecond
            + "}}],"
            + "'crowds':{'actors':[{'name':'Cart','count':40,'area':[[0,0],[5000,5000]],'speed':300}]}");
  }

  @Test
  void aStarvedLinkKeepsToItsBudgetAndStillServesEveryActorInTurn() {
    Run run = crowd(1500);
    int bytes = 0;
    for (int tick = 0; tick < 300; tick++) {
      bytes += run.tick().sim.connection("Eye").bytes();
    }

    assertThat(bytes).isBetween(14_500, 15_050);
    assertThat(run.has("Eye")).hasSize(40);
    assertThat(run.sim.connection("Eye").candidates())
        .extracting(Candidate::outcome)
        .contains(Reason.SENT, Reason.STARVED);
    assertThat(run.problemCodes()).containsExactly(Problem.Code.LINK_STARVED);
  }

  @Test
  void onlyTheFirstCandidateIsSentWhileTheLinkIsInDebt() {
    Run run =
        Run.of(
                "'clients':[{'name':'Eye','link':{'bytesPerSecond':3000}}],'actors':[{'name':'Book','class':'GameState','properties':{'Text':'"
                    + "x".repeat(1000)
                    + "'}},{'name':'Cart','class':'GameState'}]")
            .ticks(1);
    assertThat(run.has("Eye")).containsExactly("Book");
    assertThat(run.sim.reason("Eye", "Cart")).isEqualTo(Reason.STARVED);

    for (int tick = 2; tick <= 10; tick++) {
      ConnectionView eye = run.tick().sim.connection("Eye");
      assertThat(eye.sentCount()).isEqualTo(Math.min(1, eye.candidates().size()));
    }
    assertThat(run.has("Eye")).containsExactly("Book", "Cart");
    run.ticks(5);
    assertThat(IntStream.range(0, 3).map(i -> run.tick().sim.connection("Eye").sentCount()).sum())
        .isEqualTo(2);
  }

  @Test
  void aSendWithNothingChangedCostsNoBytes() {
    Run run =
        Run.of(
                "'clients':[{'name':'Eye','pawn':'Me'}],'actors':[{'name':'Me','properties':{'Health':1}}]")
            .ticks(3)
            .then("set", "'actor':'Me','property':'Health','value':1")
            .tick();

    assertThat(run.sent("Eye")).containsExactly("Me");
    assertThat(run.sim.connection("Eye").bytes()).isZero();
  }

  @Test
  void anActorLargerThanAPacketArrivesWholeOverALossyLink() {
    String text = "é∑".repeat(4000);
    Run run =
        Run.of(
                "'clients':[{'name':'Eye','link':{'latencyMs':50,'jitterMs':60,'loss':0.3}}],'actors':[{'name':'Book','class':'GameState','properties':{'Text':'"
                    + text
                    + "'}}]")
            .ticks(120);

    assertThat(run.copyOn("Eye", "Book").value("Text")).isEqualTo(new Value.Text(text));
    assertThat(run.sim.connection("Eye").packets())
        .allMatch(packet -> packet.size() <= 1024)
        .extracting(SentPacket::fate)
        .contains(SentPacket.Fate.LOST, SentPacket.Fate.ACKNOWLEDGED);
  }

  @Test
  void aPacketOpensIntoEntriesThatAccountForEveryByte() {
    Run run =
        Run.of(
                "'clients':[{'name':'Eye'}],'actors':[{'name':'Bag','class':'GameState','subobjects':[{'name':'Potion','properties':{'Charges':3}}]}]")
            .tick();
    List<SentPacket> packets = run.sim.connection("Eye").packets();
    List<PacketEntry> entries = PacketContents.of(packets.get(0), packets, run.sim.world());

    assertThat(entries.stream().mapToInt(PacketEntry::bytes).sum())
        .isEqualTo(packets.get(0).size());
    PacketEntry charges = entries.get(1).children().get(2).children().get(0);
    assertThat(charges.label()).isEqualTo("Charges = 3");
    assertThat(new String(packets.get(0).bytes(), charges.offset() + 2, 7, StandardCharsets.UTF_8))
        .isEqualTo("Charges");
  }
}
