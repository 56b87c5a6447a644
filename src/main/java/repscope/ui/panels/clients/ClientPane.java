package repscope.ui.panels.clients;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Presence;
import repscope.model.command.Command;
import repscope.model.value.Vec;
import repscope.model.world.WorldView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FittingLabel;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.controls.Palette;
import repscope.ui.controls.UiText;
import repscope.ui.map.AutoFraming;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapView;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.gathered.GatheredStrip;
import repscope.ui.session.FrameQuery;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.ActorSummary;
import repscope.ui.summary.ClientSummary;
import repscope.ui.summary.TeamColours;
import repscope.util.Names;

/** One client's view. While it has the focus, the keyboard controls that client. */
final class ClientPane extends FxmlPanel {
  /**
   * In a larger world, or with many clients, the view follows its viewer, because the client's
   * actors are all nearby.
   */
  private static final int MAX_WHOLE_WORLD = 300;

  private record Seen(
      MapSnapshot map,
      @Nullable ClientSummary card,
      List<String> keys,
      OptionalDouble bytesPerSecond,
      boolean follows,
      boolean complete) {}

  private final Workbench workbench;
  private final String client;
  private final MapView view;
  private final GatheredStrip gathered;
  private final BandwidthMeter meter;
  private final MovementKeys movementKeys = new MovementKeys(this::walk);
  private final LiveComboBox<String> chooser;
  private final FrameQuery<Seen> frameQuery;
  private @Nullable Seen seen;
  @FXML private HBox header;
  @FXML private Label name;
  @FXML private ComboBox<String> other;
  @FXML private FittingLabel figures;
  @FXML private StackPane body;
  @FXML private Label offline;
  @FXML private Label keys;

  ClientPane(Workbench workbench, String client, BandwidthMeter meter, Consumer<String> swap) {
    super("client");
    this.workbench = workbench;
    this.client = client;
    view = new MapView(workbench.palette(), workbench.selection(), client);
    this.meter = meter;
    chooser = new LiveComboBox<>(other, swap);
    frameQuery = workbench.query(view, this::read, this::show);
    view.setId("view-" + client);
    name.setText(client);
    // A combo box is otherwise as wide as its list, which leaves the figures no room.
    other.setStyle("-fx-pref-width: " + (1.2 * workbench.palette().ems(client) + 1.6) + "em");
    gathered = new GatheredStrip(workbench.palette(), workbench.selection(), client);
    gathered.setMinHeight(0);
    gathered.maxHeightProperty().bind(((VBox) root).heightProperty().multiply(0.45));
    body.setPrefHeight(0);
    ((VBox) root).getChildren().add(gathered);
    body.getChildren().add(0, view);
    Consumer<MapCamera> whole = AutoFraming.of(workbench.session().sceneProperty().get(), view);
    view.setFraming(
        camera -> {
          if (seen != null && seen.follows()) {
            camera.setTight(true);
            seen.map().eyes().stream()
                .map(eye -> MapView.closeUp(eye.x(), eye.y()))
                .reduce(MapCamera::union)
                .ifPresent(camera::frame);
          } else {
            whole.accept(camera);
          }
        });

    workbench.maps().attach(view);
    header.setOnMouseClicked(
        event -> {
          view.requestFocus();
          workbench.selection().select(null, client);
        });
    view.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    view.addEventHandler(KeyEvent.KEY_RELEASED, event -> movementKeys.set(event.getCode(), false));
    view.focusedProperty().addListener((p, was, now) -> movementKeys.releaseAll());
    keys.visibleProperty().bind(view.focusedProperty().and(keys.textProperty().isNotEmpty()));
  }

  /** With more clients than views, the name becomes a chooser. */
  void offer(List<String> clients) {
    boolean choice = clients.size() > ClientViewsPanel.MAX_VIEWS;
    Controls.show(other, choice);
    Controls.show(name, !choice);
    chooser.show(clients, client);
  }

  GatheredStrip gathered() {
    return gathered;
  }

