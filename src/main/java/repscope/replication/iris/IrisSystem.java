package repscope.replication.iris;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.frame.Explainer;
import repscope.frame.HidingScope;
import repscope.frame.NodeDescription;
import repscope.frame.TickCost;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.ReplicationSystem;
import repscope.replication.ReplicationSystemType;
import repscope.replication.channel.ChannelTable;
import repscope.replication.channel.NetConnection;
import repscope.replication.gather.NetViewer;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.CommandException;
import repscope.util.EnumCodes;
import repscope.util.ParallelFor;

/**
 * Iris. It has no nodes: filters give each connection a scope, and packets are written from
 * snapshots.
 */
public final class IrisSystem implements ReplicationSystem {
  public static final ReplicationSystemType TYPE =
      new ReplicationSystemType() {
        @Override
        public ReplicationSystem create(GraphDef def, World world) {
          IrisDef settings = requireNonNull(def.iris());
          return new IrisSystem(def, world, new NetObjects(settings, world), new Snapshots(world));
        }

        @Override
        public HidingScope hidingScope(GraphDef def) {
          IrisDef settings = requireNonNull(def.iris());
          return !settings.exclusions().isEmpty()
                  || (!settings.inclusions().isEmpty()
                      && settings.classes().stream()
                          .anyMatch(entry -> entry.filter() == Filter.NOT_ROUTED))
              ? HidingScope.ANY
              : HidingScope.NONE;
        }

        @Override
        public String noNodesNote() {
          return "Iris has no nodes and no routes.";
        }
      };
  private static final int MIN_ENTRIES_FOR_THREADS = 10_000;
  private static final int CONNECTIONS_PER_BATCH = 4;
  final World world;
  final IrisDef settings;
  final NetObjects objects;
  final Snapshots snapshots;
  final FilterGroups groups;
  final ScopeLists lists;
  private final GraphDef def;

  /** By the index of the player. */
  private final Map<Integer, Scope> scopes = new TreeMap<>();

  private IrisSystem(GraphDef def, World world, NetObjects objects, Snapshots snapshots) {
    this.def = def;
    this.world = world;
    this.objects = objects;
    this.snapshots = snapshots;
    settings = requireNonNull(def.iris());
    groups = new FilterGroups(settings);
    lists = new ScopeLists(settings);
  }

  /** The filter's name in the tree and in a trace. */
  static String nameOf(Filter filter) {
    return filter == Filter.NONE ? "NoFilter" : StringUtils.capitalize(EnumCodes.of(filter));
  }

  @Nullable ScopeEntry entry(Player player, Actor actor) {
    Scope scope = scopes.get(player.index());
    return scope == null ? null : scope.find(actor.id());
  }

  @Override
  public void add(Actor actor) {
    objects.add(actor);
    snapshots.add(actor);
    groups.all.forEach(group -> group.cache().forget(actor));
  }

  @Override
  public void remove(Actor actor) {
    objects.remove(actor);
    snapshots.remove(actor);
    groups.all.forEach(group -> group.cache().forget(actor));
  }

  @Override
  public void redefined(Actor actor, ActorDef before) {
    remove(actor);
    add(actor);
  }

  @Override
  public void checkRoute(RouteDef route) {
    throw new CommandException("Iris has no nodes and no routes");
  }

  @Override
  public void flushed(Actor actor) {
    objects.readPlace(actor);
    snapshots.flush(actor);
  }

  @Override
  public void disconnected(Player player) {
    scopes.remove(player.index());
    groups.all.forEach(group -> group.cache().disconnected(player));
  }

