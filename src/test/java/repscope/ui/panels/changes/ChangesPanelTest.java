package repscope.ui.panels.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.ui.WindowFixture;
import repscope.unreal.changes.UnrealChange;

class ChangesPanelTest extends WindowFixture {
  private static final String SCENE =
      "{\"version\": 2, \"tickRate\": %s, \"actors\": [{\"name\": \"Door\"}]}";

  private List<String> listed() {
    settle();
    return get(
        () ->
            lookup("#change-list").<UnrealChange>queryListView().getItems().stream()
                .map(UnrealChange::description)
                .toList());
  }

  private String copy(String region, String kind) {
    act(
        () ->
            from(lookup(region).<Node>query())
                .lookup(".unreal-copy")
                .queryAllAs(Button.class)
                .stream()
                .filter(button -> button.getText().equals(kind))
                .findFirst()
                .orElseThrow()
                .fire());
    return get(() -> Clipboard.getSystemClipboard().getString());
  }

  @Test
  void listsEditsAndCommandsUntilAnotherSceneIsOpened() throws BadInputException {
    load(SCENE.formatted(30));
    reveal("changes");
    assertThat(listed()).isEmpty();
    SceneDocument edited =
        SceneReader.read(
            get(() -> workbench.documents().current().document().fileName()),
            SCENE.formatted(60).getBytes(StandardCharsets.UTF_8));
    act(() -> workbench.documents().edit(edited));
    settle();
    submit(new Command.Flush("Door"));
    step(1);
    assertThat(listed())
        .containsExactly("Scene: tickRate from 30 to 60", "In tick 1: flush actor \"Door\"");
    assertThat(copy("#all-changes", "C++")).endsWith("Door->FlushNetDormancy();\n");
    loadSample("counting");
    assertThat(listed()).isEmpty();
  }

  @Test
  void aFindingHasCopyButtons() {
    loadSample("moved-prop");
    reveal("problems");
    assertThat(copy("#problem-list", "Ini")).contains("Spatialize_Dynamic");
  }
}
