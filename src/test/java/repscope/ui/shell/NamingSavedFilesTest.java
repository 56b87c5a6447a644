package repscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamingSavedFilesTest {
  @Test
  void aBareNameGetsTheExtensionUnlessThatReplacesAFile(@TempDir Path folder) throws IOException {
    Path bare = folder.resolve("take");
    Path named = folder.resolve("take.json");
    assertThat(FileOpeners.withExtension(bare, "ambush.json")).isEqualTo(named);
    assertThat(FileOpeners.withExtension(folder.resolve("a.txt"), "ambush.json"))
        .hasFileName("a.txt");
    Files.writeString(named, "{}");
    assertThat(FileOpeners.withExtension(bare, "ambush.json")).isEqualTo(bare);
  }
}
