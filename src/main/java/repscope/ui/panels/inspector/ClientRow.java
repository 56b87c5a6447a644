package repscope.ui.panels.inspector;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.ui.controls.Controls;
import repscope.ui.controls.DialogForm;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.controls.Palette;
import repscope.ui.session.CheckedCommands;
import repscope.ui.session.Session;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.ClientSummary;

/** One client in the inspector: its team, and whether it is connected. */
final class ClientRow {
  // The trailing space makes these different from any team's name.
  private static final String NO_TEAM = "No team ";
  private static final String NEW_TEAM = "New team… ";

  final Parent root;
  private final Workbench workbench;
  private final String client;

  private final LiveComboBox<String> chooser;

  @FXML private Label name;
  @FXML private ComboBox<String> team;
  @FXML private Button link;
  @FXML private Label waiting;

  ClientRow(Workbench workbench, String client) {
    this.workbench = workbench;
    this.client = client;
    root = Fxml.load("inspector-client", this);
    chooser = new LiveComboBox<>(team, this::choose);
    name.setText(client);
    team.setId("team-" + client);
    link.setId("link-" + client);
    Controls.named(team, "Team of " + client);
  }

  /** Shows the client as it will be once the waiting commands have run. */
  void show(ClientSummary card, List<String> teams, boolean paused) {
    Command join = new Command.Join(client);
    Command leave = new Command.Leave(client);
    String nextTeam = card.team();
    boolean connected = card.connected();
    boolean waits = false;
    for (Command command : workbench.session().waiting()) {
      if (command instanceof Command.SetTeam set && set.client().equals(client)) {
        nextTeam = set.team();
        waits = true;
      } else if (command.equals(join) || command.equals(leave)) {
        connected = command.equals(join);
        waits = true;
      }
    }
    Command toggle = connected ? leave : join;
    link.setOnAction(event -> workbench.session().submit(toggle));
    String shown = Objects.requireNonNullElse(nextTeam, NO_TEAM);
    chooser.show(
        Stream.concat(teams.stream(), Stream.of(shown, NO_TEAM, NEW_TEAM)).distinct().toList(),
        shown);
    team.setStyle("-fx-pref-width: " + Math.max(6.5, workbench.palette().ems(shown) + 3) + "em");
    link.setText(connected ? "Leave" : "Join");
    Controls.named(link, (connected ? "Disconnect " : "Connect ") + client);
    name.setStyle("-rs-client: " + Palette.teamVariable(card.colour()));
    Controls.show(waiting, waits && paused);
  }

  private void choose(String choice) {
    Session session = workbench.session();
    if (!choice.equals(NEW_TEAM)) {
      session.submit(new Command.SetTeam(client, choice.equals(NO_TEAM) ? null : choice));
      return;
    }
    DialogForm form = new DialogForm();
    TextField field = form.text("Team", "");
    Supplier<@Nullable String> join =
        () ->
            CheckedCommands.submit(
                session, List.of(new Command.SetTeam(client, field.getText().strip())));
    workbench.dialogs().form("New team for " + client, "Join", form.root(), join);
  }
}
