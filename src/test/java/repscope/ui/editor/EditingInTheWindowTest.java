package repscope.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Point2D;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.model.world.ClientDef;
import repscope.model.world.Wall;
import repscope.replication.graph.nodes.RuleNodeType;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;
import repscope.ui.editor.model.DraftValidation;
import repscope.ui.map.MapView;

class EditingInTheWindowTest extends WindowFixture {
  private static final String BOX = "{\"name\": \"One\", \"actors\": [{\"name\": \"Box\"}]}";

  @Test
  void aNewSceneIsBuiltUndoneAndSaved() throws BadInputException {
    loadSample("ambush");
    menu("New scene");
    clickOn("#section-clients").clickOn("#add-item").clickOn("Client with a pawn");
    enter("#edit-name", "Red");
    assertThat(running().clients()).extracting(ClientDef::name).containsExactly("Red");
    assertThat(get(() -> lookup("#editor-diagram").query().getAccessibleText()))
        .contains("Character to Grid: 1", "ForConnection to Red: ");
    push(KeyCode.CONTROL, KeyCode.Z);
    assertThat(running().clients()).extracting(ClientDef::name).containsExactly("Player");
    push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
    settle();
    Path file = home.resolve("mine.json");
    act(() -> workbench.documents().saveTo(file, () -> {}));
    clickOn("#edit-team").write("Reds").push(KeyCode.CONTROL, KeyCode.S);
    settle();
    settle();
    assertThat(SceneReader.read(file).scene().clients())
        .extracting(ClientDef::team)
        .containsExactly("Reds");
    clickOn("#undo-edit");
    assertThat(running().clients().get(0).team()).isNull();
  }

  @Test
  void anItemIsAddedNamedMovedAndRemovedByKeyboard() {
    loadSample("ambush");
    menu("Edit the scene");
    type(KeyCode.END, KeyCode.LEFT, KeyCode.LEFT, KeyCode.LEFT);
    assertThat(focus()).isEqualTo("section-actors");
    type(KeyCode.DOWN, KeyCode.INSERT);
    assertThat(focus()).isEqualTo("edit-name");
    write("Box").type(KeyCode.ENTER, KeyCode.ESCAPE).push(KeyCode.ALT, KeyCode.UP);
    assertThat(running().actors().get(3).name()).isEqualTo("Box");
    assertThat(text("#editor-help")).startsWith("Enter goes to the form");
    type(KeyCode.DELETE);
    assertThat(running().actors()).hasSize(4);
    push(KeyCode.CONTROL, KeyCode.PAGE_UP).type(KeyCode.ENTER);
    assertThat(text("#edit-name")).isEqualTo("Red1");
    type(KeyCode.TAB).write("Crimson").push(KeyCode.CONTROL, KeyCode.ENTER);
    assertThat(running().clients())
        .extracting(ClientDef::team)
        .containsExactly("Crimson", "Crimson", "Blue");
  }

  @Test
  void aLongFormOpensAtItsTopAndUntickingADefaultStoresFalse() {
    load(
        "{\"version\": 2, \"actors\": [], \"graph\": {\"nodes\": [{\"name\": \"Cells\", \"type\": \"grid\"}], \"classes\": {\"Pawn\": {}, \"Info\": {}}}}");
    menu("Edit the scene");
    clickOn("#section-nodes");
    settle();
    assertThat(get(() -> lookup("#editor #scroll").queryAs(ScrollPane.class).getVvalue())).isZero();
    type(KeyCode.DOWN, KeyCode.DOWN);
    clickOn("#edit-trickle");
    assertThat(running().graph().nodes().get(0).settings()).containsEntry("trickle", false);
  }

  @Test
  void theFocusNeverFallsToTheSceneChooser() {
    loadSample("culled-teammate");
    menu("Edit the scene");
    clickOn("#section-abilities").clickOn("#add-item").clickOn("#add-windows");
    assertThat(focus()).startsWith("edit-windows-0");
    push(KeyCode.CONTROL, KeyCode.Z);
    assertThat(focus()).matches("(edit|add)-.*");
    push(KeyCode.CONTROL, KeyCode.Z);
    assertThat(focus()).isEqualTo("editor-items");
    clickOn("#add-item").clickOn("#remove-item");
    assertThat(focus()).isEqualTo("editor-items");
    menu("Edit the scene");
    assertThat(get(() -> workbench.regions().find("map").orElseThrow().node().isFocusWithin()))
        .isTrue();
  }

