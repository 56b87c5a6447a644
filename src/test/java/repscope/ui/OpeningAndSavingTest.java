package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.sim.Simulation;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.map.MapView;
import repscope.ui.shell.WindowSettings;

/** Files in the window: nothing is lost, and a bad file leaves the open scene alone. */
class OpeningAndSavingTest extends WindowFixture {
  private static final String SCENE =
      """
      {"name": "Späher", "description": "Kept.", "clients": [{"name": "C", "pawn": "A"}],
       "actors": [{"name": "A", "class": "Pawn"}],
       "script": [{"tick": 50, "do": "flush", "actor": "A"}],
       "expect": [{"tick": 1, "client": "C", "has": ["A"]}]}
      """;
  private static final Command TAG = new Command.AddTag("A", GameplayTag.of("State.Marked"));
  private static final Command TEAM = new Command.SetTeam("C", "Red");

  @Test
  void savingKeepsWhatTheFileHeldAndAddsEachCommandOnce() throws Exception {
    Path file = open(SCENE);
    int start = get(() -> workbench.session().tickProperty().get());
    submit(TAG);
    step(2);
    assertThat(get(() -> workbench.stage().getTitle())).startsWith("Späher *");
    menu("Save");
    submit(TEAM);
    menu("Save");

    Scene saved = SceneReader.read(file).scene();
    assertThat(saved.script())
        .containsExactly(
            new ScriptStep(50, new Command.Flush("A")),
            new ScriptStep(start + 1, TAG),
            new ScriptStep(start + 3, TEAM));
    assertThat(saved.description()).isEqualTo("Kept.");
    assertThat(saved.expect()).hasSize(1);
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isFalse();
  }

  @Test
  void commentsAreNotLostWithoutAWarning() throws IOException {
    Path file = open("// Mine\n" + SCENE);
    menu("Save");
    answer("Cancel");
    assertThat(file).content().startsWith("// Mine");
    menu("Save");
    answer("Save without comments");
    assertThat(file).content().doesNotContain("Mine");
  }

  @Test
  void unsavedChangesAreAskedAbout() throws IOException {
    open(SCENE);
    submit(TAG);
    menu("Reload");
    answer("Cancel");
    assertThat(get(() -> List.copyOf(workbench.session().waiting()))).containsExactly(TAG);
    menu("Reload");
    answer("Discard");
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isFalse();
  }

  @Test
  void aBadFileIsExplainedAndTheSceneStays() throws IOException {
    load(SCENE);
    step(4);
    Path bad =
        Files.writeString(
            home.resolve("bad.json"), "{\n\"actors\": [{\"name\": \"A\", \"class\": \"Pwan\"}]}");
    act(() -> workbench.openers().open(bad));
    assertThat(notice()).contains("bad.json:2", "Pwan", "Pawn");
    act(() -> workbench.openers().open(home.resolve("none.json")));
    assertThat(notice()).contains("none.json: there is no such file");
    assertThat(text("#tick")).isEqualTo("tick 4");
  }

  @Test
  void aRestartOffersToReplayTheChanges() {
    load(SCENE);
    submit(TAG);
    step(3);
    menu("Restart");
    assertThat(text("#tick")).isEqualTo("tick 0");
    answer("Replay them");
    assertThat(get(() -> workbench.session().sceneProperty().get().script()))
        .contains(new ScriptStep(1, TAG));
  }

  @Test
  void aClientAddedInTheWindowHasAViewAndSurvivesSaving() throws Exception {
    load(SCENE);
    menu("Add client…");
    act(() -> lookup("#field-name").<TextField>query().setText("a"));
    answer("Add");
    assertThat(text(".dialog-pane .flaw")).isEqualTo("The name a is taken.");
    act(() -> lookup("#field-name").<TextField>query().setText("Zoë"));
    answer("Add");
    step(3);
    assertThat(get(() -> lookup("#view-Zoë").<MapView>query().snapshot().markers().names()))
        .containsExactly("A", "ZoëPawn");
    select("A", "Zoë");
    menu("Remove actor");
    menu("Remove client");
    step(1);
    assertThat(get(() -> lookup("#counters").query().getAccessibleText()))
        .startsWith("1 client, 1 actor");

    Path file = home.resolve("added.json");
    act(() -> workbench.documents().saveTo(file, () -> {}));
    Simulation again = new Simulation(SceneReader.read(file).scene());
    again.runTo(4);
    assertThat(again.world().actors()).extracting(Actor::name).containsExactly("ZoëPawn");
  }

  @Test
  void theThemeAndRecentFilesAreRemembered() throws IOException {
    Path file = open(SCENE);
    menu("Dark theme");
    menu("Present layout");
    assertThat(get(() -> workbench.palette().get(Palette.Ink.MAP).getBrightness())).isLessThan(0.2);
    assertThat(get(() -> workbench.palette().em())).isGreaterThan(15);
    interact(() -> workbench.stage().close());
    WindowSettings settings = new WindowSettings(home);
    assertThat(settings.get("dark", "")).isEqualTo("true");
    assertThat(settings.get("recent", "")).isEqualTo(file.toString());
  }

  private Path open(String json) throws IOException {
    Path file = Files.writeString(home.resolve("scene.json"), json);
    act(() -> workbench.openers().open(file));
    act(() -> workbench.session().runningProperty().set(false));
    return file;
  }

  private void answer(String label) {
    act(
        () ->
            lookup(".button")
                .match(node -> label.equals(((Button) node).getText()) && Controls.isShowing(node))
                .<Button>query()
                .fire());
  }
}
