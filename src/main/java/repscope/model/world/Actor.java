package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;

/** An actor on the server. Changes that affect other objects go through {@link World}. */
public final class Actor extends ActorState {
  /** Stands for no actor, or no client. */
  public static final int NONE = -1;

  private final int id;

  private final int spawnedAt;
  private final boolean loadsOnClient;

  ActorDef def;
  private ActorClass type;
  @Nullable RouteDef ownRoute;
  Motion motion;
  private boolean dormant;
  int dormancyRound = 1;
  boolean initiallyDormant;
  private int forcedAt;
  private int tornOffAt = NONE;
  private int destroyedAt = NONE;
  @Nullable String ownerName;
  private ActorRelations relations = ActorRelations.NONE;

  /** Null in a simulation, which knows everything. */
  ObservedWorld.@Nullable Known known;

  Actor(
      int id,
      ActorDef def,
      ActorClass type,
      int tick,
      int sceneVersion,
      ActorTable table,
      int row) {
    super(table, row);
    this.id = id;
    this.def = def;
    this.type = type;
    spawnedAt = tick;
    boolean inMap = tick == 0 && def.placed();
    loadsOnClient =
        inMap && ActorDef.LOAD_ON_CLIENT.statedOrDefault(def.loadOnClient(), sceneVersion);
    initiallyDormant = inMap && def.initialDormancy();
    dormant = def.dormant() || initiallyDormant;
    ownerName = def.owner();
    Motion given = new Motion(def.velocity(), def.patrol(), 0, def.bounds(), 1);
    motion = given.equals(Motion.STILL) ? Motion.STILL : given;
    table.start(row, def.at());
    updateRow();
    declare(ClassTable.merge(type.properties(), def.properties()));
  }

  /** A copy whose place and versions are in this row already. */
  Actor(Actor other, ActorTable table, int row) {
    super(other, table, row);
    id = other.id;
    def = other.def;
    spawnedAt = other.spawnedAt;

    loadsOnClient = other.loadsOnClient;
    initiallyDormant = other.initiallyDormant;
    tornOffAt = other.tornOffAt;

    type = other.type;
    ownRoute = other.ownRoute;
    motion = other.motion;
    dormant = other.dormant;
    dormancyRound = other.dormancyRound;
    forcedAt = other.forcedAt;
    destroyedAt = other.destroyedAt;
    ownerName = other.ownerName;
    relations = other.relations;
    known = other.known;
  }

  /** Its position in the order of spawning. Ids are never reused. */
  public int id() {
    return id;
  }

  @Override
  public String name() {
    return def.name();
  }

  /** The definition that it was spawned from, with the changes that {@code setActor} has made. */
  public ActorDef def() {
    return def;
  }

  /** Its class, with the actor's own cull distance and update rate in place of the class's. */
  public ActorClass type() {
    return type;
  }

  /**
   * The route that {@code reroute} gave it, if any. It applies under a graph that has its nodes.
   */
  public @Nullable RouteDef ownRoute() {
    return ownRoute;
  }

  /** Whether its place is known. If not, {@link #at} is the origin, which must not be shown. */
  public boolean hasPlace() {
    return known == null || known.place();
  }

  /**
   * Empty if its place is that of this tick. Otherwise the one tick that the place is from, or the
   * two that it is interpolated between.
   */
  public List<Integer> placeTicks() {
    return known == null ? List.of() : known.placeTicks();
  }

  /** Whether its class is known. If not, it is a plain {@code Actor}. */
  public boolean hasClass() {
    return known == null || known.className();
  }

  /** Whether the cull distance and the period of {@link #type} are known. */
  public boolean hasSettings() {
    return known == null || known.settings();
  }

  public double x() {
    return table.x(row);
  }

  public double y() {
    return table.y(row);
  }

  public double z() {
    return table.z(row);
  }

  public Vec at() {
    return new Vec(x(), y(), z());
  }

  /** The version at which its location, rounded as on the wire, last changed. */
  public int movedAt() {
    return table.movedAt(row);
  }

