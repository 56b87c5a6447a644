package repscope.ui.panels.tree;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.frame.connection.ConnectionView;
import repscope.io.file.BadInputException;
import repscope.io.report.TraceLine;
import repscope.io.scene.SceneReader;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;

class ConnectionRowsTest {
  private final ConnectionRows rows = new ConnectionRows(new TreeModel(name -> "Actor", false));

  static IntStream seeds() {
    return IntStream.rangeClosed(1, 25);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eachConnectionListsWhatTheTraceSaysThatItGathered(int seed) throws IOException {
    Simulation run = new Simulation(RandomScenes.scene(seed));
    int compared = 0;
    for (int tick = 0; tick <= RandomScenes.LAST_STEP; tick++) {
      run.runTo(tick);
      JsonNode clients = new ObjectMapper().readTree(TraceLine.of(run)).get("clients");
      for (ConnectionView connection : run.connections()) {
        Map<String, Set<String>> traced = new TreeMap<>();
        clients
            .get(connection.name())
            .get("gathered")
            .properties()
            .forEach(
                node ->
                    node.getValue()
                        .forEach(
                            actor ->
                                traced
                                    .computeIfAbsent(node.getKey(), key -> new TreeSet<>())
                                    .add(actor.asText())));
        Map<String, Set<String>> shown = new TreeMap<>();
        for (TreeRow node : nodes(run, connection.name())) {
          List<String> returned =
              leaves(node)
                  .filter(row -> row.kind() == TreeRow.Kind.ACTOR)
                  .map(TreeRow::name)
                  .toList();
          assertThat(node.count()).matches(returned.size() + "( of \\d+)?");
          if (!returned.isEmpty()) {
            shown.put(node.name(), new TreeSet<>(returned));
          }
        }
        assertThat(shown).as("%s in tick %d", connection.name(), tick).isEqualTo(traced);
        compared += traced.size();
      }
    }
    assertThat(compared).isPositive();
  }

  @Test
  void rowsStayInPlaceWhileBucketsTakeTurns() throws BadInputException {
    Simulation run =
        run(
            """
    {"version": 2, "graph": {"nodes": [{"name": "Grid", "type": "grid"}], "routes": [{"to": ["Grid"], "as": "dynamic"}]},
     "clients": [{"name": "Red", "viewAt": [0, 0]}],
     "actors": [{"name": "A"}, {"name": "B"}, {"name": "C"}]}
    """);
    List<String> turns = new ArrayList<>();
    for (int tick = 1; tick <= 3; tick++) {
      run.runTo(tick);
      TreeRow grid = nodes(run, "Red").get(0);
      assertThat(grid.count()).isEqualTo("1 of 3");
      assertThat(leaves(grid)).extracting(TreeRow::name).containsExactly("A", "B", "C");
      grid.actors().get().forEach(turns::add);
    }
    assertThat(turns).containsExactlyInAnyOrder("A", "B", "C");
  }

  @Test
  void aNoteNamesAnUnloadedLevelAndAnActorThatAParentReveals() throws BadInputException {
    Simulation run =
        run(
            """
    {"version": 2, "graph": {"nodes": [{"name": "Veil", "type": "tagFilter", "hideTags": ["Hidden"], "revealToTeam": true,
       "children": [{"name": "All", "type": "actorList"}]}], "routes": [{"to": ["All"]}]},
     "clients": [{"name": "Red", "pawn": "Spy"}],
     "actors": [{"name": "Spy", "class": "Pawn", "tags": ["Hidden"]}, {"name": "Torch", "level": "Cave"}]}
    """);
    run.runTo(1);
    TreeRow veil = nodes(run, "Red").get(0);
    assertThat(veil.note()).isEqualTo("Spy: revealed to the team\nTorch: level not loaded");
    assertThat(leaves(veil))
        .extracting(TreeRow::kind)
        .containsExactly(TreeRow.Kind.ACTOR, TreeRow.Kind.WITHHELD);
  }

  private static Simulation run(String json) throws BadInputException {
    return new Simulation(
        SceneReader.read("test.json", json.getBytes(StandardCharsets.UTF_8)).scene());
  }

  private List<TreeRow> nodes(Simulation run, String client) {
    return requireNonNull(
            rows.row(
                    ConnectionRows.Gathered.read(run, requireNonNull(run.connection(client)), true),
                    true)
                .children())
        .get();
  }

  private static Stream<TreeRow> leaves(TreeRow row) {
    return row.children() == null
        ? Stream.of(row)
        : row.children().get().stream().flatMap(ConnectionRowsTest::leaves);
  }
}
