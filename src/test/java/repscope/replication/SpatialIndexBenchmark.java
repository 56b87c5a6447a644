package repscope.replication;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.SpatialIndex;
import org.locationtech.jts.index.quadtree.Quadtree;
import org.locationtech.jts.index.strtree.STRtree;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import repscope.io.scene.SampleScenes;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.channel.NetConnection;
import repscope.replication.graph.grid.GridNodeType;
import repscope.replication.registry.ReplicationSystems;
import repscope.sim.Simulation;
import repscope.util.ParallelFor;

/**
 * One tick's "which actors are within each viewer's cull distance?" on the battle royale, by our
 * grid and by JTS, on one thread.
 *
 * <p>So that all give the same answer, which the set-up checks, the grid gets no help from buckets
 * or from actors being dormant on a connection, and does not trickle. Both trees keep the resting
 * actors in an index that is built once.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 15, time = 2)
@Fork(value = 1, jvmArgsAppend = "-Xmx1g")
public class SpatialIndexBenchmark {
  private static final double CULL = 15000;

  private final STRtree restingStr = new STRtree();
  private final Quadtree restingQuad = new Quadtree();
  private final Quadtree movingQuad = new Quadtree();
  private final List<Actor> movers = new ArrayList<>();
  private final List<Envelope> indexedAt = new ArrayList<>();
  private final IntArrayList found = new IntArrayList();
  private World world;
  private NetDriver server;

  @Setup
  public void load() {
    Scene scene = SampleScenes.find("battle-royale").load().scene();
    GraphDef grid =
        new GraphDef(
            null,
            List.of(
                NodeDef.of("Grid", "grid")
                    .with(GridNodeType.TRICKLE, false)
                    .with(GridNodeType.BUCKETS, 1)),
            List.of(new RouteDef(null, null, List.of("Grid"), RouteDef.Mode.DYNAMIC)),
            true);
    List<RouteDef> routes =
        new ArrayList<>(
            scene.graph().routes().stream()
                .filter(route -> route.as() != RouteDef.Mode.DYNAMIC)
                .toList());
    routes.addAll(grid.routes());
    world = new World(new Simulation(scene).world());
    world.setBatchSize(ParallelFor.NO_THREADS);
    server =
        new NetDriver(
            world,
            ReplicationSystems.create(new GraphDef(null, grid.nodes(), routes, true), world),
            1);
    world.players().connected().forEach(player -> server.connect(player, LinkDef.PERFECT));
    for (Actor actor : world.actors()) {
      if (actor.motion().moves()) {
        movers.add(actor);
        indexedAt.add(point(actor));
        movingQuad.insert(point(actor), actor);
      } else {
        restingStr.insert(point(actor), actor);
        restingQuad.insert(point(actor), actor);
      }
    }
    for (int tick = 0; tick < 50; tick++) {
      move();
      long answer = grid();
      if (answer != strTree() || answer != quadtree()) {
        throw new IllegalStateException("the three disagree in tick " + world.tick());
      }
    }
  }

  @Setup(Level.Invocation)
  public void move() {
    world.forgetMoves();
    world.beginTick();
    world.move();
  }

  @Benchmark
  public long grid() {
    server.prepare();
    long sum = 0;
    ChannelReplicationSystem system = (ChannelReplicationSystem) server.system();
    for (NetConnection connection : server.connections()) {
      system.gather(connection);
      sum += sum(connection.filter.run(connection.gathered, system));
    }
    return sum;
  }

  @Benchmark
  public long strTree() {
    STRtree moving = new STRtree();
    movers.forEach(actor -> moving.insert(point(actor), actor));
    return query(restingStr, moving);
  }

  @Benchmark
  public long quadtree() {
    for (int i = 0; i < movers.size(); i++) {
      movingQuad.remove(indexedAt.get(i), movers.get(i));
      indexedAt.set(i, point(movers.get(i)));
      movingQuad.insert(indexedAt.get(i), movers.get(i));
    }
    return query(restingQuad, movingQuad);
  }

  private long query(SpatialIndex resting, SpatialIndex moving) {
    long sum = 0;
    for (Player player : world.players().connected()) {
      Vec eye = world.viewpoint(player);
      Envelope square =
          new Envelope(eye.x() - CULL, eye.x() + CULL, eye.y() - CULL, eye.y() + CULL);
      found.clear();
      for (SpatialIndex index : List.of(resting, moving)) {
        index.query(
            square,
            item -> {
              Actor actor = (Actor) item;
              if (actor.isWithinCullDistance(eye)) {
                found.add(actor.id());
              }
            });
      }
      sum += sum(found);
    }
    return sum;
  }

  private static long sum(IntArrayList ids) {
    long sum = 0;
    for (int i = 0; i < ids.size(); i++) {
      sum += ids.getInt(i);
    }
    return sum;
  }

  /** One unit wide, since the quadtree pads a true point by an amount that changes as it fills. */
  private static Envelope point(Actor actor) {
    return new Envelope(actor.x(), actor.x() + 1, actor.y(), actor.y() + 1);
  }
}
