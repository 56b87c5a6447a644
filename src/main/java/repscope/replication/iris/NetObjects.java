package repscope.replication.iris;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.graph.IrisDef.Prioritizer;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.ActorTable;
import repscope.model.world.Player;
import repscope.model.world.World;

/** The actors that Iris replicates, with the filter, prioritiser and recorded place of each. */
final class NetObjects {
  private record Kind(Filter filter, Prioritizer prioritizer) {}

  private static final int STRIDE = 4;
  final SpatialCells cells;
  final ActorIdList all;

  /** The actors that have dependents. */
  final ActorIdList parents = new ActorIdList();

  private final IrisDef def;
  private final World world;
  private final Map<Filter, ActorIdList> byFilter = new EnumMap<>(Filter.class);
  private final Map<ActorClass, Kind> kindByClass = new HashMap<>();
  private final Map<Integer, ActorIdList> ownedByPlayer = new HashMap<>();
  private final ActorIdList dependents;

  /** Null for an actor that is not replicated. */
  private @Nullable Kind[] kinds = {};

  /** For each actor: x, y, z and the square of its cull distance. */
  private double[] places = {};

  private int relationsRevision = -1;

  NetObjects(IrisDef def, World world) {
    this.def = def;
    this.world = world;
    cells = new SpatialCells(def.cellSize());
    all = new ActorIdList();
    dependents = new ActorIdList();
    Stream.of(Filter.values()).forEach(filter -> byFilter.put(filter, new ActorIdList()));
  }

  NetObjects(NetObjects other, World world) {
    def = other.def;
    this.world = world;
    cells = new SpatialCells(other.cells);
    all = other.all.copy();
    dependents = other.dependents.copy();
    other.byFilter.forEach((filter, list) -> byFilter.put(filter, list.copy()));
    kinds = other.kinds.clone();
    places = other.places.clone();
  }

  void add(Actor actor) {
    int id = actor.id();
    if (id >= kinds.length) {
      kinds = Arrays.copyOf(kinds, id + (id >> 1) + 16);
      places = Arrays.copyOf(places, kinds.length * STRIDE);
    }
    if (actor.replicates()) {
      Kind kind =
          kindByClass.computeIfAbsent(
              actor.type(), type -> new Kind(def.filterOf(type), def.prioritizerOf(type)));
      kinds[id] = kind;
      all.add(id);
      with(kind.filter).add(id);
      if (actor.def().dependsOn() != null) {
        dependents.add(id);
      }
      relationsRevision = -1;
    }
    readPlace(actor);
  }

  void remove(Actor actor) {
    int id = actor.id();
    Filter filter = filter(id);
    if (filter != null) {
      kinds[id] = null;
      List.of(all, with(filter), dependents).forEach(list -> list.remove(id));
      cells.remove(id);
      relationsRevision = -1;
    }
  }

  /** Reads the places of the awake actors that moved, and any change of owners. */
  void refresh() {
    IntList moved = world.moved();
    for (int i = 0; i < moved.size(); i++) {
      int id = moved.getInt(i);
      if (world.table().isPlain(id) || (!world.actor(id).dormant() && world.actor(id).alive())) {
        readPlace(id, false);
      }
    }
    world.forgetMoves();
    if (relationsRevision != world.relationsRevision()) {
      relationsRevision = world.relationsRevision();
      ownedByPlayer.clear();
      parents.removeIf(id -> true);
      Arrays.stream(with(Filter.OWNER).toArray())
          .forEach(
              id ->
                  ownedByPlayer
                      .computeIfAbsent(world.actor(id).connection(), player -> new ActorIdList())
                      .add(id));
      Arrays.stream(dependents.toArray())
          .map(id -> world.actor(id).relations().parent())
          .filter(id -> id != Actor.NONE)
          .sorted()
          .forEach(parents::add);
    }
  }

  void readPlace(Actor actor) {
    readPlace(actor.id(), actor.dormant());
  }

  private void readPlace(int id, boolean dormant) {
    ActorTable table = world.table();
    int at = id * STRIDE;
    double cull = world.type(id).cullDistance();
    places[at] = table.x(id);
    places[at + 1] = table.y(id);
    places[at + 2] = table.z(id);
    places[at + 3] = cull * cull;
    if (filter(id) == Filter.SPATIAL) {
      cells.put(id, table.x(id), table.y(id), cull, dormant);
    }
  }

  @Nullable Filter filter(int actor) {
    Kind kind = actor < kinds.length ? kinds[actor] : null;
    return kind == null ? null : kind.filter;
  }

  Prioritizer prioritizer(int actor) {
    Kind kind = kinds[actor];
    return kind == null ? def.prioritizerOf(world.actor(actor).type()) : kind.prioritizer;
  }

  ActorIdList with(Filter filter) {
    return requireNonNull(byFilter.get(filter));
  }

  /** The actors with the owner filter that the client owns. */
  ActorIdList ownedBy(Player player) {
    return Objects.requireNonNullElseGet(ownedByPlayer.get(player.index()), ActorIdList::new);
  }

  Vec place(int actor) {
    return new Vec(places[actor * STRIDE], places[actor * STRIDE + 1], places[actor * STRIDE + 2]);
  }

  /** Whether the point is within the actor's cull distance, in X and Y. */
  boolean isInRange(int actor, Vec point) {
    return distanceSquared(actor, point) <= places[actor * STRIDE + 3];
  }

  /** {@link #isInRange} as 1 or 0. It is read from a sign bit so that it needs no branch. */
  int oneIfInRange(int actor, Vec point) {
    return (int)
        (~Double.doubleToRawLongBits(places[actor * STRIDE + 3] - distanceSquared(actor, point))
            >>> 63);
  }

  /** How far the point is from the edge of the actor's range, inside or outside it. */
  double distanceToEdge(int actor, Vec point) {
    return Math.abs(
        Math.sqrt(places[actor * STRIDE + 3]) - Math.sqrt(distanceSquared(actor, point)));
  }

  private double distanceSquared(int actor, Vec point) {
    double dx = places[actor * STRIDE] - point.x();
    double dy = places[actor * STRIDE + 1] - point.y();
    return dx * dx + dy * dy;
  }
}
