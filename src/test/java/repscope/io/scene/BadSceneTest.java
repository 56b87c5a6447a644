package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import repscope.io.file.BadInputException;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

class BadSceneTest {
  private static List<BadInputException.Fault> faults(String json) {
    BadInputException refusal =
        catchThrowableOfType(BadInputException.class, () -> SceneFiles.read(json));
    assertThat(refusal).as("the refusal").isNotNull();
    return refusal.faults();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/format/refused.txt", delimiterString = " => ", quoteCharacter = '`')
  void oneMistakeIsOneErrorThatNamesItsCause(String json, String cause) {
    assertThat(faults(json))
        .extracting(BadInputException.Fault::cause)
        .containsExactly(cause.replace('\'', '"'));
  }

  @Test
  void allErrorsComeAtOnceInTheOrderOfTheFile() {
    assertThat(
            faults(
                """
        {
          'expect': [{'tick': 1, 'client': 'Rde', 'has': ['Rogue']}],
          'clients': [{'name': 'Red', 'link': {'loss': 5}}],
          'actors': [{'name': 'Rogue',
            'class': 'Charcter'}]
        }"""))
        .extracting(BadInputException.Fault::toString)
        .containsExactly(
            "test.json:2:26: unknown client \"Rde\"; did you mean \"Red\"?",
            "test.json:3:40: \"loss\" must be a number from 0 to 1, not 5",
            "test.json:5:5: unknown class \"Charcter\"; did you mean \"Character\"?");
  }

  @Test
  void aSyntaxErrorHasItsLine() {
    assertThat(faults("{\r\n'actors': [\r\n{'name': 'A'}\r\n{'name': 'B'}]}"))
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(fault.line()).isEqualTo(4);
              assertThat(fault.cause()).startsWith("syntax error").contains("comma");
            });
  }

  @Test
  void anotherEncodingIsNotGuessed() {
    assertThatThrownBy(
            () ->
                SceneReader.read(
                    "old.json", "{\n\"name\": \"Café\"}".getBytes(StandardCharsets.ISO_8859_1)))
        .hasMessage("old.json:2: this is not UTF-8 text; save the file as UTF-8");
  }

  @Test
  void filesThatCannotBeReadSayWhy(@TempDir Path folder) {
    assertThatThrownBy(() -> SceneReader.read(folder))
        .hasMessage(folder + ": this is a folder, not a file");
    assertThatThrownBy(() -> SceneReader.read(folder.resolve("none.json")))
        .hasMessageEndingWith("none.json: cannot be read: no such file or folder");
  }

  @Test
  void limitsAreStated() {
    assertThat(faults("[".repeat(100_000)).get(0).cause()).endsWith("nested past the limit of 64");
    assertThat(faults("{'actors': [{'name': '" + "x".repeat(101) + "'}]}").get(0).cause())
        .endsWith("longer than 100 characters");
    assertThat(faults("{'clients': [" + "{},".repeat(10_001) + "]}").get(0).cause())
        .isEqualTo("\"clients\" has 10,001 entries, over the limit of 10,000");
    String ladder =
        IntStream.range(0, 150)
            .mapToObj(n -> "'C" + n + "': {'extends': 'C" + (n + 1) + "'},")
            .collect(Collectors.joining());
    assertThat(faults("{'actors': [], 'classes': {" + ladder + "'C150': {}}}"))
        .extracting(BadInputException.Fault::cause)
        .containsExactly("C49 has more ancestors than the limit of 100");
    assertThat(faults("{'actors': [" + "{},".repeat(1_500) + "]}"))
        .hasSize(1_001)
        .last()
        .hasToString("test.json: and 500 more errors");
    assertThatThrownBy(() -> SceneReader.read("big.json", new byte[FormatLimits.FILE_BYTES + 1]))
        .hasMessage("big.json: the file is over the limit of 128 MB");
  }

  @Test
  void anyValueAnywhereIsReadOrRefusedCleanly() throws Exception {
    JsonNode odd =
        new ObjectMapper()
            .readTree(
                "[null, true, -1, 0.5, 1e300, \"\", \"a/b\", \"Rogue\", [], [null], [[], []], [[null, 1], [1, 1]], {}, {\"x\": null}]");
    SceneDocument clean = SceneReader.read(SceneFiles.EVERYTHING);
    int refused = 0;
    for (int seed = 0; seed < 1_000; seed++) {
      Random random = new Random(seed);
      ObjectNode json = clean.json();
      List<JsonNode> parents = containers(json).toList();
      JsonNode parent = parents.get(random.nextInt(parents.size()));
      int index = random.nextInt(parent.size());
      JsonNode value = odd.get(random.nextInt(odd.size()));
      if (parent instanceof ArrayNode array) {
        array.set(index, value);
      } else {
        List.copyOf(parent.properties()).get(index).setValue(value);
      }
      try {
        Scene scene = SceneReader.read("odd.json", json).scene();
        // What the reader accepts, the engine must be able to run.
        new Simulation(scene).runTo(35);
        ObjectNode written = SceneWriter.json(scene);
        assertThat(SceneWriter.json(SceneReader.read("odd.json", written).scene()))
            .as("seed %d", seed)
            .isEqualTo(written);
      } catch (BadInputException e) {
        assertThat(e.faults()).as("seed %d", seed).isNotEmpty().allMatch(fault -> fault.line() > 0);
        refused++;
      }
    }
    assertThat(refused).isBetween(500, 990);
  }

  static Stream<JsonNode> containers(JsonNode json) {
    return json.isEmpty()
        ? Stream.of()
        : Stream.concat(Stream.of(json), json.valueStream().flatMap(BadSceneTest::containers));
  }
}
