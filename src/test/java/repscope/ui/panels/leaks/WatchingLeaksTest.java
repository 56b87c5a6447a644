package repscope.ui.panels.leaks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;
import repscope.analysis.audit.Leak;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.ui.WindowFixture;
import repscope.ui.session.Selection;

class WatchingLeaksTest extends WindowFixture {
  @Test
  void theSmokeLeaksUntilItIsHiddenToo() {
    loadSample("smoke");
    reveal("leaks");
    step(20);
    assertThat(text("#no-leaks")).startsWith("No leaks so far");
    step(30);
    clickOn("ticks 30 to 50");
    settle();
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Smoke", "Blue"));
    submit(new Command.AddTag("Smoke", GameplayTag.of("State.Invisible")));
    step(30);
    List<Leak> live = rows();
    assertThat(live)
        .filteredOn(leak -> !leak.isNote())
        .extracting(Leak::when)
        .containsExactly("ticks 30 to 50");
    act(() -> workbench.session().seek(40));
    assertThat(rows().get(0).when()).isEqualTo("ticks 30 to 40");
    act(() -> workbench.session().seek(80));
    assertThat(rows()).isEqualTo(live);
  }

  private List<Leak> rows() {
    return get(() -> List.copyOf(lookup("#leak-list").<ListView<Leak>>query().getItems()));
  }
}
