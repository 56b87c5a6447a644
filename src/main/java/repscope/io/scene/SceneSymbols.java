package repscope.io.scene;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import repscope.model.classes.ClassTable;
import repscope.model.tags.GameplayTag;
import repscope.util.Names;

/**
 * Every name in a scene. A name may be used above its declaration, so a scene is read twice: once
 * to fill the scope, then, after {@link #complete}, to check it. A lone command is read in an empty
 * scope.
 */
final class SceneSymbols {
  final DeclaredNames classes = new DeclaredNames("class");
  final DeclaredNames abilities = new DeclaredNames("ability");
  final DeclaredNames clients = new DeclaredNames("client");
  final DeclaredNames actors = new DeclaredNames("actor");
  final DeclaredNames subobjects = new DeclaredNames("subobject");
  final DeclaredNames properties = new DeclaredNames("property");
  final DeclaredNames rpcs = new DeclaredNames("RPC");
  final DeclaredNames teams = new DeclaredNames("team");
  final DeclaredNames levels = new DeclaredNames("level");
  final DeclaredNames slots = new DeclaredNames("slot");
  final DeclaredNames keys = new DeclaredNames("key");
  final DeclaredNames tags = new DeclaredNames("tag");

  final CycleChecker parents = new CycleChecker("class", "extends", SceneLimits.CLASS_DEPTH);
  final CycleChecker owners = new CycleChecker("owner", "is owned by", Integer.MAX_VALUE);
  final CycleChecker dependencies = new CycleChecker("dependsOn", "depends on", Integer.MAX_VALUE);
  final CycleChecker leaders = new CycleChecker("follows", "follows", Integer.MAX_VALUE);

  /** Where each client and actor that the scene starts with is declared, by key. */
  private final Map<String, LocatedJson> cast = new HashMap<>();

  private boolean complete;
  private int clientCount;
  private int actorCount;

  SceneSymbols() {
    ClassTable.BUILT_IN.forEach(type -> classes.add(type.name()));
  }

  void complete() {
    complete = true;
    clientCount = 0;
    actorCount = 0;
    Stream.of(classes, abilities, clients, actors, subobjects, properties, rpcs)
        .forEach(DeclaredNames::complete);
  }

  boolean isComplete() {
    return complete;
  }

  /** Counts members of the starting cast, and says whether they are within the limits. */
  boolean admit(ValueReader in, int moreClients, int moreActors) {
    if (clientCount + moreClients > SceneLimits.CLIENTS
        || actorCount + moreActors > SceneLimits.ACTORS) {
      in.fault(
          "this takes the scene over the limit of "
              + Names.figure(SceneLimits.CLIENTS)
              + " clients or "
              + Names.figure(SceneLimits.ACTORS)
              + " actors");
      return false;
    }
    clientCount += moreClients;
    actorCount += moreActors;
    return true;
  }

  /** Declares a client or actor that the scene starts with, and says whether its name was free. */
  boolean declare(DeclaredNames kind, String name, ValueReader in) {
    if (name.isEmpty()) {
      return false;
    }
    if (!complete) {
      kind.add(name);
      cast.putIfAbsent(Names.key(name), in.place());
      return true;
    }
    LocatedJson first = requireNonNull(cast.get(Names.key(name)));
    boolean free = first.line() == in.place().line() && first.column() == in.place().column();
    if (!free) {
      in.fault(ValueReader.duplicate(name, first));
    }
    return free;
  }

  /**
   * Declares a client or actor that a step adds. One of its own kind may have had the name before.
   */
  String declareLater(DeclaredNames kind, DeclaredNames otherKind, ValueReader in) {
    String name = in.pathName();
    if (otherKind.find(name) != null) {
      in.fault(
          "duplicate name "
              + FaultCollector.quote(name)
              + ": clients and actors share one set of names");
    }
    return kind.addNumbered(kind.spell(name));
  }

  String actor(ValueReader in) {
    return actor(in, in.name());
  }

  String actor(ValueReader in, String name) {
    return member(in, name, actors, clients, " is a client, but an actor is needed here");
  }

  String client(ValueReader in) {
    return member(in, in.name(), clients, actors, " is an actor, but a client is needed here");
  }

  /** Reads the name of a client or an actor. */
  String owner(ValueReader in) {
    String name = in.name();
    if (clients.isUnknown(name) && actors.isUnknown(name)) {
      List<String> nearest =
          Stream.of(clients, actors)
              .flatMap(kind -> Stream.ofNullable(in.faults().nearest(name, kind.all())))
              .toList();
      String best = in.faults().nearest(name, nearest);
      in.fault(
          "unknown owner "
              + FaultCollector.quote(name)
              + (best == null ? "" : in.faults().advice(name, List.of(best))));
    }
    return actors.spell(clients.spell(name));
  }

  String subobject(ValueReader in) {
    return subobjects.read(in);
  }

  String team(ValueReader in) {
    return teams.unify(in.name());
  }

  String level(ValueReader in) {
    return levels.unify(in.name());
  }

  /** A key such as "Q". A digit may go without its quotes. */
  String key(ValueReader in) {
    return keys.unify(in.json().isInt() ? in.json().asText() : in.name());
  }

  /** The name of a property that is changed, and added if it is not there. */
  String changedProperty(ValueReader in) {
    return properties.add(properties.spell(in.pathName()));
  }

  GameplayTag tag(ValueReader in) {
    String name = in.name();
    String flaw = GameplayTag.flaw(name);
    if (flaw != null && !name.isEmpty()) {
      in.fault(FaultCollector.quote(name) + " is not a tag: " + flaw);
    }
    return GameplayTag.of(flaw == null ? tags.unify(name) : "Invalid");
  }

  List<GameplayTag> tagList(ValueReader in) {
    return in.list(this::tag);
  }

  List<String> abilityList(ValueReader in) {
    Set<String> seen = new HashSet<>();
    return in.list(
        entry -> {
          String name = abilities.read(entry);
          if (!name.isEmpty() && !seen.add(name)) {
            entry.fault(
                "duplicate name "
                    + FaultCollector.quote(name)
                    + ": this list has the ability already");
          }
          return name;
        });
  }

  void reportCycles() {
    Stream.of(parents, owners, dependencies, leaders).forEach(CycleChecker::report);
  }

  private static String member(
      ValueReader in, String name, DeclaredNames kind, DeclaredNames otherKind, String mixUp) {
    if (kind.isUnknown(name) && otherKind.find(name) != null) {
      in.fault(FaultCollector.quote(name) + mixUp + in.faults().advice(name, kind.all()));
      return name;
    }
    return kind.resolve(in, name);
  }
}
