package repscope.io.scene;

import static java.util.Objects.requireNonNull;
import static repscope.io.json.FaultCollector.quote;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import repscope.io.json.LocatedJson;
import repscope.model.classes.ClassTable;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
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
  final DeclaredNames netGroups = new DeclaredNames("net group");
  final DeclaredNames slots = new DeclaredNames("slot");
  final DeclaredNames keys = new DeclaredNames("key");
  final DeclaredNames tags = new DeclaredNames("tag");

  final CycleChecker parents = new CycleChecker("class", "extends", FormatLimits.CLASS_DEPTH);

  /** The relations between actors, by the key of the field that states each. */
  final Map<String, CycleChecker> relations = new LinkedHashMap<>();

  /** The nodes of all the scene's graphs, including presets. */
  final DeclaredNames allNodes = new DeclaredNames("node");

  /** The nodes of the graph being read, and where each is declared. */
  DeclaredNames nodes = new DeclaredNames("node");

  final Map<String, LocatedJson> nodePlaces = new HashMap<>();

  /** Where each client and actor that the scene starts with is declared, by key. */
  private final Map<String, LocatedJson> initialPlaces = new HashMap<>();

  private boolean complete;
  private int clientCount;
  private int actorCount;

  SceneSymbols() {
    ClassTable.BUILT_IN.forEach(type -> classes.add(type.name()));
    relations.put("owner", new CycleChecker("owner", "is owned by", Integer.MAX_VALUE));
    relations.put("dependsOn", new CycleChecker("dependsOn", "depends on", Integer.MAX_VALUE));
    relations.put("follows", new CycleChecker("follows", "follows", Integer.MAX_VALUE));
  }

  /** Each graph has its own set of node names. */
  void beginGraph() {
    nodes = new DeclaredNames("node");
    nodePlaces.clear();
  }

  /** Reads a name, and declares or checks it. The result is a {@link GameplayTag} or a string. */
  Object read(NameRole role, ValueReader in) {
    boolean isDigitKey = role == NameRole.KEY && in.json().isInt();
    String name = isDigitKey ? in.json().asText() : role.isPathPart() ? in.pathName() : in.name();
    return switch (role) {
      case ACTOR -> actor(in, name);
      case CLIENT -> member(in, name, clients, actors, " is an actor, but a client is needed here");
      case OWNER -> owner(in, name);
      case CLASS -> classes.resolve(in, name);
      case ABILITY -> abilities.resolve(in, name);
      case SUBOBJECT -> subobjects.resolve(in, name);
      case NODE -> nodes.resolve(in, name);
      case ANY_NODE -> allNodes.resolve(in, name);
      case PROPERTY -> properties.resolve(in, name);
      case CHANGED_PROPERTY -> properties.add(properties.spell(name));
      case TAG -> tag(in, name);
      case TEAM -> teams.unify(name);
      case LEVEL -> levels.unify(name);
      case NET_GROUP -> netGroups.unify(name);
      case SLOT -> slots.unify(name);
      case KEY -> keys.unify(name);
      case RPC -> rpcs.unify(name);
      case RECEIVED_RPC -> rpcs.spell(name);
      case ABSENT_RPC -> rpcs.resolveAbsent(in, name);
      // A crowd's members are declared once their count is known.
      case PLAIN, NEW_ZONE, NEW_CLIENT_CROWD, NEW_ACTOR_CROWD -> name;
      case NEW_ACTOR, NEW_CLIENT -> {
        declare(role == NameRole.NEW_ACTOR ? actors : clients, name, in);
        yield name;
      }
      case SPAWNED_ACTOR -> declareLater(actors, clients, name, in);
      case ADDED_CLIENT -> declareLater(clients, actors, name, in);
      case ABILITY_ACTOR -> actors.addNumbered(name);
      case NEW_CLASS -> classes.unify(name);
      // A running instance is a subobject, named after its ability.
      case NEW_ABILITY -> subobjects.addNumbered(abilities.add(name));
      case NEW_SUBOBJECT -> subobjects.addNumbered(name);
      case NEW_PROPERTY -> properties.add(name);
      case NEW_NODE -> {
        in.checkUnique(name, nodePlaces);
        allNodes.add(name);
        yield nodes.add(name);
      }
    };
  }

  void complete() {
    complete = true;
    clientCount = 0;
    actorCount = 0;
    Stream.of(classes, abilities, clients, actors, subobjects, properties, rpcs, allNodes)
        .forEach(DeclaredNames::complete);
  }

  boolean isComplete() {
    return complete;
  }

  /** Counts the scene's initial clients and actors. Returns whether they are within the limits. */
  boolean countInitial(ValueReader in, int moreClients, int moreActors) {
    if (clientCount + moreClients > FormatLimits.CLIENTS
        || actorCount + moreActors > FormatLimits.ACTORS) {
      String limit =
          clientCount + moreClients > FormatLimits.CLIENTS
              ? Names.figure(FormatLimits.CLIENTS) + " clients"
              : Names.figure(FormatLimits.ACTORS) + " actors";
      in.faults().addSkipped(in.place(), limit, "this takes the scene over the limit of " + limit);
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
      initialPlaces.putIfAbsent(Names.key(name), in.place());
      return true;
    }
    LocatedJson first = requireNonNull(initialPlaces.get(Names.key(name)));
    boolean free = first.line() == in.place().line() && first.column() == in.place().column();
    if (!free) {
      in.faults().addDuplicate(in.place(), name, first);
    }
    return free;
  }

  /** Declares a client or actor that a step adds. It may reuse a name of its own kind. */
  private String declareLater(
      DeclaredNames kind, DeclaredNames otherKind, String name, ValueReader in) {
    if (otherKind.find(name) != null) {
      in.fault("duplicate name " + quote(name) + ": clients and actors share one set of names");
    }
    return kind.addNumbered(kind.spell(name));
  }

  String actor(ValueReader in, String name) {
    return member(in, name, actors, clients, " is a client, but an actor is needed here");
  }

  private String owner(ValueReader in, String name) {
    if (clients.isUnknown(name) && actors.isUnknown(name)) {
      List<String> nearest =
          Stream.of(clients, actors)
              .flatMap(kind -> Stream.ofNullable(in.faults().nearest(name, kind.all())))
              .toList();
      String best = in.faults().nearest(name, nearest);
      String advice = best == null ? "" : in.faults().advice(name, List.of(best));
      in.fault("unknown owner " + quote(name) + advice);
    }
    return actors.spell(clients.spell(name));
  }

  private GameplayTag tag(ValueReader in, String name) {
    String flaw = GameplayTag.flaw(name);
    if (flaw != null && !name.isEmpty()) {
      in.fault(quote(name) + " is not a tag: " + flaw);
    }
    return GameplayTag.of(flaw == null ? tags.unify(name) : "Invalid");
  }

  List<String> abilityList(ValueReader in) {
    Set<String> seen = new HashSet<>();
    return in.list(
        entry -> {
          String name = entry.name(NameRole.ABILITY);
          if (!name.isEmpty() && !seen.add(name)) {
            entry.fault("duplicate name " + quote(name) + ": this list has the ability already");
          }
          return name;
        });
  }

  void reportCycles() {
    parents.report();
    relations.values().forEach(CycleChecker::report);
  }

  private static String member(
      ValueReader in, String name, DeclaredNames kind, DeclaredNames otherKind, String wrongKind) {
    if (kind.isUnknown(name) && otherKind.find(name) != null) {
      in.fault(quote(name) + wrongKind + in.faults().advice(name, kind.all()));
      return name;
    }
    return kind.resolve(in, name);
  }
}
