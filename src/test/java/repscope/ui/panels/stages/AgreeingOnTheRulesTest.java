package repscope.ui.panels.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.panels.gathered.GatheredGrid;
import repscope.ui.panels.gathered.GatheredSummary;

/** The Gathered tab, the stages and the tree tell the same story of one tick. */
class AgreeingOnTheRulesTest extends WindowFixture {
  @Test
  void theFastPathsListsAndSendsAreShown() {
    loadRule("fast-path");
    step(9);
    while (workbench.session().await(run -> run.frame().connection("Eye").fastSent().length) == 0) {
      step(1);
    }
    assertThat(gathered("Grid")).contains("Ahead: fast: sent");
    assertThat(stage("send")).contains("Ahead: the fast path sent its position");
    assertThat(text("#stage-send")).endsWith(" + 1");
    assertThat(stage("gather")).contains("Ahead: not its turn; returned for the fast path");
  }

  @Test
  void theTearOffListIsShownInTheTickOfTheLastSend() {
    loadRule("tear-off");
    step(10);
    assertThat(gathered("TearOff")).containsExactly("Body: sent");
    assertThat(stage("gather")).contains("Body: returned by TearOff");
    assertThat(stage("close")).contains("Body: its channel closed: torn off");

    menu("Graph as text");
    reveal("graph");
    assertThat(lookup(".text-area").queryAllAs(TextArea.class))
        .anyMatch(area -> area.getText().matches("(?s).*Red.*TearOff.*Body.*"));
    step(1);
    assertThat(gathered("TearOff")).isEmpty();
  }

  @Test
  void eachViewersCellIsGatheredAndAViewTargetRanksFirst() {
    loadRule("viewers");
    step(5);
    select(null, "Couch");
    assertThat(gathered("Grid")).contains("Bush: sent", "Beast: sent");
    assertThat(
            stage("gather").stream()
                .filter(line -> line.matches("(Bush|Beast): .*"))
                .map(line -> line.split(": ", 2)[1]))
        .hasSize(2)
        .doesNotHaveDuplicates();
    assertThat(stage("rank"))
        .anyMatch(line -> line.startsWith("Two:") && line.contains("a view target"));
  }

  @Test
  void theLegacyDriverShowsLingeringAndTheTermsOfItsRank() {
    loadRule("legacy-keeps-sending");
    step(20);
    assertThat(gathered(null)).contains("Box: sent, lingering", "Rogue: sent");
    assertThat(stage("filter")).anyMatch(line -> line.startsWith("Box: a candidate, lingering"));
    assertThat(stage("rank"))
        .anyMatch(line -> line.startsWith("Rogue:") && line.contains("netPriority 3"));
    assertThat(text("#stageSummary")).contains("netPriority");
  }

  /** The first connection's entries from the node, or from the first node. */
  private List<String> gathered(String node) {
    reveal("gathered");
    GatheredSummary sheet =
        get(lookup(each -> each instanceof GatheredGrid).<GatheredGrid>query()::sheet);
    return sheet
        .lines()
        .get(0)
        .cells()
        .get(node == null ? 0 : sheet.nodes().indexOf(node))
        .entries()
        .stream()
        .map(entry -> entry.actor() + ": " + entry.outcomeText())
        .toList();
  }

  private List<String> stage(String name) {
    reveal("stages");
    act(lookup("#stage-" + name).<ToggleButton>query()::fire);
    ListView<StageResult.Fate> fates = lookup("#stageFates").query();
    return get(
        () -> fates.getItems().stream().map(fate -> fate.actor() + ": " + fate.detail()).toList());
  }
}
