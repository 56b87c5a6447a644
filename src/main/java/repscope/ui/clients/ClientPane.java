package repscope.ui.clients;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.sim.snapshot.ActorCard;
import repscope.sim.snapshot.ClientCard;
import repscope.sim.snapshot.MapCapture;
import repscope.sim.snapshot.MapSnapshot;
import repscope.sim.snapshot.TeamColours;
import repscope.ui.canvas.Camera;
import repscope.ui.canvas.Framing;
import repscope.ui.canvas.MapView;
import repscope.ui.canvas.Palette;
import repscope.ui.kit.Chooser;
import repscope.ui.kit.Controls;
import repscope.ui.kit.Fxml;
import repscope.ui.kit.Words;
import repscope.ui.session.Probe;
import repscope.ui.shell.Workbench;
import repscope.world.Names;
import repscope.world.World;

/** One client's view. While it has the focus, the keyboard plays as that client. */
final class ClientPane {
  /**
   * In a larger world, or among a crowd of clients, the view follows its viewer, since all that it
   * has is near by.
   */
  private static final int MAX_WHOLE_WORLD = 300;

  private record Seen(
      MapSnapshot map,
      @Nullable ClientCard card,
      List<String> keys,
      OptionalDouble bytesPerSecond,
      boolean follows) {}

  private final Workbench workbench;
  private final String client;
  private final Parent root;
  private final MapView view;
  private final ByteMeter meter;
  private final Walker walker = new Walker();
  private final Chooser<String> chooser;
  private final Probe<Seen> probe;
  private @Nullable Seen seen;
  @FXML private HBox header;
  @FXML private Label name;
  @FXML private ComboBox<String> other;
  @FXML private Label figures;
  @FXML private StackPane body;
  @FXML private Label offline;
  @FXML private Label keys;

  ClientPane(Workbench workbench, String client, ByteMeter meter, Consumer<String> swap) {
    this.workbench = workbench;
    this.client = client;
    root = Fxml.load("client", this);
    view = new MapView(workbench.palette(), workbench.selection(), client);
    this.meter = meter;
    chooser = new Chooser<>(other, swap);
    probe = workbench.probe(view, this::read, this::show);
    view.setId("view-" + client);
    name.setText(client);
    body.getChildren().add(0, view);
    Consumer<Camera> whole = Framing.of(workbench.session().sceneProperty().get(), view);
    view.setFraming(
        camera -> {
          if (seen != null && seen.follows()) {
            camera.setTight(true);
            seen.map().eyes().forEach(eye -> camera.frame(MapView.closeUp(eye.x(), eye.y())));
          } else {
            whole.accept(camera);
          }
        });
    figures.widthProperty().addListener((p, was, now) -> Platform.runLater(this::showFigures));
    workbench.maps().attach(view);
    header.setOnMouseClicked(
        event -> {
          view.requestFocus();
          workbench.selection().select(null, client);
        });
    view.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    view.addEventHandler(
        KeyEvent.KEY_RELEASED,
        event -> {
          if (walker.set(event.getCode(), false)) {
            walk();
          }
        });
    view.focusedProperty()
        .addListener(
            (p, was, now) -> {
              if (walker.releaseAll()) {
                walk();
              }
            });
    keys.visibleProperty().bind(view.focusedProperty().and(keys.textProperty().isNotEmpty()));
  }

  Parent root() {
    return root;
  }

  /** With more clients than views, the name becomes a chooser. */
  void offer(List<String> clients) {
    boolean choice = clients.size() > Slots.MAX;
    Controls.show(other, choice);
    Controls.show(name, !choice);
    chooser.show(clients, client);
  }

  void close() {
    workbench.session().remove(probe);
    workbench.maps().detach(view);
  }

  private Seen read(Simulation simulation) {
    World world = simulation.world();
    ClientCard card = ClientCard.of(simulation, client);
    ActorCard pawn = card == null ? null : ActorCard.of(simulation, card.pawn());
    List<String> abilityKeys =
        pawn == null
            ? List.of()
            : pawn.abilities().stream()
                .map(ActorCard.Ability::key)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    return new Seen(
        MapCapture.client(simulation, client),
        card,
        abilityKeys,
        meter.perSecond(client, world.tickRate()),
        world.livingCount() > MAX_WHOLE_WORLD || !simulation.scene().crowds().clients().isEmpty());
  }

  private void show(Seen next) {
    seen = next;
    ClientCard card = next.card();
    view.show(next.map());
    boolean connected = card != null && card.connected();
    offline.setVisible(!connected);
    showFigures();
    header.setStyle(
        "-rs-client: " + Palette.teamVariable(card == null ? TeamColours.NONE : card.colour()));
    header.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("picked"), client.equals(workbench.selection().client()));
    Controls.named(
        name,
        "What "
            + client
            + " has, decoded from its bytes alone. "
            + (card == null || card.team() == null
                ? "It has no team."
                : "Team " + card.team() + "."));
    keys.setText(
        card == null || card.pawn() == null
            ? ""
            : "WASD walks"
                + (next.keys().isEmpty() ? "" : "  ·  keys " + String.join(" ", next.keys())));
  }

  /** The count and the rate, or in a narrow view as much of them as fits. */
  private void showFigures() {
    Seen now = seen;
    ClientCard card = now == null ? null : now.card();
    if (now == null || card == null || !card.connected()) {
      figures.setText("");
      return;
    }
    String count = Words.count(now.map().dots().size(), "actor");
    String both =
        now.bytesPerSecond().isEmpty()
            ? count
            : count + "  " + Words.rate(now.bytesPerSecond().getAsDouble());
    figures.setText(
        Stream.of(both, count)
            .filter(text -> workbench.palette().width(text) <= figures.getWidth())
            .findFirst()
            .orElse(""));
    Controls.named(figures, both);
  }

  private void press(KeyEvent event) {
    if (seen == null || event.isShortcutDown() || event.isAltDown()) {
      return;
    }
    Optional<String> key =
        seen.keys().stream()
            .filter(
                bound ->
                    Names.same(bound, event.getText())
                        || Names.same(bound, event.getCode().getName()))
            .findFirst();
    if (key.isPresent()) {
      workbench.session().submit(new Command.Press(client, key.get()));
    } else if (event.getCode() == KeyCode.ENTER) {
      workbench.selection().select(null, client);
    } else if (!Walker.steers(event.getCode())) {
      return;
    } else if (walker.set(event.getCode(), true)) {
      walk();
    }
    event.consume();
  }

  private void walk() {
    ClientCard card = seen == null ? null : seen.card();
    if (card != null && card.pawn() != null) {
      workbench.session().submit(new Command.Move(card.pawn(), null, walker.velocity(), null));
    }
  }
}