  /**
   * Filters for every connection first, because an actor is polled only if it is in scope for one.
   */
  @Override
  public void prepare(List<NetViewer> viewers) {
    objects.refresh();
    groups.all.forEach(group -> group.cache().prepare(List.of(objects.all), viewers, world));
    List<ScopeFilter> filters = new ArrayList<>();
    int entries = 0;
    for (NetViewer viewer : viewers) {
      boolean isNew = !scopes.containsKey(viewer.player().index());
      Scope scope = scopes.computeIfAbsent(viewer.player().index(), index -> new Scope());
      ScopeFilter filter = new ScopeFilter(this, viewer, scope);
      if (isNew) {
        filter.adopt();
      }
      filters.add(filter);
      entries += scope.size() + scope.parkedIds.size();
    }
    int batch =
        world.batchSize() == ParallelFor.ACTOR_BATCH
            ? (entries < MIN_ENTRIES_FOR_THREADS ? ParallelFor.NO_THREADS : CONNECTIONS_PER_BATCH)
            : world.batchSize();
    ParallelFor.run(
        filters.size(), batch, (from, to) -> filters.subList(from, to).forEach(ScopeFilter::run));
    filters.forEach(filter -> snapshots.markInScope(filter.inScope));
    snapshots.poll();
  }

  @Override
  public void takeTurn(NetConnection connection) {
    Scope scope = requireNonNull(scopes.get(connection.player().index()));
    new ConnectionTurn(this, connection, scope).run();
    lists.fill(scope, connection.gathered);
  }

  @Override
  public void finish() {
    groups.all.forEach(group -> group.cache().reportFailures(group.name(), world));
  }

  @Override
  public boolean queuesRpcs() {
    return true;
  }

  @Override
  public void beforeDestroy(NetConnection connection, Actor actor) {
    if (!connection.waitingRpcs.isEmpty()) {
      RpcQueue rpcs = new RpcQueue(world, connection);
      rpcs.end(actor, groups.excluding(actor, connection.viewer, world).isEmpty(), "was destroyed");
      rpcs.finish(false);
    }
  }

  @Override
  public boolean closesDormantChannels() {
    return false;
  }

  @Override
  public int longestLastSendWait(ActorClass type) {
    return 1;
  }

  @Override
  public int longestRpcWait(ActorClass type) {
    return Priorities.ticksToFill(
        Priorities.least(settings.prioritizerOf(type), settings.sphere(), type));
  }

  @Override
  public boolean hasCloseTicks() {
    return false;
  }

  @Override
  public TickCost countWork(TickCost shared, int connections, long gatheredEntries) {
    return shared.withWork(
        scopes.values().stream().mapToLong(scope -> scope.checks).sum(), 0, gatheredEntries);
  }

  @Override
  public Decision decision(NetConnection connection, Actor actor) {
    return new IrisDecisions(this, connection).decision(actor);
  }

  @Override
  public Reason reason(NetConnection connection, Actor actor) {
    return new IrisDecisions(this, connection).reason(actor);
  }

  @Override
  public Presence presence(NetConnection connection, Actor actor) {
    return new IrisDecisions(this, connection).presence(actor);
  }

  /**
   * Hidden is what an exclusion holds, and what is not routed while an inclusion shows it only to
   * others.
   */
  @Override
  public boolean hides(Player player, Actor actor) {
    return groups.excluding(actor, viewerOf(player), world).isPresent()
        || (settings.filterOf(actor.type()) == Filter.NOT_ROUTED
            && !groups.includes(actor, viewerOf(player), world)
            && world.players().connected().stream()
                .anyMatch(other -> groups.includes(actor, viewerOf(other), world)));
  }

  @Override
  public String multicastObstacle(Actor actor, NetViewer viewer) {
    return "under Iris, a call never brings an actor into scope";
  }

  @Override
  public boolean multicastsOnOpenChannel(boolean reliable) {
    return true;
  }

  @Override
  public boolean dropsMulticastWhileClosing() {
    return false;
  }

  @Override
  public int rpcChannelLifetime(ActorClass type) {
    return 0;
  }

  @Override
  public void lint(SceneDryRun scene, LintReport report) {
    new IrisChecks(def, scene, report).run();
  }

  @Override
  public ReplicationSystem copy(World other) {
    IrisSystem copy =
        new IrisSystem(def, other, new NetObjects(objects, other), new Snapshots(snapshots, other));
    scopes.forEach((player, scope) -> copy.scopes.put(player, scope.copy()));
    return copy;
  }

  @Override
  public GraphDef def() {
    return def;
  }

