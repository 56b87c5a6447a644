package repscope.ui.menus;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.util.FullWidth;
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
    Set<String> taken = new HashSet<>();
    List<Vec> used = new ArrayList<>();
    List<String> clients = new ArrayList<>();
    Set<String> teams = new LinkedHashSet<>();
    Set<String> pawnClasses = new LinkedHashSet<>();
    for (Actor actor : world.actors()) {
      taken.add(Names.key(actor.name()));
      used.add(actor.at());
    }
    List<Player> players = world.players().all();
    for (Player player : players) {
      taken.add(Names.key(player.name()));
      clients.add(player.name());
      Optional.ofNullable(player.team()).ifPresent(teams::add);
      if (player.pawn() != Actor.NONE) {
        pawnClasses.add(world.actor(player.pawn()).type().name());
      }
    }
    for (Command command : waiting) {
      if (command instanceof Command.Spawn spawn) {
        used.add(spawn.actor().at());
      } else if (command instanceof Command.AddClient add) {
        clients.add(add.client().name());
        Optional.ofNullable(add.client().team()).ifPresent(teams::add);
        Optional.ofNullable(add.client().viewAt()).ifPresent(used::add);
      } else if (command instanceof Command.Move move && move.at() != null) {
        used.add(move.at());
      }
    }
    // A name that the script uses later counts as taken, because that step would otherwise fail.
    List<Command> coming = new ArrayList<>(waiting);
    frame.scene().script().forEach(step -> coming.add(step.command()));
    for (Command command : coming) {
      if (command instanceof Command.Spawn spawn) {
        taken.add(Names.key(spawn.actor().name()));
      } else if (command instanceof Command.AddClient add) {
        taken.add(Names.key(add.client().name()));
      }
    }
    List<ActorClass> types = world.classes().all();
    pawnClasses.add("Character");
    types.stream().filter(type -> type.isA("Pawn")).forEach(type -> pawnClasses.add(type.name()));
    List<String> classes = types.stream().map(ActorClass::name).toList();
    Actor anchor = selected == null ? null : world.living(selected);
    Vec at =
        anchor != null
            ? anchor.at()
            : players.isEmpty() ? Vec.ZERO : world.viewpoint(players.get(0));
    return new AddRemoveModel(
        taken, classes, List.copyOf(pawnClasses), clients, List.copyOf(teams), freePlace(at, used));
  }

  /** The first free position beside the anchor. If none is free, the first candidate. */
  private static Vec freePlace(Vec anchor, List<Vec> used) {
    for (int n = 0; n < ACROSS * ACROSS; n++) {
      double x = Math.rint(anchor.x() + OFFSET * (1 + n % ACROSS));
      double y = Math.rint(anchor.y() + OFFSET * (1 + Math.floorDiv(n, ACROSS)));
      if (used.stream()
          .noneMatch(at -> Math.abs(at.x() - x) < ROOM && Math.abs(at.y() - y) < ROOM)) {
        return new Vec(x, y, 0);
      }
    }
    return new Vec(Math.rint(anchor.x() + OFFSET), Math.rint(anchor.y() + OFFSET), 0);
  }

  /** The stem with the lowest number from 1 that makes a free name. */
  String freeName(String stem) {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> stem + n)
        .filter(name -> !taken.contains(Names.key(name)))
        .findFirst()
        .orElseThrow();
  }

  /** Commands that add a client and its pawn. Bad input is an {@link IllegalArgumentException}. */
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
    String z = at.z() == 0 ? "" : ", " + Math.round(at.z());
    return Math.round(at.x()) + ", " + Math.round(at.y()) + z;
  }

  static Vec parsePlace(String text) {
    String advice =
        "A place is two or three numbers, as in 1500, -200, each within ±%s."
            .formatted(Names.figure(Vec.LIMIT));
    String[] words = FullWidth.narrow(text).strip().split("\\s*,\\s*|\\s+", -1);
    double[] parts;
    try {
      parts = Stream.of(words).mapToDouble(word -> new BigDecimal(word).doubleValue()).toArray();
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(advice, e);
    }
    boolean tooFar = Arrays.stream(parts).anyMatch(part -> Math.abs(part) > Vec.LIMIT);
    if (parts.length < 2 || parts.length > 3 || tooFar) {
      throw new IllegalArgumentException(advice);
    }
    return new Vec(parts[0], parts[1], parts.length == 3 ? parts[2] : 0);
  }

  private void requireFree(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("Enter a name.");
    }
    if (taken.contains(Names.key(name))) {
      throw new IllegalArgumentException("The name " + name + " is taken.");
    }
  }
}
