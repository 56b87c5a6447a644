package repscope.scene;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import repscope.tags.Tag;
import repscope.world.ClassTable;
import repscope.world.Names;

/**
 * Every name in a scene. A name may be used above its declaration, so a scene is read twice: once
 * to fill the scope, then, after {@link #complete}, to check it. A lone command is read in an empty
 * scope.
 */
final class Scope {
  final Vocabulary classes = new Vocabulary("class");
  final Vocabulary abilities = new Vocabulary("ability");
  final Vocabulary clients = new Vocabulary("client");
  final Vocabulary actors = new Vocabulary("actor");
  final Vocabulary subobjects = new Vocabulary("subobject");
  final Vocabulary properties = new Vocabulary("property");
  final Vocabulary rpcs = new Vocabulary("RPC");
  final Vocabulary teams = new Vocabulary("team");
  final Vocabulary levels = new Vocabulary("level");
  final Vocabulary slots = new Vocabulary("slot");
  final Vocabulary keys = new Vocabulary("key");
  final Vocabulary tags = new Vocabulary("tag");

  final Chains parents = new Chains("class", "extends", Limits.CLASS_DEPTH);
  final Chains owners = new Chains("owner", "is owned by", Integer.MAX_VALUE);
  final Chains dependencies = new Chains("dependsOn", "depends on", Integer.MAX_VALUE);
  final Chains leaders = new Chains("follows", "follows", Integer.MAX_VALUE);

  /** Where each client and actor that the scene starts with is declared, by key. */
  private final Map<String, Located> cast = new HashMap<>();

  private boolean complete;
  private int clientCount;
  private int actorCount;

  Scope() {
    ClassTable.BUILT_IN.forEach(type -> classes.add(type.name()));
  }

  void complete() {
    complete = true;
    clientCount = 0;
    actorCount = 0;
    Stream.of(classes, abilities, clients, actors, subobjects, properties, rpcs)
        .forEach(Vocabulary::complete);
  }

  boolean isComplete() {
    return complete;
  }

  /** Counts members of the starting cast, and says whether they are within the limits. */
  boolean admit(Input in, int moreClients, int moreActors) {
    if (clientCount + moreClients > Limits.CLIENTS || actorCount + moreActors > Limits.ACTORS) {
      in.fault(
          "this takes the scene over the limit of "
              + Names.figure(Limits.CLIENTS)
              + " clients or "
              + Names.figure(Limits.ACTORS)
              + " actors");
      return false;
    }
    clientCount += moreClients;
    actorCount += moreActors;
    return true;
  }

  /** Declares a client or actor that the scene starts with, and says whether its name was free. */
  boolean declare(Vocabulary kind, String name, Input in) {
    if (name.isEmpty()) {
      return false;
    }
    if (!complete) {
      kind.add(name);
      cast.putIfAbsent(Names.key(name), in.place());
      return true;
    }
    Located first = requireNonNull(cast.get(Names.key(name)));
    boolean free = first.line() == in.place().line() && first.column() == in.place().column();
    if (!free) {
      in.fault(Input.duplicate(name, first));
    }
    return free;
  }

  /**
   * Declares a client or actor that a step adds. One of its own kind may have had the name before.
   */
  String declareLater(Vocabulary kind, Vocabulary otherKind, Input in) {
    String name = in.pathName();
    if (otherKind.find(name) != null) {
      in.fault(
          "duplicate name " + Faults.quote(name) + ": clients and actors share one set of names");
    }
    return kind.addNumbered(kind.spell(name));
  }

  String actor(Input in) {
    return actor(in, in.name());
  }

  String actor(Input in, String name) {
    return member(in, name, actors, clients, " is a client, but an actor is needed here");
  }

  String client(Input in) {
    return member(in, in.name(), clients, actors, " is an actor, but a client is needed here");
  }

  /** Reads the name of a client or an actor. */
  String owner(Input in) {
    String name = in.name();
    if (clients.isUnknown(name) && actors.isUnknown(name)) {
      List<String> nearest =
          Stream.of(clients, actors)
              .flatMap(kind -> Stream.ofNullable(in.faults().nearest(name, kind.all())))
              .toList();
      String best = in.faults().nearest(name, nearest);
      in.fault(
          "unknown owner "
              + Faults.quote(name)
              + (best == null ? "" : in.faults().advice(name, List.of(best))));
    }
    return actors.spell(clients.spell(name));
  }

  String subobject(Input in) {
    return subobjects.read(in);
  }

  String team(Input in) {
    return teams.unify(in.name());
  }

  String level(Input in) {
    return levels.unify(in.name());
  }

  /** A key such as "Q". A digit may go without its quotes. */
  String key(Input in) {
    return keys.unify(in.json().isInt() ? in.json().asText() : in.name());
  }

  /** The name of a property that is changed, and added if it is not there. */
  String changedProperty(Input in) {
    return properties.add(properties.spell(in.pathName()));
  }

  Tag tag(Input in) {
    String name = in.name();
    String flaw = Tag.flaw(name);
    if (flaw != null && !name.isEmpty()) {
      in.fault(Faults.quote(name) + " is not a tag: " + flaw);
    }
    return Tag.of(flaw == null ? tags.unify(name) : "Invalid");
  }

  List<Tag> tagList(Input in) {
    return in.list(this::tag);
  }

  List<String> abilityList(Input in) {
    Set<String> seen = new HashSet<>();
    return in.list(
        entry -> {
          String name = abilities.read(entry);
          if (!name.isEmpty() && !seen.add(name)) {
            entry.fault(
                "duplicate name " + Faults.quote(name) + ": this list has the ability already");
          }
          return name;
        });
  }

  void reportCycles() {
    Stream.of(parents, owners, dependencies, leaders).forEach(Chains::report);
  }

  private static String member(
      Input in, String name, Vocabulary kind, Vocabulary otherKind, String mixUp) {
    if (kind.isUnknown(name) && otherKind.find(name) != null) {
      in.fault(Faults.quote(name) + mixUp + in.faults().advice(name, kind.all()));
      return name;
    }
    return kind.resolve(in, name);
  }
}
