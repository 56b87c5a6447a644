package repscope.ui.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.GridGeometry;
import repscope.frame.ReplicationView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.model.classes.ActorClass;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.map.ActorMarkers.Shape;
import repscope.ui.map.ActorMarkers.State;
import repscope.ui.map.MapSnapshot.CullRange;
import repscope.ui.map.MapSnapshot.Viewer;
import repscope.ui.summary.GraphTagUse;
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
  private final Map<String, Shape> shapes = new HashMap<>();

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
    int props = 0;
    for (ActorClass type : world.classes().all()) {
      Shape shape =
          type.controller() || type.isA("Info")
              ? Shape.PLACELESS
              : type.isA("Pawn") ? Shape.CIRCLE : PROP_SHAPES.get(props++ % PROP_SHAPES.size());
      shapes.put(type.name(), shape);
    }
  }

  /** The server's world, with lines to those who have the actor, or else to what the client has. */
  public static MapSnapshot server(Frame frame, @Nullable String actor, @Nullable String client) {
    Actor focus = actor == null ? null : frame.world().living(actor);
    return new MapCapture(frame, focus).ofServer(focus, client);
  }

  /**
   * What the client decoded from its bytes. Only its viewer and the stale marks are the server's.
   */
  public static MapSnapshot client(Frame frame, String client) {
    return new MapCapture(frame, null).ofClient(client);
  }

  private MapSnapshot ofServer(@Nullable Actor focus, @Nullable String client) {
    List<Viewer> eyes = world.players().connected().stream().map(this::viewer).toList();
    List<MapSnapshot.PresenceLine> ties = new ArrayList<>();
    ActorMarkers held = ActorMarkers.NONE;
    Actor placed = focus != null && hasPlace(focus) ? focus : null;
    for (Viewer viewer : eyes) {
      if (placed != null) {
        tie(viewer, placed, ties);
      }
      ConnectionView connection =
          viewer.client().equals(client) ? frame.connection(viewer.client()) : null;
      if (connection != null) {
        List<Actor> had =
            connection.client().replicas().stream()
                .map(this::original)
                .filter(actor -> actor != null && actor.alive() && hasPlace(actor))
                .toList();
        if (had.size() > MAX_CLIENT_TIES) {
          held = held(connection, had, viewer.colour());
        } else if (placed == null) {
          had.forEach(actor -> tie(viewer, actor, ties));
        }
      }
    }
    CullRange reach = placed == null ? null : reach(placed);
    return new MapSnapshot(everyActor(), eyes, lattice, reach, List.copyOf(ties), held);
  }

  private ActorMarkers everyActor() {
    ActorMarkers.Builder dots = new ActorMarkers.Builder(world.livingCount());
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
        State mark = mark(hideTags.isEmpty() ? List.of() : actor.tags().tags(), actor.dormant());
        dots.add(actor.name(), actor.x(), actor.y(), shape, colours.of(actor.team()), mark);
      }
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
    return actor != null && actor.alive() ? actor : world.find(replica.name());
  }

  private MapSnapshot ofClient(String client) {
    Player player = world.players().find(client);
    ConnectionView connection = frame.connection(client);
    if (player == null || connection == null) {
      return MapSnapshot.EMPTY;
    }
    List<? extends ReplicaView> replicas = connection.client().replicas();
    ActorMarkers.Builder dots = new ActorMarkers.Builder(replicas.size());
    for (ReplicaView replica : replicas) {
      Actor actor = original(replica);
      Presence presence = actor == null ? Presence.LACKS : frame.presence(connection, actor);
      List<GameplayTag> tags =
          hideTags.isEmpty() ? List.of() : replica.tags().stream().map(GameplayTag::of).toList();
      State mark =
          presence == Presence.STALE ? State.STALE : mark(tags, presence == Presence.DORMANT);
      Shape shape = shape(replica.className());
      dots.add(replica.name(), replica.x(), replica.y(), shape, colours.of(replica.team()), mark);
    }
    return new MapSnapshot(
        dots.build(), List.of(viewer(player)), lattice, null, List.of(), ActorMarkers.NONE);
  }

  private void tie(Viewer viewer, Actor actor, List<MapSnapshot.PresenceLine> ties) {
    Presence presence = frame.presence(viewer.client(), actor.name());
    if (presence != Presence.LACKS) {
      ties.add(new MapSnapshot.PresenceLine(viewer, actor.x(), actor.y(), presence));
    }
  }

  private Shape shape(String className) {
    return shapes.getOrDefault(className, Shape.SQUARE);
  }

  private boolean hasPlace(Actor actor) {
    return shape(actor.type().name()) != Shape.PLACELESS;
  }

  private State mark(List<GameplayTag> tags, boolean dormant) {
    return !tags.isEmpty() && GameplayTag.firstMatch(tags, hideTags) != null
        ? State.VEILED
        : dormant ? State.DORMANT : State.PLAIN;
  }

  private Viewer viewer(Player player) {
    Vec at = world.viewpoint(player);
    Area cell = grid == null ? null : area(grid.geometry().blockAround(at.x(), at.y(), 0));
    return new Viewer(player.name(), at.x(), at.y(), colours.of(player.team()), cell);
  }

  private CullRange reach(Actor actor) {
    Vec at = frame.replication().recordedLocation(actor);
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
}
