package repscope.model.world;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.graph.RouteDef;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.Patrol;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.util.CommandException;
import repscope.util.Names;
import repscope.util.ParallelFor;

/** The server's actors and clients. It knows nothing of who is sent what. */
public final class World implements WorldView {
  private final int tickRate;
  private final int sceneVersion;
  private final LevelGeometry geometry;
  private final List<Actor> actors;
  private final ActorTable table;
  private final NameIndex names;
  private final PlayerRegistry players;
  private final ProblemLog problems;
  // These lists let a tick visit only the actors that need it.
  private final Movers movers;
  private final ActorIdList tied;
  private final ActorIdList tagged;
  private final ActorIdList mortal;
  private final IntArrayList moved;

  /** The actors that were spawned, destroyed or changed since the relations were last updated. */
  private final IntArrayList changedActors;

  /**
   * By a name's key, the suffixes that {@link #unusedName} found on living actors. A copy starts
   * without it.
   */
  private final Map<String, BitSet> takenSuffixes = new HashMap<>();

  /** Made when it is first needed. */
  private @Nullable RelationUpdater updater;

  /** Whether something has changed since {@link #resolveRelations} last ran. */
  private boolean unresolved;

  private ClassTable classes;
  private int tick;
  private int living;
  private int relationsRevision;
  private int tagsRevision;
  private boolean hasLevels;
  private int batchSize = ParallelFor.ACTOR_BATCH;

  public World(ClassTable classes, LevelGeometry geometry, int tickRate, int sceneVersion) {
    this.geometry = geometry;
    this.sceneVersion = sceneVersion;
    this.classes = classes;
    this.tickRate = tickRate;
    actors = new ArrayList<>();
    table = new ActorTable();
    names = new NameIndex();
    players = new PlayerRegistry();
    problems = new ProblemLog();
    movers = new Movers(new ActorIdList());
    tied = new ActorIdList();
    tagged = new ActorIdList();
    mortal = new ActorIdList();
    moved = new IntArrayList();
    changedActors = new IntArrayList();
  }

