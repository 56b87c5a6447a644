package repscope.ui.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.GridGeometry;
import repscope.frame.ReplicationView;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.model.classes.ActorClass;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;
import repscope.ui.map.ActorMarkers.Shape;
import repscope.ui.map.ActorMarkers.State;
import repscope.ui.map.MapSnapshot.CullRange;
import repscope.ui.map.MapSnapshot.Viewer;
import repscope.ui.summary.Ghosts;
import repscope.ui.summary.GraphTagUse;
import repscope.ui.summary.RecordedPlace;
import repscope.ui.summary.TeamColours;

/** Builds the snapshots that maps draw: the server's world, and each client's. */
public final class MapCapture {
  private static final List<Shape> PROP_SHAPES =
      List.of(Shape.SQUARE, Shape.DIAMOND, Shape.TRIANGLE);

  /** Lines to more actors than this would merge into a disc. */
  private static final int MAX_CLIENT_TIES = 100;

  private final Frame frame;
  private final WorldView world;
  private final TeamColours colours;
  private final List<GameplayTag> hideTags;
  private final ReplicationView.@Nullable Grid grid;
  private final MapSnapshot.@Nullable Grid lattice;
  private final Map<String, Shape> shapes;
  private final BitSet loggedPawns = new BitSet();

  private MapCapture(Frame frame, @Nullable Actor focus) {
    this.frame = frame;
    world = frame.world();
    colours = new TeamColours(frame.scene());
    hideTags = GraphTagUse.of(frame.graphDef()).hideTags();
    // Of several grids, the one that holds the selected actor is drawn.
    List<ReplicationView.Grid> grids = frame.replication().grids();
    grid =
        grids.stream()
            .filter(node -> focus != null && node.blockOf(focus) != null)
            .findFirst()
            .orElse(grids.isEmpty() ? null : grids.get(0));
    GridGeometry cells = grid == null ? null : grid.geometry();
    lattice =
        cells == null ? null : new MapSnapshot.Grid(cells.cellSize(), cells.biasX(), cells.biasY());
    shapes = shapesOf(world);
    if (!frame.has(FrameData.GRAPH_DEF)) {
      world.players().connected().stream()
          .mapToInt(Player::pawn)
          .filter(id -> id != Actor.NONE)
          .forEach(loggedPawns::set);
    }
  }

  /** The shape of each class, by its name. */
  public static Map<String, Shape> shapesOf(WorldView world) {
    Map<String, Shape> shapes = new HashMap<>();
    int props = 0;
    for (ActorClass type : world.classes().all()) {
      Shape shape =
          isPlaceless(type)
              ? Shape.PLACELESS
              : type.isA("Pawn") ? Shape.CIRCLE : PROP_SHAPES.get(props++ % PROP_SHAPES.size());
      shapes.put(type.name(), shape);
    }
    return shapes;
  }

  /** The server's world, with lines to those who have the actor, or else to what the client has. */
  public static MapSnapshot server(Frame frame, @Nullable String actor, @Nullable String client) {
    Actor focus = actor == null ? null : frame.world().find(actor);
    return new MapCapture(frame, focus != null && focus.alive() ? focus : null)
        .ofServer(focus, client);
  }

  /**
   * What the client decoded from its bytes. Only its viewers and the presence marks are the
   * server's.
   */
  public static MapSnapshot client(Frame frame, String client) {
    return new MapCapture(frame, null).ofClient(client);
  }

  /** Whether maps give the actors of this class no location. */
  public static boolean isPlaceless(ActorClass type) {
    return type.controller() || type.isA("Info");
  }

  private MapSnapshot ofServer(@Nullable Actor focus, @Nullable String client) {
    List<Actor> ghosts = Ghosts.of(frame);
    boolean ghost = focus != null && ghosts.contains(focus);
    Actor placed = focus != null && (focus.alive() || ghost) && hasPlace(focus) ? focus : null;
    List<Viewer> eyes = new ArrayList<>();
    List<MapSnapshot.PresenceLine> ties = new ArrayList<>();
    ActorMarkers held = ActorMarkers.NONE;
    int mapOnly = 0;
    for (ConnectionView connection : frame.connections()) {
      List<Viewer> own = viewers(connection);
      eyes.addAll(own);
      if (placed != null && !own.isEmpty()) {
        tie(connection, own, placed, ties);
      }
      if (connection.name().equals(client)) {
        List<ReplicaView> copies = copiesToShow(connection.client());
        mapOnly = connection.client().count() - copies.size();
        List<Actor> had =
            copies.stream()
                .map(this::original)
                .filter(
                    actor ->
                        actor != null
                            && (actor.alive()
                                || frame.presence(connection, actor) == Presence.GHOST)
                            && hasPlace(actor))
                .toList();
        // A log may not tell where the viewer is, from which the lines would start.
        if (had.size() > MAX_CLIENT_TIES || own.isEmpty()) {
          held = held(connection, had, colours.ofClient(connection.player()));
        } else if (placed == null) {
          had.forEach(actor -> tie(connection, own, actor, ties));
        }
      }
    }
    CullRange reach = placed == null || ghost ? null : reach(placed);
    MapSnapshot.DestructionRange range =
        placed == null || !ghost
            ? null
            : new MapSnapshot.DestructionRange(
                placed.x(), placed.y(), frame.replication().destructionDistance(placed));
    return new MapSnapshot(
        everyActor(ghosts),
        List.copyOf(eyes),
        lattice,
        reach,
        List.copyOf(ties),
        held,
        mapOnly,
        beliefs(placed),
        range,
        DetailCapture.server(frame, focus, this::hasPlace),
        world.geometry(),
        fogFor(focus, client));
  }

