package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;

/** The schema and the manual's field tables are what the declarations generate. */
class GeneratedDocsTest {
  private static final String REWRITE = "repscope.rewriteDocs";
  private static final Path MANUAL = Path.of("docs/scene-format.md");

  @Test
  void theSchemaIsUpToDate() throws IOException {
    check(Path.of("docs/scene.schema.json"), SchemaGenerator.text());
  }

  @Test
  void theFieldTablesAreUpToDate() throws IOException {
    check(MANUAL, FieldTableGenerator.fill(read(MANUAL)));
  }

  @Test
  void everyShapeHasATable() throws IOException {
    String manual = read(MANUAL);
    // These have no fields of their own, or are explained as a part of another table.
    assertThat(
            AllShapes.find(false).stream()
                .map(Shape::name)
                .distinct()
                .filter(name -> !manual.contains(": " + name + " -->")))
        .containsExactlyInAnyOrder(
            "expectation", "settings", "class settings", "spawn", "change", "view");
  }

  @Test
  void everyExampleOfTheManualIsInTheNewestVersion() throws IOException {
    assertThat(
            Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(read(MANUAL))
                .results()
                .map(example -> example.group(1)))
        .isNotEmpty()
        .allMatch(json -> json.contains("\"version\": " + FormatLimits.VERSION));
  }

  private static void check(Path file, String generated) throws IOException {
    if (Boolean.getBoolean(REWRITE)) {
      Files.writeString(file, generated);
    }
    assertThat(read(file))
        .withFailMessage(
            "%s is out of date. Rewrite it with: mvn test -Dtest=GeneratedDocsTest -D%s=true",
            file, REWRITE)
        .isEqualTo(generated);
  }

  private static String read(Path file) throws IOException {
    return Files.readString(file).replace("\r\n", "\n");
  }
}
