package repscope.unreal.changes;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.graph.GraphDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.InitialSpawns;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.Player;
import repscope.model.world.SubobjectDef;
import repscope.model.world.ViewerDef;
import repscope.util.Names;

/** The state of the game that a translation depends on. Translated commands move it forward. */
final class GameSetup {
  final Scene scene;
  GraphDef graph;
  ClassTable classes;
  private final Function<String, @Nullable ActorDef> firstActors;
  private final Function<String, @Nullable ClientDef> firstClients;
  private Function<String, @Nullable RouteDef> firstRoutes = name -> null;
  private final Map<String, Optional<RouteDef>> routes = new HashMap<>();
  private final Map<String, ActorDef> actors = new HashMap<>();
  private final Map<String, ClientDef> clients = new HashMap<>();

  private GameSetup(
      Scene scene,
      GraphDef graph,
      ClassTable classes,
      Function<String, @Nullable ActorDef> firstActors,
      Function<String, @Nullable ClientDef> firstClients) {
    this.scene = scene;
    this.graph = graph;
    this.classes = classes;
    this.firstActors = firstActors;
    this.firstClients = firstClients;
  }

  /** The scene before its first tick. */
  static GameSetup of(Scene scene) {
    InitialSpawns spawns = InitialSpawns.of(scene);
    Map<String, ActorDef> actors = byName(spawns.actors(), ActorDef::name);
    Map<String, ClientDef> clients = byName(spawns.clients(), ClientDef::name);
    return new GameSetup(
        scene,
        scene.graph(),
        scene.classTable(),
        name -> actors.get(Names.key(name)),
        name -> clients.get(Names.key(name)));
  }

  static GameSetup of(Frame frame) {
    GameSetup setup =
        new GameSetup(
            frame.scene(),
            frame.graphDef(),
            frame.world().classes(),
            name -> actorIn(frame, name),
            name -> clientIn(frame, name));
    setup.firstRoutes =
        name -> Optional.ofNullable(frame.world().find(name)).map(Actor::ownRoute).orElse(null);
    return setup;
  }

  private static @Nullable ActorDef actorIn(Frame frame, String name) {
    Actor actor = frame.world().find(name);
    if (actor == null) {
      return null;
    }
    List<SubobjectDef> parts =
        actor.subobjects().stream()
            .map(
                part ->
                    new SubobjectDef(
                        part.name(),
                        null,
                        null,
                        part.networked(),
                        part.registered(),
                        part.routesRpcs(),
                        part.netGroups(),
                        List.of()))
            .toList();
    return (ActorDef) ActorDef.SHAPE.with(actor.def(), "subobjects", parts);
  }

  private static @Nullable ClientDef clientIn(Frame frame, String name) {
    Player player = frame.world().players().find(name);
    if (player == null) {
      return null;
    }
    ViewerDef first = player.viewers().get(0);
    return new ClientDef(
        player.name(),
        player.team(),
        player.pawnName(),
        first.viewTarget(),
        first.viewAt(),
        first.viewYaw(),
        player.viewers().stream().skip(1).toList(),
        0,
        player.levels(),
        player.netGroups(),
        frame.link(player));
  }

  /** The items in their order, by the keys of their names. */
  static <T> Map<String, T> byName(List<T> items, Function<T, String> name) {
    Map<String, T> map = new LinkedHashMap<>();
    items.forEach(item -> map.put(Names.key(name.apply(item)), item));
    return map;
  }

  UnrealSystem system() {
    return UnrealSystem.of(graph);
  }

  /** The actor. One that is not known, such as one that an ability spawns, has every default. */
  ActorDef actor(String name) {
    ActorDef def =
        actors.containsKey(Names.key(name)) ? actors.get(Names.key(name)) : firstActors.apply(name);
    return def != null ? def : ActorDef.of(name, "Actor", Vec.ZERO);
  }

  ClientDef client(String name) {
    ClientDef def = findClient(name);
    return def != null ? def : ClientDef.of(name, null, null);
  }

  boolean isClient(String name) {
    return findClient(name) != null;
  }

  private @Nullable ClientDef findClient(String name) {
    return clients.containsKey(Names.key(name))
        ? clients.get(Names.key(name))
        : firstClients.apply(name);
  }

  ActorClass classOf(String name) {
    return Objects.requireNonNull(classes.find(name), name);
  }

  void put(ActorDef actor) {
    actors.put(Names.key(actor.name()), actor);
  }

  SubobjectDef subobject(String actor, String name) {
    return byName(actor(actor).subobjects(), SubobjectDef::name)
        .getOrDefault(
            Names.key(name), new SubobjectDef(name, null, null, true, true, true, List.of()));
  }

  void put(String actor, SubobjectDef part) {
    Map<String, SubobjectDef> parts = byName(actor(actor).subobjects(), SubobjectDef::name);
    parts.put(Names.key(part.name()), part);
    put((ActorDef) ActorDef.SHAPE.with(actor(actor), "subobjects", List.copyOf(parts.values())));
  }

  /** The route that the actor has in place of the graph's, if any. */
  @Nullable RouteDef ownRoute(String actor) {
    return routes
        .getOrDefault(Names.key(actor), Optional.ofNullable(firstRoutes.apply(actor)))
        .orElse(null);
  }

  void putOwnRoute(String actor, @Nullable RouteDef route) {
    routes.put(Names.key(actor), Optional.ofNullable(route));
  }

  void put(ClientDef client) {
    clients.put(Names.key(client.name()), client);
  }

  /** A copy of the graph and classes, which later commands leave as it is. */
  GameSetup snapshot() {
    return new GameSetup(scene, graph, classes, firstActors, firstClients);
  }
}
