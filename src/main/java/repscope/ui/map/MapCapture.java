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
import repscope.ui.summary.GraphTagUse;
import repscope.ui.summary.TeamColours;

/** Builds the snapshots that maps draw: the server's world, and each client's. */
public final class MapCapture {
  private static final List<ActorMarkers.Shape> PROP_SHAPES =
      List.of(ActorMarkers.Shape.SQUARE, ActorMarkers.Shape.DIAMOND, ActorMarkers.Shape.TRIANGLE);

  /** Lines to more actors than this would merge into a disc. */
  private static final int MAX_CLIENT_TIES = 100;

  private final Frame frame;
  private final WorldView world;
  private final TeamColours colours;
  private final List<GameplayTag> hideTags;
  private final ReplicationView.@Nullable Grid grid;
  private final Map<String, ActorMarkers.Shape> shapes = new HashMap<>();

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
    int props = 0;
    for (ActorClass type : world.classes().all()) {
      shapes.put(
          type.name(),
          type.controller() || type.isA("Info")
              ? ActorMarkers.Shape.PLACELESS
              : type.isA("Pawn")
                  ? ActorMarkers.Shape.CIRCLE
                  : PROP_SHAPES.get(props++ % PROP_SHAPES.size()));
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
    List<MapSnapshot.Viewer> eyes =
        world.players().connected().stream().map(this::mapViewer).toList();
    List<MapSnapshot.PresenceLine> ties = new ArrayList<>();
    ActorMarkers held = ActorMarkers.NONE;
    boolean placed = focus != null && hasPlace(focus);
    for (MapSnapshot.Viewer mapViewer : eyes) {
      if (focus != null && placed) {
        tie(mapViewer, focus, ties);
      }
      ConnectionView connection =
          mapViewer.client().equals(client) ? frame.connection(mapViewer.client()) : null;
      if (connection != null) {
        List<Actor> had =
            connection.client().replicas().stream()
                .map(this::original)
                .filter(actor -> actor != null && actor.alive() && hasPlace(actor))
                .toList();
        if (had.size() > MAX_CLIENT_TIES) {
          held = held(connection, had, mapViewer.colour());
        } else if (!placed) {
          had.forEach(actor -> tie(mapViewer, actor, ties));
        }
      }
    }
    return new MapSnapshot(
        everyActor(),
        eyes,
        lattice(),
        focus != null && placed ? reach(focus) : null,
        List.copyOf(ties),
        held);
  }

  private ActorMarkers everyActor() {
    ActorMarkers.Builder dots = new ActorMarkers.Builder(world.livingCount());
    ActorClass type = null;
    ActorMarkers.Shape shape = ActorMarkers.Shape.SQUARE;
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor.alive()) {
        // A crowd's actors are consecutive, so the class rarely changes.
        if (type == null || !type.name().equals(actor.type().name())) {
          type = actor.type();
          shape = shape(type.name());
        }
        dots.add(
            actor.name(),
            actor.x(),
            actor.y(),
            shape,
            colours.of(actor.team()),
            mark(hideTags.isEmpty() ? List.of() : actor.tags().tags(), actor.dormant()));
      }
    }
    return dots.build();
  }

  private ActorMarkers held(ConnectionView connection, List<Actor> actors, int colour) {
    ActorMarkers.Builder dots = new ActorMarkers.Builder(actors.size());
    for (Actor actor : actors) {
      dots.add(
          actor.name(),
          actor.x(),
          actor.y(),
          shape(actor.type().name()),
          colour,
          frame.presence(connection, actor) == Presence.STALE
              ? ActorMarkers.State.STALE
              : ActorMarkers.State.PLAIN);
    }
    return dots.build();
  }

  /**
   * The server's actor with the replica's name. The id nearly always finds it, and is much faster.
   */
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
      dots.add(
          replica.name(),
          replica.x(),
          replica.y(),
          shape(replica.className()),
          colours.of(replica.team()),
          presence == Presence.STALE
              ? ActorMarkers.State.STALE
              : mark(
                  hideTags.isEmpty()
                      ? List.of()
                      : replica.tags().stream().map(GameplayTag::of).toList(),
                  presence == Presence.DORMANT));
    }
    return new MapSnapshot(dots.build(), List.of(mapViewer(player)), lattice(), null, List.of());
  }

  private void tie(MapSnapshot.Viewer mapViewer, Actor actor, List<MapSnapshot.PresenceLine> ties) {
    Presence presence = frame.presence(mapViewer.client(), actor.name());
    if (presence != Presence.LACKS) {
      ties.add(new MapSnapshot.PresenceLine(mapViewer, actor.x(), actor.y(), presence));
    }
  }

  private ActorMarkers.Shape shape(String className) {
    return shapes.getOrDefault(className, ActorMarkers.Shape.SQUARE);
  }

  private boolean hasPlace(Actor actor) {
    return shape(actor.type().name()) != ActorMarkers.Shape.PLACELESS;
  }

  private ActorMarkers.State mark(List<GameplayTag> tags, boolean dormant) {
    return !tags.isEmpty() && GameplayTag.firstMatch(tags, hideTags) != null
        ? ActorMarkers.State.VEILED
        : dormant ? ActorMarkers.State.DORMANT : ActorMarkers.State.PLAIN;
  }

  private MapSnapshot.Viewer mapViewer(Player player) {
    Vec at = world.viewpoint(player);
    return new MapSnapshot.Viewer(
        player.name(),
        at.x(),
        at.y(),
        colours.of(player.team()),
        grid == null ? null : area(grid.geometry().blockAround(at.x(), at.y(), 0)));
  }

  private MapSnapshot.CullRange reach(Actor actor) {
    Vec at = frame.replication().recordedLocation(actor);
    return new MapSnapshot.CullRange(
        at.x(),
        at.y(),
        actor.type().cullDistance(),
        grid == null ? null : area(grid.blockOf(actor)));
  }

  private MapSnapshot.@Nullable Grid lattice() {
    return grid == null
        ? null
        : new MapSnapshot.Grid(
            grid.geometry().cellSize(), grid.geometry().biasX(), grid.geometry().biasY());
  }

  private @Nullable Area area(GridGeometry.@Nullable Block block) {
    MapSnapshot.Grid cells = lattice();
    return block == null || cells == null
        ? null
        : new Area(
            cells.biasX() + block.minX() * cells.cellSize(),
                cells.biasY() + block.minY() * cells.cellSize(),
            cells.biasX() + (block.maxX() + 1.0) * cells.cellSize(),
                cells.biasY() + (block.maxY() + 1.0) * cells.cellSize());
  }
}