  @Test
  void aFaultIsShownAndTheRunningSceneStays() {
    loadSample("ambush");
    Scene before = running();
    menu("Edit the scene");
    clickOn("#section-actors");
    enter("#edit-class", "Hreo");
    assertThat(text("#editor-fault-title")).startsWith("1 fault.");
    assertThat(running()).isSameAs(before);
    enter("#edit-class", "Pawn");
    assertThat(running().actors().get(0).className()).isEqualTo("Pawn");
    assertThat(get(() -> Controls.isShowing(lookup("#editor-faults").query()))).isFalse();
  }

  @Test
  void editsWithFaultsAreNotDroppedWithoutAsking() {
    loadSample("ambush");
    menu("Edit the scene");
    clickOn("#section-actors");
    enter("#edit-class", "Hreo");
    act(() -> workbench.documents().reload());
    assertThat(question()).contains("edits that cannot be saved");
  }

  @Test
  void theRunsCommandsOutliveAnEditAndRemovingAsksFirst() {
    loadSample("ambush");
    submit(new Command.SetTeam("Blue1", "Red"));
    step(3);
    menu("Edit the scene");
    enter("#edit-name", "Mine");
    enter("#edit-hint", "Look");
    assertThat(running().script())
        .containsExactly(new ScriptStep(1, new Command.SetTeam("Blue1", "Red")));
    clickOn("#section-actors").clickOn("#remove-item");
    assertThat(question()).contains("client Red1 (pawn)");
  }

  @Test
  void commentsAreStillWarnedOfAfterAnEdit() throws IOException {
    Path file = open("// mine\n" + BOX);
    menu("Edit the scene");
    enter("#edit-name", "Two");
    menu("Save");
    assertThat(question()).contains("has comments");
    assertThat(file).content().contains("// mine");
  }

  @Test
  void aChangedFileReloadsUnlessItIsBrokenOrThereAreChanges() throws Exception {
    Path file = open(BOX);
    Files.writeString(file, BOX.replace("One", "Second"));
    until(() -> running().name().equals("Second"));
    Files.writeString(file, BOX.replace("actors", "actros"));
    until(() -> notice().contains("actros"));
    assertThat(running().name()).isEqualTo("Second");
    act(() -> workbench.notices().dismiss());
    menu("Edit the scene");
    enter("#edit-name", "Mine");
    Files.writeString(file, BOX.replace("One", "Theirs again"));
    until(() -> get(() -> lookup("Keep mine").tryQuery().isPresent()));
    assertThat(running().name()).isEqualTo("Mine");
    act(() -> lookup("Reload").queryButton().fire());
    until(() -> text("#edit-name").equals("Theirs again"));
  }

  @Test
  void undoingBackToWhatTheFileHoldsLeavesNothingToSave() throws IOException {
    open(BOX);
    menu("Edit the scene");
    enter("#edit-name", "Two");
    assertThat(isUnsaved()).isTrue();
    clickOn("#undo-edit");
    assertThat(isUnsaved()).isFalse();
    clickOn("#redo-edit");
    assertThat(isUnsaved()).isTrue();
    menu("Save");
    clickOn("#undo-edit");
    assertThat(isUnsaved()).isTrue();
    clickOn("#redo-edit");
    assertThat(isUnsaved()).isFalse();
  }

  @Test
  void aVersionThatAnotherProgramOverwroteStaysUnsaved() throws Exception {
    Path file = open(BOX);
    menu("Edit the scene");
    enter("#edit-name", "Mine");
    Files.writeString(file, BOX.replace("One", "Theirs"));
    until(() -> get(() -> lookup("Keep mine").tryQuery().isPresent()));
    act(() -> lookup("Keep mine").queryButton().fire());
    act(() -> lookup("#undo-edit").queryButton().fire());
    assertThat(running().name()).isEqualTo("One");
    assertThat(isUnsaved()).isTrue();
  }

