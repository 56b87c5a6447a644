package repscope.ui.panels.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Presence;
import repscope.testing.Run;

class MatrixPageTest {
  private final MatrixPage.Pager pager = new MatrixPage.Pager();
  private final MatrixPage.Query query = new MatrixPage.Query(name -> true, null, 0, 9, 0, 9);

  private List<Presence> row(Run run, int row) {
    return pager.page(run.sim, query).lines().get(row).entries().stream()
        .map(MatrixPage.Entry::presence)
        .toList();
  }

  @Test
  void aDestroyedActorKeepsItsColumnWhileAClientHasACopy() {
    Run run =
        Run.of(
                "'version':2,'clients':[{'name':'Near'},{'name':'Far','viewAt':[90000,0]}],'actors':[{'name':'Chest','placed':true},{'name':'Body'}]")
            .ticks(5);
    assertThat(row(run, 1)).containsExactly(Presence.FROM_MAP, Presence.LACKS);
    run.then("tearOff", "'actor':'Body'")
        .tick()
        .then("destroy", "'actor':'Body'")
        .then("destroy", "'actor':'Chest'")
        .tick();
    assertThat(row(run, 0)).containsExactly(Presence.LACKS, Presence.TORN_OFF);
    assertThat(row(run, 1)).containsExactly(Presence.GHOST, Presence.LACKS);
    run.then("setClient", "'client':'Far','viewAt':[0,0]").tick();
    assertThat(pager.page(run.sim, query).columns())
        .containsExactly(new MatrixPage.Column("Body", 0, true));
    assertThat(pager.page(run.then("leave", "'client':'Near'").tick().sim, query).columns())
        .isEmpty();
  }

  @Test
  void aGhostAndItsNewNamesakeHaveAColumnEach() {
    Run run =
        Run.of(
            "'version':2,'clients':[{'name':'Far','viewAt':[90000,0]}],'actors':[{'name':'Chest','placed':true}]");
    run.then("destroy", "'actor':'Chest'")
        .tick()
        .then("spawn", "'name':'Chest','at':[90000,0]")
        .ticks(4);
    assertThat(row(run, 0)).containsExactly(Presence.GHOST, Presence.HAS);
  }
}
