package repscope.ui.toolbar;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.controlsfx.control.textfield.TextFields;
import repscope.frame.Frame;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.controls.UiText;
import repscope.ui.session.Selection.Picked;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.Ghosts;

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
    workbench.layout().addWorkToolbar(900, field);
    workbench.menus().add(Menus.Name.EDIT, 800, "Find actor", "Shortcut+F", field::requestFocus);

    field.setOnAction(event -> find(field.getText()));
    Input.onKey(field, KeyCode.ESCAPE, this::leave);
    field.focusedProperty().subscribe(this::addSuggestions);
  }

  /** The popup is a separate window, so it is not built until the field is first used. */
  private void addSuggestions(boolean focused) {
    if (!focused || suggesting) {
      return;
    }
    suggesting = true;
    AutoCompletionBinding<String> suggestions =
        TextFields.bindAutoCompletion(field, request -> suggest(request.getUserText()));
    // The list is styled once before it is shown, and so before it inherits the window's palette.
    List<String> sheets = suggestions.getAutoCompletionPopup().getScene().getStylesheets();
    sheets.addAll(List.of(Fxml.stylesheet("palette"), Fxml.stylesheet("shell")));
    suggestions.setDelay(60);
    field.textProperty().addListener((p, was, now) -> replaced = was);
    // The list can lag behind the typing. In that case the typed text is used.
    suggestions.setOnAutoCompleted(
        event -> {
          String chosen = event.getCompletion();
          find(UiText.contains(chosen, replaced.strip()) ? chosen : replaced);
        });
  }

  /** The names that contain the text: an exact match first, then those that start with it. */
  static List<String> matches(List<String> names, String typed) {
    String text = typed.strip();
    return names.stream()
        .filter(name -> !text.isEmpty() && UiText.contains(name, text))
        .sorted(Comparator.comparingInt(name -> rank(name, text)))
        .limit(MAX_SUGGESTIONS)
        .toList();
  }

  private static int rank(String name, String text) {
    boolean starts = name.regionMatches(true, 0, text, 0, text.length());
    return name.length() == text.length() ? 0 : starts ? 1 : 2;
  }

  /** Runs on the suggestions' own thread, which may wait. */
  private List<String> suggest(String text) {
    return matches(workbench.session().await(run -> namesIn(run.frame())), text);
  }

  private static List<String> namesIn(Frame frame) {
    WorldView world = frame.world();
    Stream<String> clients = world.players().all().stream().map(Player::name);
    Stream<Actor> ghosts = Ghosts.of(frame).stream().filter(ghost -> !world.isTaken(ghost.name()));
    return Stream.concat(Stream.concat(world.actors().stream(), ghosts).map(Actor::name), clients)
        .toList();
  }

  private void find(String text) {
    if (!text.isBlank()) {
      String none = "No actor or client has \"" + text.strip() + "\" in its name.";
      Session session = workbench.session();
      session.ask(
          run -> bestMatch(run.frame(), text),
          found -> found.ifPresentOrElse(this::select, () -> workbench.notices().info(none)));
    }
  }

  /** The selection with its actor, or else its client, replaced by the best match. */
  private Optional<Picked> bestMatch(Frame frame, String text) {
    Picked old = workbench.selection().get();
    Optional<String> best = matches(namesIn(frame), text).stream().findFirst();
    return best.map(
        name ->
            frame.world().players().find(name) == null
                ? new Picked(name, old.client())
                : new Picked(old.actor(), name));
  }

  private void select(Picked picked) {
    workbench.layout().showScene();
    workbench.selection().select(picked.actor(), picked.client());
    workbench.maps().reveal(picked);
    leave();
  }

  private void leave() {
    field.clear();
    field.getScene().getRoot().requestFocus();
  }
}
