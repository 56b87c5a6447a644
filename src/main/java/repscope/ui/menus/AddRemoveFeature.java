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
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.WindowLayout;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.ActorSummary;

/** The Edit menu's entries that add, move and remove clients and actors. */
public final class AddRemoveFeature implements Feature {
  private static final String NONE = "(none)";

  @Override
  public void install(Workbench workbench) {
    Menus menus = workbench.menus();
    Selection selection = workbench.selection();
    Runnable addClient = () -> withModel(workbench, model -> addClient(workbench, model));
    Runnable addActor = () -> withModel(workbench, model -> addActor(workbench, model));
    menus.add(EDIT, 300, "Add client…", "Shortcut+Shift+N", addClient);
    menus.add(EDIT, 310, "Add actor…", "Shortcut+N", addActor);
    MenuItem move = menus.add(EDIT, 320, "Move actor…", "Shortcut+M", () -> moveActor(workbench));
    MenuItem destroy = menus.add(EDIT, 330, "Remove actor", "Delete", () -> removeActor(workbench));
    MenuItem remove =
        menus.add(EDIT, 340, "Remove client", "Shift+Delete", () -> removeClient(workbench));
    move.disableProperty().bind(selection.pickedProperty().map(picked -> picked.actor() == null));
    destroy.disableProperty().bind(move.disableProperty());
    remove
        .disableProperty()
        .bind(selection.pickedProperty().map(picked -> picked.client() == null));
    WindowLayout layout = workbench.layout();
    layout.addToolbar(
        850, iconButton("add-client", Feather.USER_PLUS, "Add a client (Ctrl+Shift+N)", addClient));
    layout.addToolbar(
        860, iconButton("add-actor", Feather.PLUS_SQUARE, "Add an actor (Ctrl+N)", addActor));
  }

  private static void removeActor(Workbench workbench) {
    if (workbench.layout().sceneShowingProperty().get()) {
      workbench
          .session()
          .submit(new Command.Destroy(requireNonNull(workbench.selection().actor())));
      workbench.selection().selectActor(null);
    }
  }

  private static void removeClient(Workbench workbench) {
    if (workbench.layout().sceneShowingProperty().get()) {
      String client = requireNonNull(workbench.selection().client());
      workbench.session().submit(new Command.RemoveClient(client));
      workbench.selection().selectClient(null);
    }
  }

  private static void withModel(Workbench workbench, Consumer<AddRemoveModel> then) {
    List<Command> waiting = List.copyOf(workbench.session().waiting());
    workbench
        .session()
        .ask(run -> AddRemoveModel.read(run.frame(), workbench.selection().actor(), waiting), then);
  }

  private static void addClient(Workbench workbench, AddRemoveModel model) {
    DialogForm form = new DialogForm();
    TextField name = form.text("Name", model.freeName("Player"));
    ComboBox<String> team = form.choice("Team", optional(model.teams()), NONE);
    ComboBox<String> pawn =
        form.choice("Pawn", optional(model.pawnClasses()), model.pawnClasses().get(0));
    TextField place = form.text("Place", AddRemoveModel.format(model.near()));
    Supplier<List<Command>> add =
        () -> model.addClient(name.getText().strip(), chosen(team), chosen(pawn), place.getText());
    Runnable select = () -> workbench.selection().select(null, name.getText().strip());
    ask(workbench, "Add a client", "Add", form, add, select);
  }

  private static void addActor(Workbench workbench, AddRemoveModel model) {
    DialogForm form = new DialogForm();
    TextField name = form.text("Name", model.freeName("Actor"));
    ComboBox<String> type = form.choice("Class", model.classes(), "Actor");
    ComboBox<String> owner = form.choice("Owner", optional(model.clients()), NONE);
    TextField place = form.text("Place", AddRemoveModel.format(model.near()));
    Supplier<List<Command>> add =
        () ->
            model.addActor(name.getText().strip(), type.getValue(), chosen(owner), place.getText());
    Runnable select = () -> workbench.selection().selectActor(name.getText().strip());
    ask(workbench, "Add an actor", "Add", form, add, select);
  }

  private static void moveActor(Workbench workbench) {
    String selected = workbench.selection().actor();
    workbench
        .session()
        .ask(
            run -> Optional.ofNullable(ActorSummary.of(run.frame(), selected)),
            found -> found.ifPresent(actor -> moveActor(workbench, actor)));
  }

  private static void moveActor(Workbench workbench, ActorSummary actor) {
    DialogForm form = new DialogForm();
    TextField place = form.text("Place", AddRemoveModel.format(actor.at()));
    Supplier<List<Command>> move =
        () -> List.of(new Command.Move(actor.name(), parsePlace(place.getText()), null, null));
    ask(workbench, "Move " + actor.name(), "Move", form, move, () -> {});
  }

  /** Shows the form until its commands are valid, submits them, and then runs the action. */
  private static void ask(
      Workbench workbench,
      String title,
      String verb,
      DialogForm form,
      Supplier<List<Command>> commands,
      Runnable then) {
    Supplier<@Nullable String> submit =
        () -> {
          try {
            String flaw = CheckedCommands.submit(workbench.session(), commands.get());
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
