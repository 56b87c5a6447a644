package repscope.unreal.toscene;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.io.file.BadInputException;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.graph.GraphDef;
import repscope.model.scene.InitialSpawns;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;
import repscope.unreal.log.Logs;

class OwnPrintImportsTest {
  @Test
  void everySampleImportsToTheSameTree() {
    int compared = 0;
    for (SampleScenes.Sample sample : SampleScenes.all()) {
      Scene scene = sample.load().scene();
      if (InitialSpawns.of(scene).actors().size() > 200) {
        continue;
      }
      for (GraphDef graph :
          List.of(
              scene.graph(),
              GraphPresets.named(
                  GraphPresets.NAMES.get(compared / 6 % GraphPresets.NAMES.size())))) {
        compared += compare(scene.withGraph(graph), new Random(compared));
      }
    }
    assertThat(compared).isGreaterThan(30);
  }

  @Test
  void randomScenesImportToTheSameTree() {
    for (int seed = 0; seed < 40; seed++) {
      assertThat(compare(RandomScenes.scene(seed), new Random(seed))).isPositive();
    }
  }

  @Test
  void scenesWithOddNamesImportToTheSameTree() throws BadInputException {
    List<String> names =
        List.of(
            "Guard",
            "big guard",
            "Café",
            "世界",
            "\"Ace\"",
            "No. 1",
            "x",
            "Static",
            "a-b",
            "Rock(2)",
            "Child");
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      var json =
          SceneWriter.json(
              SceneReader.read(
                      "s",
                      """
          {"clients": [{"name": "Red one", "team": "Red"}, {"name": "blue", "team": "Red", "joinTick": 9}],
           "graph": {"nodes": [{"name": "near things", "type": "grid", "buckets": 2},
                               {"name": "Veil", "type": "tagFilter", "children": [{"name": "far away", "type": "actorList"}]},
                               {"name": "my own", "type": "connection"}, {"name": "Squad", "type": "team"}],
                     "routes": [{"class": "Pawn", "to": ["my own", "Squad"]}, {"class": "Info", "to": ["far away"]}, {"to": ["near things"], "as": "dormancy"}]}}
          """
                          .getBytes(StandardCharsets.UTF_8))
                  .scene());
      var actors = json.putArray("actors");
      actors
          .addObject()
          .put("name", "Well")
          .put("class", "Actor")
          .put("dormant", random.nextBoolean());
      for (String name : names) {
        if (random.nextBoolean()) {
          actors
              .addObject()
              .put("name", name)
              .put("class", List.of("Actor", "Pawn", "Info").get(random.nextInt(3)))
              .put("owner", random.nextBoolean() ? "Red one" : "blue")
              .put("dormant", random.nextBoolean())
              .putArray("at")
              .add(random.nextInt(50_000))
              .add(0);
        }
      }
      assertThat(compare(SceneReader.read("s", json).scene(), random)).isEqualTo(3);
    }
  }

  private static int compare(Scene scene, Random random) {
    Simulation run = new Simulation(scene);
    int compared = 0;
    for (int i = 0; i < 3; i++) {
      run.runTo(run.tick() + random.nextInt(15));
      String text = LogNodeText.of(run.replication().describe());
      if (!text.isEmpty()) {
        List<NodeDescription> imported = Logs.dump(text).roots();
        assertThat(LogNodeText.of(imported)).as(scene.name()).isEqualTo(text);
        assertThat(imported).as(scene.name()).isEqualTo(run.replication().describe());
        compared++;
      }
    }
    return compared;
  }
}