  /** The way that it last moved in X and Y, as a vector of length 1. It is +X until it moves. */
  public Vec heading() {
    double stepX = table.stepX(row);
    double stepY = table.stepY(row);
    double length = StrictMath.hypot(stepX, stepY);
    return new Vec(stepX / length, stepY / length, 0);
  }

  public Motion motion() {
    return motion;
  }

  /** Whether it wants to be dormant. It becomes dormant on each connection separately. */
  public boolean dormant() {
    return dormant;
  }

  /** Whether it has initial dormancy, and has not been flushed or woken yet. */
  public boolean initiallyDormant() {
    return initiallyDormant;
  }

  /** Whether it is in the map that clients load. Only the scene's initial placed actors can be. */
  public boolean loadsOnClient() {
    return loadsOnClient;
  }

  public boolean tornOff() {
    return tornOffAt != NONE;
  }

  /** The tick in which it was torn off, or {@link #NONE}. */
  public int tornOffAt() {
    return tornOffAt;
  }

  /** Whether a replication system may return it: it is neither initially dormant nor torn off. */
  public boolean replicates() {
    return !initiallyDormant && tornOffAt == NONE;
  }

  /** Counts flushes and wakes. A dormancy marker with an older count is ignored. */
  public int dormancyRound() {
    return dormancyRound;
  }

  /** The last tick in which an update was forced, or 0. */
  public int forcedAt() {
    return forcedAt;
  }

  public int spawnedAt() {
    return spawnedAt;
  }

  public boolean alive() {
    return destroyedAt == NONE;
  }

  /** The tick in which it was destroyed, or {@link #NONE}. */
  public int destroyedAt() {
    return destroyedAt;
  }

  /**
   * The owner that it was given: a client or an actor. A possessed pawn is owned even without one.
   */
  public @Nullable String ownerName() {
    return ownerName;
  }

  public ActorRelations relations() {
    return relations;
  }

  /** The index of its owning connection's player, or {@link #NONE}. */
  public int connection() {
    return relations.connection();
  }

  /**
   * Whether its true location is within its cull distance of the point. Always true if it has no
   * cull distance.
   */
  public boolean isWithinCullDistance(Vec point) {
    double dx = x() - point.x();
    double dy = y() - point.y();
    double dz = z() - point.z();
    double cull = type.cullDistance();
    return cull == 0 || dx * dx + dy * dy + dz * dz <= cull * cull;
  }

  /** A coordinate, rounded as on the wire. */
  public static int whole(double coordinate) {
    return (int) Math.rint(coordinate);
  }

  void place(double x, double y, double z) {
    table.place(row, x, y, z);
  }

  void setType(ActorClass changed) {
    type = changed;
    updateRow();
  }

  void setRelations(ActorRelations changed) {
    relations = changed;
    updateRow();
  }

  void setDormant(boolean changed) {
    dormant = changed;
    updateRow();
  }

  void forceUpdate(int tick) {
    forcedAt = tick;
    updateRow();
  }

  void tearOff(int tick) {
    tornOffAt = tick;
    updateRow();
  }

  /** Copies of a world share a destroyed actor, so it leaves its world's table. */
  void destroy(int tick) {
    destroyedAt = tick;
    updateRow();
    table = table.only(row);
    row = 0;
  }

  private void updateRow() {
    boolean plain =
        alive()
            && !dormant
            && !tornOff()
            && forcedAt == 0
            && connection() == NONE
            && relations.dependents().isEmpty();
    table.setPlainType(row, plain ? type : null);
  }

  /** Its replicated state as it is now. The copy never changes, and is never dormant. */
  public Actor snapshot() {
    Actor copy = new Actor(this, table.only(row), 0);
    copy.dormant = false;
    return copy;
  }

  /** This snapshot with the place and the versions that the table has for the actor. */
  public Actor placedAs(ActorTable polled) {
    return polled.version(id) == version() ? this : new Actor(this, polled.only(id), 0);
  }

  /** This snapshot with the present owner of the actor. */
  public Actor ownedAs(Actor live) {
    if (connection() == live.connection()) {
      return this;
    }
    Actor copy = new Actor(this, table, row);
    copy.relations = live.relations;
    return copy;
  }
}
