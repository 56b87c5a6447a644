package repscope.model.tags;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.decision.Presence;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

/** Projects may allow spaces in tags, so such a tag works wherever another does. */
class TagsWithSpacesTest {
  @ParameterizedTest
  @ValueSource(strings = {" A", "A ", "A .B", "A. B", "A,B", "A\tB", "A\u00A0B"})
  void onlyAPlainSpaceInsideAWordIsAllowed(String name) {
    assertThat(GameplayTag.flaw(name)).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'type': 'tagFilter', 'hideTags': ['guard.left side']",
        "'type': 'rule', 'when': '!actor.hasTag(`Guard.Left Side`)'"
      })
  void nodesMatchTheWholeWord(String node) throws BadInputException {
    String json =
        """
        {'version': 2, 'clients': [{'name': 'Ann'}],
         'graph': {'nodes': [{'name': 'N', %s}], 'routes': [{'to': ['N']}]},
         'actors': [{'name': 'Post', 'tags': ['Guard.Left Side.Far']}, {'name': 'Other', 'tags': ['Guard.Left']}]}
        """
            .formatted(node)
            .replace('\'', '"')
            .replace('`', '\'');
    Scene scene = SceneReader.read("a.json", json.getBytes(StandardCharsets.UTF_8)).scene();
    Simulation run = new Simulation(SceneReader.read("b.json", SceneWriter.json(scene)).scene());
    run.runTo(10);
    assertThat(run.presence("Ann", "Post")).isEqualTo(Presence.LACKS);
    assertThat(run.presence("Ann", "Other")).isEqualTo(Presence.HAS);
  }
}
