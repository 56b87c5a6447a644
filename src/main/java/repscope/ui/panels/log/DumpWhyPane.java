package repscope.ui.panels.log;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Notices;
import repscope.ui.shell.Workbench;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.why.DumpAnswer;
import repscope.unreal.why.DumpWhy;

/** Why a dump's connection has or lacks an actor, and what to run where the log cannot tell. */
final class DumpWhyPane extends FxmlPanel {
  private final LogModel model;
  private final Notices notices;
  private final LatestTask asking;

  @FXML private ComboBox<String> connection;
  @FXML private TextField actor;
  @FXML private Label sentence;
  @FXML private VBox details;

  DumpWhyPane(Workbench workbench, LogModel model) {
    super("log-why");
    this.model = model;
    notices = workbench.notices();
    asking = workbench.tasks().latest();
    Controls.named(connection, "The connection to ask about");
    Controls.named(actor, "The actor to ask about; it need not be in the dump");
    connection.valueProperty().addListener((p, was, now) -> selectClient(now));
    model.selection.pickedProperty().addListener((p, was, now) -> update());
    actor.setOnAction(
        event -> model.selection.selectActor(StringUtils.stripToNull(actor.getText())));
  }

  void update() {
    DumpSet dumpSet = model.dumpSet();
    List<String> labels = dumpSet.viewers().stream().map(DumpConnection::label).toList();
    int picked = labels.indexOf(model.selection.client());
    DumpConnection viewer =
        picked >= 0
            ? dumpSet.viewers().get(picked)
            : dumpSet.viewer(Math.max(0, dumpSet.resultsFor()));
    if (!labels.equals(connection.getItems())) {
      connection.setItems(FXCollections.observableArrayList(labels));
    }
    connection.setValue(viewer == null ? null : viewer.label());
    connection.setDisable(labels.isEmpty());
    String name = model.selection.actor();
    if (!actor.isFocused()) {
      actor.setText(name == null ? "" : name);
    }
    if (name == null) {
      asking.cancel();
      sentence.setText("");
      String hint =
          "Pick an actor in the tree, a table or the map, or type its name and press Enter.";
      details.getChildren().setAll(Controls.placeholder(hint));
    } else {
      int index = viewer == null ? 0 : viewer.index();
      asking.run("Explaining " + name, task -> DumpWhy.ask(dumpSet, index, name), this::show);
    }
  }

  private void show(DumpAnswer answer) {
    sentence.setText(answer.sentence());
    List<Node> rows = details.getChildren();
    rows.clear();
    for (DumpAnswer.Finding step : answer.steps()) {
      rows.add(
          new VBox(Controls.label(step.stage(), "log-stage"), Controls.paragraph(step.text())));
    }
    if (!answer.next().isEmpty()) {
      rows.add(Controls.label("Run next in the server's console", "log-heading"));
    }
    for (DumpAnswer.Next next : answer.next()) {
      String command = next.command();
      Button copy =
          Controls.iconButton("log-copy", Feather.COPY, "Copy " + command, () -> copy(command));
      HBox row = new HBox(Controls.paragraph(command, "log-command"), Controls.spacer(), copy);
      row.getStyleClass().add("log-next");
      rows.add(new VBox(row, Controls.paragraph("It " + next.purpose() + ".", "muted")));
    }
  }

  private void copy(String command) {
    Controls.copy(command);
    notices.info("Copied " + command);
  }

  private void selectClient(@Nullable String label) {
    if (label != null) {
      model.selection.selectClient(label);
    }
  }
}
