package repscope.ui.panels.inspector;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import repscope.model.command.Command;
import repscope.ui.controls.Controls;
import repscope.ui.controls.DialogForm;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.controls.Palette;
import repscope.ui.session.CheckedCommands;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.ClientSummary;

/** One client in the inspector: its team, and whether it is connected. */
final class ClientRow {
  // The trailing space makes these different from any team's name.
  private static final String NO_TEAM = "No team ";
  private static final String NEW_TEAM = "New team… ";

  private final Workbench workbench;
  private final String client;
  private final Parent root;
  private final LiveComboBox<String> chooser;
  private boolean connected;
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
    link.setOnAction(
        event ->
            workbench
                .session()
                .submit(connected ? new Command.Leave(client) : new Command.Join(client)));
  }

  Parent root() {
    return root;
  }

  void show(
      ClientSummary card, List<String> teams, InspectorModel.ClientState state, boolean paused) {
    connected = state.connected();
    String shown = Objects.requireNonNullElse(state.team(), NO_TEAM);
    chooser.show(
        Stream.concat(teams.stream(), Stream.of(shown, NO_TEAM, NEW_TEAM)).distinct().toList(),
        shown);
    link.setText(connected ? "Leave" : "Join");
    Controls.named(link, (connected ? "Disconnect " : "Connect ") + client);
    name.setStyle("-rs-client: " + Palette.teamVariable(card.colour()));
    Controls.show(waiting, state.waiting() && paused);
  }

  private void choose(String choice) {
    if (!choice.equals(NEW_TEAM)) {
      workbench
          .session()
          .submit(new Command.SetTeam(client, choice.equals(NO_TEAM) ? null : choice));
      return;
    }
    DialogForm form = new DialogForm();
    TextField field = form.text("Team", "");
    workbench
        .dialogs()
        .form(
            "New team for " + client,
            "Join",
            form.root(),
            () ->
                CheckedCommands.submit(
                    workbench.session(),
                    List.of(new Command.SetTeam(client, field.getText().strip()))));
  }
}
