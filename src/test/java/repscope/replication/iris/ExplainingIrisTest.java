package repscope.replication.iris;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.analysis.breakpoints.Breakpoint;
import repscope.analysis.breakpoints.BreakpointEvaluator;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.fixes.WhyText;
import repscope.analysis.lint.Lint;
import repscope.analysis.why.KnownNames;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.CommandHistory;
import repscope.frame.advice.LintCode;
import repscope.frame.advice.LintFinding;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Presence;
import repscope.io.scene.SampleScenes;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.testing.RandomScenes;
import repscope.testing.Run;
import repscope.unreal.changes.UnrealChanges;
import repscope.unreal.changes.UnrealSteps;

/** Why, its fixes and the audit under Iris. */
class ExplainingIrisTest {
  private static final String EYE = "'clients':[{'name':'Eye'}],";
  private static final String BOX = "'classes':{'Box':{'properties':{'Gold':0}}}," + EYE;
  private static final Pattern GRAPH_WORDS =
      Pattern.compile("(?i)\\b(nodes?|routes?|routed|gather\\w*|channels?|graph|legacy)\\b");

  private record Asked(WhyAnswer answer, List<VerifiedFix> found, Simulation sim) {
    List<String> fixes() {
      return found.stream().map(VerifiedFix::description).toList();
    }

    UnrealSteps inUnreal(String fix) {
      return UnrealChanges.steps(
          sim, found.get(fixes().indexOf(fix)).steps().stream().map(ScriptStep::command).toList());
    }
  }

  private static Scene scene(String settings, String members) {
    return Run.scene("'graph':{'iris':{" + settings + "}}," + members);
  }

  private static Asked ask(Scene scene, int tick, WhyQuestion question) {
    Simulation sim = new Simulation(scene);
    WhyAnswer answer =
        RelevancyTracker.following(
                new Playback(sim, CommandHistory.EMPTY), tick, question.client(), question.actor())
            .answer(sim, question);
    return new Asked(answer, FixSearch.find(sim, answer).fixes(), sim);
  }

  private static Scene sample(String id) {
    return SampleScenes.find(id).load().scene();
  }

  @Test
  void aFarActorWaitsForPriorityThroughItsSends() {
    Asked asked = ask(sample("iris-stutter"), 25, WhyQuestion.actor("Red", "Far"));
    assertThat(asked.answer.cause()).isEqualTo(Cause.WAITING_FOR_PRIORITY);
    assertThat(asked.answer.since()).isEqualTo(2);
    assertThat(asked.answer.sentence())
        .contains("adds 0.1 in each tick", "takes 10 ticks", "it is at 0.4");
    assertThat(asked.inUnreal("Give the class Runner the static prioritiser").ini())
        .contains("+PrioritizerConfigs=(ClassName=/Script/YourGame.Runner, PrioritizerName=None)");
    assertThat(asked.inUnreal("Raise the sphere's outsidePriority to 1").ini())
        .contains("OutsidePriority=1");
    assertThat(ask(sample("iris-stutter"), 25, WhyQuestion.actor("Red", "Near")).answer.cause())
        .isEqualTo(Cause.DELIVERED);
  }

  @Test
  void aDormantChestIsOutOfScopeSinceItLeft() {
    Asked asked = ask(sample("iris-vanishing-chest"), 60, WhyQuestion.actor("Red", "Chest"));
    assertThat(asked.answer.cause()).isEqualTo(Cause.OUT_OF_SCOPE);
    assertThat(asked.answer.sentence())
        .contains(
            "dormant or not, since tick 49", "8,050 away in X and Y; the cull distance is 6,000");
    assertThat(asked.inUnreal("Give the class Container the filter none").ini())
        .contains("+FilterConfigs=(ClassName=/Script/YourGame.Container, DynamicFilterName=None)");
  }

  @Test
  void aDormantActorThatIsOnItsWayIsInFlight() {
    Scene scene =
        scene(
            "",
            "'clients':[{'name':'Eye','link':{'latencyMs':200}}],'actors':[{'name':'Chest','dormant':true}]");
    assertThat(ask(scene, 3, WhyQuestion.actor("Eye", "Chest")).answer.cause())
        .isEqualTo(Cause.IN_FLIGHT);
  }

  @Test
  void aValueWaitsForItsPollAndThenForPriority() {
    Scene scene =
        scene(
            "",
            BOX
                + "'actors':[{'name':'Chest','class':'Box','at':[12000,0],'updateHz':3}],'script':[{'tick':12,'do':'set','actor':'Chest','property':'Gold','value':9}]");
    WhyQuestion gold = WhyQuestion.property("Eye", "Chest", "Gold");
    Asked unpolled = ask(scene, 13, gold);
    assertThat(unpolled.answer.cause()).isEqualTo(Cause.NOT_POLLED);
    assertThat(unpolled.answer.sentence())
        .contains("its last poll was in tick 10, and its next is in tick 20");
    assertThat(unpolled.fixes()).contains("Force an update of Chest");
    assertThat(ask(scene, 21, gold).answer.cause()).isEqualTo(Cause.WAITING_FOR_PRIORITY);
    assertThat(ask(scene, 29, gold).answer.cause()).isEqualTo(Cause.DELIVERED);
  }

