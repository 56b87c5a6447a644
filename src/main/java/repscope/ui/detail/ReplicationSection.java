package repscope.ui.detail;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.world.Actor;
import repscope.world.Codes;
import repscope.world.Player;
import repscope.world.Refusal;
import repscope.world.RpcKind;
import repscope.world.Subobject;
import repscope.world.Vec;
import repscope.world.World;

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
    implements Section {
  private static final String ITSELF = "the actor ";
  private static final String RELIABLE = "reliable";
  private static final List<RpcKind> KINDS =
      List.of(RpcKind.MULTICAST, RpcKind.CLIENT, RpcKind.SERVER);

  static ReplicationSection read(Simulation simulation, Actor actor) {
    World world = simulation.world();
    List<Player> players = world.players().all();
    List<String> owners =
        world.livingCount() + players.size() > Typing.MAX_CHOICES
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
  public List<Item> items(List<Command> waiting) {
    return List.of(
        new Item.Toggle(
            "dormant",
            "Dormant",
            "While it is dormant, changes reach no client that has it",
            dormant,
            on -> new Command.SetDormant(subject, on)),
        new Item.Buttons(
            "replication-buttons",
            List.of(
                Item.Press.of(
                    "flush",
                    "Flush",
                    "Send its changes once, though it is dormant",
                    new Command.Flush(subject)),
                Item.Press.of(
                    "force-update",
                    "Force update",
                    "Send it without waiting for its period, and flush it",
                    new Command.ForceUpdate(subject)),
                rpc())),
        Typing.name(
            "owner",
            "Owner",
            "The client or actor that owns it. A pawn with none belongs to the client that possesses it",
            owners,
            owner,
            name -> new Command.SetOwner(subject, name.orElse(null))),
        new Item.Typed(
            "velocity",
            "Velocity",
            "x, y and perhaps z, in units a second. Setting it ends a patrol",
            patrols ? "on patrol" : Typing.show(velocity),
            text -> new Command.Move(subject, null, Typing.vec(text), null)));
  }

  private Item.Press rpc() {
    return new Item.Press(
        "call-rpc",
        "RPC…",
        "Call an RPC on " + subject,
        List.of(
            Item.Question.typed("Name", "Ping"),
            Item.Question.oneOf("Kind", KINDS.stream().map(Codes::of).toList()),
            Item.Question.oneOf("Delivery", List.of(RELIABLE, "unreliable")),
            Item.Question.oneOf(
                "On", Stream.concat(Stream.of(ITSELF), subobjects.stream()).toList()),
            Item.Question.oneOf(
                "Caller of a server RPC", callers.isEmpty() ? List.of(Typing.NONE) : callers)),
        answers -> {
          RpcKind kind = RpcKind.valueOf(answers.get(1).toUpperCase(Locale.ROOT));
          if (kind == RpcKind.SERVER && callers.isEmpty()) {
            throw new Refusal("a server RPC needs a connected client to call it");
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
