package repscope.ui.toolbar;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.controlsfx.control.textfield.TextFields;
import repscope.ui.kit.Controls;
import repscope.ui.kit.Words;
import repscope.ui.session.Selection;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.world.Actor;
import repscope.world.Player;
import repscope.world.World;

/** The field that finds an actor or a client by name, and selects it. */
final class Finder {
  private static final int MAX_SUGGESTIONS = 12;

  private final Workbench workbench;
  private final TextField field =
      Controls.named(new TextField(), "Find an actor or a client (Ctrl+F)");

  /** Read by the suggestions' own thread. */
  private volatile List<String> names = List.of();

  Finder(Workbench workbench) {
    this.workbench = workbench;
  }

  void install() {
    field.setId("find");
    field.setPromptText("Find actor…");
    workbench.layout().addToolbar(900, field);
    workbench.menus().add(Menus.Name.EDIT, 800, "Find actor", "Shortcut+F", field::requestFocus);
    workbench
        .session()
        .probe(field::isFocused, simulation -> namesIn(simulation.world()), all -> names = all);
    AutoCompletionBinding<String> suggestions =
        TextFields.bindAutoCompletion(field, request -> matches(names, request.getUserText()));
    suggestions.setDelay(60);
    suggestions.setOnAutoCompleted(event -> find());
    field.setOnAction(event -> find());
    field.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            leave();
          }
        });
  }

  /** The names that hold the text: an exact match first, then those that start with it. */
  static List<String> matches(List<String> names, String typed) {
    String text = typed.strip();
    return text.isEmpty()
        ? List.of()
        : names.stream()
            .filter(name -> Words.contains(name, text))
            .sorted(
                Comparator.comparingInt(
                    name ->
                        name.length() == text.length()
                            ? 0
                            : name.regionMatches(true, 0, text, 0, text.length()) ? 1 : 2))
            .limit(MAX_SUGGESTIONS)
            .toList();
  }

  private static List<String> namesIn(World world) {
    return Stream.concat(
            world.actors().stream().map(Actor::name),
            world.players().all().stream().map(Player::name))
        .toList();
  }

  private void find() {
    String text = field.getText();
    if (text.isBlank()) {
      return;
    }
    workbench
        .session()
        .ask(
            run -> {
              World world = run.simulation().world();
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
