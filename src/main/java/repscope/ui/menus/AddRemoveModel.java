package repscope.ui.menus;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.util.Names;

/**
 * The choices in the forms for a new client or actor, and the commands that the forms create.
 *
 * @param taken the keys of the names in use, including those in waiting commands
 * @param near the default position of a new actor
 */
record AddRemoveModel(
    Set<String> taken,
    List<String> classes,
    List<String> pawnClasses,
    List<String> clients,
    List<String> teams,
    Vec near) {
  private static final double OFFSET = 1500;
  private static final double ROOM = 500;
  private static final int ACROSS = 5;

  static AddRemoveModel read(Frame frame, @Nullable String selected, List<Command> waiting) {
    WorldView world = frame.world();
    List<Player> players = world.players().all();
    Set<String> taken = new HashSet<>();
    Stream.concat(world.actors().stream().map(Actor::name), players.stream().map(Player::name))
        .forEach(name -> taken.add(Names.key(name)));
    // A name that the script uses later counts as taken, because that step would otherwise fail.
    Stream.concat(waiting.stream(), frame.scene().script().stream().map(ScriptStep::command))
        .forEach(
            command -> {
              if (command instanceof Command.Spawn spawn) {
                taken.add(Names.key(spawn.actor().name()));
              } else if (command instanceof Command.AddClient add) {
                taken.add(Names.key(add.client().name()));
              }
            });
    Actor anchor = selected == null ? null : world.living(selected);
    Vec at =
        anchor != null
            ? anchor.at()
            : players.isEmpty() ? Vec.ZERO : world.viewpoint(players.get(0));
    Stream<String> inUse =
        players.stream()
            .filter(player -> player.pawn() != Actor.NONE)
            .map(player -> world.actor(player.pawn()).type().name());
    List<ClientDef> joining =
        waiting.stream()
            .flatMap(
                command ->
                    command instanceof Command.AddClient add
                        ? Stream.of(add.client())
                        : Stream.empty())
            .toList();
    List<ActorClass> classes = world.classes().all();
    return new AddRemoveModel(
        taken,
        classes.stream().map(ActorClass::name).toList(),
        Stream.concat(
                Stream.concat(inUse, Stream.of("Character")),
                classes.stream().filter(type -> type.isA("Pawn")).map(ActorClass::name))
            .distinct()
            .toList(),
        Stream.concat(players.stream().map(Player::name), joining.stream().map(ClientDef::name))
            .toList(),
        Stream.concat(players.stream().map(Player::team), joining.stream().map(ClientDef::team))
            .filter(Objects::nonNull)
            .distinct()
            .toList(),
        freePlace(
            at,
            Stream.concat(
                    world.actors().stream().map(Actor::at),
                    waiting.stream().flatMap(AddRemoveModel::place))
                .toList()));
  }

  private static Stream<Vec> place(Command command) {
    if (command instanceof Command.Spawn spawn) {
      return Stream.of(spawn.actor().at());
    } else if (command instanceof Command.AddClient add) {
      return Stream.ofNullable(add.client().viewAt());
    }
    return command instanceof Command.Move move ? Stream.ofNullable(move.at()) : Stream.empty();
  }

  /** The first free position beside the anchor. If none is free, the first candidate. */
  private static Vec freePlace(Vec anchor, List<Vec> used) {
    List<Vec> places =
        IntStream.range(0, ACROSS * ACROSS)
            .mapToObj(
                n ->
                    new Vec(
                        Math.rint(anchor.x() + OFFSET * (1 + n % ACROSS)),
                        Math.rint(anchor.y() + OFFSET * (1 + Math.floorDiv(n, ACROSS))),
                        0))
            .toList();
    return places.stream()
        .filter(
            place ->
                used.stream()
                    .noneMatch(
                        at ->
                            Math.abs(at.x() - place.x()) < ROOM
                                && Math.abs(at.y() - place.y()) < ROOM))
        .findFirst()
        .orElse(places.get(0));
  }

  /** The stem with the lowest number from 1 that makes a free name. */
  String freeName(String stem) {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> stem + n)
        .filter(name -> !taken.contains(Names.key(name)))
        .findFirst()
        .orElseThrow();
  }

  /**
   * The commands that add a client and its pawn. Bad input is an {@link IllegalArgumentException}.
   */
  List<Command> addClient(
      String name, @Nullable String team, @Nullable String pawnClass, String place) {
    requireFree(name);
    Vec at = parsePlace(place);
    if (pawnClass == null) {
      return List.of(
          new Command.AddClient(
              new ClientDef(name, team, null, at, 0, List.of(), LinkDef.PERFECT)));
    }
    String pawn = Names.unused(name + "Pawn", other -> taken.contains(Names.key(other)));
    return List.of(
        new Command.AddClient(ClientDef.of(name, team, pawn)),
        new Command.Spawn(ActorDef.of(pawn, pawnClass, at)));
  }

  /** The command that spawns an actor. Bad input is an {@link IllegalArgumentException}. */
  List<Command> addActor(String name, String className, @Nullable String owner, String place) {
    requireFree(name);
    return List.of(
        new Command.Spawn(ActorDef.of(name, className, parsePlace(place)).ownedBy(owner, null)));
  }

  static String format(Vec at) {
    return Math.round(at.x())
        + ", "
        + Math.round(at.y())
        + (at.z() == 0 ? "" : ", " + Math.round(at.z()));
  }

  static Vec parsePlace(String text) {
    String advice =
        "A place is two or three numbers, as in 1500, -200, each within ±"
            + Names.figure(Vec.LIMIT)
            + ".";
    double[] parts;
    try {
      parts =
          Stream.of(text.strip().split("\\s*,\\s*|\\s+", -1))
              .mapToDouble(part -> new BigDecimal(part).doubleValue())
              .toArray();
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(advice, e);
    }
    if (parts.length < 2
        || parts.length > 3
        || Arrays.stream(parts).anyMatch(part -> Math.abs(part) > Vec.LIMIT)) {
      throw new IllegalArgumentException(advice);
    }
    return new Vec(parts[0], parts[1], parts.length == 3 ? parts[2] : 0);
  }

  private void requireFree(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("It needs a name.");
    }
    if (taken.contains(Names.key(name))) {
      throw new IllegalArgumentException("The name " + name + " is taken.");
    }
  }
}
