package repscope.ui.panels.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.unreal.run.LogText;

class FollowingInTheWindowTest extends LogFixture {
  private int end() {
    return get(() -> workbench.session().position().source().end());
  }

  @Test
  void aBreakpointStopsOnItsFrameWhileTheLogGoesOn() throws Exception {
    Path log = open("server.log", LogText.pistol(1000, 1010));
    reveal("breakpoints");
    act(() -> lookup("#breakpoint-client").queryAs(TextField.class).setText("2"));
    clickOn("#breakpoint-actor").write("Pistol_0").type(KeyCode.ENTER);
    press("#follow");

    append(log, LogText.pistol(1011, 1100));
    waitUntil(() -> tick() == 1100);
    assertThat(isRunning()).isTrue();

    append(log, LogText.pistol(1101, 1250));
    waitUntil(() -> !isRunning());
    assertThat(tick()).isEqualTo(1204);
    assertThat(notice()).contains("breakpoint in frame 1204", "Pistol_0");
    assertThat(text("#why-sentence")).contains("lost at frame 1,204, when it was culled at 15,020");

    append(log, LogText.pistol(1251, 1300));
    waitUntil(() -> end() == 1300);
    assertThat(tick()).isEqualTo(1204);

    menu("Go to the end");
    append(log, LogText.pistol(1301, 1310));
    waitUntil(() -> tick() == 1310);
    assertThat(isRunning()).isTrue();
  }

  @Test
  void aLogIsFollowedFromBeforeItsFirstFrameAndThroughTruncation() throws Exception {
    Path log = open("server.log", "LogInit: Started\n");
    assertThat(text("#log-summary")).contains("has no frame yet");
    press("#log-follow");
    append(log, LogText.pistol(500, 520));
    waitUntil(() -> tick() == 520);
    assertThat(get(() -> workbench.layout().arrangement().isInView("map"))).isTrue();
    Files.writeString(log, LogText.pistol(7, 9));
    waitUntil(() -> tick() == 9);
    assertThat(notice()).contains("truncated or replaced");
    assertThat(isRunning()).isTrue();
  }

  @Test
  void aTornLineOfATraceWaitsAndABadOneIsNamed() throws Exception {
    String line =
        "{\"tick\": %d, \"actors\": {\"Rock\": {\"at\": [0, 0]}}, \"clients\": {\"Ann\": {\"has\": [\"Rock\"]}}}\n";
    Path trace = open("game.jsonl", line.formatted(1));
    press("#follow");
    append(trace, "oops\n" + line.formatted(2) + line.formatted(3).substring(0, 30));
    waitUntil(() -> tick() == 2);
    assertThat(notice()).contains("Line 2 of game.jsonl was passed over");
    append(trace, line.formatted(3).substring(30));
    waitUntil(() -> tick() == 3);
  }

  @Test
  void openingASceneStopsFollowing() throws Exception {
    open("server.log", LogText.pistol(1000, 1010));
    press("#follow");
    loadSample("ambush");
    assertThat(get(() -> workbench.session().followingProperty().get())).isFalse();
    act(() -> workbench.session().seek(3));
    assertThat(text("#tick")).isEqualTo("tick 3");
  }

  @Test
  void aLogWithNoFrameIsNamedInTheTitleWhileItIsInFront() throws Exception {
    loadSample("ambush");
    open("server.log", "LogInit: Started\n");
    assertThat(get(() -> workbench.stage().getTitle())).isEqualTo("server.log – RepScope");
    act(() -> workbench.layout().arrangement().fill(null));
    assertThat(get(() -> workbench.stage().getTitle())).isEqualTo("Ambush – RepScope");
  }
}