  @Test
  void theActorBeingEditedStaysSelectedThroughAnEditAndItsUndoing() {
    loadSample("ambush");
    menu("Edit the scene");
    clickOn("#section-actors").type(KeyCode.DOWN, KeyCode.END);
    enter("#edit-tags", "Marked");
    assertThat(get(() -> workbench.selection().actor())).isEqualTo("Flag");
    clickOn("#undo-edit");
    assertThat(isUnsaved()).isFalse();
    assertThat(get(() -> workbench.selection().actor())).isEqualTo("Flag");
  }

  @Test
  void aFaultyPlaceIsExplainedAsItIsTyped() {
    loadSample("ambush");
    menu("Edit the scene");
    clickOn("#section-actors");
    enter("#edit-at", "abc");
    assertThat(
            get(
                () ->
                    lookup("#editor-faults")
                        .<DraftValidation.Flaw>queryListView()
                        .getItems()
                        .get(0)
                        .cause()))
        .isEqualTo("\"at\" must be two or three numbers, such as 100, 200");
  }

  private boolean isUnsaved() {
    settle();
    return get(() -> workbench.documents().unsavedProperty().get());
  }

  private static void until(Callable<Boolean> condition) throws Exception {
    WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, condition);
  }

  private Path open(String json) throws IOException {
    Path file = Files.writeString(home.resolve("scene.json"), json);
    act(() -> workbench.documents().open(file));
    return file;
  }

  private String focus() {
    settle();
    return get(() -> workbench.stage().getScene().getFocusOwner().getId());
  }

  private String question() {
    return get(
        () -> ((Label) lookup(".dialog-pane").queryAs(DialogPane.class).getContent()).getText());
  }

  private Scene running() {
    settle();
    return get(() -> workbench.session().sceneProperty().get());
  }

  private void enter(String query, String text) {
    settle();
    clickOn(query).push(KeyCode.CONTROL, KeyCode.A).write(text).push(KeyCode.ENTER);
    settle();
  }

  @Test
  void aWallIsDrawnMovedDeletedAndBroughtBack() {
    loadSample("fog-of-war");
    menu("Edit the scene");
    clickOn("#section-walls");
    settle();
    dragOnMap(3000, 4000, 0, 4000, KeyCode.SHIFT);
    Wall drawn = running().walls().get(4);
    assertThat(drawn.from()).isEqualTo(new Vec(3000, 4000, 0));
    dragOnMap(1500, 4000, 1500, 3000);
    assertThat(running().walls().get(4).from().y()).isBetween(2800.0, 3200.0);
    type(KeyCode.DELETE);
    assertThat(running().walls()).hasSize(4);
    push(KeyCode.CONTROL, KeyCode.Z).push(KeyCode.CONTROL, KeyCode.Z);
    assertThat(running().walls()).endsWith(drawn);
  }

  @Test
  void anExpressionIsCheckedAndCompletedAsItIsTyped() {
    loadSample("rooms");
    menu("Edit the scene");
    clickOn("#section-nodes");
    type(KeyCode.DOWN, KeyCode.DOWN);
    clickOn("#edit-when").push(KeyCode.CONTROL, KeyCode.A).write("actor.zo");
    assertThat(get(() -> lookup(".expression-fault").queryLabeled().getText()))
        .startsWith("At \".zo\"");
    type(KeyCode.TAB).write(" == 'v").type(KeyCode.TAB, KeyCode.TAB);
    assertThat(focus()).isEqualTo("edit-period");
    assertThat(running().graph().nodes().get(0).get(RuleNodeType.WHEN))
        .isEqualTo("actor.zone == 'Vault'");
  }

  private void dragOnMap(double x, double y, double toX, double toY, KeyCode... held) {
    MapView map = lookup("#editor-map").query();
    Point2D from = get(() -> map.localToScreen(map.camera().x(x), map.camera().y(y)));
    Point2D to = get(() -> map.localToScreen(map.camera().x(toX), map.camera().y(toY)));
    press(held).drag(from).dropTo(to).release(held);
    settle();
  }
}
