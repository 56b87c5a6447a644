package repscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RememberingSettingsTest {
  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"width=NaN", "width=-4", "width=wide", "width=\\u12", ""})
  void aDamagedValueFallsBack(String text) throws IOException {
    Files.writeString(home.resolve("window.properties"), text);
    assertThat(new WindowSettings(home).number("width", 1440, 800, 16_000)).isEqualTo(1440);
  }

  @Test
  void textComesBackAsItWasPut() throws IOException {
    WindowSettings settings = new WindowSettings(home.resolve("new"));
    settings.put("recent", "C:\\Szenen\\Späher.json\n場面.json");
    settings.save();
    assertThat(new WindowSettings(home.resolve("new")).get("recent", ""))
        .isEqualTo("C:\\Szenen\\Späher.json\n場面.json");
  }
}
