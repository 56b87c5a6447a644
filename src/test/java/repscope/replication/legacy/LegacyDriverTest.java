package repscope.replication.legacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Reason;
import repscope.testing.Run;

class LegacyDriverTest {
  @Test
  void checksEachDueActorAgainstEachConnectionButNotThoseDormantOnAll() {
    Run run =
        Run.of(
            "'graph':'legacy','clients':[{'name':'A'},{'name':'B'}],'actors':[{'name':'Cart'},{'name':'Game','class':'GameState'},{'name':'Chest','dormant':true}]");

    assertThat(IntStream.range(0, 4).mapToObj(i -> run.tick().sim.cost().relevancyChecks()))
        .containsExactly(6L, 4L, 2L, 4L);
    assertThat(run.sim.reason("A", "Chest")).isEqualTo(Reason.DORMANT);
  }

  @Test
  void ownerRelevancyIsHonouredHereButRoutedNowhereByLyra() {
    String rest =
        "'classes':{'Gun':{'useOwnerRelevancy':true}},'clients':[{'name':'Eye'}],'actors':[{'name':'Near'},{'name':'Far','at':[90000,0]},"
            + "{'name':'NearGun','class':'Gun','owner':'Near','at':[90000,0]},{'name':'FarGun','class':'Gun','owner':'Far'}]";

    assertThat(Run.of("'graph':'legacy'," + rest).tick().has("Eye"))
        .containsExactly("Near", "NearGun");
    assertThat(Run.of("'graph':'lyra'," + rest).ticks(3).sim.reason("Eye", "FarGun"))
        .isEqualTo(Reason.NOT_ROUTED);
  }

  @Test
  void aRelevantActorSlowerThanTheTimeoutKeepsItsChannel() {
    Run run =
        Run.of(
            "'graph':'legacy','classes':{'Slow':{'updateHz':0.1}},'clients':[{'name':'Eye'}],'actors':[{'name':'Sign','class':'Slow'}]");

    assertThat(run.ticks(200).has("Eye")).containsExactly("Sign");
  }

  @Test
  void anActorIsWithheldWithAnOwnerWhoseLevelIsNotLoaded() {
    Run run =
        Run.of(
                "'graph':'legacy','classes':{'Gun':{'useOwnerRelevancy':true}},'clients':[{'name':'Eye'}],'actors':[{'name':'Troll','level':'Cave'},{'name':'Club','class':'Gun','owner':'Troll'}]")
            .tick();

    assertThat(run.sim.reason("Eye", "Club")).isEqualTo(Reason.LEVEL_NOT_LOADED);
  }
}
