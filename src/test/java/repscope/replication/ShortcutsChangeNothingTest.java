package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.decision.Reason;
import repscope.model.command.Command;
import repscope.sim.Simulation;
import repscope.testing.Fingerprint;
import repscope.testing.Run;

/**
 * A copy starts without the shortlists and leeway that a run keeps between ticks, so it checks
 * them.
 */
class ShortcutsChangeNothingTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyTickEqualsThatOfACopyThatJudgesEverythingAfresh(boolean trickle) {
    String area = "'area':[[-20000,-20000],[20000,20000]]";
    Simulation sim =
        new Simulation(
            Run.scene(
                "'graph':{'nodes':[{'name':'Grid','type':'grid','buckets':2,'bias':[-15000,-30000],'trickle':"
                    + trickle
                    + "}],'routes':[{'class':'Rock','to':['Grid'],'as':'static'},{'to':['Grid'],'as':'dormancy'}]},"
                    + "'classes':{'Rock':{'cullDistance':9000},'Slow':{'extends':'Rock','updateHz':7}},'crowds':{'clients':[{'name':'P','count':3,'speed':2500,"
                    + area
                    + ",'link':{'latencyMs':60}}],"
                    + "'actors':[{'name':'Rock','class':'Rock','count':150,'dormant':0.7,"
                    + area
                    + "},{'name':'Slow','class':'Slow','count':20,"
                    + area
                    + "},{'name':'Cart','count':40,'speed':4000,"
                    + area
                    + "}]}"));
    Random random = new Random(3);
    for (int tick = 0; tick < 300; tick++) {
      String rock = "Rock" + random.nextInt(1, 151);
      List<Command> commands =
          List.of(
              tick % 25 == 0
                  ? new Command.SetDormant(rock, random.nextBoolean())
                  : new Command.Flush(rock));
      Simulation fresh = sim.copy();
      fresh.step(commands);
      sim.step(commands);

      assertThat(Fingerprint.of(sim)).isEqualTo(Fingerprint.of(fresh));
      assertThat(fates(sim)).isEqualTo(fates(fresh));
    }
  }

  private static List<Reason> fates(Simulation sim) {
    return sim.connections().stream()
        .flatMap(
            connection ->
                connection.gathered().stream()
                    .flatMap(
                        list ->
                            IntStream.range(0, list.size())
                                .mapToObj(i -> connection.outcome(list, i))))
        .toList();
  }
}
