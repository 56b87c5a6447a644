package repscope.ui.panels.inspector;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.value.RpcKind;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.WorldView;
import repscope.ui.controls.DialogForm;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetButton;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.CommandException;
import repscope.util.EnumCodes;

/**
 * An actor's dormancy, owner and velocity, calling an RPC on it, and tearing it off.
 *
 * @param owners the clients and the other actors, or null if they are too many to list
 * @param callers the connected clients, the actor's own first
 */
record ReplicationSection(
    String subject,
    boolean dormant,
    @Nullable String owner,
    @Nullable List<String> owners,
    Vec velocity,
    boolean patrols,
    List<String> subobjects,
    List<String> callers,
    boolean tornOff,
    ReplicationFacts facts)
    implements InspectorSection {
  private static final Caption OWNER =
      new Caption(
          "owner",
          "Owner",
          "The client or actor that owns it. A pawn with none belongs to the client that possesses it");
  private static final Caption VELOCITY =
      new Caption(
          "velocity", "Velocity", "x, y or x, y, z, in units per second. Setting it ends a patrol");
  private static final String ITSELF = "the actor ";
  private static final String RELIABLE = "reliable";
  private static final List<String> KINDS =
      Stream.of(RpcKind.MULTICAST, RpcKind.CLIENT, RpcKind.SERVER).map(EnumCodes::of).toList();

  static ReplicationSection read(Frame frame, Actor actor, @Nullable Player client) {
    WorldView world = frame.world();
    List<Player> players = world.players().all();
    List<String> owners =
        world.livingCount() + players.size() > Sheet.MAX_CHOICES
            ? null
            : Stream.concat(
                    players.stream().map(Player::name),
                    world.actors().stream().filter(other -> other != actor).map(Actor::name))
                .toList();
    return new ReplicationSection(
        actor.name(),
        actor.dormant(),
        actor.ownerName(),
        owners,
        actor.motion().velocity(),
        actor.motion().patrol() != null,
        actor.subobjects().stream().map(Subobject::name).toList(),
        world.players().connected().stream()
            .sorted(Comparator.comparing(player -> player.index() != actor.connection()))
            .map(Player::name)
            .toList(),
        actor.tornOff(),
        ReplicationFacts.read(frame, actor, client));
  }

  @Override
  public void fill(Sheet sheet) {
    sheet.toggle(
        new Caption(
            "dormant", "Dormant", "While it is dormant, changes reach no client that has it"),
        dormant,
        on -> new Command.SetDormant(subject, on));
    String flush = "Send its changes once, though it is dormant";
    String force = "Send it without waiting for its period, and flush it";
    sheet.buttons(
        "replication-buttons",
        SheetButton.of("flush", "Flush", flush, new Command.Flush(subject)),
        SheetButton.of("force-update", "Force update", force, new Command.ForceUpdate(subject)),
        SheetButton.asking("call-rpc", "RPC…", "Call an RPC on " + subject, this::rpc));
    sheet.name(OWNER, owners, owner, name -> new Command.SetOwner(subject, name));
    sheet.typed(
        VELOCITY,
        patrols ? "on patrol" : SheetValueText.show(velocity),
        text -> new Command.Move(subject, null, SheetValueText.vec(text), null));
    if (!tornOff) {
      String help = "Send it once more, and leave each client its copy for good";
      sheet.buttons(
          "tear-off-button",
          SheetButton.of("tear-off", "Tear off", help, new Command.TearOff(subject)));
    }
    facts.addTo(sheet);
  }

  private Supplier<Command> rpc(DialogForm form) {
    TextField name = form.text("Name", "Ping");
    ComboBox<String> kinds = form.choice("Kind", KINDS, KINDS.get(0));
    ComboBox<String> delivery = form.choice("Delivery", List.of(RELIABLE, "unreliable"), RELIABLE);
    ComboBox<String> on =
        form.choice("On", Stream.concat(Stream.of(ITSELF), subobjects.stream()).toList(), ITSELF);
    List<String> clients = callers.isEmpty() ? List.of(Sheet.NONE) : callers;
    ComboBox<String> client = form.choice("Caller of a server RPC", clients, clients.get(0));
    return () -> {
      RpcKind kind = RpcKind.valueOf(kinds.getValue().toUpperCase(Locale.ROOT));
      if (kind == RpcKind.SERVER && callers.isEmpty()) {
        throw new CommandException("a server RPC needs a connected client to call it");
      }
      boolean reliable = delivery.getValue().equals(RELIABLE);
      String subobject = on.getValue().equals(ITSELF) ? null : on.getValue();
      String caller = kind == RpcKind.SERVER ? client.getValue() : null;
      return new Command.Rpc(subject, subobject, name.getText().strip(), kind, reliable, caller);
    };
  }
}
