package repscope.ui.panels.inspector;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.value.RpcKind;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.WorldView;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.CommandException;
import repscope.util.EnumCodes;

/**
 * An actor's dormancy, owner and velocity, and calling an RPC on it.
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
    List<String> callers)
    implements InspectorSection {
  private static final String ITSELF = "the actor ";
  private static final String RELIABLE = "reliable";
  private static final List<RpcKind> KINDS =
      List.of(RpcKind.MULTICAST, RpcKind.CLIENT, RpcKind.SERVER);

  static ReplicationSection read(Frame frame, Actor actor) {
    WorldView world = frame.world();
    List<Player> players = world.players().all();
    List<String> owners =
        world.livingCount() + players.size() > SheetValueText.MAX_CHOICES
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
            .toList());
  }

  @Override
  public List<SheetItem> items(List<Command> waiting) {
    return List.of(
        new SheetItem.Toggle(
            "dormant",
            "Dormant",
            "While it is dormant, changes reach no client that has it",
            dormant,
            on -> new Command.SetDormant(subject, on)),
        new SheetItem.Buttons(
            "replication-buttons",
            List.of(
                SheetItem.Press.of(
                    "flush",
                    "Flush",
                    "Send its changes once, though it is dormant",
                    new Command.Flush(subject)),
                SheetItem.Press.of(
                    "force-update",
                    "Force update",
                    "Send it without waiting for its period, and flush it",
                    new Command.ForceUpdate(subject)),
                rpc())),
        SheetValueText.name(
            "owner",
            "Owner",
            "The client or actor that owns it. A pawn with none belongs to the client that possesses it",
            owners,
            owner,
            name -> new Command.SetOwner(subject, name.orElse(null))),
        new SheetItem.Typed(
            "velocity",
            "Velocity",
            "x, y and perhaps z, in units a second. Setting it ends a patrol",
            patrols ? "on patrol" : SheetValueText.show(velocity),
            text -> new Command.Move(subject, null, SheetValueText.vec(text), null)));
  }

  private SheetItem.Press rpc() {
    return new SheetItem.Press(
        "call-rpc",
        "RPC…",
        "Call an RPC on " + subject,
        List.of(
            SheetItem.Question.typed("Name", "Ping"),
            SheetItem.Question.oneOf("Kind", KINDS.stream().map(EnumCodes::of).toList()),
            SheetItem.Question.oneOf("Delivery", List.of(RELIABLE, "unreliable")),
            SheetItem.Question.oneOf(
                "On", Stream.concat(Stream.of(ITSELF), subobjects.stream()).toList()),
            SheetItem.Question.oneOf(
                "Caller of a server RPC",
                callers.isEmpty() ? List.of(SheetValueText.NONE) : callers)),
        answers -> {
          RpcKind kind = RpcKind.valueOf(answers.get(1).toUpperCase(Locale.ROOT));
          if (kind == RpcKind.SERVER && callers.isEmpty()) {
            throw new CommandException("a server RPC needs a connected client to call it");
          }
          return new Command.Rpc(
              subject,
              answers.get(3).equals(ITSELF) ? null : answers.get(3),
              answers.get(0),
              kind,
              answers.get(2).equals(RELIABLE),
              kind == RpcKind.SERVER ? answers.get(4) : null);
        });
  }
}
