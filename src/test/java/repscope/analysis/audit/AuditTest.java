package repscope.analysis.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.testing.RandomScenes;
import repscope.testing.Run;

class AuditTest {
  private static final String CAST =
      "'clients':[{'name':'Red','pawn':'Rogue','team':'R'},{'name':'Blue','pawn':'Guard','team':'B'}],'actors':[{'name':'Rogue','class':'Character','velocity':[300,0]},{'name':'Guard','class':'Character'}";
  private static final String HIDE =
      "],'script':[{'tick':10,'do':'addTag','actor':'Rogue','tag':'State.Invisible'}";

  private static LeakAudit audit(String graph, String actors, String steps) {
    return LeakAudit.of(
        Playback.of(Run.scene("'graph':" + graph + "," + CAST + actors + HIDE + steps + "]")), 40);
  }

  @Test
  void aStaleCopyIsANoteAndNotALeak() {
    LeakAudit audit = audit("'invisibility'", "", "");

    assertThat(audit.leaks()).isEmpty();
    assertThat(audit.notes())
        .containsExactly(new Leak("Blue", "Rogue", "Rogue", 10, 15, Leak.Kind.STALE_COPY));
  }

  @Test
  void whatWasAlreadyOnItsWayIsNoLeakButALaterMulticastIs() {
    LeakAudit audit =
        audit(
            "'invisibility'",
            "",
            ",{'tick':1,'do':'setClient','client':'Blue','link':{'latencyMs':100}},{'tick':9,'do':'rpc','actor':'Rogue','name':'Early','kind':'multicast'},{'tick':30,'do':'rpc','actor':'Rogue','name':'Step','kind':'multicast'}");

    assertThat(audit.leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Rogue", 33, 33, Leak.Kind.RPC));
  }

  @Test
  void anOwnedActorLeaksThroughAnyChainOfOwners() {
    assertThat(
            audit(
                    "'invisibility'",
                    ",{'name':'Bag','owner':'Rogue','at':[90000,0]},{'name':'Bell','owner':'Bag'}",
                    "")
                .leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Bell", 10, 40, Leak.Kind.OWNED_ACTOR));
  }

  @Test
  void anotherNodeLeaks() {
    String graph =
        "{'nodes':[{'name':'Veil','type':'tagFilter','hideTags':['State.Invisible']},{'name':'Grid','type':'grid'}],'routes':[{'to':['Veil','Grid']}]}";

    assertThat(audit(graph, "", "").leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Rogue", 10, 40, Leak.Kind.OTHER_NODE));
  }

  @Test
  void aSwappedGraphLeaksUntilTheTagGoes() {
    LeakAudit audit =
        audit(
            "'invisibility'",
            "",
            ",{'tick':20,'do':'setGraph','graph':'legacy'},{'tick':30,'do':'removeTag','actor':'Rogue','tag':'State.Invisible'}");

    assertThat(audit.leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Rogue", 20, 29, Leak.Kind.GRAPH_SWAPPED));
  }

  @Test
  void aTeamNodeHidesOnlyWhatNoOtherNodeOffers() {
    assertThat(
            audit(
                    "{'nodes':[{'name':'Squad','type':'team'},{'name':'Grid','type':'grid'}],'routes':[{'to':['Squad','Grid']}]}",
                    "",
                    "")
                .leaks())
        .isEmpty();
    assertThat(audit("'teams'", "", ",{'tick':20,'do':'setGraph','graph':'legacy'}").leaks())
        .extracting(Leak::client, Leak::via)
        .containsExactly(tuple("Red", "Guard"), tuple("Blue", "Rogue"));
  }

  @Test
  void anActorDestroyedBeforeItsBytesArriveStillLeaks() {
    LeakAudit audit =
        audit(
            "'invisibility'",
            "",
            ",{'tick':1,'do':'setClient','client':'Blue','link':{'latencyMs':200}},{'tick':20,'do':'spawn','name':'Flash','class':'GameState','owner':'Rogue','lifespanTicks':2}");

    assertThat(audit.leaks()).extracting(Leak::via, Leak::from).containsExactly(tuple("Flash", 26));
  }

  @Test
  void aFollowerLeaksEvenToItsOwnOwner() {
    assertThat(
            audit("'invisibility'", ",{'name':'Mark','owner':'Blue','follows':'Rogue'}", "")
                .leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Mark", 10, 40, Leak.Kind.FOLLOWER));
  }

  private static LeakAudit inVersion2(String members) {
    return LeakAudit.of(Playback.of(Run.scene("'version':2," + members)), 40);
  }

  @Test
  void aHiddenActorLeaksThroughTheMapUntilItLeavesItsPlace() {
    LeakAudit audit =
        inVersion2(
            "'graph':'invisibility','clients':[{'name':'Blue'}],'actors':[{'name':'Mine','class':'Character','placed':true,'initialDormancy':true,'tags':['State.Invisible']},{'name':'Wire','placed':true,'owner':'Mine','at':[90000,0]}],'script':[{'tick':20,'do':'move','actor':'Mine','at':[5,0]},{'tick':20,'do':'flush','actor':'Mine'}]");
    assertThat(audit.leaks())
        .containsExactly(new Leak("Blue", "Mine", "Mine", 1, 19, Leak.Kind.FROM_MAP));
    assertThat(audit.notes())
        .containsExactly(new Leak("Blue", "Mine", "Mine", 20, 40, Leak.Kind.STALE_COPY));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'invisibility'", "'teams'"})
  void aHiddenViewTargetLeaks(String graph) {
    assertThat(
            audit(
                    graph,
                    "",
                    ",{'tick':20,'do':'setClient','client':'Blue','viewTarget':'Rogue'},{'tick':25,'do':'addTag','actor':'Guard','tag':'Other'},{'tick':30,'do':'setClient','client':'Blue','viewTarget':null}")
                .leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Rogue", 20, 29, Leak.Kind.VIEW_TARGET));
  }

  @Test
  void aTearOffLeaksOnlyWhileTheHiddenActorsChannelIsStillOpen() {
    String tearOff = ",{'tick':%d,'do':'tearOff','actor':'Rogue'}";
    assertThat(audit("'invisibility'", "", tearOff.formatted(10)).leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Rogue", 10, 10, Leak.Kind.TEAR_OFF));
    assertThat(audit("'invisibility'", "", tearOff.formatted(9)).leaks()).isEmpty();
    assertThat(audit("'invisibility'", "", tearOff.formatted(20)).leaks()).isEmpty();
    assertThat(
            audit(
                    "'invisibility'",
                    "",
                    tearOff.formatted(12)
                        + ",{'tick':12,'do':'removeTag','actor':'Rogue','tag':'State.Invisible'}")
                .leaks())
        .isEmpty();
  }

  @Test
  void theFastPathLeaksBeyondTheCullDistanceUnlessTheGridIsUnderTheFilter() {
    String veil =
        "{'name':'Veil','type':'tagFilter','updatesPlaces':true,'hideTags':['State.Invisible']";
    String grid = "{'name':'Grid','type':'grid','fastPath':true}";
    String scene =
        "'graph':{'nodes':[%s],'routes':[{'to':[%s]}]},'classes':{'Actor':{'fastShared':true,'cullDistance':1000,'channelTimeout':0}},'clients':[{'name':'Blue'}],'actors':[{'name':'Rogue','at':[500,0],'velocity':[3000,0]}"
            + HIDE
            + "]";
    assertThat(inVersion2(scene.formatted(veil + "}," + grid, "'Veil','Grid'")).leaks())
        .singleElement()
        .satisfies(
            leak -> {
              assertThat(leak.kind()).isEqualTo(Leak.Kind.FAST_PATH);
              assertThat(leak.to() - leak.from()).isGreaterThan(27);
            });
    assertThat(inVersion2(scene.formatted(veil + ",'children':[" + grid + "]}", "'Grid'")).leaks())
        .isEmpty();
  }

  @Test
  void theLegacyDriverGoesOnLeakingAnActorThatIsOutOfRange() {
    assertThat(
            audit(
                    "'invisibility'",
                    "",
                    ",{'tick':20,'do':'setGraph','graph':'legacy'},{'tick':25,'do':'move','actor':'Rogue','at':[90000,0]}")
                .leaks())
        .containsExactly(new Leak("Blue", "Rogue", "Rogue", 20, 40, Leak.Kind.GRAPH_SWAPPED));
  }

  @Test
  void aNetGroupDoesNotCarryAHiddenActorsSubobjectOrItsRpcs() {
    assertThat(
            audit(
                    "'invisibility'",
                    "",
                    ",{'tick':11,'do':'addSubobject','actor':'Rogue','subobject':{'name':'Plan','netGroups':['Spies']}},{'tick':12,'do':'setClient','client':'Blue','netGroups':['Spies']},{'tick':20,'do':'setClient','client':'Blue','netGroups':[]},{'tick':25,'do':'rpc','actor':'Rogue','subobject':'Plan','name':'Go','kind':'multicast'}")
                .leaks())
        .isEmpty();
  }

  @Test
  void aClientThatReceivesNewDataOnAHiddenActorIsAlwaysReportedInRandomScenes() {
    for (int seed = 0; seed < 150; seed++) {
      Simulation sim = new Simulation(RandomScenes.scene(seed));
      LeakAudit audit = new LeakAudit(sim.scene());
      while (audit.canHide() && sim.tick() < 120) {
        sim.step();
        audit.observe(sim);
        BiPredicate<Player, Actor> hides = sim.hiddenByScene();
        for (ConnectionView connection : sim.connections()) {
          Player player = connection.player();
          for (Actor actor : sim.world().actors()) {
            ReplicaView copy = connection.client().replica(actor.id());
            if (copy != null
                && copy.updatedAt() == sim.tick()
                && actor.connection() != player.index()
                && actor.id() != player.pawn()
                && hides.test(player, actor)) {
              assertThat(audit.leaks())
                  .as("seed %d, tick %d, %s to %s", seed, sim.tick(), actor.name(), player.name())
                  .anyMatch(
                      leak ->
                          leak.to() == sim.tick()
                              && leak.client().equals(player.name())
                              && leak.via().equals(actor.name()));
            }
          }
        }
      }
    }
  }
}
