package repscope.replication.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.replication.channel.NetConnection;
import repscope.replication.gather.GatheredList;
import repscope.replication.registry.NodeTypes;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;
import repscope.testing.Run;

/** What every node type must do, tried on each in {@link NodeTypes#ALL} and on random graphs. */
class NodeContractTest {
  static Stream<String> types() {
    return NodeTypes.all().stream().map(NodeType::name);
  }

  private static Run run(String type) {
    return Run.of(
        "'graph':{'nodes':[{'name':'N','type':'"
            + type
            + "'}],'routes':[{'to':['N']}]},'clients':[{'name':'Red'}],'actors':[{'name':'Box','owner':'Red'}]");
  }

  @ParameterizedTest
  @MethodSource("types")
  void deliversAndDescribesANearbyActorThatTheViewerOwns(String type) {
    Run run = run(type).tick();

    assertThat(run.has("Red")).containsExactly("Box");
    assertThat(LogNodeText.of(run.sim.replication().describe())).contains("N\n", "[1 Actors] Box");
    assertThat(run.sim.cost().nodeGathers()).isEqualTo(1);
  }

  @ParameterizedTest
  @MethodSource("types")
  void forgetsADestroyedActorWhileEarlierCopiesAndDescriptionsKeepIt(String type) {
    Run run = run(type).tick();
    Simulation copy = run.sim.copy();
    List<NodeDescription> before = run.sim.replication().describe();

    run.then("destroy", "'actor':'Box'").tick();
    copy.step();

    assertThat(run.sim.connection("Red").gathered()).isEmpty();
    assertThat(LogNodeText.of(run.sim.replication().describe())).doesNotContain("Box");
    assertThat(LogNodeText.of(before)).contains("Box");
    assertThat(copy.reason("Red", "Box")).isEqualTo(Reason.SENT);
  }

  @Test
  void aNodeSaysThatItReturnedAnActorExactlyWhenItDid() {
    int returned = 0;
    for (int seed = 1; seed <= 150; seed++) {
      Simulation sim = new Simulation(RandomScenes.scene(seed));
      while (sim.tick() < RandomScenes.LAST_STEP) {
        sim.step();
        for (NetConnection connection :
            sim.replication() instanceof ReplicationGraph
                ? sim.connections()
                : List.<NetConnection>of()) {
          for (Actor actor : sim.world().actors()) {
            List<String> said =
                sim.decision(connection, actor).nodes().stream()
                    .filter(finding -> finding.withheld() == null)
                    .map(NodeDecision::node)
                    .distinct()
                    .sorted()
                    .toList();
            List<String> did =
                connection.gathered().stream()
                    .filter(list -> offers(list, actor))
                    .map(GatheredListView::node)
                    .distinct()
                    .sorted()
                    .toList();
            assertThat(said)
                .as("seed %d tick %d %s", seed, sim.tick(), actor.name())
                .isEqualTo(did);
            returned += did.size();
          }
        }
      }
    }
    assertThat(returned).isGreaterThan(10_000);
  }

  /** Whether the list offers the actor for an ordinary send. */
  private static boolean offers(GatheredListView list, Actor actor) {
    boolean fastOnly = list instanceof GatheredList own && own.use() == GatheredList.Use.FAST_PATH;
    return !fastOnly
        && IntStream.range(0, list.size())
            .anyMatch(
                i -> list.id(i) == actor.id() && list.filterResult(i) != Reason.NO_CULL_DISTANCE);
  }
}