  @Test
  void aSendOfAnOlderSnapshotDoesNotCarryTheValue() {
    Scene scene =
        scene(
            "",
            BOX
                + "'actors':[{'name':'Chest','class':'Box','updateHz':1}],'script':[{'tick':5,'do':'set','actor':'Chest','property':'Gold','value':9},{'tick':6,'do':'rpc','actor':'Chest','name':'Creak','kind':'multicast'}]");
    assertThat(ask(scene, 8, WhyQuestion.property("Eye", "Chest", "Gold")).answer.cause())
        .isEqualTo(Cause.NOT_POLLED);
  }

  @ParameterizedTest
  @CsvSource({"12000,false,WAITING_FOR_PRIORITY", "90000,false,OUT_OF_SCOPE", "0,true,EXCLUDED"})
  void aCallSharesTheCauseOfItsActor(int x, boolean hidden, Cause cause) {
    Scene scene =
        scene(
            "'exclusions':[{'name':'Stealth','when':'actor.hasTag(\\\"Hidden\\\")'}]",
            BOX
                + "'actors':[{'name':'Bell','class':'Box','at':["
                + x
                + ",0],'tags':["
                + (hidden ? "'Hidden'" : "")
                + "]}],'script':[{'tick':5,'do':'rpc','actor':'Bell','name':'Ring','kind':'multicast','reliable':true}]");
    Asked asked = ask(scene, 6, WhyQuestion.rpc("Eye", "Bell", "Ring"));
    assertThat(asked.answer.cause()).isEqualTo(cause);
    assertThat(asked.fixes()).isNotEmpty();
  }

  @Test
  void aWaitingCallOnASubobjectThatWasNeverSentIsDropped() {
    Simulation sim =
        new Simulation(
            scene(
                "'classes':[{'class':'Box','prioritizer':'sphere'}]",
                BOX
                    + "'actors':[{'name':'Bell','class':'Box','at':[9000,0],'subobjects':[{'name':'Rope','netGroups':['Guild']}]}],"
                    + "'script':[{'tick':5,'do':'rpc','actor':'Bell','subobject':'Rope','name':'Ring','kind':'multicast','reliable':true},"
                    + "{'tick':6,'do':'setClient','client':'Eye','netGroups':['Guild']},"
                    + "{'tick':7,'do':'destroy','actor':'Bell'}]"));
    sim.runTo(7);
    assertThat(sim.rpcs())
        .singleElement()
        .satisfies(
            call -> {
              assertThat(call.fate()).isEqualTo(RpcEvent.Fate.DROPPED);
              assertThat(call.detail())
                  .isEqualTo("Rope was not sent to this client before Bell left it");
            });
  }

  @Test
  void anActorWithNoFilterCanBeTakenAway() {
    Scene scene =
        scene(
            "'classes':[{'class':'Box','filter':'none'}]",
            BOX + "'actors':[{'name':'Chest','class':'Box','at':[90000,0]}]");
    assertThat(
            ask(scene, 5, WhyQuestion.actor("Eye", "Chest").wanting(WhyQuestion.Want.LACKS))
                .fixes())
        .first()
        .isEqualTo("Give the class Box the filter spatial");
  }

  @ParameterizedTest
  @CsvSource({"6,1", "0,0"})
  void hysteresisLeaksWhatAnInclusionNoLongerHolds(int hysteresis, int leaks) {
    Scene scene =
        scene(
            "'hysteresis':"
                + hysteresis
                + ",'classes':[{'class':'Box','filter':'notRouted'}],'inclusions':[{'name':'Squad','when':'actor.team == viewer.team'}]",
            "'classes':{'Box':{}},'clients':[{'name':'Eye','team':'Red'},{'name':'Ear','team':'Red'}],'actors':[{'name':'Plan','class':'Box','team':'Red','velocity':[30,0]}],'script':[{'tick':10,'do':'setTeam','client':'Eye','team':'Blue'}]");
    assertThat(LeakAudit.of(Playback.of(scene), 40).leaks())
        .hasSize(leaks)
        .allMatch(new Leak("Eye", "Plan", "Plan", 10, 15, Leak.Kind.HYSTERESIS)::equals);
    assertThat(
            Lint.check(scene).stream()
                .filter(finding -> finding.code() == LintCode.HYSTERESIS_LEAK))
        .hasSize(leaks);
  }