  @Override
  public List<NodeDef> gatherers() {
    return lists.names.stream()
        .filter(name -> !name.equals(ConnectionView.TEAR_OFF_NODE))
        .map(
            name ->
                NodeDef.of(
                    name,
                    lists.names.indexOf(name) >= ScopeEntry.FIRST_INCLUSION ? "inclusion" : ""))
        .toList();
  }

  @Override
  public List<NodeDescription> describe() {
    Stream<NodeDescription> filters =
        Stream.of(Filter.values())
            .map(
                filter ->
                    NodeDescription.of(
                        nameOf(filter),
                        NodeDescription.listing("Actors", world.namesOf(objects.with(filter)))));
    return Stream.of(
            filters,
            settings.exclusions().stream().map(group -> describe(group, "Excludes")),
            settings.inclusions().stream().map(group -> describe(group, "Includes")),
            world.players().connected().stream().map(this::describe))
        .flatMap(each -> each)
        .toList();
  }

  @Override
  public Routing routing(Actor actor) {
    Filter filter = objects.filter(actor.id());
    return filter == null
        ? Routing.NOT_REPLICATING
        : filter == Filter.NOT_ROUTED
            ? Routing.NOT_ROUTED
            : new Routing(0, List.of(nameOf(filter)));
  }

  @Override
  public Vec recordedLocation(Actor actor) {
    return objects.place(actor.id());
  }

  @Override
  public boolean hasRecordedLocation(Actor actor) {
    return true;
  }

  @Override
  public double destructionDistance(Actor actor) {
    return 0;
  }

  @Override
  public boolean isStatic(Actor actor) {
    return actor.dormant();
  }

  @Override
  public boolean isLingering(ConnectionView connection, Actor actor) {
    ScopeEntry entry = entry(connection.player(), actor);
    return entry != null && entry.isLingering(world.tick());
  }

  @Override
  public int channelLifetime(ActorClass type) {
    return settings.framesBeforeCulling() + settings.hysteresis();
  }

  @Override
  public List<Integer> gatherCycles() {
    return List.of(1);
  }

  @Override
  public long cellMoves() {
    return objects.cells.moves;
  }

  @Override
  public Actor sendableState(Actor actor) {
    return snapshots.polled(actor);
  }

  @Override
  public List<Accumulator> accumulators(ConnectionView connection) {
    Scope scope = scopes.getOrDefault(connection.player().index(), new Scope());
    Stream<Accumulator> waiting =
        IntStream.range(0, scope.size())
            .mapToObj(scope::get)
            .filter(
                entry ->
                    entry.isInScope()
                        && Reason.fromByte(entry.result) == Reason.WAITING_FOR_PRIORITY)
            .map(entry -> new Accumulator(entry.actor, entry.accumulator, entry.priority, false));
    return Stream.concat(
            waiting,
            connection.candidates().stream()
                .map(
                    each ->
                        new Accumulator(
                            each.actor(),
                            each.score(),
                            each.distanceTerm(),
                            each.outcome() == Reason.SENT)))
        .toList();
  }

  @Override
  public Explainer explainer() {
    return new IrisExplainer(this);
  }

  NetViewer viewerOf(Player player) {
    return new NetViewer(player, new ChannelTable(), world);
  }

  private static NodeDescription describe(IrisDef.Group group, String verb) {
    return new NodeDescription(
        group.name(),
        NodeDescription.Kind.NODE,
        null,
        List.of(),
        List.of(verb + " when " + StringUtils.normalizeSpace(group.when())),
        List.of());
  }

  private NodeDescription describe(Player player) {
    Scope scope = scopes.getOrDefault(player.index(), new Scope());
    ActorIdList in = scope.parkedIds.copy();
    for (int i = 0; i < scope.size(); i++) {
      if (scope.get(i).isInScope()) {
        in.add(scope.get(i).actor);
      }
    }
    return NodeDescription.group(
        player.name(),
        NodeDescription.Kind.CONNECTION,
        List.of(NodeDescription.of("Scope", NodeDescription.listing("Actors", world.namesOf(in)))));
  }
}
