package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MeasuringCommandsTest {
  private static JsonNode json(int status, Object... args) throws IOException {
    Invocation result = Invocation.of(args);
    assertThat(result.status()).as(result.err()).isEqualTo(status);
    return new ObjectMapper().readTree(result.out());
  }

  @Test
  void auditNamesTheSmokeAndTheMulticastAndExitsWithOne() throws IOException {
    JsonNode leaks =
        json(
                1,
                "audit",
                "src/test/resources/scenes/full-model/what-leaks.json",
                "--ticks",
                120,
                "--json")
            .get("leaks");

    assertThat(leaks)
        .extracting(
            leak ->
                Stream.of("client", "actor", "via", "from", "to")
                    .map(field -> leak.get(field).asText())
                    .collect(Collectors.joining(" ")))
        .containsExactly("Blue Rogue Smoke 12 99", "Blue Rogue Rogue 50 50");
    assertThat(
            json(
                    0,
                    "audit",
                    "src/test/resources/scenes/main-job/hidden-by-tag.json",
                    "--ticks",
                    60,
                    "--json")
                .get("leaks"))
        .isEmpty();
  }

  @Test
  void compareGivesMeansATick() throws IOException {
    JsonNode graphs =
        json(
                0,
                "compare",
                "sample-scenes/hundred-players.json",
                "--graphs",
                "legacy,basic",
                "--ticks",
                5,
                "--json")
            .get("graphs");

    assertThat(graphs)
        .extracting(
            graph ->
                graph.get("name").asText()
                    + " "
                    + graph.get("relevancyChecks").asInt()
                    + " "
                    + graph.get("nodeGathers").asInt())
        .containsExactly("legacy 100000 0", "basic 0 300");
    assertThat(graphs)
        .allMatch(
            graph ->
                Stream.of("sends", "bytes", "channels", "msPerTick")
                    .allMatch(field -> graph.get(field).asDouble() > 0));
  }

  @Test
  void compareSaysWhereClientsDiffer() {
    assertThat(
            Invocation.of(
                    "compare",
                    "src/test/resources/scenes/main-job/hidden-by-tag.json",
                    "--graphs",
                    "scene,legacy",
                    "--ticks",
                    40)
                .out())
        .contains(
            "legacy: Blue differs in 14 of 40 ticks, from tick 16; in tick 29 it also has Rogue")
        .doesNotContain("Red differs");
  }

  @Test
  void aSweepPassesOverBucketsSoManyThatActorsFlicker() throws IOException {
    JsonNode points =
        json(
                0,
                "compare",
                "sample-scenes/grid.json",
                "--ticks",
                30,
                "--sweep",
                "buckets",
                "--values",
                "1,4,20",
                "--best-by",
                "actorsConsidered",
                "--json")
            .get("graphs");

    assertThat(points)
        .extracting(point -> point.get("best").asBoolean())
        .containsExactly(false, true, false);
    assertThat(points.get(2).get("trouble").asText()).contains("flicker");
  }

  @Test
  void aSweepOfPlayersResizesTheCrowd() {
    assertThat(
            Invocation.of(
                    "compare",
                    "sample-scenes/hundred-players.json",
                    "--graphs",
                    "legacy",
                    "--ticks",
                    2,
                    "--sweep",
                    "players",
                    "--values",
                    "10",
                    "--csv")
                .out())
        .startsWith("name,relevancyChecks,")
        .contains("\r\nlegacy,9100,0,0,");
  }

  @Test
  void badChoicesAreRefusedWithTheValidOnes() {
    assertThat(
            Invocation.of("compare", "sample-scenes/ambush.json", "--graphs", "lira", "--ticks", 2))
        .matches(result -> result.status() == 2 && result.err().contains("lyra"));
    assertThat(
            Invocation.of(
                    "compare", "sample-scenes/ambush.json", "--sweep", "players", "--ticks", 2)
                .err())
        .contains("no crowd of clients");
    assertThat(
            Invocation.of(
                    "compare",
                    "sample-scenes/ambush.json",
                    "--sweep",
                    "buckets",
                    "--values",
                    "1.5",
                    "--ticks",
                    2)
                .err())
        .contains("a whole number from 1 to 256");
  }

  @Test
  void benchGivesItsThreeFigures() throws IOException {
    JsonNode result = json(0, "bench", "sample-scenes/ambush.json", "--ticks", 50, "--json");

    assertThat(result.get("p99MsPerTick").asDouble())
        .isGreaterThanOrEqualTo(result.get("msPerTick").asDouble());
    assertThat(result.get("heapMb").asDouble()).isPositive();
  }
}