  @Test
  void anExcludedPlacedActorStaysAsANote() {
    Scene scene =
        scene(
            "'exclusions':[{'name':'Stealth','when':'actor.hasTag(\\\"Hidden\\\")'}]",
            EYE
                + "'actors':[{'name':'Door','placed':true}],'script':[{'tick':10,'do':'addTag','actor':'Door','tag':'Hidden'}]");
    LeakAudit audit = LeakAudit.of(Playback.of(scene), 40);
    assertThat(audit.leaks()).isEmpty();
    assertThat(audit.notes())
        .containsExactly(new Leak("Eye", "Door", "Door", 10, 40, Leak.Kind.STALE_COPY));
    assertThat(Lint.check(scene))
        .extracting(LintFinding::code)
        .containsExactly(LintCode.HIDDEN_NEVER_CLOSES);
  }

  @Test
  void aReliableCallOutOfScopeMeetsTheBreakpointForDroppedCalls() {
    Simulation sim =
        new Simulation(
            scene(
                "",
                EYE
                    + "'actors':[{'name':'Bell','at':[90000,0]}],'script':[{'tick':1,'do':'rpc','actor':'Bell','name':'Ring','kind':'multicast','reliable':true}]"));
    BreakpointEvaluator breakpoints =
        new BreakpointEvaluator(
            sim, List.of(new Breakpoint(Breakpoint.Kind.RPC_DROPPED, "Eye", "Bell", null)));
    sim.step();
    assertThat(breakpoints.observe(sim))
        .singleElement()
        .satisfies(hit -> assertThat(hit.first().message()).contains("out of scope"));
  }

  @Test
  void aDependentThatOnlyOthersShouldSeeLeaksWithItsParent() {
    Scene scene =
        scene(
            "'classes':[{'class':'Box','filter':'notRouted'}],'inclusions':[{'name':'Squad','when':'actor.team == viewer.team'}]",
            "'classes':{'Box':{}},'clients':[{'name':'Eye','team':'Blue'},{'name':'Ear','team':'Red'}],'actors':[{'name':'Cart'},{'name':'Plan','class':'Box','team':'Red','dependsOn':'Cart'}]");
    assertThat(LeakAudit.of(Playback.of(scene), 20).leaks())
        .containsExactly(new Leak("Eye", "Plan", "Plan", 1, 20, Leak.Kind.DEPENDENT));
  }

  @Test
  void aDormantActorsTearOffIsSentAndIsNoTrap() {
    Scene scene =
        scene(
            "",
            EYE
                + "'actors':[{'name':'Crate','dormant':true}],'script':[{'tick':10,'do':'tearOff','actor':'Crate'}]");
    assertThat(ask(scene, 12, WhyQuestion.actor("Eye", "Crate")).answer.presence())
        .isEqualTo(Presence.TORN_OFF);
    assertThat(Lint.check(scene)).isEmpty();
  }

  static IntStream seeds() {
    return IntStream.range(0, 100_000)
        .filter(
            seed -> {
              Scene scene = RandomScenes.scene(seed);
              return scene.graph().iris() != null
                  && scene.script().stream()
                      .noneMatch(step -> step.command() instanceof Command.SetGraph);
            })
        .limit(Integer.getInteger("seeds", 12));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void nothingIsSaidInAGraphsWordsAndEachLeakHasAKindOfIris(int seed) {
    Simulation sim = new Simulation(RandomScenes.scene(seed));
    KnownNames names = new KnownNames(sim);
    List<RelevancyTracker> trackers =
        names.clients().stream()
            .flatMap(
                client -> names.actors().stream().map(actor -> new RelevancyTracker(client, actor)))
            .toList();
    LeakAudit audit = new LeakAudit(sim.scene());
    Set<String> said = new HashSet<>();
    Lint.check(sim.scene())
        .forEach(
            finding ->
                said.add(
                    finding.message().replace("which a graph would leave", "") + finding.remedy()));
    while (sim.tick() < 80) {
      sim.step();
      audit.observe(sim);
      for (RelevancyTracker tracker : trackers) {
        tracker.observe(sim);
        WhyAnswer answer = tracker.answer(sim);
        WhyQuestion pair = answer.question();
        said.add(WhyText.of(answer) + answer.advice());
        tracker
            .properties()
            .forEach(
                each ->
                    said.add(
                        tracker
                            .answer(
                                sim, WhyQuestion.property(pair.client(), pair.actor(), each.path()))
                            .sentence()));
        tracker
            .rpcNames()
            .forEach(
                name ->
                    said.add(
                        tracker
                            .answer(sim, WhyQuestion.rpc(pair.client(), pair.actor(), name))
                            .sentence()));
      }
    }
    audit.leaks().forEach(leak -> said.add(leak.sentence()));
    assertThat(said.stream().filter(text -> GRAPH_WORDS.matcher(text).find()).limit(1)).isEmpty();
    assertThat(audit.leaks())
        .filteredOn(leak -> leak.kind() == Leak.Kind.HYSTERESIS)
        .allMatch(leak -> sim.graphDef().iris().hysteresis() > 0);
  }
}
