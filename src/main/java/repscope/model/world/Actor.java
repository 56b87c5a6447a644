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
  private double x;
  private double y;
  private double z;

  // Its latest step in X and Y.
  private double stepX;
  private double stepY;

  private int movedAt = 1;
  ActorDef def;
  ActorClass type;
  @Nullable RouteDef ownRoute;
  Motion motion;
  boolean dormant;
  int dormancyRound = 1;
  boolean initiallyDormant;
  int forcedAt;
  int tornOffAt = NONE;
  int destroyedAt = NONE;
  @Nullable String ownerName;
  ActorRelations relations = ActorRelations.NONE;

  /** Null in a simulation, which knows everything. */
  ObservedWorld.@Nullable Known known;

  Actor(int id, ActorDef def, ActorClass type, int tick, int sceneVersion) {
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
    place(def.at().x(), def.at().y(), def.at().z());
    // Being put in its first place is not a step.
    stepX = 1;
    stepY = 0;
    declare(ClassTable.merge(type.properties(), def.properties()));
  }

  Actor(Actor other) {
    super(other);
    id = other.id;
    def = other.def;
    spawnedAt = other.spawnedAt;
    x = other.x;
    y = other.y;
    z = other.z;
    stepX = other.stepX;
    stepY = other.stepY;
    loadsOnClient = other.loadsOnClient;
    initiallyDormant = other.initiallyDormant;
    tornOffAt = other.tornOffAt;
    movedAt = other.movedAt;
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
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }

  public Vec at() {
    return new Vec(x, y, z);
  }

  /** The version at which its location, rounded as on the wire, last changed. */
  public int movedAt() {
    return movedAt;
  }

  /** The way that it last moved in X and Y, as a vector of length 1. It is +X until it moves. */
  public Vec heading() {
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
    double dx = x - point.x();
    double dy = y - point.y();
    double dz = z - point.z();
    double cull = type.cullDistance();
    return cull == 0 || dx * dx + dy * dy + dz * dz <= cull * cull;
  }

  /** A coordinate, rounded as on the wire. */
  public static int whole(double coordinate) {
    return (int) Math.rint(coordinate);
  }

  void place(double toX, double toY, double toZ) {
    double newX = clamp(toX);
    double newY = clamp(toY);
    double newZ = clamp(toZ);
    if (whole(newX) != whole(x) || whole(newY) != whole(y) || whole(newZ) != whole(z)) {
      movedAt = nextVersion();
    }
    if (newX != x || newY != y) {
      stepX = newX - x;
      stepY = newY - y;
    }
    x = newX;
    y = newY;
    z = newZ;
  }

  private static double clamp(double coordinate) {
    if (Math.abs(coordinate) <= Vec.LIMIT) {
      return coordinate;
    }
    return coordinate < 0 ? -Vec.LIMIT : Vec.LIMIT;
  }

  /** Its replicated state as it is now. The copy never changes, and is never dormant. */
  public Actor snapshot() {
    Actor copy = new Actor(this);
    copy.dormant = false;
    return copy;
  }

  /** This snapshot with the present owner of the actor. */
  public Actor ownedAs(Actor live) {
    if (connection() == live.connection()) {
      return this;
    }
    Actor copy = new Actor(this);
    copy.relations = live.relations;
    return copy;
  }
}
