package repscope.analysis.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.analysis.audit.Leak;
import repscope.frame.decision.Presence;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;
import repscope.model.graph.IrisDef;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;
import repscope.testing.Run;

class ConversionTest {
  @ParameterizedTest
  @ValueSource(strings = {"ambush", "teams", "invisibility", "true-sight", "fog-of-war", "rooms"})
  void aSampleKeepsWhoHasWhat(String sample) {
    Scene scene = SampleScenes.find(sample).load().scene();
    MoveEffects effects = effects(scene, 200);
    assertThat(effects.gained()).isEmpty();
    assertThat(effects.lost()).isEmpty();
    assertThat(effects.leaksOpened()).isEmpty();
  }

  @Test
  void ambushStillHidesTheScoutFromTheOtherTeamOnly() {
    Simulation iris =
        new Simulation(Conversion.toIris(SampleScenes.find("ambush").load().scene()).after());
    iris.runTo(5);
    iris.step(List.of(new Command.AddTag("Scout", GameplayTag.of("State.Invisible"))));
    iris.runTo(20);
    assertThat(Stream.of("Red1", "Red2", "Blue1").map(client -> iris.presence(client, "Scout")))
        .containsExactly(Presence.HAS, Presence.HAS, Presence.LACKS);
  }

  @Test
  void itReportsWhatPlayersWouldNotice() {
    Scene scene =
        Run.scene(
            "'version':2,'classes':{'Bird':{},'Note':{}},'graph':{'nodes':[{'name':'Grid','type':'grid','buckets':1},{'name':'Squad','type':'team','ignoreCull':true}],'routes':[{'class':'Note','to':[]},{'class':'Pawn','to':['Squad']},{'to':['Grid'],'as':'dormancy'}]},"
                + "'clients':[{'name':'Ann','team':'Red'},{'name':'Bob','team':'Red','pawn':'Spy'}],'actors':[{'name':'Chest','dormant':true,'cullDistance':900},{'name':'Gull','class':'Bird','at':[12000,0],'velocity':[0,300]},{'name':'Kite','at':[0,0,40000]},{'name':'Bell','class':'Note'},{'name':'Spy','class':'Pawn','velocity':[0,30]}],"
                + "'script':[{'tick':10,'do':'setClient','client':'Ann','viewAt':[1500,0]},{'tick':20,'do':'rpc','actor':'Bell','name':'Ring','kind':'multicast'},{'tick':30,'do':'setTeam','client':'Ann','team':'Blue'}],'expect':[{'tick':60,'client':'Ann','has':['Chest']}]");
    MoveEffects effects = effects(scene, 90);
    assertThat(effects.lost())
        .containsExactly(new MoveEffects.Copy("Ann", "Chest", "Actor", 19, 90));
    assertThat(effects.gained()).extracting(MoveEffects.Copy::actor).containsOnly("Kite");
    assertThat(effects.droppedRpcs())
        .contains(new MoveEffects.RpcCount("Ann", "Bell", "Ring", 1, 0));
    assertThat(effects.slowed()).extracting(each -> each.after().name()).contains("Bird");
    assertThat(effects.leaksOpened()).extracting(Leak::actor).containsOnly("Spy");
    assertThat(effects.failedExpectations())
        .singleElement()
        .asString()
        .contains("Ann should have Chest");
  }

  @Test
  void whatIrisLacksIsListed() {
    assertThat(
            String.join(
                "\n",
                Conversion.toIris(
                        Run.scene(
                            "'version':2,'graph':'lyra','actors':[{'name':'A'}],'script':[{'tick':1,'do':'reroute','actor':'A','to':['Grid']}]"))
                    .noEquivalent()))
        .contains(
            "Trickle on Grid",
            "The fast path",
            "The buckets",
            "multicastOpensChannel",
            "reroutes A");
  }

  @Test
  void everyTranslatedSceneCanBeSavedAndRun() throws BadInputException {
    for (int seed = 1; seed <= 60; seed++) {
      Scene after = Conversion.toIris(RandomScenes.scene(seed)).after();
      Simulation sim =
          new Simulation(
              SceneReader.read(
                      "seed " + seed,
                      JsonText.compact(SceneWriter.json(after)).getBytes(StandardCharsets.UTF_8))
                  .scene());
      sim.runTo(RandomScenes.LAST_STEP);
      assertThat(sim.graphDef().iris()).as("seed %d", seed).isNotNull();
    }
  }

  private static MoveEffects effects(Scene scene, int ticks) {
    return MoveEffects.of(Conversion.toIris(scene), ticks, () -> 0);
  }

  @Test
  void conditionsAreShortAndUnusedEngineClassesKeepTheirDefaults() {
    IrisDef fog =
        Conversion.toIris(SampleScenes.find("fog-of-war").load().scene()).after().graph().iris();
    assertThat(fog.classes()).isEmpty();
    assertThat(fog.exclusions())
        .extracting(IrisDef.Group::when)
        .containsExactly("!owned && !(viewer.team != '' && actor.team == viewer.team) && !inSight");
  }

  @Test
  void onlyTheOutermostAlternativesAreNegatedOneByOne() {
    assertThat(Conditions.not("!a.b('x') || (c || d) && e || f == ')||' || (g) == (h) || !i == j"))
        .isEqualTo("a.b('x') && !((c || d) && e) && !(f == ')||') && !((g) == (h)) && !(!i == j)");
    assertThat(Conditions.not("a || b ? c : d")).isEqualTo("!(a || b ? c : d)");
  }

  @Test
  void aDependentThatIsDroppedIsStillSent() {
    Scene scene =
        Run.scene(
            "'version':2,'graph':'basic','classes':{'Bow':{}},'clients':[{'name':'Ann'}],'actors':[{'name':'Rack'},{'name':'Yew','class':'Bow','dependsOn':'Rack'}],'script':[{'tick':5,'do':'setActor','actor':'Yew','dependsOn':null}]");
    assertThat(effects(scene, 90).lost()).isEmpty();
  }

  @Test
  void aCallThatOnlyIrisDeliversIsReportedAndOneTickOfDelayIsNot() {
    assertThat(effects(SampleScenes.find("lost-multicast").load().scene(), 120).gainedRpcs())
        .extracting(MoveEffects.RpcCount::client)
        .containsExactly("Far");
    assertThat(effects(SampleScenes.find("rooms").load().scene(), 300).slowed()).isEmpty();
  }
}