  /** A client has all of a large map, which would hide what it was sent. */
  private static List<ReplicaView> copiesToShow(ClientView client) {
    if (client.count() <= MAX_CLIENT_TIES) {
      return List.copyOf(client.replicas());
    }
    List<ReplicaView> received = new ArrayList<>();
    client.forEachReceived(received::add);
    received.sort(Comparator.comparingInt(ReplicaView::id));
    return received;
  }

  /** For the selected actor, and in a small world for each actor that has a cull distance. */
  private List<MapSnapshot.Belief> beliefs(@Nullable Actor selected) {
    if (!frame.has(FrameData.GRAPH_DEF)) {
      return List.of();
    }
    List<MapSnapshot.Belief> beliefs = new ArrayList<>();
    for (Actor actor :
        world.livingCount() <= MapPainter.MAX_NAMED
            ? world.actors()
            : Stream.ofNullable(selected).toList()) {
      boolean matters =
          actor.equals(selected) || (hasPlace(actor) && actor.type().cullDistance() > 0);
      RecordedPlace place = matters ? RecordedPlace.ifWrong(frame, actor) : null;
      if (place != null) {
        beliefs.add(new MapSnapshot.Belief(actor.name(), actor.x(), actor.y(), place));
      }
    }
    return List.copyOf(beliefs);
  }

