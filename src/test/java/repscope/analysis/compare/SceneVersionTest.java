package repscope.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.testing.Run;

/** A comparison gives each preset the meaning that it has in the scene's version. */
class SceneVersionTest {
  private static final String CAST =
      "'clients':[{'name':'Red'}],'actors':[{'name':'Hero','class':'Character','at':[20000,0]}]";

  private final RunClock clock = () -> 0;

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void lyraHasItsLongerCullDistanceOnlyInVersion2(int version) {
    Scene scene = Run.scene("'version':" + version + "," + CAST);
    List<GraphComparison.Entry> graphs =
        List.of(GraphComparison.entry("basic", scene), GraphComparison.entry("lyra", scene));
    assertThat(GraphComparison.run(scene, graphs, 9, clock).differences())
        .hasSize(version - 1)
        .allSatisfy(difference -> assertThat(difference.extra()).containsExactly("Hero"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aSweptPresetKeepsItsValueAndItsSettingsWhenItIsTriedLive(int version) {
    Scene scene = Run.scene("'version':" + version + ",'graph':'lyra'," + CAST);
    GraphDef swept = SweepParameter.BUCKETS.apply(scene, 5).graph();
    assertThat(GraphPresets.resolve(swept, scene)).isEqualTo(swept);
    assertThat(swept.classes()).isEqualTo(scene.graph().classes());
  }

  @Test
  void bucketsCannotBeSweptUnderSpatialFrequency() {
    Scene scene =
        Run.scene("'graph':{'nodes':[{'name':'G','type':'grid','spatialFrequency':true}]}," + CAST);
    assertThat(SweepParameter.BUCKETS.obstacle(scene)).contains("spatialFrequency");
    assertThat(SweepParameter.CELL_SIZE.obstacle(scene)).isNull();
  }
}