  /** A copy that shares nothing that can change. */
  public World(World other) {
    classes = other.classes;
    geometry = other.geometry;
    tickRate = other.tickRate;
    sceneVersion = other.sceneVersion;
    table = new ActorTable(other.table);
    actors = new ArrayList<>(other.actors);
    actors.replaceAll(actor -> actor.alive() ? new Actor(actor, table, actor.id()) : actor);
    names = other.names.copy();
    players = other.players.copy();
    problems = other.problems.copy();
    movers = new Movers(other.movers.ids.copy());
    tied = other.tied.copy();
    tagged = other.tagged.copy();
    mortal = other.mortal.copy();
    moved = other.moved.clone();
    changedActors = other.changedActors.clone();
    unresolved = other.unresolved;
    tick = other.tick;
    living = other.living;
    relationsRevision = other.relationsRevision;
    tagsRevision = other.tagsRevision;
    hasLevels = other.hasLevels;
    batchSize = other.batchSize;
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public int tickRate() {
    return tickRate;
  }

  @Override
  public int sceneVersion() {
    return sceneVersion;
  }

  @Override
  public LevelGeometry geometry() {
    return geometry;
  }

  @Override
  public ClassTable classes() {
    return classes;
  }

  @Override
  public PlayerRegistry players() {
    return players;
  }

  @Override
  public ProblemLog problems() {
    return problems;
  }

  @Override
  public int idLimit() {
    return actors.size();
  }

  @Override
  public int livingCount() {
    return living;
  }

  @Override
  public Actor actor(int id) {
    return actors.get(id);
  }

  @Override
  public List<Actor> actors() {
    return actors.stream().filter(Actor::alive).toList();
  }

  @Override
  public @Nullable Actor find(String name) {
    int id = names.find(name);
    return id < 0 ? null : actors.get(id);
  }

  /** The actors' places and versions, by id. */
  public ActorTable table() {
    return table;
  }

  /** The same as {@code actor(id).type()}, but quicker. */
  public ActorClass type(int id) {
    return table.isPlain(id) ? table.plainType(id) : actor(id).type();
  }

  /** The actors' names, as an immutable list made in constant time. */
  public List<String> namesOf(ActorIdList ids) {
    return names.namesOf(ids);
  }

  @Override
  public List<Actor> taggedActors() {
    return Arrays.stream(tagged.toArray()).mapToObj(this::actor).toList();
  }

  /** The actors that moved since {@link #forgetMoves}. An id may appear twice. */
  public IntList moved() {
    return moved;
  }

  public void forgetMoves() {
    moved.clear();
  }

  @Override
  public int relationsRevision() {
    return relationsRevision;
  }

  @Override
  public int tagsRevision() {
    return tagsRevision;
  }

  @Override
  public boolean hasLevels() {
    return hasLevels;
  }

  /** How many actors a thread takes at a time; see {@link ParallelFor}. It changes no result. */
  public int batchSize() {
    return batchSize;
  }

  public void setBatchSize(int actorsAtATime) {
    batchSize = actorsAtATime;
  }

  public void report(
      Problem.Code code, String message, @Nullable String actor, @Nullable String client) {
    report(code, "", message, actor, client);
  }

  public void report(
      Problem.Code code,
      String topic,
      String message,
      @Nullable String actor,
      @Nullable String client) {
    problems.add(new Problem(Math.max(1, tick), code, message, actor, client, topic));
  }

  /** Reports a problem unless one of this code and topic was reported for the actor and client. */
  public void reportOnce(
      Problem.Code code,
      String topic,
      @Nullable String actor,
      @Nullable String client,
      Supplier<String> message) {
    if (problems.isFirst(code, topic, actor, client)) {
      report(code, topic, message.get(), actor, client);
    }
  }

  public void beginTick() {
    tick++;
  }

  /** Adds a client that is not connected yet. */
  public Player addPlayer(String name) {
    requireFree(name);
    return players.add(name);
  }

  /** Adds an actor. Its relations are unknown until {@link #resolveRelations} runs. */
  public Actor spawn(ActorDef def) {
    requireFree(def.name());
    Actor actor =
        new Actor(actors.size(), def, typeOf(def), tick, sceneVersion, table, actors.size());
    actor.declareSubobjects(def.subobjects());
    actors.add(actor);
    names.put(actor.id(), def.name());
    living++;
    setTags(actor, actor.tags().withAll(def.tags(), GameplayTagContainer.LOOSE));
    movers.update(actor);
    keep(mortal, actor, def.lifespanTicks() > 0);
    keep(
        tied,
        actor,
        def.owner() != null
            || def.team() != null
            || def.dependsOn() != null
            || def.follows() != null);
    hasLevels |= def.level() != null;
    noteChange(actor);
    return actor;
  }

  public void destroy(Actor actor) {
    actor.destroy(tick);
    living--;
    freeSuffix(actor.name());
    movers.update(actor);
    List.of(tied, tagged, mortal).forEach(list -> list.remove(actor.id()));
    noteChange(actor);
  }

  /** Updates every actor's relations after spawns, destructions and changes of owner or team. */
  public void resolveRelations() {
    if (unresolved || !changedActors.isEmpty() || !players.changed.isEmpty()) {
      unresolved = false;
      changedActors.clear();
      players.changed.clear();
      RelationResolver.resolve(this, tied);
      relationsRevision++;
    }
  }

  /**
   * The quick form of {@link #resolveRelations}, for use between the commands of a tick. It leaves
   * leaders, dependents, teammates, player states and the order of connections as they were.
   * Returns the actors whose relations may have changed.
   */
  public List<Actor> updateRelations() {
    int changes = changedActors.size() + (players.changed.isEmpty() ? 0 : 1);
    if (changes == 0) {
      return List.of();
    }
    if (changes > 1) {
      resolveRelations();
      return Arrays.stream(tied.toArray()).mapToObj(this::actor).toList();
    }
    List<Actor> visited =
        changedActors.isEmpty()
            ? updater().playersChanged(players.changed)
            : updater().actorChanged(actor(changedActors.popInt()));
    players.changed.clear();
    unresolved = true;
    relationsRevision++;
    return visited;
  }

  /** The name itself if it is free, else the first free one of {@code name_2}, {@code name_3}… */
  public String unusedName(String name) {
    if (!isTaken(name)) {
      return name;
    }
    BitSet taken = takenSuffixes.computeIfAbsent(Names.key(name), key -> new BitSet());
    int suffix = taken.nextClearBit(2);
    while (isTaken(name + "_" + suffix)) {
      taken.set(suffix, living(name + "_" + suffix) != null);
      suffix = taken.nextClearBit(suffix + 1);
    }
    return name + "_" + suffix;
  }

  public void setOwner(Actor actor, @Nullable String owner) {
    if (owner != null
        && players.find(owner) == null
        && leadsTo(require(owner), actor, ActorRelations::ownerActor)) {
      throw new CommandException(actor.name() + " would own itself through " + owner);
    }
    actor.ownerName = owner;
    tied.add(actor.id());
    noteChange(actor);
  }

  /**
   * Changes an actor's own team, cull distance, update rate, parent or level. A refusal changes
   * nothing.
   */
  public void redefine(Actor actor, ActorDef def) {
    String parent = def.dependsOn();
    if (parent != null
        && !Names.same(parent, actor.def.dependsOn())
        && leadsTo(require(parent), actor, ActorRelations::parent)) {
      throw new CommandException(actor.name() + " would depend on itself through " + parent);
    }
    if (actor.loadsOnClient() && !def.hasSameLevel(actor.def)) {
      throw new CommandException(
          "clients load " + actor.name() + " with the map, so its level cannot change");
    }
    actor.def = def;
    actor.setType(typeOf(def));
    hasLevels |= def.level() != null;
    tied.add(actor.id());
    noteChange(actor);
  }

  public void setOwnRoute(Actor actor, @Nullable RouteDef route) {
    if (actor.tornOff()) {
      throw new CommandException(actor.name() + " was torn off in tick " + actor.tornOffAt());
    }
    if (route != null && !actor.def.takesRoute()) {
      throw new CommandException(
          actor.name()
              + " depends on "
              + actor.def.dependsOn()
              + ", so it is in no node unless it is alsoRouted");
    }
    actor.ownRoute = route;
    noteChange(actor);
  }

  public void setTags(Actor actor, GameplayTagContainer tags) {
    if (actor.setTags(tags)) {
      keep(tagged, actor, !tags.tags().isEmpty());
      tagsRevision++;
    }
  }

  public void setModifiers(Actor actor, List<PropertyModifier> modifiers) {
    actor.setModifiers(modifiers);
    Value speed = new Value.Num(1);
    for (PropertyModifier modifier : modifiers) {
      if (modifier.property() == null) {
        speed = modifier.op().apply(speed, modifier.amount());
      }
    }
    Motion old = actor.motion;
    actor.motion =
        new Motion(
            old.velocity(),
            old.patrol(),
            old.waypoint(),
            old.bounds(),
            Math.min(Vec.LIMIT, ((Value.Num) speed).value()));
    movers.update(actor);
  }

  public void place(Actor actor, Vec at) {
    actor.place(at.x(), at.y(), at.z());
    moved.add(actor.id());
  }

  /** Gives the actor a patrol or, if that is null, a velocity. */
  public void setCourse(Actor actor, Vec velocity, @Nullable Patrol patrol) {
    actor.motion =
        new Motion(velocity, patrol, 0, actor.motion.bounds(), actor.motion.speedFactor());
    movers.update(actor);
  }

  public void setDormant(Actor actor, boolean dormant) {
    actor.setDormant(dormant);
  }

  /** Makes the actor go through the steps of becoming dormant again. It ends initial dormancy. */
  public void flush(Actor actor) {
    actor.dormancyRound++;
    actor.initiallyDormant = false;
  }

  public void tearOff(Actor actor) {
    if (actor.tornOff()) {
      throw new CommandException(actor.name() + " was torn off in tick " + actor.tornOffAt());
    }
    actor.tearOff(tick);
  }

  public void forceUpdate(Actor actor) {
    actor.forceUpdate(tick);
  }

  /** Changes a class's settings, and returns the living actors of that class. */
  public List<Actor> setClass(String name, ClassSettings settings) {
    classes = classes.with(requireClass(name, ClassSettings.NONE).name(), settings);
    List<Actor> members = actors().stream().filter(actor -> actor.type().isA(name)).toList();
    members.forEach(actor -> actor.setType(typeOf(actor.def)));
    return members;
  }

  /** Replaces the settings that the graph gives to classes. */
  public void setGraphClasses(Map<String, ClassSettings> settings) {
    ClassTable changed = classes.underGraph(settings);
    if (changed != classes) {
      classes = changed;
      actors().forEach(actor -> actor.setType(typeOf(actor.def)));
    }
  }

  /** Moves the actors by one tick, and then those that follow them. */
  public void move() {
    resolveRelations();
    movers.advance(this);
    moved.addElements(moved.size(), movers.ids.array(), 0, movers.ids.size());
    for (int i = 0; i < tied.size(); i++) {
      Actor actor = actor(tied.get(i));
      if (actor.relations().leader() != Actor.NONE) {
        place(actor, actor(actor.relations().leader()).at());
      }
    }
  }

  /** The actors whose lifespan is over. */
  public List<Actor> expired() {
    return Arrays.stream(mortal.toArray())
        .mapToObj(this::actor)
        .filter(actor -> tick - actor.spawnedAt() >= actor.def().lifespanTicks())
        .toList();
  }

  /** Whether the chain that starts at one actor holds the other. */
  private boolean leadsTo(Actor first, Actor wanted, ToIntFunction<ActorRelations> link) {
    if (first.id() != wanted.id() && !updater().mayBeReferredTo(wanted)) {
      return false;
    }
    int at = first.id();
    for (int hops = 0; at != Actor.NONE && at != wanted.id() && hops <= tied.size(); hops++) {
      at = link.applyAsInt(actor(at).relations());
    }
    return at == wanted.id();
  }

  private void noteChange(Actor actor) {
    changedActors.add(actor.id());
    if (updater != null) {
      updater.index(actor);
    }
  }

  private RelationUpdater updater() {
    if (updater == null) {
      updater = new RelationUpdater(this, tied);
    }
    return updater;
  }

  private void freeSuffix(String name) {
    int bar = name.lastIndexOf('_');
    BitSet taken = bar < 0 ? null : takenSuffixes.get(Names.key(name.substring(0, bar)));
    Integer suffix = taken == null ? null : Ints.tryParse(name.substring(bar + 1));
    if (taken != null && suffix != null && suffix > 0) {
      taken.clear(suffix);
    }
  }

  private ActorClass typeOf(ActorDef def) {
    return requireClass(def.className(), def.ownSettings());
  }

  private ActorClass requireClass(String name, ClassSettings ofActor) {
    ActorClass type = classes.find(name, ofActor);
    if (type == null) {
      throw new CommandException("there is no class " + name);
    }
    return type;
  }

  private void requireFree(String name) {
    if (isTaken(name)) {
      throw new CommandException("the name " + name + " is taken");
    }
  }

  private static void keep(ActorIdList list, Actor actor, boolean belongs) {
    if (belongs) {
      list.add(actor.id());
    } else {
      list.remove(actor.id());
    }
  }

  /** As {@link #reportOnce}, but only for the first actor and client. */
  public void reportOncePerTopic(
      Problem.Code code, String topic, String actor, String client, Supplier<String> message) {
    if (problems.isFirst(code, topic, null, null)) {
      report(code, topic, message.get(), actor, client);
    }
  }
}
