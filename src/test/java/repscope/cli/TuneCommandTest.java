package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.analysis.compare.RunCost;
import repscope.analysis.tune.Knob;
import repscope.analysis.tune.Tradeoff;
import repscope.analysis.tune.Tuner;
import repscope.analysis.tune.Tuning;
import repscope.io.file.BadInputException;
import repscope.io.report.TuneReport;
import repscope.io.scene.SceneReader;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

class TuneCommandTest {
  private static final String SCENE =
"""
{"version": 2, "graph": "basic", "classes": {"Soldier": {"extends": "Character", "updateHz": %s, "cullDistance": %s}, "Bird": {"updateHz": %s}},
 "crowds": {"clients": [{"name": "P", "count": 5, "pawnClass": "Soldier", "area": [[0, 0], [15000, 15000]], "speed": 500}], "actors": [{"name": "B", "count": 5, "class": "Bird", "area": [[0, 0], [9000, 9000]], "speed": 200}]},
 "budget": {"bytesPerSecond": %d, "ticks": 60, "classes": {"Soldier": {"placeError": 40, "seenWithin": 9000}, "Bird": {"updateAgeMs": 200}}}}
""";
  private static final List<Integer> RATES = List.of(2, 5, 10, 30);
  private static final List<Integer> CULLS = List.of(3000, 9000, 20000);
  private static final String[] VARY = {
    "--vary",
    "Soldier.updateHz=2,5,10,30",
    "--vary",
    "soldier.cullDistance=3000,9000,20000",
    "--vary",
    "Bird.updateHz=2,5,10,30"
  };
  @TempDir Path folder;

