package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.analysis.lint.Lint;
import repscope.cli.Invocation;
import repscope.frame.CommandHistory;
import repscope.frame.advice.LintFinding;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.Problem;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.testing.Run;

/** An actor's own team, cull distance, update rate and route, and the steps that change them. */
class OneActorDiffersTest {
  private static final String NODES =
      "'nodes':[{'name':'Grid','type':'grid','buckets':1,'cellSize':2000},{'name':'All','type':'actorList'}]";
  private static final String GRID =
      "'graph':{" + NODES + ",'routes':[{'to':['Grid'],'as':'static'}]},";
  private static final String EYE = "'clients':[{'name':'Eye'}],";
  private static final String TEAMS =
      "'clients':[{'name':'R','team':'Red'},{'name':'B','team':'Blue'},{'name':'B2','team':'Blue'}],";

  @ParameterizedTest
  @ValueSource(strings = {GRID, "'graph':'legacy',", "'graph':'basic',"})
  void anOwnCullDistanceOutlivesChangesOfClassAndGraph(String graph) {
    Run run =
        Run.of(
                graph
                    + EYE
                    + "'actors':[{'name':'Beacon','at':[40000,0],'cullDistance':50000},{'name':'Crate','at':[40000,0]},{'name':'Coin','at':[900,0],'cullDistance':100}]")
            .ticks(3);
    assertThat(run.has("Eye")).containsExactly("Beacon");
    run.then("setClass", "'class':'Actor','cullDistance':2000")
        .then("setGraph", "'graph':'lyra'")
        .ticks(20);
    assertThat(run.has("Eye")).containsExactly("Beacon");
    run.then("setActor", "'actor':'Beacon','cullDistance':null")
        .then("setActor", "'actor':'Coin','cullDistance':null")
        .ticks(20);
    assertThat(run.has("Eye")).containsExactly("Coin");
  }

  @Test
  void aStaticActorThatWasCulledArrivesInTheTickOfItsNewCullDistance() {
    Run run =
        Run.of(GRID + EYE + "'actors':[{'name':'Coin','at':[1900,0],'cullDistance':100}]").ticks(5);
    assertThat(run.has("Eye")).isEmpty();
    assertThat(run.then("setActor", "'actor':'Coin','cullDistance':1950").tick().has("Eye"))
        .containsExactly("Coin");
  }

  @ParameterizedTest
  @ValueSource(strings = {GRID, "'graph':'legacy',"})
  void aSlowerRateKeepsTheChannelOpenAndSparesTheRestOfTheClass(String graph) {
    Run run =
        Run.of(graph + EYE + "'actors':[{'name':'Slow'},{'name':'Fast'}]")
            .ticks(5)
            .then("setActor", "'actor':'Slow','updateHz':1");
    List<Integer> sentAt = new ArrayList<>();
    while (run.sim.tick() < 70) {
      assertThat(run.tick().sent("Eye")).contains("Fast");
      assertThat(run.has("Eye")).contains("Slow");
      if (run.sent("Eye").contains("Slow")) {
        sentAt.add(run.sim.tick());
      }
    }
    assertThat(sentAt).containsExactly(35, 65);
  }

  @Test
  void aMulticastOpensAChannelWithinTheOwnCullDistance() {
    Run run =
        Run.of(
                "'graph':{'nodes':[]},"
                    + EYE
                    + "'actors':[{'name':'Horn','at':[40000,0],'cullDistance':50000}]")
            .tick();
    assertThat(
            run.then("rpc", "'actor':'Horn','name':'Blow','kind':'multicast'").tick().rpcs("Eye"))
        .containsExactly("Blow");
  }

  @Test
  void aTeamNodeReturnsAnActorToItsOwnTeamAndItsOwner() {
    String scene =
        "'graph':{'nodes':[{'name':'T','type':'team','ignoreCull':true}],'routes':[{'to':['T']}]},"
            + TEAMS
            + "'actors':[{'name':'Bot','team':'red'},{'name':'Spy','owner':'B','team':'Red'}]";
    Run run = Run.of(scene).tick();
    assertThat(run.has("R")).containsExactly("Bot", "Spy");
    assertThat(run.has("B")).containsExactly("Spy");
    assertThat(run.has("B2")).isEmpty();
    assertThat(run.copyOn("R", "Bot").team()).isEqualTo("Red");
    assertThat(run.problemCodes()).isEmpty();
    assertThat(Lint.check(Run.scene(scene))).isEmpty();
    run.then("setActor", "'actor':'Spy','team':null")
        .then("setActor", "'actor':'Bot','team':'Blue'")
        .ticks(10);
    assertThat(run.has("R")).isEmpty();
    assertThat(run.has("B2")).containsExactlyInAnyOrder("Bot", "Spy");
    assertThat(run.sim.world().teamOf(run.actor("Spy"))).isEqualTo("Blue");
  }

  @Test
  void aHiddenActorIsRevealedToItsOwnTeam() {
    Run run =
        Run.of(
                "'graph':{'nodes':[{'name':'F','type':'tagFilter','hideTags':['Hid'],'revealToTeam':true}],'routes':[{'to':['F']}]},"
                    + TEAMS
                    + "'actors':[{'name':'Bot','team':'Red','tags':['Hid']}]")
            .tick();
    assertThat(run.has("R")).containsExactly("Bot");
    assertThat(run.has("B")).isEmpty();
  }

