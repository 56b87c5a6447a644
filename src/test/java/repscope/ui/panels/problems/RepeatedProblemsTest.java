package repscope.ui.panels.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.model.world.Problem;

class RepeatedProblemsTest {
  @Test
  void repeatsShareARowThatKeepsItsKey() {
    List<Problem> problems = List.of(starved(3, "Red"), starved(4, "Blue"), starved(9, "Red"));
    List<ProblemRow> rows = ProblemRow.of(problems);
    assertThat(rows)
        .extracting(row -> row.report().labels().get(2))
        .containsExactly("ticks 3 to 9\n2 times", "tick 4");
    assertThat(rows.get(0).key()).isEqualTo(ProblemRow.of(problems.subList(0, 1)).get(0).key());
  }

  private static Problem starved(int tick, String client) {
    return new Problem(tick, Problem.Code.LINK_STARVED, "Starved.", null, client, "");
  }
}
