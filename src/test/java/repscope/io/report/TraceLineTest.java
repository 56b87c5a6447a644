package repscope.io.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.sim.Simulation;
import repscope.testing.Run;

class TraceLineTest {
  private static JsonNode client(String scene, int tick, String client)
      throws IOException, BadInputException {
    Path file = Path.of("src/test/resources/scenes/engine", scene + ".json");
    Simulation sim =
        new Simulation(SceneReader.read(file.toString(), Files.readAllBytes(file)).scene());
    sim.runTo(tick);
    return new ObjectMapper().readTree(TraceLine.of(sim)).at("/clients/" + client);
  }

  @Test
  void fastSendsAreListedApartFromOrdinaryOnes() throws Exception {
    assertThat(client("fast-path", 6, "Eye").get("fastSent")).hasToString("[]");
    assertThat(client("fast-path", 7, "Eye").get("fastSent")).hasToString("[\"Ahead\"]");
    assertThat(client("fast-path", 7, "Eye").get("sent")).hasToString("[\"Behind\"]");
  }

  @ParameterizedTest
  @CsvSource({
    "ghost,10,Rogue,has",
    "ghost,10,Chest,dormant",
    "ghost,22,Guard,stale",
    "ghost,40,Chest,ghost",
    "tear-off,40,Body,tornOff"
  })
  void eachCopySaysWhatKindItIs(String scene, int tick, String actor, String presence)
      throws Exception {
    assertThat(client(scene, tick, "Red").at("/has/" + actor + "/presence").asText())
        .isEqualTo(presence);
  }

  @Test
  void aCopyFromTheMapIsListedWithItsValues() throws IOException {
    Run run =
        Run.of(
                "'version':2,'clients':[{'name':'Red'}],'actors':[{'name':'Gate','placed':true,'at':[90000,0],'properties':{'Open':false}}]")
            .tick();
    assertThat(
            new ObjectMapper()
                .readTree(TraceLine.of(run.sim))
                .at("/clients/Red/has/Gate")
                .toString()
                .replace('"', '\''))
        .isEqualTo(
            "{'at':[90000,0,0],'tags':[],'properties':{'Open':false},'subobjects':{},'presence':'fromMap'}");
  }

  @Test
  void theLegacyDriversScoresAreItsRanksNegated() throws IOException {
    Run run =
        Run.of(
                "'graph':'legacy','clients':[{'name':'Red','pawn':'Hero'}],'actors':[{'name':'Box','at':[900,0]},{'name':'Hero','class':'Character'}]")
            .tick();
    JsonNode red = new ObjectMapper().readTree(TraceLine.of(run.sim)).at("/clients/Red");
    assertThat(red.at("/scores/Hero").asDouble()).isEqualTo(-3.0 * 4);
    assertThat(red.at("/scores/Box").asDouble()).isEqualTo(-2.0);
    assertThat(red.get("sent")).hasToString("[\"Hero\",\"Box\"]");
  }
}
