package repscope.ui.toolbar;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.controlsfx.control.textfield.TextFields;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.controls.UiText;
import repscope.ui.session.Selection;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** The field that finds an actor or a client by name, and selects it. */
public final class FindField {
  private static final int MAX_SUGGESTIONS = 12;

  private final Workbench workbench;
  private final TextField field =
      Controls.named(new TextField(), "Find an actor or a client (Ctrl+F)");

  /** The text before its last change, which a suggestion may have replaced. */
  private String replaced = "";

  private boolean suggesting;

  public FindField(Workbench workbench) {
    this.workbench = workbench;

    field.setId("find");
    field.setPromptText("Find…");
    workbench.layout().addToolbar(900, field);
    workbench.menus().add(Menus.Name.EDIT, 800, "Find actor", "Shortcut+F", field::requestFocus);

    field.setOnAction(event -> find(field.getText()));
    Input.onKey(field, KeyCode.ESCAPE, this::leave);
    field
        .focusedProperty()
        .subscribe(
            focused -> {
              if (focused && !suggesting) {
                addSuggestions();
              }
            });
  }

  /** The popup is a separate window, so it is not built until the field is first used. */
  private void addSuggestions() {
    suggesting = true;
    AutoCompletionBinding<String> suggestions =
        TextFields.bindAutoCompletion(field, request -> suggest(request.getUserText()));
    // The list is styled once before it is shown, and so before it inherits the window's palette.
    suggestions
        .getAutoCompletionPopup()
        .getScene()
        .getStylesheets()
        .addAll(Fxml.stylesheet("palette"), Fxml.stylesheet("shell"));
    suggestions.setDelay(60);
    field.textProperty().addListener((p, was, now) -> replaced = was);
    // The list can lag behind the typing. In that case the typed text is used.
    suggestions.setOnAutoCompleted(
        event ->
            find(
                UiText.contains(event.getCompletion(), replaced.strip())
                    ? event.getCompletion()
                    : replaced));
  }

  /** The names that contain the text: an exact match first, then those that start with it. */
  static List<String> matches(List<String> names, String typed) {
    String text = typed.strip();
    return text.isEmpty()
        ? List.of()
        : names.stream()
            .filter(name -> UiText.contains(name, text))
            .sorted(
                Comparator.comparingInt(
                    name ->
                        name.length() == text.length()
                            ? 0
                            : name.regionMatches(true, 0, text, 0, text.length()) ? 1 : 2))
            .limit(MAX_SUGGESTIONS)
            .toList();
  }

  /** Runs on the suggestions' own thread, which may wait. */
  private List<String> suggest(String text) {
    return matches(workbench.session().await(run -> namesIn(run.frame().world())), text);
  }

  private static List<String> namesIn(WorldView world) {
    return Stream.concat(
            world.actors().stream().map(Actor::name),
            world.players().all().stream().map(Player::name))
        .toList();
  }

  private void find(String text) {
    if (text.isBlank()) {
      return;
    }
    workbench
        .session()
        .ask(
            run -> {
              WorldView world = run.frame().world();
              return matches(namesIn(world), text).stream()
                  .findFirst()
                  .map(
                      name ->
                          world.living(name) != null
                              ? new Selection.Picked(name, workbench.selection().client())
                              : new Selection.Picked(workbench.selection().actor(), name));
            },
            found ->
                found.ifPresentOrElse(
                    this::select,
                    () ->
                        workbench
                            .notices()
                            .info("No actor or client has \"" + text.strip() + "\" in its name.")));
  }

  private void select(Selection.Picked picked) {
    workbench.layout().showScene();
    workbench.selection().select(picked.actor(), picked.client());
    if (picked.actor() != null) {
      workbench.maps().reveal(picked.actor());
    }
    leave();
  }

  private void leave() {
    field.clear();
    field.getScene().getRoot().requestFocus();
  }
}
