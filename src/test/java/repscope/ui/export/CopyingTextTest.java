package repscope.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.collections.FXCollections;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;

class CopyingTextTest extends WindowFixture {
  private String copied() {
    settle();
    return get(() -> Clipboard.getSystemClipboard().getString());
  }

  @Test
  void whyCopiesOneSentenceOrItsWholeAnswer() {
    loadSample("ambush");
    step(10);
    select("Scout", "Blue1");
    reveal("why");
    Node sentence = lookup("#why-sentence").query();
    act(
        () ->
            Event.fireEvent(
                sentence,
                new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 300, 300, false, null)));
    clickOn("Copy this text");
    assertThat(copied()).isEqualTo(text("#why-sentence"));
    clickOn("#why-copy");
    assertThat(copied())
        .startsWith(text("#why-sentence"))
        .contains("State.Invisible")
        .hasSizeGreaterThan(200);
  }

  @Test
  void theShortcutCopiesTheSelectedRowOfAnyList() {
    ListView<String> list =
        get(() -> new ListView<>(FXCollections.observableArrayList("one", "two")));
    act(
        () -> {
          list.setPrefHeight(100);
          workbench.layout().addBanner(list);
        });
    clickOn("two").push(KeyCode.SHORTCUT, KeyCode.C);
    assertThat(copied()).isEqualTo("two");
  }
}
