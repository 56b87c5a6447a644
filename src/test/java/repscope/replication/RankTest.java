package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Reason;
import repscope.testing.Run;

class RankTest {
  private static final String ALL =
      "'graph':{'nodes':[{'name':'All','type':'actorList'}],'routes':[{'to':['All']}]},";

  private static double score(Run run, String actor) {
    return run.sim.decision(run.sim.connection("Eye"), run.actor(actor)).candidate().score();
  }

  @Test
  void theScoreAddsBiasDistanceAndFreshnessLessDormancyAndForce() {
    Run run =
        Run.of(
            ALL
                + "'classes':{'Far':{'cullDistance':0,'priorityBias':0.25,'distancePriority':2}},'clients':[{'name':'Eye','link':{'latencyMs':200}}],'actors':[{'name':'Box','class':'Far','at':[30000,0]}]");

    assertThat(score(run.tick(), "Box")).isCloseTo(0.25 + 0.5 + 0.95, within(1e-12));
    assertThat(score(run.then("forceUpdate", "'actor':'Box'").tick(), "Box"))
        .isCloseTo(0.7, within(1e-12));
    assertThat(score(run.then("setDormant", "'actor':'Box','dormant':true").tick(), "Box"))
        .isCloseTo(0.2, within(1e-12));
  }

  @Test
  void theOwnPawnAndControllerGoFirstAndTiesGoByOrderOfSpawning() {
    Run run =
        Run.of(
                ALL
                    + "'classes':{'Urgent':{'priorityBias':-5}},'clients':[{'name':'Eye','pawn':'Me'}],"
                    + "'actors':[{'name':'B','at':[1,0]},{'name':'C'},{'name':'A'},{'name':'Alarm','class':'Urgent'},{'name':'Me'},{'name':'Mind','class':'PlayerController','owner':'Eye'}]")
            .tick();

    assertThat(run.sent("Eye")).containsExactly("Me", "Mind", "Alarm", "C", "A", "B");
  }

  @Test
  void aPeriodRoundsHalvesUpAndAForcedUpdateCutsItShort() {
    Run run =
        Run.of(
            ALL
                + "'classes':{'Slow':{'updateHz':12}},'clients':[{'name':'Eye'}],'actors':[{'name':'Box','class':'Slow'}]");

    assertThat(IntStream.rangeClosed(1, 7).filter(tick -> !run.tick().sent("Eye").isEmpty()))
        .containsExactly(1, 4, 7);
    assertThat(run.tick().sim.reason("Eye", "Box")).isEqualTo(Reason.NOT_DUE);
    assertThat(run.then("forceUpdate", "'actor':'Box'").tick().sent("Eye")).containsExactly("Box");
  }
}