  @Test
  void theAuditFindsAnActorWithItsOwnTeamOnAnotherTeam() {
    Scene scene =
        Run.scene(
            "'graph':{'nodes':[{'name':'T','type':'team'}],'routes':[{'to':['T']}]},"
                + TEAMS
                + "'actors':[{'name':'Bot','team':'Blue'}],'script':[{'tick':3,'do':'rpc','actor':'Bot','name':'Shout','kind':'multicast'}]");
    assertThat(LeakAudit.of(new Playback(new Simulation(scene), CommandHistory.EMPTY), 20).leaks())
        .extracting(Leak::client)
        .containsExactly("R");
  }

  @Test
  void aDependentLeavesItsNodesAndKeepsItsCloseTickWhenDropped() {
    Run run =
        Run.of(
                GRID
                    + EYE
                    + "'actors':[{'name':'Holder','at':[9000,0]},{'name':'Gun','at':[9000,0],'cullDistance':100}]")
            .ticks(9);
    assertThat(run.then("setActor", "'actor':'Gun','dependsOn':'Holder'").tick().has("Eye"))
        .contains("Gun");
    assertThat(nodes(run, "Gun")).isEmpty();
    assertThat(run.then("setActor", "'actor':'Gun','dependsOn':null").ticks(6).has("Eye"))
        .contains("Gun");
    assertThat(nodes(run, "Gun")).containsExactly("Grid");
    assertThat(run.tick().has("Eye")).containsExactly("Holder");
  }

  @Test
  void whyGivesTheParentOnlyWhereTheActorsOwnNodesDoNotBringIt() {
    String scene = "src/test/resources/scenes/own-graph/weapon-pickup.json";
    assertThat(Invocation.of("run", scene).out()).startsWith("ok");
    assertThat(
            Invocation.of("why", scene, "--tick", 20, "--client", "Far", "--actor", "Rifle")
                .out()
                .lines()
                .findFirst()
                .orElseThrow())
        .contains("it is sent with Holder");
    assertThat(
            Invocation.of("why", scene, "--tick", 20, "--client", "Near", "--actor", "Rifle")
                .out()
                .lines()
                .findFirst()
                .orElseThrow())
        .contains("Grid")
        .doesNotContain("Holder");
  }

  @Test
  void anOwnRouteAppliesUnderEveryGraphThatHasItsNodes() {
    Run run =
        Run.of(
                GRID
                    + EYE
                    + "'actors':[{'name':'Crate','cullDistance':0,'at':[40000,0]},{'name':'Box'}]")
            .ticks(3);
    assertThat(run.then("reroute", "'actor':'Crate','to':['all']").tick().has("Eye"))
        .contains("Crate");
    assertThat(nodes(run, "Box")).containsExactly("Grid");
    assertThat(nodes(run.then("setClass", "'class':'Actor','updateHz':10").tick(), "Crate"))
        .containsExactly("All");
    assertThat(nodes(run.then("setGraph", "'graph':'basic'").tick(), "Crate"))
        .containsExactly("Grid");
    assertThat(nodes(run.then("setGraph", "'graph':{" + NODES + "}").tick(), "Crate"))
        .containsExactly("All");
    assertThat(nodes(run.then("reroute", "'actor':'Crate'").tick(), "Crate")).isEmpty();
    assertThat(run.problemCodes()).isEmpty();
  }

  @Test
  void anActorThatMovesToAnotherLevelLeavesClientsWithoutIt() {
    Run run = Run.of(GRID + EYE + "'actors':[{'name':'Bat'}]").tick();
    assertThat(run.then("setActor", "'actor':'Bat','level':'Cave'").ticks(8).has("Eye")).isEmpty();
    assertThat(run.then("setActor", "'actor':'Bat','level':null").tick().has("Eye"))
        .containsExactly("Bat");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "basic|setActor|'actor':'A','dependsOn':'B','team':'Red'|A would depend on itself through B",
        "basic|setActor|'actor':'A','dependsOn':'Z'|there is no actor Z",
        "basic|setActor|'actor':'Wall','level':'Cave'|its level cannot change",
        "basic|reroute|'actor':'A','to':['Gird']|the graph has no node Gird",
        "basic|reroute|'actor':'B','to':['Grid']|unless it is alsoRouted",
        "legacy|reroute|'actor':'A','to':[]|the legacy driver has no nodes"
      })
  void aStepThatCannotBeCarriedOutChangesNothing(
      String graph, String verb, String members, String cause) {
    Run run =
        Run.of(
                "'version':2,'graph':'"
                    + graph
                    + "',"
                    + EYE
                    + "'actors':[{'name':'A'},{'name':'B','dependsOn':'A'},{'name':'Wall','placed':true}]")
            .tick();
    List<ActorDef> before = run.sim.world().actors().stream().map(Actor::def).toList();
    run.then(verb, members).ticks(20);
    assertThat(run.sim.problems().latest())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains(cause);
    assertThat(run.sim.world().actors())
        .allMatch(actor -> actor.ownRoute() == null)
        .map(Actor::def)
        .isEqualTo(before);
    assertThat(run.has("Eye")).hasSize(3);
  }

  @Test
  void lintPointsAtTheOwnCullDistanceAndFollowsAReroute() {
    String scene = GRID + EYE + "'actors':[{'name':'A','cullDistance':0}]";
    assertThat(Lint.check(Run.scene(scene)))
        .singleElement()
        .extracting(LintFinding::pointer)
        .isEqualTo("/actors/0/cullDistance");
    assertThat(
            Lint.check(
                Run.scene(
                    scene + ",'script':[{'tick':1,'do':'reroute','actor':'A','to':['All']}]")))
        .isEmpty();
  }

  private static List<String> nodes(Run run, String actor) {
    return run.sim.replication().routing(run.actor(actor)).nodes();
  }
}
