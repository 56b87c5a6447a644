package repscope.replication.iris;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.testing.Run;

/** The rules of Iris, on scenes that are small enough to work out by hand. */
class IrisTest {
  private static final String EYE = "'clients':[{'name':'Eye'}],";
  private static final String GOLD = "'classes':{'Box':{'properties':{'Gold':0}}},";

  @ParameterizedTest
  @CsvSource({"sphere,12", "static,4"})
  void anActorThatAlwaysChanges120MetresAwayWithPollPeriod4(String prioritizer, int gap) {
    Run run =
        iris(
                "'classes':[{'class':'Actor','prioritizer':'" + prioritizer + "'}]",
                EYE + "'actors':[{'name':'Far','at':[12000,0],'velocity':[0,30],'updateHz':7}]")
            .ticks(20);
    List<Integer> ticks = ticksSent(run, "Far", 60);
    assertThat(ticks).hasSize(60 / gap);
    assertThat(IntStream.range(1, ticks.size()).map(i -> ticks.get(i) - ticks.get(i - 1)))
        .containsOnly(gap);
  }

  @Test
  void actorsOfOnePeriodArePolledInTurn() {
    Run run =
        iris(
                "",
                EYE
                    + "'actors':[{'name':'A','velocity':[0,30],'updateHz':10},{'name':'B','velocity':[0,30],'updateHz':10}]")
            .tick();
    assertThat(run.tick().sent("Eye")).isEmpty();
    assertThat(reason(run, "B")).isEqualTo(Reason.NOT_POLLED);
    assertThat(run.tick().sent("Eye")).containsExactly("A");
    assertThat(run.tick().sent("Eye")).containsExactly("B");
  }

  @Test
  void aChangeWithNoFlushReachesNobodyNotEvenANewcomer() {
    Run run =
        iris(
                "",
                GOLD
                    + "'clients':[{'name':'Eye','joinTick':5}],'actors':[{'name':'Chest','class':'Box','dormant':true}]")
            .then("set", "'actor':'Chest','property':'Gold','value':9")
            .ticks(9);
    assertThat(run.copyOn("Eye", "Chest").value("Gold").show()).isEqualTo("0");
    assertThat(
            run.then("flush", "'actor':'Chest'").tick().copyOn("Eye", "Chest").value("Gold").show())
        .isEqualTo("9");
  }

  @Test
  void aDormantActorsPlaceIsReadAgainOnlyByAFlush() {
    Run run =
        iris("", EYE + "'actors':[{'name':'Chest','at':[90000,0],'dormant':true}]")
            .tick()
            .then("move", "'actor':'Chest','at':[0,0]")
            .ticks(5);
    assertThat(run.has("Eye")).isEmpty();
    assertThat(run.then("flush", "'actor':'Chest'").tick().has("Eye")).containsExactly("Chest");
  }

  @Test
  void aPlacedActorStaysWithItsLastState() {
    Run run =
        iris("", GOLD + EYE + "'actors':[{'name':'Gate','class':'Box','placed':true}]")
            .tick()
            .then("setClient", "'client':'Eye','viewAt':[90000,0]")
            .ticks(10)
            .then("set", "'actor':'Gate','property':'Gold','value':9")
            .ticks(20);
    assertThat(run.sim.presence("Eye", "Gate")).isEqualTo(Presence.STALE);
    assertThat(run.copyOn("Eye", "Gate").value("Gold").show()).isEqualTo("0");
    assertThat(run.then("destroy", "'actor':'Gate'").tick().has("Eye")).isEmpty();
  }

  @Test
  void theOwnerFilterFollowsAChangeOfOwnerAtOnce() {
    Run run =
        iris(
                "",
                "'clients':[{'name':'Eye'},{'name':'Ear'}],'actors':[{'name':'Pad','class':'PlayerController','owner':'Eye'}]")
            .tick()
            .then("setOwner", "'actor':'Pad','owner':'Ear'")
            .tick();
    assertThat(run.has("Eye")).isEmpty();
    assertThat(run.has("Ear")).containsExactly("Pad");
  }

  @Test
  void anInclusionThatStopsHoldingLeaksSixMoreTicks() {
    Run run =
        iris(
            "'classes':[{'class':'Actor','filter':'notRouted'}],'inclusions':[{'name':'Early','when':'tick <= 3'}]",
            EYE + "'actors':[{'name':'Spy','velocity':[0,30]}]");
    assertThat(ticksSent(run, "Spy", 20)).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
    assertThat(reason(run, "Spy")).isEqualTo(Reason.OUT_OF_SCOPE);
  }

  @Test
  void aDependentIsInScopeWithItsParentAndGoesRightAfterIt() {
    Run run =
        iris(
                "'classes':[{'class':'Box','filter':'notRouted'}]",
                GOLD
                    + EYE
                    + "'actors':[{'name':'Gun','class':'Box','at':[14000,0],'velocity':[0,30],'dependsOn':'Hero'},{'name':'Hero','velocity':[0,30]},{'name':'Other','velocity':[0,30]}]")
            .ticks(2);
    assertThat(run.sent("Eye")).containsExactly("Hero", "Gun", "Other");
  }

