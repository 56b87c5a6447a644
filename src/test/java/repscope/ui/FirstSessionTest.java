package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.ui.panels.matrix.MatrixGrid;

/** Follows the manual's first session in the window, and checks the answers that it quotes. */
class FirstSessionTest extends WindowFixture {
  @Test
  void eachStepGivesTheAnswerThatThePageQuotes() throws IOException {
    List<String> quotes =
        Files.readAllLines(Path.of("docs/first-session.md")).stream()
            .filter(line -> line.startsWith("> "))
            .map(line -> line.substring(2))
            .toList();
    assertThat(quotes).hasSize(3);
    loadSample("ambush");
    step(200);

    shortcut(KeyCode.SHORTCUT, KeyCode.R);
    assertThat(text("#tick")).isEqualTo("tick 0");
    goToTick(60);

    reveal("matrix");
    MatrixGrid matrix = lookup("#matrix").query();
    clickOn(get(() -> matrix.localToScreen(matrix.centreOf(2, 0))));
    settle();
    assertThat(text("#why-sentence")).isEqualTo(quotes.get(0));
    assertThat(lookup(".why-fix").queryAll()).hasSize(4);

    clickOn("Remove State.Invisible from Scout");
    settle();
    shortcut(KeyCode.PERIOD);
    assertThat(text("#why-sentence")).startsWith(quotes.get(1));
    assertThat(lookup("Ammo differs").tryQuery()).isPresent();

    goToTick(90);
    clickOn("#tag-State-Invisible");
    settle();
    shortcut(KeyCode.PERIOD);
    goToTick(120);
    assertThat(text("#why-sentence")).startsWith("Blue1 lacks Scout").endsWith("since tick 91.");

    reveal("timeline");
    shortcut(KeyCode.SHIFT, KeyCode.COMMA);
    assertThat(text("#tick")).isEqualTo("tick 97");
    shortcut(KeyCode.COMMA);
    assertThat(text("#tick")).isEqualTo("tick 96");
    assertThat(text("#why-sentence")).isEqualTo(quotes.get(2));
  }

  private void shortcut(KeyCode... keys) {
    push(keys);
    settle();
  }

  private void goToTick(int tick) {
    shortcut(KeyCode.SHORTCUT, KeyCode.G);
    clickOn("#go-to-tick").write(Integer.toString(tick), 0).type(KeyCode.ENTER);
    settle();
    // The headless platform has no window manager to return the focus after a dialog closes.
    act(() -> workbench.stage().requestFocus());
    assertThat(text("#tick")).isEqualTo("tick " + tick);
  }
}
