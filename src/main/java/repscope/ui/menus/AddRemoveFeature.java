package repscope.ui.menus;

import static java.util.Objects.requireNonNull;
import static repscope.ui.controls.Controls.iconButton;
import static repscope.ui.menus.AddRemoveModel.parsePlace;
import static repscope.ui.shell.Menus.Name.EDIT;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.model.command.Command;
import repscope.ui.controls.DialogForm;
import repscope.ui.session.CheckedCommands;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.WindowLayout;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.ActorSummary;

/** The Edit menu's entries that add, move and remove clients and actors. */
public final class AddRemoveFeature {
  private static final String NONE = "(none)";

  private final Workbench workbench;
  private final Session session;
  private final Selection selection;

  public AddRemoveFeature(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    selection = workbench.selection();
    Menus menus = workbench.menus();

    Runnable addClient = () -> withModel(this::addClient);
    Runnable addActor = () -> withModel(this::addActor);
    menus.add(EDIT, 300, "Add client…", "Shortcut+Shift+N", addClient);
    menus.add(EDIT, 310, "Add actor…", "Shortcut+N", addActor);
    MenuItem move = menus.add(EDIT, 320, "Move actor…", "Shortcut+M", this::moveActor);
    MenuItem destroy = menus.add(EDIT, 330, "Remove actor", "Delete", this::removeActor);
    MenuItem remove = menus.add(EDIT, 340, "Remove client", "Shift+Delete", this::removeClient);
    move.disableProperty().bind(selection.pickedProperty().map(picked -> picked.actor() == null));
    destroy.disableProperty().bind(move.disableProperty());
    remove
        .disableProperty()
        .bind(selection.pickedProperty().map(picked -> picked.client() == null));
    WindowLayout layout = workbench.layout();
    layout.addWorkToolbar(
        850,
        iconButton("add-client", Feather.USER_PLUS, "Add a client (Ctrl+Shift+N)", addClient),
        workbench.session().simulatedProperty());
    layout.addWorkToolbar(
        860,
        iconButton("add-actor", Feather.PLUS_SQUARE, "Add an actor (Ctrl+N)", addActor),
        workbench.session().simulatedProperty());
  }

  private void removeActor() {
    if (workbench.layout().sceneShowingProperty().get()) {
      session.submit(new Command.Destroy(requireNonNull(selection.actor())));
      selection.selectActor(null);
    }
  }

  private void removeClient() {
    if (workbench.layout().sceneShowingProperty().get()) {
      String client = requireNonNull(selection.client());
      session.submit(new Command.RemoveClient(client));
      selection.selectClient(null);
    }
  }

  private void withModel(Consumer<AddRemoveModel> then) {
    List<Command> waiting = List.copyOf(session.waiting());
    session.ask(run -> AddRemoveModel.read(run.frame(), selection.actor(), waiting), then);
  }

  private void addClient(AddRemoveModel model) {
    DialogForm form = new DialogForm();
    TextField name = form.text("Name", model.freeName("Player"));
    ComboBox<String> team = form.choice("Team", optional(model.teams()), NONE);
    ComboBox<String> pawn =
        form.choice("Pawn", optional(model.pawnClasses()), model.pawnClasses().get(0));
    TextField place = form.text("Place", AddRemoveModel.format(model.near()));
    Supplier<List<Command>> add =
        () -> model.addClient(name.getText().strip(), chosen(team), chosen(pawn), place.getText());
    Runnable select = () -> selection.select(null, name.getText().strip());
    ask("Add a client", "Add", form, add, select);
  }

  private void addActor(AddRemoveModel model) {
    DialogForm form = new DialogForm();
    TextField name = form.text("Name", model.freeName("Actor"));
    ComboBox<String> type = form.choice("Class", model.classes(), "Actor");
    ComboBox<String> owner = form.choice("Owner", optional(model.clients()), NONE);
    TextField place = form.text("Place", AddRemoveModel.format(model.near()));
    Supplier<List<Command>> add =
        () ->
            model.addActor(name.getText().strip(), type.getValue(), chosen(owner), place.getText());
    Runnable select = () -> selection.selectActor(name.getText().strip());
    ask("Add an actor", "Add", form, add, select);
  }

  private void moveActor() {
    String selected = selection.actor();
    session.ask(
        run -> Optional.ofNullable(ActorSummary.of(run.frame(), selected)),
        found -> found.ifPresent(this::askForPlace));
  }

  private void askForPlace(ActorSummary actor) {
    DialogForm form = new DialogForm();
    TextField place = form.text("Place", AddRemoveModel.format(actor.at()));
    Supplier<List<Command>> move =
        () -> List.of(new Command.Move(actor.name(), parsePlace(place.getText()), null, null));
    ask("Move " + actor.name(), "Move", form, move, () -> {});
  }

  /** Shows the form until its commands are valid, submits them, and then runs the action. */
  private void ask(
      String title, String verb, DialogForm form, Supplier<List<Command>> commands, Runnable then) {
    Supplier<@Nullable String> submit =
        () -> {
          try {
            String flaw = CheckedCommands.submit(session, commands.get());
            if (flaw == null) {
              then.run();
            }
            return flaw;
          } catch (IllegalArgumentException e) {
            return e.getMessage();
          }
        };
    workbench.dialogs().form(title, verb, form.root(), submit);
  }

  private static List<String> optional(List<String> choices) {
    return Stream.concat(Stream.of(NONE), choices.stream()).toList();
  }

  private static @Nullable String chosen(ComboBox<String> box) {
    return box.getValue().equals(NONE) ? null : box.getValue();
  }
}
