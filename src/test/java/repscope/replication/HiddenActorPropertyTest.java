package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.ChannelState;
import repscope.testing.Fingerprint;
import repscope.testing.Run;

class HiddenActorPropertyTest {
  @Test
  void withItsChannelClosedAHiddenActorChangesNoByteThatTheEnemyIsSent() {
    for (int seed = 1; seed <= 60; seed++) {
      Run quiet = hidden(seed);
      Run busy = hidden(seed);
      assertThat(busy.sim.connection("Blue").channelState(busy.actor("Rogue").id()))
          .isEqualTo(ChannelState.NONE);
      Random random = new Random(seed);
      int bytes = 0;
      boolean ownerSawIt = false;
      for (int tick = 0; tick < 80; tick++) {
        if (random.nextBoolean()) {
          busy.then(
              "move",
              "'actor':'Rogue','at':["
                  + random.nextInt(-40000, 40000)
                  + ","
                  + random.nextInt(-9000, 9000)
                  + "],'velocity':["
                  + random.nextInt(900)
                  + ",0]");
        }
        busy.then(
            "set",
            "'actor':'Rogue','property':'P"
                + random.nextInt(4)
                + "','value':'"
                + "x".repeat(random.nextInt(1500))
                + "'");
        quiet.tick();
        busy.tick();

        assertThat(bytes(busy, "Blue")).as("seed %d", seed).isEqualTo(bytes(quiet, "Blue"));
        bytes += busy.sim.connection("Blue").bytes();
        ownerSawIt |= !bytes(busy, "Red").equals(bytes(quiet, "Red"));
      }
      assertThat(bytes).isPositive();
      assertThat(ownerSawIt).isTrue();
    }
  }

  private static String bytes(Run run, String client) {
    return Fingerprint.bytes(run.sim.connection(client));
  }

  private static Run hidden(int seed) {
    String veiledGrid =
        "{'nodes':[{'name':'Veil','type':'tagFilter','hideTags':['State.Invisible'],'children':[{'name':'Grid','type':'grid'}]},{'name':'Own','type':'connection'}],'routes':[{'to':['Grid']}]}";
    String link =
        "'link':{'latencyMs':"
            + seed % 4 * 40
            + ",'jitterMs':"
            + seed % 3 * 30
            + ",'loss':"
            + seed % 5 * 0.05
            + "}";
    return Run.of(
            "'seed':"
                + seed
                + ",'graph':"
                + (seed % 2 == 0 ? "'invisibility'" : veiledGrid)
                + ",'clients':[{'name':'Red','pawn':'Rogue',"
                + link
                + "},{'name':'Blue','pawn':'Guard',"
                + link
                + "}],"
                + "'actors':[{'name':'Rogue','class':'Character'},{'name':'Guard','class':'Character','velocity':[90,0]},{'name':'Cart','velocity':[0,200]},{'name':'Dog','velocity':[50,50]}]")
        .ticks(20)
        .then("addTag", "'actor':'Rogue','tag':'State.Invisible'")
        .ticks(70);
  }
}