  void close() {
    workbench.session().remove(frameQuery);
    workbench.maps().detach(view);
  }

  private Seen read(Frame frame) {
    WorldView world = frame.world();
    ClientSummary card = ClientSummary.of(frame, client);
    ActorSummary pawn = card == null ? null : ActorSummary.of(frame, card.pawn());
    List<ActorSummary.Ability> abilities = pawn == null ? List.of() : pawn.abilities();
    List<String> keys =
        abilities.stream()
            .map(ActorSummary.Ability::key)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    boolean follows =
        world.livingCount() > MAX_WHOLE_WORLD || !frame.scene().crowds().clients().isEmpty();
    OptionalDouble rate = meter.perSecond(client, world.tickRate());
    return new Seen(MapCapture.client(frame, client), card, keys, rate, follows, isComplete(frame));
  }

  /** Whether the frame tells of every actor whether the client has it. */
  private boolean isComplete(Frame frame) {
    ConnectionView connection = frame.connection(client);
    return connection == null
        || frame.has(FrameData.PACKETS)
        || frame.world().actors().stream()
            .noneMatch(actor -> frame.presence(connection, actor) == Presence.UNKNOWN);
  }

  private void show(Seen next) {
    seen = next;
    ClientSummary card = next.card();
    view.show(next.map());
    offline.setVisible(card == null || !card.connected());
    showFigures();
    int colour = card == null ? TeamColours.NONE : card.colour();
    header.setStyle("-rs-client: " + Palette.teamVariable(colour));
    boolean picked = client.equals(workbench.selection().client());
    header.pseudoClassStateChanged(PseudoClass.getPseudoClass("picked"), picked);
    String team =
        card == null || card.team() == null ? "It has no team." : "Team " + card.team() + ".";
    boolean simulated = workbench.session().simulatedProperty().get();
    Controls.named(
        name,
        simulated
            ? "What " + client + " has, decoded from its bytes alone. " + team
            : "What the log shows that "
                + client
                + " has. A copy whose place is not logged is drawn at the server's.");
    String bound = next.keys().isEmpty() ? "" : "  ·  keys " + String.join(" ", next.keys());
    keys.setText(!simulated || card == null || card.pawn() == null ? "" : "WASD walks" + bound);
  }

  /** The count and the rate, or in a narrow view as much of them as fits. */
  private void showFigures() {
    Seen now = seen;
    ClientSummary card = now == null ? null : now.card();
    if (now == null || card == null || !card.connected()) {
      figures.setWordings("");
      return;
    }
    int known = now.map().markers().size();
    String count =
        now.complete()
            ? UiText.count(known, "actor")
            : known == 0 ? "not in the log" : "at least " + Names.figure(known);
    OptionalDouble rate = now.bytesPerSecond();
    String both = rate.isEmpty() ? count : count + "  " + UiText.rate(rate.getAsDouble());
    figures.setWordings(
        both,
        count,
        now.complete() ? Names.figure(known) : known == 0 ? "" : "≥ " + Names.figure(known));
    Controls.named(figures, both);
  }

  private void press(KeyEvent event) {
    if (seen == null
        || !workbench.session().simulatedProperty().get()
        || event.isShortcutDown()
        || event.isAltDown()) {
      return;
    }
    Predicate<String> pressed =
        bound -> Names.same(bound, event.getText()) || Names.same(bound, event.getCode().getName());
    Optional<String> key = seen.keys().stream().filter(pressed).findFirst();
    if (key.isPresent()) {
      workbench.session().submit(new Command.Press(client, key.get()));
    } else if (event.getCode() == KeyCode.ENTER) {
      workbench.selection().select(null, client);
    } else if (MovementKeys.steers(event.getCode())) {
      movementKeys.set(event.getCode(), true);
    } else {
      return;
    }
    event.consume();
  }

  private void walk(Vec velocity) {
    ClientSummary card = seen == null ? null : seen.card();
    if (card != null && card.pawn() != null) {
      workbench.session().submit(new Command.Move(card.pawn(), null, velocity, null));
    }
  }
}
