package repscope.replication.graph.grid;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.frame.GridGeometry;
import repscope.model.world.Problem;
import repscope.testing.Run;

class GridRebuildTest {
  private static Run grid(String actors) {
    return Run.of(
            "'version':2,'graph':{'nodes':[{'name':'Grid','type':'grid','bias':[0,0],'buckets':1}],'routes':[{'to':['Grid']}]},'clients':[{'name':'Eye','viewAt':[-500,100]}],'actors':["
                + actors
                + "]")
        .ticks(3);
  }

  @Test
  void anActorBelowTheBiasLowersThatAxisAndKeepsItsChannel() {
    Run run = grid("{'name':'Cart','at':[100,100]}");
    assertThat(run.problemCodes()).doesNotContain(Problem.Code.GRID_REBUILT);
    run.then("move", "'actor':'Cart','at':[-3000,100]").tick();
    assertThat(run.problemCodes()).containsOnlyOnce(Problem.Code.GRID_REBUILT);
    GridGeometry geometry = run.sim.replication().grids().get(0).geometry();
    assertThat(geometry.isBelowBias(-8000, 0)).isFalse();
    assertThat(geometry.isBelowBias(-8001, 0)).isTrue();
    assertThat(geometry.isBelowBias(0, -1)).isTrue();
    assertThat(run.sim.connection("Eye").channels.find(0).openedAt).isEqualTo(1);
  }
}
