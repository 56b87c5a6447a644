package repscope.unreal.dump;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.unreal.log.Logs;

class ComparingDumpsTest {
  @Test
  void twoDumpsDifferOnlyInWhatChanged() {
    Dump later =
        Logs.dump(
            Logs.PRINT_ALL
                .replace("Dist Culled 9500.00", "Dist Culled 9900.00")
                .replace("Radio_1", "Radio_2"));
    assertThat(DumpDiff.ofDumps(Logs.dump(Logs.PRINT_ALL), later))
        .containsExactly(
            new DumpDifference("Radio_1", "in #0 › Gang_1 (Team 4) › Members", "not there"),
            new DumpDifference("Radio_2", "not there", "in #0 › Gang_1 (Team 4) › Members"));
  }

  @Test
  void twoConnectionsDifferNeitherInSerialNumbersNorInTheirOwnActors() throws BadInputException {
    DumpSet dumpSet = Logs.dumpSet(Logs.TREE);
    assertThat(DumpDiff.ofConnections(dumpSet, 0, dumpSet, 1))
        .extracting(DumpDifference::subject)
        .containsExactly("Gang (Team 4)", "Radio_1", "Gang (Team 5)");
  }
}
