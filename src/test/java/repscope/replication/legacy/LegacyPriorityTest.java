package repscope.replication.legacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.testing.Run;

class LegacyPriorityTest {
  @ParameterizedTest
  @CsvSource({
    "-2001,0,0.2",
    "-2000,0,0.4",
    "-501,0,0.4",
    "-500,0,1",
    "7999,0,2",
    "8000,0,0.4",
    "1000,999,2",
    "1000,1001,1",
    "100,3200,0.4"
  })
  void theFactorComesFromThePlaceInTheView(int x, int y, double factor) {
    Run run =
        Run.of(
                "'graph':'legacy','clients':[{'name':'Eye','viewAt':[0,0]}],'actors':[{'name':'Foe','class':'Pawn','at':["
                    + x
                    + ","
                    + y
                    + "]}]")
            .tick();
    assertThat(run.sim.connection("Eye").candidates().get(0).score())
        .isCloseTo(-3 * factor, within(1e-9));
    assertThat(run.tick().sim.connection("Eye").candidates().get(0).score())
        .isCloseTo(-3 * factor / 30, within(1e-9));
  }

  @Test
  void anActorThatFollowsItsOwnerIsRelevantWithIt() {
    Run run =
        Run.of(
                "'graph':'legacy','clients':[{'name':'Eye','viewAt':[0,0]}],'classes':{'Hat':{'cullDistance':10}},'actors':[{'name':'Foe','at':[5000,0]},{'name':'Worn','class':'Hat','owner':'Foe','follows':'Foe'},{'name':'Lost','class':'Hat','owner':'Foe','at':[5000,0]}]")
            .ticks(2);
    assertThat(run.has("Eye")).containsExactly("Foe", "Worn");
  }
}