  @Test
  void theCountLimiterPicksTheTwoThatWaitedLongestAndTheOwn() {
    String states =
        IntStream.rangeClosed(1, 5)
            .mapToObj(
                n ->
                    "{'name':'S"
                        + n
                        + "','class':'PlayerState','updateHz':30,'velocity':[0,30]"
                        + (n == 5 ? ",'owner':'Eye'}" : "}"))
            .collect(Collectors.joining(","));
    Run run = iris("", EYE + "'actors':[" + states + "]").tick();
    assertThat(run.tick().sent("Eye")).containsExactly("S5", "S3", "S4");
    assertThat(run.tick().sent("Eye")).containsExactly("S5", "S1", "S2");
  }

  @ParameterizedTest
  @CsvSource({
    "-2900,0,1",
    "-9000,0,0.2",
    "-11000,0,0.1",
    "14000,99,1",
    "11500,1000,0.598",
    "11500,6000,0.1"
  })
  void theFieldOfViewFavoursWhatIsAhead(int x, int y, double priority) {
    Run run =
        iris(
                "'classes':[{'class':'Actor','prioritizer':'fieldOfView'}]",
                EYE + "'actors':[{'name':'A','at':[" + x + "," + y + "]}]")
            .tick();
    assertThat(run.sim.connection("Eye").candidates().get(0).distanceTerm())
        .isCloseTo(priority, Offset.offset(0.001));
  }

  @Test
  void aReliableCallIsLostOutOfScopeAndWaitsForPriorityWithin() {
    Run run =
        iris("", EYE + "'actors':[{'name':'Far','at':[12000,0]},{'name':'Out','at':[16000,0]}]")
            .tick()
            .then("rpc", "'actor':'Far','name':'Ring','kind':'multicast'")
            .then("rpc", "'actor':'Out','name':'Lost','kind':'multicast'")
            .ticks(9);
    assertThat(run.rpcs("Eye")).isEmpty();
    assertThat(reason(run, "Far")).isEqualTo(Reason.WAITING_FOR_PRIORITY);
    assertThat(run.tick().rpcs("Eye")).containsExactly("Ring");
    assertThat(run.ticks(20).has("Eye")).containsExactly("Far");
  }

  @Test
  void aQueuedReliableCallArrivesBeforeTheDestroy() {
    Run run =
        iris("", EYE + "'actors':[{'name':'Far','at':[12000,0]}]")
            .tick()
            .then("rpc", "'actor':'Far','name':'Boom','kind':'multicast'")
            .tick()
            .then("destroy", "'actor':'Far'")
            .tick();
    assertThat(run.rpcs("Eye")).containsExactly("Boom");
    assertThat(run.has("Eye")).isEmpty();
  }

  @Test
  void aTickHasAtMostThreePackets() {
    Run run =
        iris("", EYE + "'crowds':{'actors':[{'name':'Rock','count':900,'area':[[0,0],[900,900]]}]}")
            .tick();
    assertThat(run.sim.connection("Eye").newPackets()).hasSize(3);
    assertThat(run.sim.connection("Eye").starvedCount()).isEqualTo(900 - run.has("Eye").size());
    assertThat(run.ticks(9).has("Eye")).hasSize(900);
  }

  @Test
  void aTornOffCopyStaysWithItsLastValues() {
    Run run =
        iris("", GOLD + EYE + "'actors':[{'name':'Body','class':'Box','at':[12000,0]}]")
            .tick()
            .then("set", "'actor':'Body','property':'Gold','value':9")
            .then("tearOff", "'actor':'Body'")
            .tick()
            .then("destroy", "'actor':'Body'")
            .ticks(20);
    assertThat(run.copyOn("Eye", "Body").tornOff()).isTrue();
    assertThat(run.copyOn("Eye", "Body").value("Gold").show()).isEqualTo("9");
  }

  @Test
  void aSwapFromAGraphTakesOverItsCopies() {
    Run run =
        Run.of(
                "'version':2,"
                    + EYE
                    + "'actors':[{'name':'Near'},{'name':'Chest','at':[500,0],'dormant':true,'cullDistance':1000}]")
            .ticks(9)
            .then("setClient", "'client':'Eye','viewAt':[9000,0]")
            .ticks(9);
    assertThat(run.has("Eye")).contains("Chest");
    assertThat(run.then("setGraph", "'graph':'iris'").tick().has("Eye")).containsExactly("Near");
    run.then("setGraph", "'graph':'basic'");
    for (int i = 0; i < 9; i++) {
      assertThat(run.tick().has("Eye")).containsExactly("Near");
    }
  }

  private static Run iris(String settings, String rest) {
    return Run.of("'version':2,'graph':{'iris':{" + settings + "}}," + rest);
  }

  private static Reason reason(Run run, String actor) {
    return run.sim.reason("Eye", actor);
  }

  private static List<Integer> ticksSent(Run run, String actor, int ticks) {
    return IntStream.range(0, ticks)
        .map(i -> run.tick().sent("Eye").contains(actor) ? run.sim.tick() : 0)
        .filter(tick -> tick > 0)
        .boxed()
        .toList();
  }
}