  private record Result(int status, String out, String err) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(out);
    }
  }

  @Test
  void itFindsWhatTryingEveryCombinationFinds() throws IOException {
    double least = Double.MAX_VALUE;
    int meeting = 0;
    for (int rate : RATES) {
      for (int cull : CULLS) {
        for (int birds : RATES) {
          String file = scene(rate, cull, birds, 9000);
          if (cli("run", file).status == 0) {
            meeting++;
            Simulation sim = new Simulation(read(file));
            long bytes = 0;
            while (sim.tick() < 60) {
              sim.step();
              bytes += sim.cost().bytes();
            }
            least = Math.min(least, bytes / 60.0);
          }
        }
      }
    }
    Path best = folder.resolve("best.json");
    JsonNode tuned = tune(scene(30, 15000, 30, 9000), "--json", "-o", best.toString()).json();
    assertThat(meeting).isBetween(2, 40);
    assertThat(tuned.at("/best/bytes").asDouble()).isEqualTo(least);
    assertThat(tuned.at("/best/recommended").asBoolean()).isTrue();
    assertThat(tuned.get("runs").valueStream().filter(run -> run.get("meets").asBoolean()))
        .hasSize(meeting);
    assertThat(tuned.get("runs")).hasSize(48);
    assertThat(read(best.toString()).classTable().find("Soldier").updateHz())
        .isEqualTo(tuned.at("/best/settings/Soldier.updateHz").asDouble());
    assertThat(cli("run", best.toString()).status).isZero();
  }

  @Test
  void aSearchSaysSoAndFindsTheSameHere() throws IOException {
    Scene scene = read(scene(30, 15000, 30, 9000));
    List<Knob> knobs =
        List.of(
            knob(scene, "Soldier.updateHz", RATES),
            knob(scene, "Soldier.cullDistance", CULLS),
            knob(scene, "Bird.updateHz", RATES));
    Tuning searched = new Tuner(scene, 60, RunCost.Metric.BYTES, () -> 0, 30).run(knobs);
    assertThat(searched.runs()).hasSizeLessThanOrEqualTo(30);
    assertThat(TuneReport.conclusions(searched).get(0))
        .contains("48 combinations", "a better one may exist");
    assertThat(searched.best().settings())
        .isEqualTo(
            new Tuner(scene, 60, RunCost.Metric.BYTES, () -> 0, 48).run(knobs).best().settings());
  }

  @Test
  void whenNothingMeetsItNamesTheNearestLimitAndWritesNothing() throws IOException {
    Path best = folder.resolve("best.json");
    Result result = tune(scene(30, 15000, 30, 300), "-o", best.toString());
    assertThat(result.status).isEqualTo(1);
    assertThat(result.out)
        .contains("No run meets everything", "bytesPerSecond should be at most 300");
    assertThat(best).doesNotExist();
  }

  @Test
  void theReportHasTheAnswerAndLoadsNothing() throws IOException {
    Path report = folder.resolve("report.html");
    JsonNode tuned = tune(scene(30, 15000, 30, 9000), "--json", "--html", report.toString()).json();
    String html = Files.readString(report);
    assertThat(html)
        .containsSubsequence(
            "% less cost",
            "The question",
            "The budget",
            "Before and after",
            String.format(Locale.ROOT, "%,.1f", tuned.at("/best/bytes").asDouble()),
            "<svg",
            "The worst client",
            tuned.at("/best/worstClient").asText(),
            "no bytesPerSend",
            "60 ticks (2 s)",
            "The changes to make in Unreal",
            "<pre>")
        .doesNotContain("<script", "src=", "href=", "url(", "NaN", "✗");
  }

  @Test
  void whenNothingMeetsTheReportOffersNoChange() throws IOException {
    Path report = folder.resolve("report.html");
    assertThat(tune(scene(30, 15000, 30, 300), "--html", report.toString()).status).isEqualTo(1);
    assertThat(Files.readString(report))
        .contains("No run meets everything", "Nearest", "✗")
        .doesNotContain("<pre>");
  }

  @Test
  void namesStayTextInTheReport() throws IOException {
    String odd = "<i>&amp;'%s";
    Path file =
        Files.writeString(
            folder.resolve("odd.json"),
            Files.readString(Path.of(scene(30, 15000, 30, 9000)))
                .replace("Soldier", odd)
                .replace("\"P\"", "\"<u>\"")
                .replace(
                    "{\"version\": 2,",
                    "{\"version\": 2, \"name\": \"</title><s>\", \"description\": \"Imported.\\nAssumed: <q>.\","));
    Path report = folder.resolve("report.html");
    assertThat(cli("tune", file.toString(), "--ticks", "20", "--html", report.toString()).status)
        .isZero();
    assertThat(Files.readString(report))
        .contains(
            "&lt;i&gt;&amp;amp;&#39;%s",
            "&lt;u&gt;", "&lt;/title&gt;&lt;s&gt;", "<li>&lt;q&gt;.</li>")
        .doesNotContain("<i>", "<u>", "<s>", "<q>");
  }

  @Test
  void theFrontierHoldsTheBestAndNoRunThatLeavesActorsOut() throws IOException {
    Scene scene = read(scene(30, 15000, 30, 9000));
    Tuning tuning =
        new Tuner(scene, 60, RunCost.Metric.BYTES, () -> 0, 48)
            .run(
                List.of(
                    knob(scene, "Soldier.updateHz", RATES),
                    knob(scene, "Soldier.cullDistance", CULLS)));
    List<Tradeoff.Point> frontier =
        Tradeoff.of(tuning).get(1).points().stream()
            .filter(Tradeoff.Point::onFrontier)
            .sorted(Comparator.comparingDouble(Tradeoff.Point::cost))
            .toList();
    assertThat(frontier)
        .extracting(Tradeoff.Point::run)
        .hasSizeGreaterThan(2)
        .contains(tuning.best())
        .allMatch(run -> run.settings().get("Soldier.cullDistance") == 9000);
    assertThat(frontier)
        .extracting(Tradeoff.Point::figure)
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void aShorterCullDistanceWithNoLimitIsNamed() throws IOException {
    assertThat(
            cli(
                    "tune",
                    scene(30, 15000, 30, 9000),
                    "--ticks",
                    "20",
                    "--vary",
                    "Bird.cullDistance=100,15000",
                    "--vary",
                    "Soldier.cullDistance=9000")
                .out)
        .contains("It shortens the cull distance of Bird, and");
  }

  @Test
  void theSampleMeetsItsBudgetAtFarMoreCostThanItNeeds() throws IOException {
    JsonNode tuned =
        cli(
                "tune",
                "sample-scenes/sixty-four.json",
                "--ticks",
                "60",
                "--vary",
                "Soldier.updateHz=10,30",
                "--json")
            .json();
    assertThat(tuned.at("/before/meets").asBoolean()).isTrue();
    assertThat(tuned.at("/best/bytes").asDouble())
        .isLessThan(tuned.at("/before/bytes").asDouble() / 2);
  }

  @Test
  void withNoVaryItVariesWhatTheBudgetLimits() throws IOException {
    JsonNode tuned = cli("tune", scene(30, 15000, 30, 9000), "--ticks", "20", "--json").json();
    assertThat(tuned.at("/best/settings").fieldNames())
        .toIterable()
        .containsExactly(
            "Soldier.updateHz", "Soldier.cullDistance", "Bird.updateHz", "Grid.buckets");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Soldier.updateHs=5|did you mean",
        "Soldier.updateHz|needs a setting and its values",
        "Soldier.updateHz=5,fast|the value \"fast\"",
        "Grid.buckets=1.5|a whole number",
        "Soldier.alwaysRelevant=1|no numeric setting"
      })
  void aBadSettingIsNamed(String vary, String cause) throws IOException {
    Result result = cli("tune", scene(30, 15000, 30, 9000), "--ticks", "5", "--vary", vary);
    assertThat(result.status).isEqualTo(2);
    assertThat(result.err).contains(cause);
  }

  @Test
  void runNamesTheLimitThatWasPassed() throws IOException {
    String file = scene(2, 15000, 5, 9000);
    Result result = cli("run", file);
    assertThat(result.status).isEqualTo(1);
    assertThat(result.out)
        .contains(
            "the budget was missed in 60 ticks",
            file + ":3: Soldier.placeError should be at most 40");
  }

  @Test
  void compareTakesASceneFileAndQuotesItsName() throws IOException {
    Path other =
        Files.writeString(folder.resolve("mine.json"), "{\"graph\": \"legacy\", \"actors\": []}");
    Path file =
        Files.writeString(
            folder.resolve("odd.json"),
            "{\"classes\": {\"=Sum\": {}}, \"clients\": [{\"name\": \"A\"}], \"actors\": [{\"name\": \"B\", \"class\": \"=Sum\"}]}");
    List<String> csv =
        cli("compare", file.toString(), "--ticks", "3", "--graphs", "scene," + other, "--csv")
            .out
            .lines()
            .toList();
    assertThat(csv.get(0))
        .endsWith(
            "msPerTick,worstClientBytesPerSecond,starvedShare,cellMoves,recommended,'=Sum.bytesPerSecond,'=Sum.placeError,'=Sum.updateAgeMs");
    assertThat(csv.get(2)).startsWith(other + ",1,0,");
  }

  @Test
  void aSaturatedRunIsBestButNotRecommended() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("full.json"),
            "{\"clients\": [{\"name\": \"A\", \"link\": {\"bytesPerSecond\": 600}}], \"crowds\": {\"actors\": [{\"name\": \"B\", \"count\": 60, \"area\": [[0, 0], [900, 900]], \"speed\": 300}]}}");
    JsonNode sweep =
        cli(
                "compare",
                file.toString(),
                "--ticks",
                "30",
                "--sweep",
                "buckets",
                "--values",
                "1,2",
                "--best-by",
                "bytes",
                "--json")
            .json();
    assertThat(sweep.findValuesAsText("best")).containsOnlyOnce("true");
    assertThat(sweep.findValuesAsText("recommended")).containsExactly("false", "false");
    assertThat(sweep.get("doubt").asText()).contains("the link to A is saturated");
  }

  private static Knob knob(Scene scene, String name, List<Integer> values) {
    return Knob.find(scene, name).trying(values.stream().map(Integer::doubleValue).toList());
  }

  private String scene(int rate, int cull, int birds, int bytes) throws IOException {
    return Files.writeString(
            folder.resolve("scene.json"), SCENE.formatted(rate, cull, birds, bytes))
        .toString();
  }

  private static Scene read(String file) {
    try {
      return SceneReader.read(Path.of(file)).scene();
    } catch (BadInputException e) {
      throw new AssertionError(e);
    }
  }

  private static Result tune(String file, String... more) {
    return cli(
        Stream.of(new String[] {"tune", file, "--ticks", "60"}, VARY, more)
            .flatMap(Stream::of)
            .toArray(String[]::new));
  }

  private static Result cli(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Cli.run(out, err, args);
    return new Result(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }
}
