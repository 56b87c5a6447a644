package repscope.replication.graph.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Reason;
import repscope.testing.Run;

class RuleNodeTest {
  private static final String LINE =
      "'clients':[{'name':'Eye'}],'actors':[{'name':'Far','at':[4000,0]},{'name':'Mid','at':[3000,0]},{'name':'Near','at':[1000,0]}]";

  @Test
  void theActorsBeyondTheNearestAreExplained() {
    Run run = rule("'nearest':2", LINE).tick();
    Decision far = decision(run, "Far");
    assertThat(far.reason()).isEqualTo(Reason.NOT_NEAREST);
    assertThat(far.nodes().get(0).clause())
        .isEqualTo(
            "Rule returns only the nearest 2: it is 4,000 away, and the last of those, Mid, is 3,000 away");
  }

  @Test
  void onlyActorsThatPassAndAreLoadedTakeAPlace() {
    assertThat(
            rule(
                    "'nearest':1,'when':'distance > 1000'",
                    LINE.replace("'Mid',", "'Mid','level':'Cave',"))
                .tick()
                .has("Eye"))
        .containsExactly("Far");
  }

  @Test
  void anActorInTwoListsTakesOnePlace() {
    Run run =
        Run.of(
            "'version':2,'graph':{'nodes':[{'name':'Rule','type':'rule','nearest':2,'children':[{'name':'Grid','type':'grid','buckets':1}]}],'routes':[{'to':['Rule','Grid']}]},"
                + LINE);
    assertThat(run.tick().has("Eye")).containsExactlyInAnyOrder("Near", "Mid");
  }

  @Test
  void aPeriodSetsTheCloseTick() {
    Run run = rule("'period':20", LINE).ticks(21);
    assertThat(run.sent("Eye")).contains("Near");
    assertThat(decision(run, "Near").period()).isEqualTo(20);
    assertThat(decision(run, "Near").closeTick()).isEqualTo(21 + 20 + 4 + 2);
  }

  @Test
  void aPeriodThatGrowsKeepsTheChannelOpen() {
    Run run = rule("'period':'tick < 5 ? 1 : 30'", LINE);
    for (int tick = 1; tick < 34; tick++) {
      assertThat(run.tick().has("Eye")).hasSize(3);
      assertThat(run.sent("Eye")).hasSize(tick < 5 ? 3 : 0);
    }
    assertThat(run.tick().sent("Eye")).hasSize(3);
  }

  @Test
  void theShortestOfSeveralPeriodsWins() {
    Run run =
        Run.of(
            "'graph':{'nodes':[{'name':'A','type':'rule','period':9},{'name':'B','type':'rule','period':4}],'routes':[{'to':['A','B']}]},"
                + LINE);
    assertThat(run.ticks(4).sent("Eye")).isEmpty();
    assertThat(run.tick().sent("Eye")).hasSize(3);
  }

  @Test
  void ignoreCullCoversItsChildren() {
    Run run =
        Run.of(
                "'graph':{'nodes':[{'name':'Rule','type':'rule','ignoreCull':true,'children':[{'name':'All','type':'actorList'}]}],'routes':[{'to':['All']}]},"
                    + LINE.replace("4000", "90000"))
            .tick();
    assertThat(run.has("Eye")).contains("Far");
    assertThat(decision(run, "Far").inRange()).isTrue();
  }

  @Test
  void anyOneViewerIsEnough() {
    Run run =
        rule(
            "'when':'distance < 600'",
            LINE.replace("'Eye'", "'Eye','viewAt':[900,0],'splitScreen':[{'viewAt':[4100,0]}]"));
    assertThat(run.tick().has("Eye")).containsExactlyInAnyOrder("Near", "Far");
  }

  @Test
  void aFailureWithholdsTheActorAndIsReportedOnce() {
    Run run =
        rule(
                "'when':'actor.props.Gold > 1'",
                LINE.replace("'Mid',", "'Mid','properties':{'Gold':2},"))
            .ticks(9);
    assertThat(run.has("Eye")).containsExactly("Mid");
    assertThat(run.sim.problems().latest())
        .singleElement()
        .satisfies(
            problem ->
                assertThat(problem.message())
                    .startsWith(
                        "Rule withholds Far from Eye, as \"when\" cannot be evaluated: actor.props.Gold does not exist."));
  }

  @Test
  void onlyARuleThatHidesKeepsSecrets() {
    for (boolean hides : List.of(true, false)) {
      Run run = rule("'when':'distance < 2000','hides':" + hides, LINE).tick();
      assertThat(run.sim.hiddenByScene().test(run.sim.world().players().get(0), run.actor("Far")))
          .isEqualTo(hides);
    }
  }

  @Test
  void aPropertyThatAlwaysChangesIsFollowed() {
    Run run = rule("'when':'actor.props.Gold % 2 == 0'", LINE);
    for (int gold = 0; gold < 1100; gold++) {
      run.then("set", "'actor':'Near','property':'Gold','value':" + gold).tick();
      assertThat(run.sent("Eye")).hasSize(1 - gold % 2);
    }
  }

  @Test
  void wallsThatMeetLeaveNoGapAndADoorIsSeenFromBothSides() {
    String walls = "'walls':[[[3000,-500],[3000,0]],[[3000,0],[3000,500]],[[0,0],[2000,0]]],";
    assertThat(rule("'when':'inSight'", walls + LINE).tick().has("Eye"))
        .containsExactlyInAnyOrder("Near", "Mid");
  }

  private static Run rule(String settings, String rest) {
    return Run.of(
        "'version':2,'graph':{'nodes':[{'name':'Rule','type':'rule','updatesPlaces':true,"
            + settings
            + "}],'routes':[{'to':['Rule']}]},"
            + rest);
  }

  private static Decision decision(Run run, String actor) {
    return run.sim.decision(run.sim.connection("Eye"), run.actor(actor));
  }
}
