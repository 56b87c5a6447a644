package repscope.analysis.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.analysis.breakpoints.Breakpoint.Kind;
import repscope.io.scene.SampleScenes;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.sim.Simulation;
import repscope.testing.Run;

/**
 * A breakpoint is met in the very tick of its event, and not again while things stay as they are.
 */
class BreakpointsTest {
  private static List<String> hits(String sample, int ticks, Breakpoint breakpoint) {
    return hits(SampleScenes.find(sample).load().scene(), ticks, breakpoint);
  }

  private static List<String> hits(Scene scene, int ticks, Breakpoint breakpoint) {
    Simulation sim = new Simulation(scene);
    BreakpointEvaluator watcher = new BreakpointEvaluator(sim, List.of(breakpoint));
    List<String> hits = new ArrayList<>();
    while (sim.tick() < ticks) {
      sim.step();
      watcher
          .observe(sim)
          .forEach(hit -> hits.add(hit.first().tick() + " " + hit.first().message()));
    }
    return hits;
  }

  @Test
  void gainsAndLossesAreThoseOfTheNamedClientAndActor() {
    assertThat(hits("invisibility", 200, new Breakpoint(Kind.LOSES, "blue", "rogue", null)))
        .containsExactly("66 Blue lost Rogue.");
    assertThat(hits("invisibility", 200, new Breakpoint(Kind.GAINS, "Blue", "Rogue", null)))
        .containsExactly("1 Blue gained Rogue.", "150 Blue gained Rogue.");
    assertThat(hits("invisibility", 200, new Breakpoint(Kind.LOSES, "Red", null, null))).isEmpty();
  }

  @Test
  void aTagMatchesThoseUnderIt() {
    assertThat(
            hits(
                "invisibility",
                200,
                new Breakpoint(Kind.TAG_CHANGES, null, null, GameplayTag.of("State"))))
        .containsExactly(
            "60 Rogue gained the tag State.Invisible.", "150 Rogue lost the tag State.Invisible.");
    assertThat(
            hits(
                "invisibility",
                200,
                new Breakpoint(Kind.TAG_CHANGES, null, null, GameplayTag.of("State.Stunned"))))
        .isEmpty();
    assertThat(hits("ambush", 20, new Breakpoint(Kind.TAG_CHANGES, null, null, null))).isEmpty();
  }

  @Test
  void aDroppedRpcIsAlsoAProblem() {
    assertThat(hits("lost-multicast", 100, new Breakpoint(Kind.RPC_DROPPED, null, null, null)))
        .singleElement()
        .asString()
        .startsWith("70 The multicast Slam on Door was dropped for Far");
    assertThat(hits("lost-multicast", 100, new Breakpoint(Kind.PROBLEM, "Far", null, null)))
        .singleElement()
        .asString()
        .startsWith("70 ");
  }

  @Test
  void aLastingStarvationOrLeakIsMetOnce() {
    assertThat(hits("starved-link", 100, new Breakpoint(Kind.LINK_STARVES, null, null, null)))
        .singleElement()
        .asString()
        .startsWith("1 The link to Modem starved");
    assertThat(hits("smoke", 100, new Breakpoint(Kind.LEAK, null, null, null)))
        .singleElement()
        .asString()
        .startsWith("30 Blue receives Smoke");
  }

  @Test
  void aCopyFromTheMapIsGainedAtTheJoinAndItsGhostIsLostWhenTheClientIsTold() {
    Scene scene =
        Run.scene(
            "'version':2,'clients':[{'name':'Red','joinTick':3,'viewAt':[90000,0]}],'actors':[{'name':'Gate','placed':true}],'script':[{'tick':5,'do':'destroy','actor':'Gate'},{'tick':9,'do':'setClient','client':'Red','viewAt':[0,0]}]");
    assertThat(hits(scene, 20, new Breakpoint(Kind.GAINS, null, null, null)))
        .containsExactly("3 Red gained Gate from the map.");
    assertThat(hits(scene, 20, new Breakpoint(Kind.LOSES, null, null, null)))
        .containsExactly("9 Red lost Gate.");
  }

  @Test
  void aQueuedMulticastIsDroppedOnlyWhenItsActorIsDestroyed() {
    Scene scene =
        Run.scene(
            "'version':2,'clients':[{'name':'Red'}],'actors':[{'name':'Bell'}],'script':[{'tick':7,'do':'rpc','actor':'Bell','name':'Ding','kind':'multicast','reliable':false},{'tick':8,'do':'destroy','actor':'Bell'}]");
    assertThat(hits(scene, 20, new Breakpoint(Kind.RPC_DROPPED, null, null, null)))
        .singleElement()
        .asString()
        .startsWith("8 The multicast Ding on Bell was dropped for Red");
  }
}
