package repscope.sim.snapshot;

import java.util.ArrayList;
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

  /** Lines to more actors than this would merge into a disc. */
  private static final int MAX_CLIENT_TIES = 100;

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
    List<MapSnapshot.Eye> eyes = world.players().connected().stream().map(this::eye).toList();
    List<MapSnapshot.Tie> ties = new ArrayList<>();
    Dots held = Dots.NONE;
    boolean placed = focus != null && hasPlace(focus);
    for (MapSnapshot.Eye eye : eyes) {
      if (focus != null && placed) {
        tie(eye, focus, ties);
      }
      Connection connection =
          eye.client().equals(client) ? simulation.connection(eye.client()) : null;
      if (connection != null) {
        List<Actor> had =
            connection.client().replicas().stream()
                .map(this::original)
                .filter(actor -> actor != null && actor.alive() && hasPlace(actor))
                .toList();
        if (had.size() > MAX_CLIENT_TIES) {
          held = held(connection, had, eye.colour());
        } else if (!placed) {
          had.forEach(actor -> tie(eye, actor, ties));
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

  private Dots everyActor() {
    Dots.Builder dots = new Dots.Builder(world.livingCount());
    ActorClass type = null;
    Dots.Shape shape = Dots.Shape.SQUARE;
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor.alive()) {
        // A crowd's actors come in one run, so the class seldom changes.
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

  private Dots held(Connection connection, List<Actor> actors, int colour) {
    Dots.Builder dots = new Dots.Builder(actors.size());
    for (Actor actor : actors) {
      dots.add(
          actor.name(),
          actor.x(),
          actor.y(),
          shape(actor.type().name()),
          colour,
          simulation.presence(connection, actor) == Presence.STALE
              ? Dots.Mark.STALE
              : Dots.Mark.PLAIN);
    }
    return dots.build();
  }

  /** The server's actor of the copy's name. Its id nearly always finds it, at far less cost. */
  private @Nullable Actor original(Replica replica) {
    Actor actor = replica.id() < world.idLimit() ? world.actor(replica.id()) : null;
    return actor != null && actor.alive() ? actor : world.find(replica.name());
  }

  private MapSnapshot ofClient(String client) {
    Player player = world.players().find(client);
    Connection connection = simulation.connection(client);
    if (player == null || connection == null) {
      return MapSnapshot.EMPTY;
    }
    List<Replica> replicas = connection.client().replicas();
    Dots.Builder dots = new Dots.Builder(replicas.size());
    for (Replica replica : replicas) {
      Actor actor = original(replica);
      Presence presence = actor == null ? Presence.LACKS : simulation.presence(connection, actor);
      dots.add(
          replica.name(),
          replica.x(),
          replica.y(),
          shape(replica.className()),
          colours.of(replica.team()),
          presence == Presence.STALE
              ? Dots.Mark.STALE
              : mark(
                  hideTags.isEmpty() ? List.of() : replica.tags().stream().map(Tag::of).toList(),
                  presence == Presence.DORMANT));
    }
    return new MapSnapshot(dots.build(), List.of(eye(player)), lattice(), null, List.of());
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