  private ActorMarkers everyActor(List<Actor> ghosts) {
    ActorMarkers.Builder dots = new ActorMarkers.Builder(world.livingCount() + ghosts.size());
    ActorClass type = null;
    Shape shape = Shape.SQUARE;
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor.alive()) {
        // A crowd's actors are consecutive, so the class rarely changes.
        if (type == null || !type.name().equals(actor.type().name())) {
          type = actor.type();
          shape = shape(type.name());
        }
        State mark =
            actor.tornOff()
                ? State.TORN_OFF
                : mark(hideTags.isEmpty() ? List.of() : actor.tags().tags(), actor.dormant());
        dots.add(
            actor.name(),
            actor.x(),
            actor.y(),
            shape(actor, shape),
            colour(world, colours, actor.team(), actor),
            mark);
      }
    }
    // Ghosts come last, so that a name finds the living actor that has reused it.
    for (Actor ghost : ghosts) {
      dots.add(
          ghost.name(),
          ghost.x(),
          ghost.y(),
          shape(ghost, shape(ghost.type().name())),
          TeamColours.NONE,
          State.GHOST);
    }
    return dots.build();
  }

  private ActorMarkers held(ConnectionView connection, List<Actor> actors, int colour) {
    ActorMarkers.Builder dots = new ActorMarkers.Builder(actors.size());
    for (Actor actor : actors) {
      State mark = frame.presence(connection, actor) == Presence.STALE ? State.STALE : State.PLAIN;
      dots.add(actor.name(), actor.x(), actor.y(), shape(actor.type().name()), colour, mark);
    }
    return dots.build();
  }

  /** The server's actor for the replica. Lookup by id nearly always works, and is much faster. */
  private @Nullable Actor original(ReplicaView replica) {
    Actor actor = replica.id() < world.idLimit() ? world.actor(replica.id()) : null;
    return actor != null && actor.name().equals(replica.name())
        ? actor
        : world.find(replica.name());
  }

  private MapSnapshot ofClient(String client) {

    ConnectionView connection = frame.connection(client);
    if (connection == null) {
      return MapSnapshot.EMPTY;
    }
    List<? extends ReplicaView> replicas = connection.client().replicas();
    ActorMarkers.Builder dots = new ActorMarkers.Builder(replicas.size());
    for (ReplicaView replica : replicas) {
      Actor actor = original(replica);
      Presence presence = actor == null ? Presence.LACKS : frame.presence(connection, actor);
      List<GameplayTag> tags =
          hideTags.isEmpty() ? List.of() : replica.tags().stream().map(GameplayTag::of).toList();
      State state = State.of(presence);
      State mark =
          state == State.PLAIN || state == State.DORMANT
              ? mark(tags, state == State.DORMANT)
              : state;
      Shape shape =
          actor == null ? shape(replica.className()) : shape(actor, shape(replica.className()));
      dots.add(
          replica.name(),
          replica.x(),
          replica.y(),
          shape,
          colour(world, colours, replica.team(), actor),
          mark);
    }
    return new MapSnapshot(
        dots.build(),
        viewers(connection),
        lattice,
        null,
        List.of(),
        ActorMarkers.NONE,
        0,
        List.of(),
        null,
        DetailCapture.client(frame, replicas, copy -> shape(copy.className()) != Shape.PLACELESS),
        world.geometry(),
        null);
  }

  private void tie(
      ConnectionView connection,
      List<Viewer> viewers,
      Actor actor,
      List<MapSnapshot.PresenceLine> ties) {
    Presence presence = frame.presence(connection, actor);
    if (presence.isCopy()) {
      Viewer nearest =
          viewers.get(connection.viewpoints().indexOf(connection.nearestViewer(actor.at())));
      ties.add(new MapSnapshot.PresenceLine(nearest, actor.x(), actor.y(), presence));
    }
  }

  /** The team's colour or, with no team, that of the actor's client if that has none either. */
  public static int colour(
      WorldView world, TeamColours colours, @Nullable String team, @Nullable Actor actor) {
    if (team != null || actor == null || actor.relations().player() == Actor.NONE) {
      return colours.of(team);
    }
    Player owner = world.players().get(actor.relations().player());
    return owner.team() == null ? colours.ofClient(owner) : TeamColours.NONE;
  }

  private Shape shape(String className) {
    return shapes.getOrDefault(className, Shape.SQUARE);
  }

  private boolean hasPlace(Actor actor) {
    return actor.hasPlace() && shape(actor.type().name()) != Shape.PLACELESS;
  }

  /** A log may not tell where an actor is, and tells a pawn only by its connection. */
  private Shape shape(Actor actor, Shape ofClass) {
    return !actor.hasPlace()
        ? Shape.PLACELESS
        : loggedPawns.get(actor.id()) ? Shape.CIRCLE : ofClass;
  }

  private State mark(List<GameplayTag> tags, boolean dormant) {
    return !tags.isEmpty() && GameplayTag.firstMatch(tags, hideTags) != null
        ? State.VEILED
        : dormant ? State.DORMANT : State.PLAIN;
  }

  private List<Viewer> viewers(ConnectionView connection) {
    Player player = connection.player();
    List<Viewer> viewers = new ArrayList<>();
    for (Viewpoint each :
        connection.hasViewpoint() ? connection.viewpoints() : List.<Viewpoint>of()) {
      Vec at = each.at();
      Area cell = grid == null ? null : area(grid.geometry().blockAround(at.x(), at.y(), 0));
      viewers.add(
          new Viewer(
              player.name(),
              at.x(),
              at.y(),
              colours.ofClient(player),
              cell,
              viewers.size() + 1,
              frame.has(FrameData.GRAPH_DEF) ? Double.valueOf(each.yaw()) : null));
    }
    return List.copyOf(viewers);
  }

  private CullRange reach(Actor actor) {
    RecordedPlace believed = RecordedPlace.ifWrong(frame, actor);
    Vec at = believed == null ? actor.at() : believed.at();
    Area cells = grid == null ? null : area(grid.blockOf(actor));
    return new CullRange(at.x(), at.y(), actor.type().cullDistance(), cells);
  }

  private @Nullable Area area(GridGeometry.@Nullable Block block) {
    return block == null || lattice == null
        ? null
        : new Area(
            lattice.biasX() + block.minX() * lattice.cellSize(),
            lattice.biasY() + block.minY() * lattice.cellSize(),
            lattice.biasX() + (block.maxX() + 1.0) * lattice.cellSize(),
            lattice.biasY() + (block.maxY() + 1.0) * lattice.cellSize());
  }

  /** The selected client, or else the one whose pawn is selected. */
  private @Nullable String fogFor(@Nullable Actor focus, @Nullable String client) {
    return world.geometry().walls().isEmpty()
        ? null
        : world.players().connected().stream()
            .filter(
                player ->
                    client != null
                        ? player.name().equals(client)
                        : focus != null && player.pawn() == focus.id())
            .map(Player::name)
            .findFirst()
            .orElse(null);
  }
}
