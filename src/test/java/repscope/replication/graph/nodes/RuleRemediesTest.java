package repscope.replication.graph.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.CommandHistory;
import repscope.io.scene.SampleScenes;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.NodeType;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.testing.Run;

class RuleRemediesTest {
  @Test
  void onlyATagThatCountsAgainstItsActorIsAHidingTag() {
    Run run =
        Run.of(
            "'graph':{'nodes':[{'name':'R','type':'rule'}],'routes':[{'to':['R']}]},'actors':[]");
    NodeDef node =
        run.sim
            .scene()
            .graph()
            .nodes()
            .get(0)
            .with(
                RuleNodeType.WHEN,
                "actor.hasTag('Lit') || !(owned && actor.hasTag('Cloak')) || 'Loud' in actor.tags");
    NodeType.TagUse use = RuleNodeType.TYPE.tagUse(node);
    assertThat(use.hiding()).extracting(GameplayTag::name).containsExactly("Cloak");
    assertThat(use.revealing()).extracting(GameplayTag::name).containsExactly("Lit", "Loud");
  }

  @ParameterizedTest
  @CsvSource({
    "phases, Red, Ashes, HAS, Set Chapter of Ashes to 1",
    "fog-of-war, Red, Raider, HAS, Put Raider in team Reds",
    "nearest-few, Red, Fan6, HAS, Raise nearest on Closest to 7",
    "rooms, Blue, Thief, LACKS, Keep Thief from Blue in the condition of Rooms"
  })
  void aSampleGetsTheFixThatItsRuleCallsFor(
      String sample, String client, String actor, WhyQuestion.Want want, String fix) {
    Simulation sim = new Simulation(SampleScenes.find(sample).load().scene());
    WhyAnswer answer =
        RelevancyTracker.following(new Playback(sim, CommandHistory.EMPTY), 10, client, actor)
            .answer(sim, WhyQuestion.actor(client, actor).wanting(want));
    assertThat(FixSearch.find(sim, answer).fixes())
        .extracting(VerifiedFix::description)
        .contains(fix);
  }
}
