package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JarSystemsTest {
  private static final String HELD = "Windows amd64, Linux amd64, Mac aarch64";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Windows 11 amd64",
        "Windows Server 2022 amd64",
        "Linux amd64",
        "Mac OS X aarch64"
      })
  void theThreeDesktopsOpenTheWindow(String system) {
    assertThat(JarSystems.obstacle(HELD, system)).isNull();
  }

  @Test
  void anotherSystemIsToldWhatToBuild() {
    assertThat(JarSystems.obstacle(HELD, "Mac OS X x86_64"))
        .startsWith("this Java is for macOS on x86-64")
        .contains("mvn -Pthis-system -DskipTests package");
    assertThat(JarSystems.obstacle("Mac OS X x86_64", "Mac OS X x86_64")).isNull();
  }

  @Test
  void aSystemWithoutJavaFxIsNotToldToBuild() {
    assertThat(JarSystems.obstacle(HELD, "FreeBSD amd64"))
        .contains("FreeBSD on x86-64")
        .doesNotContain("mvn");
  }
}
