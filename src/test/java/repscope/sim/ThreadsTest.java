package repscope.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.report.TraceLine;
import repscope.model.scene.Scene;
import repscope.replication.NetDriver;
import repscope.replication.registry.GraphPresets;
import repscope.testing.Fingerprint;
import repscope.testing.Run;

class ThreadsTest {
  private static final Scene SCENE =
      Run.scene(
          "'classes':{'Thing':{'properties':{'Wear':0}}},'crowds':{'churn':{'property':'Wear','perSecond':0.5},"
              + "'clients':[{'name':'P','count':24,'area':[[0,0],[60000,60000]],'speed':3000,'teamSize':4,'link':{'latencyMs':40,'jitterMs':50,'loss':0.1,'bytesPerSecond':9000}}],"
              + "'actors':[{'name':'Cart','class':'Thing','count':150,'area':[[0,0],[60000,60000]],'speed':900},{'name':'Box','class':'Thing','count':150,'area':[[0,0],[60000,60000]],'dormant':0.8}]}");

  @ParameterizedTest
  @ValueSource(strings = {"basic", "legacy", "teams"})
  void oneThreadAndManyGiveTheSameTrace(String graph) throws Exception {
    Scene scene = SCENE.withGraph(GraphPresets.named(graph));
    ForkJoinPool eight = new ForkJoinPool(8);
    try {
      assertThat(eight.submit(() -> trace(scene, NetDriver.Threads.MANY)).get())
          .isEqualTo(trace(scene, NetDriver.Threads.ONE));
    } finally {
      eight.shutdown();
    }
  }

  private static List<String> trace(Scene scene, NetDriver.Threads threads) {
    Simulation sim = new Simulation(scene);
    sim.setThreads(threads);
    List<String> lines = new ArrayList<>();
    while (sim.tick() < 40) {
      sim.step();
      lines.add(TraceLine.of(sim));
      sim.connections().forEach(connection -> lines.add(Fingerprint.bytes(connection)));
    }
    return lines;
  }
}
