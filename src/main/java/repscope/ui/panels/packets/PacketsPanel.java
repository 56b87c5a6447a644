package repscope.ui.panels.packets;

import java.util.List;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.RpcEvent;
import repscope.model.ability.AbilityAction;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.scene.SceneView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.TableColumns;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;

/** The Packets tab. It follows the newest packet until the user selects something. */
public final class PacketsPanel extends FxmlPanel {
  private final Workbench workbench;
  private final LiveComboBox<String> clients;

  private final PacketContentsTree contents;
  private final Label noPackets = Controls.placeholder("");
  private final Label noRpcs = Controls.placeholder("");
  private Traffic latest = Traffic.NONE;
  private Traffic shown = Traffic.NONE;

  @FXML private ToggleButton showPackets;
  @FXML private ToggleButton showRpcs;
  @FXML private ComboBox<String> client;
  @FXML private TextField filter;
  @FXML private CheckBox follow;

  @FXML private TableView<PacketRow> packets;
  @FXML private TreeView<PacketEntry> entries;
  @FXML private StackPane bytes;
  @FXML private ScrollBar bytesBar;
  @FXML private ListView<RpcEvent> rpcs;

  private final LiveRows<PacketRow> packetRows =
      new LiveRows<>(packets, PacketRow::sequence, this::open);
  private final LiveRows<RpcEvent> rpcRows = new LiveRows<>(rpcs, event -> event, this::pick);

  public static void install(Workbench workbench) {
    PanelHandle<PacketsPanel> handle = workbench.addPanel("packets", "Packets", PacketsPanel::new);
    handle.addRegion(
        "rpcs", "RPC log", panel -> panel.rpcs, panel -> panel.showRpcs.setSelected(true));
    workbench
        .documents()
        .onOpened(
            scene -> {
              if (scene.view().panel() == SceneView.Panel.PACKETS) {
                PacketsPanel panel = handle.get();
                (callsRpcs(scene) ? panel.showRpcs : panel.showPackets).setSelected(true);
              }
            });
  }

  /** A scene that opens on this panel and calls RPCs is about those calls. */
  private static boolean callsRpcs(Scene scene) {
    return scene.script().stream().anyMatch(step -> step.command() instanceof Command.Rpc)
        || scene.abilities().stream()
            .anyMatch(ability -> ability.actions(AbilityAction.Rpc.class).findAny().isPresent());
  }

  private PacketsPanel(Workbench workbench) {
    super("packets");
    this.workbench = workbench;
    HexView hex = new HexView(workbench.palette(), bytesBar);
    bytes.getChildren().add(hex);
    contents = new PacketContentsTree(entries, hex);
    clients = new LiveComboBox<>(client, workbench.selection()::selectClient);

    addColumns();
    packets.setPlaceholder(noPackets);
    rpcs.setPlaceholder(noRpcs);
    Controls.keepOneSelected(showPackets.getToggleGroup());

    showRpcs.selectedProperty().addListener((p, was, now) -> follow.setSelected(true));
    Controls.named(
        follow, "Show new packets and calls as they arrive. Selecting one pauses the list.");
    for (Node view : List.of(packets, entries, rpcs)) {
      view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> follow.setSelected(false));
      view.addEventFilter(
          KeyEvent.KEY_PRESSED,
          event -> {
            if (event.getCode().isNavigationKey()) {
              follow.setSelected(false);
            }
          });
    }
    follow.selectedProperty().addListener((p, was, on) -> followChanged(on));
    filter.textProperty().addListener((p, was, now) -> show());
    workbench.session().onLoad(scene -> follow.setSelected(true));

    TrafficReader reader = new TrafficReader();
    workbench.query(
        root, frame -> reader.read(frame, workbench.selection().client()), this::receive);
  }

  private void followChanged(boolean on) {
    if (on) {
      packets.scrollTo(0);
      rpcs.scrollTo(0);
      rpcRows.mark(-1);
      show();
    }
  }

  private void addColumns() {
    new TableColumns<>(packets, workbench.palette())
        .fixed("No.", 4.4, row -> Integer.toString(row.sequence()))
        .fixed("Tick", 4.4, row -> Integer.toString(row.tick()))
        .fixed("Bytes", 4.7, row -> Integer.toString(row.packet().size()))
        .shared("Fate", 1, PacketRow::fateText);
    rpcs.setCellFactory(
        view ->
            new ReportCell<>(Traffic::report, "report-tick", "rpc-call", "rpc-kind", "rpc-client"));
  }

  private void receive(Traffic traffic) {
    latest = traffic;
    // Held packets of another connection or run would be mistaken for this one's.
    boolean pickedByRpc =
        showRpcs.isSelected() && !Objects.equals(traffic.client(), shown.client());
    if (traffic.source() != shown.source() && pickedByRpc && !follow.isSelected()) {
      shown = traffic.withRpcs(shown.rpcs());
    } else if (traffic.source() != shown.source()) {
      follow.setSelected(true);
    }
    show();
  }

  private void show() {
    shown = follow.isSelected() ? latest : shown.heldAgainst(latest);
    String part = filter.getText().strip();
    clients.show(shown.clients(), Objects.requireNonNullElse(shown.client(), ""));
    packetRows.show(shown.packetsAbout(part));
    rpcRows.show(shown.rpcsAbout(part));
    if (follow.isSelected() || packets.getSelectionModel().isEmpty()) {
      packetRows.mark(0);
    }
    contents.show(packets.getSelectionModel().getSelectedItem(), part);
    noPackets.setText(
        shown.client() == null
            ? "Once a client is connected, its packets appear here."
            : shown.packets().isEmpty()
                ? "Run or step, and the packets to " + shown.client() + " appear here."
                : "None of the latest packets contains a matching actor.");
    noRpcs.setText(
        shown.rpcs().isEmpty()
            ? "Each RPC appears here with its fate. Call one from the inspector."
            : "None of the latest calls is on a matching actor.");
  }

  private void open(PacketRow row) {
    follow.setSelected(false);
    contents.show(row, filter.getText().strip());
  }

  private void pick(RpcEvent event) {
    follow.setSelected(false);
    workbench.selection().select(event.actor(), event.client());
  }
}
