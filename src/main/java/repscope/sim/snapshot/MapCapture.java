package repscope.sim.snapshot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.graph.GridGeometry;
import repscope.graph.GridNode;
import repscope.net.Connection;
import repscope.net.Presence;
import repscope.net.Replica;
import repscope.sim.Simulation;
import repscope.tags.Tag;
import repscope.world.Actor;
import repscope.world.ActorClass;
import repscope.world.Area;
import repscope.world.Player;
import repscope.world.Vec;
import repscope.world.World;

/** Takes the pictures that maps draw: the server's world, and each client's. */
public final class MapCapture {
  private static final List<Dots.Shape> PROP_SHAPES =
      List.of(Dots.Shape.SQUARE, Dots.Shape.DIAMOND, Dots.Shape.TRIANGLE);

  private final Simulation simulation;
  private final World world;
  private final TeamColours colours;
  private final List<Tag> hideTags;
  private final @Nullable GridNode grid;
  private final Map<String, Dots.Shape> shapes = new HashMap<>();

  private MapCapture(Simulation simulation, @Nullable Actor focus) {
    this.simulation = simulation;
    world = simulation.world();
    colours = new TeamColours(simulation.scene());
    hideTags = GraphUse.of(simulation.graphDef()).hideTags();
    // Of several grids, the one that holds the selected actor is drawn.
    List<GridNode> grids = simulation.grids();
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
              ? Dots.Shape.PLACELESS
              : type.isA("Pawn")
                  ? Dots.Shape.CIRCLE
                  : PROP_SHAPES.get(props++ % PROP_SHAPES.size()));
    }
  }

  /** The server's world, with lines to those who have the actor, or else to what the client has. */
  public static MapSnapshot server(
      Simulation simulation, @Nullable String actor, @Nullable String client) {
    Actor focus = actor == null ? null : simulation.world().living(actor);
    return new MapCapture(simulation, focus).ofServer(focus, client);
  }

  /**
   * What the client decoded from its bytes. Only its viewer and the stale marks are the server's.
   */
  public static MapSnapshot client(Simulation simulation, String client) {
    return new MapCapture(simulation, null).ofClient(client);
  }

  private MapSnapshot ofServer(@Nullable Actor focus, @Nullable String client) {
    Dots.Builder dots = new Dots.Builder(world.livingCount());
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor.alive()) {
        dots.add(
            actor.name(),
            actor.x(),
            actor.y(),
            shape(actor.type().name()),
            colours.of(actor.team()),
            mark(actor.tags().tags(), actor.dormant()));
      }
    }
    List<MapSnapshot.Eye> eyes = world.players().connected().stream().map(this::eye).toList();
    List<MapSnapshot.Tie> ties = new ArrayList<>();
    boolean placed = focus != null && hasPlace(focus);
    for (MapSnapshot.Eye eye : eyes) {
      if (focus != null && placed) {
        tie(eye, focus, ties);
      } else if (eye.client().equals(client)) {
        for (Replica replica : replicas(simulation, eye.client())) {
          Actor actor = world.living(replica.name());
          if (actor != null && hasPlace(actor)) {
            tie(eye, actor, ties);
          }
        }
      }
    }
    return new MapSnapshot(
        dots.build(),
        eyes,
        lattice(),
        focus != null && placed ? reach(focus) : null,
        List.copyOf(ties));
  }

  private MapSnapshot ofClient(String client) {
    Player player = world.players().find(client);
    if (player == null || !player.connected()) {
      return MapSnapshot.EMPTY;
    }
    Collection<Replica> replicas = replicas(simulation, client);
    Dots.Builder dots = new Dots.Builder(replicas.size());
    for (Replica replica : replicas) {
      Presence presence = simulation.presence(client, replica.name());
      dots.add(
          replica.name(),
          replica.x(),
          replica.y(),
          shape(replica.className()),
          colours.of(replica.team()),
          presence == Presence.STALE
              ? Dots.Mark.STALE
              : mark(replica.tags().stream().map(Tag::of).toList(), presence == Presence.DORMANT));
    }
    return new MapSnapshot(dots.build(), List.of(eye(player)), lattice(), null, List.of());
  }

  /** The client's copies, or none if it is not connected. */
  static Collection<Replica> replicas(Simulation simulation, String client) {
    Connection connection = simulation.connection(client);
    return connection == null ? List.of() : connection.client().replicas();
  }

  private void tie(MapSnapshot.Eye eye, Actor actor, List<MapSnapshot.Tie> ties) {
    Presence presence = simulation.presence(eye.client(), actor.name());
    if (presence != Presence.LACKS) {
      ties.add(new MapSnapshot.Tie(eye, actor.x(), actor.y(), presence));
    }
  }

  private Dots.Shape shape(String className) {
    return shapes.getOrDefault(className, Dots.Shape.SQUARE);
  }

  private boolean hasPlace(Actor actor) {
    return shape(actor.type().name()) != Dots.Shape.PLACELESS;
  }

  private Dots.Mark mark(List<Tag> tags, boolean dormant) {
    return !tags.isEmpty() && Tag.firstMatch(tags, hideTags) != null
        ? Dots.Mark.VEILED
        : dormant ? Dots.Mark.DORMANT : Dots.Mark.PLAIN;
  }

  private MapSnapshot.Eye eye(Player player) {
    Vec at = world.viewpoint(player);
    return new MapSnapshot.Eye(
        player.name(),
        at.x(),
        at.y(),
        colours.of(player.team()),
        grid == null ? null : area(grid.geometry().blockAround(at.x(), at.y(), 0)));
  }

  private MapSnapshot.Reach reach(Actor actor) {
    Vec at = simulation.driver().places().of(actor.id());
    return new MapSnapshot.Reach(
        at.x(),
        at.y(),
        actor.type().cullDistance(),
        grid == null ? null : area(grid.blockOf(actor)));
  }

  private MapSnapshot.@Nullable Lattice lattice() {
    return grid == null
        ? null
        : new MapSnapshot.Lattice(
            grid.geometry().cellSize(), grid.geometry().biasX(), grid.geometry().biasY());
  }

  private @Nullable Area area(GridGeometry.@Nullable Block block) {
    MapSnapshot.Lattice cells = lattice();
    return block == null || cells == null
        ? null
        : new Area(
            cells.biasX() + block.minX() * cells.cellSize(),
                cells.biasY() + block.minY() * cells.cellSize(),
            cells.biasX() + (block.maxX() + 1.0) * cells.cellSize(),
                cells.biasY() + (block.maxY() + 1.0) * cells.cellSize());
  }
}
