package repscope.ui.panels.log;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.apache.commons.lang3.math.NumberUtils;
import repscope.frame.Frame;
import repscope.model.world.ClientDef;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.unreal.run.LoggedRun;
import repscope.util.FullWidth;
import repscope.util.Names;

/**
 * Compares what a client has in the shown frame of a trace with another frame or another client.
 */
final class TraceComparePane extends FxmlPanel {
  private final LogPlayer player;
  private final LatestTask comparing;

  @FXML TextTable table;
  @FXML private Label ownFrame;
  @FXML private ComboBox<String> ownClient;
  @FXML private TextField otherFrame;
  @FXML private ComboBox<String> otherClient;

  TraceComparePane(BackgroundTasks tasks, LogPlayer player) {
    super("trace-compare");
    this.player = player;
    comparing = tasks.latest();
    Controls.named(ownClient, "The client to compare");
    Controls.named(otherFrame, "The frame to compare it with");
    Controls.named(otherClient, "The client to compare it with");
    ownClient.valueProperty().addListener((p, was, now) -> compare());
    otherClient.valueProperty().addListener((p, was, now) -> compare());
    otherFrame.textProperty().addListener((p, was, now) -> compare());
  }

  /** At first it compares two clients, or one with its own frame before. */
  void update() {
    LoggedRun run = player.run();
    List<String> clients =
        run == null ? List.of() : run.scene().clients().stream().map(ClientDef::name).toList();
    if (!clients.equals(ownClient.getItems())) {
      ownClient.setItems(FXCollections.observableArrayList(clients));
      otherClient.setItems(FXCollections.observableArrayList(clients));
      ownClient.getSelectionModel().selectFirst();
      otherClient.getSelectionModel().select(Math.min(1, clients.size() - 1));
    }
    compare();
  }

  private void compare() {
    comparing.cancel();
    LoggedRun run = player.run();
    String own = ownClient.getValue();
    String other = otherClient.getValue();
    if (run == null || own == null || other == null) {
      table.show(List.of(), "The trace has no client yet.");
      return;
    }
    int tick = player.tick();
    int usual = own.equals(other) ? Math.max(run.start(), run.tickBefore(tick)) : tick;
    ownFrame.setText("Frame " + Names.figure(tick));
    otherFrame.setPromptText("Frame " + Names.figure(usual));
    String typed = FullWidth.narrow(otherFrame.getText()).strip().replace(",", "");
    int against = typed.isEmpty() ? usual : NumberUtils.toInt(typed, -1);
    if (against < 0 || !run.hasFrame(against)) {
      table.show(List.of(), "The trace has no such frame.");
      return;
    }
    comparing.run(
        "Comparing",
        task -> differences(run.frame(tick), own, run.frame(against), other),
        rows -> table.show(rows, "No differences."));
  }

  private static List<List<String>> differences(Frame left, String own, Frame right, String other) {
    return Stream.of(left, right)
        .flatMap(
            frame ->
                IntStream.range(0, frame.world().idLimit())
                    .mapToObj(id -> frame.world().actor(id).name()))
        .distinct()
        .filter(actor -> left.presence(own, actor) != right.presence(other, actor))
        .map(
            actor ->
                List.of(
                    actor,
                    UiText.of(left.presence(own, actor)),
                    UiText.of(right.presence(other, actor))))
        .toList();
  }
}
