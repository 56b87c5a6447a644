package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.testing.Run;

class PresenceTest {
  private static List<Presence> watch(Run run, int ticks) {
    return IntStream.range(0, ticks).mapToObj(i -> run.tick().sim.presence("Eye", "Cart")).toList();
  }

  @Test
  void aCopyThatWaitsForItsBucketIsNotStaleAndOneOutOfRangeIsSteadilyStale() {
    Run run = Run.of("'clients':[{'name':'Eye'}],'actors':[{'name':'Cart','at':[100,0]}]").ticks(3);
    assertThat(watch(run, 6)).containsOnly(Presence.HAS);

    run.then("move", "'actor':'Cart','at':[11000,11000]");
    assertThat(watch(run, 6)).containsOnly(Presence.STALE);
    assertThat(watch(run, 2)).containsOnly(Presence.LACKS);
  }

  @Test
  void aDormantCopyTurnsStaleWhenItsActorIsWokenFarAway() {
    Run run =
        Run.of("'clients':[{'name':'Eye'}],'actors':[{'name':'Cart','dormant':true}]").ticks(2);
    assertThat(watch(run.then("setClient", "'client':'Eye','viewAt':[90000,0]"), 20))
        .containsOnly(Presence.DORMANT);

    assertThat(watch(run.then("setDormant", "'actor':'Cart','dormant':false"), 20))
        .containsOnly(Presence.STALE);
    assertThat(watch(run.then("destroy", "'actor':'Cart'"), 1)).containsOnly(Presence.LACKS);
  }

  @Test
  void aClientThatNeverHadAnActorHearsNothingOfItsDestruction() {
    Run run =
        Run.of("'clients':[{'name':'Eye'}],'actors':[{'name':'Cart','at':[90000,0]}]")
            .ticks(3)
            .then("destroy", "'actor':'Cart'")
            .tick();

    assertThat(run.sim.connection("Eye").packets()).isEmpty();
    assertThat(run.sim.reason("Eye", "Cart")).isEqualTo(Reason.DESTROYED);
  }

  @Test
  void afterASwapChannelsTimeOutByTheNewDriversRule() {
    Run run =
        Run.of(
                "'graph':'legacy','clients':[{'name':'Eye'}],'actors':[{'name':'Cart','class':'Character','tags':['State.Invisible']}]")
            .ticks(5)
            .then("setGraph", "'graph':'invisibility'");

    assertThat(watch(run, 6)).containsOnly(Presence.STALE);
    assertThat(watch(run, 1)).containsOnly(Presence.LACKS);
  }

  @Test
  void aSlowerRateDoesNotCloseTheChannelOfAnActorInRange() {
    Run run =
        Run.of("'clients':[{'name':'Eye'}],'actors':[{'name':'Cart'}]")
            .ticks(9)
            .then("setClass", "'class':'Actor','updateHz':1");

    assertThat(watch(run, 70)).containsOnly(Presence.HAS);
  }

  @Test
  void aLongChainOfDependentsIsSentInOrder() {
    String chain =
        IntStream.range(1, 6000)
            .mapToObj(i -> ",{'name':'L" + i + "','dependsOn':'L" + (i - 1) + "'}")
            .collect(Collectors.joining());
    Run run = Run.of("'clients':[{'name':'Eye'}],'actors':[{'name':'L0'}" + chain + "]").ticks(3);

    assertThat(run.sent("Eye")).hasSize(6000).startsWith("L0", "L1", "L2");
    assertThat(run.sim.presence("Eye", "L5999")).isEqualTo(Presence.HAS);
  }
}
