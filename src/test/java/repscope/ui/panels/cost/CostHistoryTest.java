package repscope.ui.panels.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.Phrase;
import repscope.frame.TickCost;
import repscope.testing.Run;

class CostHistoryTest {
  @Test
  void itKeepsTheLatestTicksUnderTheirOwnNumbers() {
    Run run = Run.of("'clients':[{'name':'Red','joinTick':350}],'actors':[{'name':'Rock'}]");
    CostHistory.Accumulation keeper = new CostHistory.Accumulation();
    ArrayDeque<TickCost> costs = keeper.start(run.sim.scene());
    while (run.sim.tick() < 400) {
      keeper.add(costs, run.tick().sim, List.of());
    }
    CostHistory history =
        new CostHistory(400, List.copyOf(costs), CostMetric.titles(Phrase::usual));
    assertThat(history.firstTick()).isEqualTo(101).isEqualTo(keeper.firstTick(400));
    assertThat(history.at(CostMetric.GATHERS, 349)).isZero();
    assertThat(history.at(CostMetric.GATHERS, 350)).isEqualTo(3);
    assertThat(history.ceiling(CostMetric.GATHERS)).isEqualTo(5);
    assertThat(history.ceiling(CostMetric.CHECKS)).isEqualTo(1);
  }
}
