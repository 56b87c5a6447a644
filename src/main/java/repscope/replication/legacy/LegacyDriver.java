package repscope.replication.legacy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Explainer;
import repscope.frame.HidingScope;
import repscope.frame.NodeDescription;
import repscope.frame.TickCost;
import repscope.frame.advice.LintCode;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.ChannelReplicationSystem;
import repscope.replication.ReplicationSystem;
import repscope.replication.ReplicationSystemType;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.NetConnection;
import repscope.replication.channel.PriorityRule;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.CommandException;
import repscope.util.Names;

/** Unreal's loop without a graph: each actor that is due is tested against each connection. */
public final class LegacyDriver extends ChannelReplicationSystem {
  public static final ReplicationSystemType TYPE =
      new ReplicationSystemType() {
        @Override
        public ReplicationSystem create(GraphDef def, World world) {
          return new LegacyDriver(
              def, world, new ActorLocations(), new ActorIdList(), new IntArrayList());
        }

        @Override
        public HidingScope hidingScope(GraphDef def) {
          return HidingScope.NONE;
        }

        @Override
        public String noNodesNote() {
          return "The legacy driver has no nodes and no routes.";
        }
      };

  /** Used as the node's name in decisions and in the one gathered list. */
  private static final String NAME = "The legacy driver";

  private static final Routing ROUTING = new Routing(0, List.of(NAME));

  private static final int RELEVANT_TIMEOUT_SECONDS = 5;
  private static final int STRIDE = 4;

  /** A chain of owners up to this long is walked each time. */
  private static final int SHORT_CHAIN = 8;

  private final ActorIdList actors;

  /** For each id, the last tick in which the actor was due and was considered, or 0. */
  private final IntArrayList takenAt;

  private final IntArrayList taken = new IntArrayList();

  /**
   * For each considered actor: x, y, z and its squared cull distance, packed for a fast loop. A
   * negative distance means that the actor needs the full relevancy check.
   */
  private double[] spheres = {};

  private final List<IntArrayList> relevantByPlayer = new ArrayList<>();

  /**
   * By player index, the deciders that long chains of owners led to in the tick {@link
   * #preparedAt}.
   */
  private final Map<Integer, Map<Actor, Actor>> deciders = new ConcurrentHashMap<>();

  private int preparedAt = -1;

  private final PriorityRule priority;

  private LegacyDriver(
      GraphDef def,
      World world,
      ActorLocations locations,
      ActorIdList actors,
      IntArrayList takenAt) {
    super(def, world, locations);
    this.actors = actors;
    this.takenAt = takenAt;
    priority = new LegacyPriority(world);
  }

  @Override
  public void add(Actor actor) {
    locations().enter(actor);
    locations().track(actor);
    if (actor.replicates()) {
      actors.add(actor.id());
    }
    while (takenAt.size() <= actor.id()) {
      takenAt.add(0);
    }
  }

  @Override
  public void remove(Actor actor) {
    actors.remove(actor.id());
  }

  @Override
  public void redefined(Actor actor, ActorDef before) {
    locations().update(actor);
  }

  @Override
  public void checkRoute(RouteDef route) {
    throw new CommandException("the legacy driver has no nodes and no routes");
  }

  @Override
  public void prepare(List<NetViewer> viewers) {
    locations().refresh(world);
    taken.clear();
    deciders.clear();
    preparedAt = world.tick();
    if (spheres.length < actors.size() * STRIDE) {
      spheres = new double[(actors.size() + 16) * STRIDE];
    }
    for (int i = 0; i < actors.size() && world.tick() > 0; i++) {
      Actor actor = world.actor(actors.get(i));
      if (isDue(actor) && !isDormantOnAll(actor, viewers)) {
        take(actor);
      }
    }
    for (NetViewer viewer : viewers) {
      while (relevantByPlayer.size() <= viewer.player().index()) {
        relevantByPlayer.add(new IntArrayList());
      }
    }
  }

  @Override
  protected void gather(NetConnection connection) {
    NetViewer viewer = connection.viewer;
    GatheredLists out = connection.gathered;
    IntArrayList relevant = relevantByPlayer.get(viewer.player().index());
    relevant.clear();
    if (viewer.isSingle()) {
      findRelevant(viewer, relevant);
    } else {
      taken.intStream().filter(id -> isRelevant(world.actor(id), viewer)).forEach(relevant::add);
    }
    out.clear();
    out.topNode = NAME;
    if (!relevant.isEmpty()) {
      out.add(NAME, "Relevant", relevant.elements(), relevant.size()).skipsDistanceCheck = true;
    }
    int[] lingering = findLingering(connection, relevant);
    if (lingering.length > 0) {
      out.add(NAME, "Recently relevant", lingering, lingering.length).skipsDistanceCheck = true;
    }
  }

  /** The relevancy checks for a single viewer, most of them from the packed spheres. */
  private void findRelevant(NetViewer viewer, IntArrayList relevant) {
    double x = viewer.at().x();
    double y = viewer.at().y();
    double z = viewer.at().z();
    double[] packed = spheres;
    for (int i = 0, count = taken.size(); i < count; i++) {
      double dx = packed[i * STRIDE] - x;
      double dy = packed[i * STRIDE + 1] - y;
      double dz = packed[i * STRIDE + 2] - z;
      double reach = packed[i * STRIDE + 3];
      if (dx * dx + dy * dy + dz * dz <= reach
          || (reach < 0 && isRelevant(world.actor(taken.getInt(i)), viewer))) {
        relevant.add(taken.getInt(i));
      }
    }
  }

  /** The due actors that are out of range, but whose channel has not timed out. */
  private int[] findLingering(NetConnection connection, IntArrayList relevant) {
    IntArrayList found = new IntArrayList(0);
    for (int slot = 0; slot < connection.channels.count(); slot++) {
      ActorChannel channel = connection.channels.at(slot);
      if (channel.actor < takenAt.size()
          && takenAt.getInt(channel.actor) == world.tick()
          && Arrays.binarySearch(relevant.elements(), 0, relevant.size(), channel.actor) < 0
          && lingers(world.actor(channel.actor), connection.viewer)) {
        channel.setLingersAt(world.tick());
        found.add(channel.actor);
      }
    }
    found.sort(null);
    return found.toIntArray();
  }

  @Override
  protected boolean lingers(Actor actor, NetViewer viewer) {
    return actor.replicates()
        && viewer.state().closeTick(actor.id()) > world.tick()
        && whyIrrelevant(actor, viewer) == Reason.DISTANCE_CULLED;
  }

  /** One relevancy check, using true locations. Unreal's {@code IsNetRelevantFor}. */
  private boolean isRelevant(Actor actor, NetViewer viewer) {
    return whyIrrelevant(actor, viewer) == null;
  }

  @Override
  protected List<NodeDecision> nodeDecisions(Actor actor, NetViewer viewer, boolean inWords) {
    Reason whyIrrelevant = whyIrrelevant(actor, viewer);
    Actor decider = decider(actor, viewer);
    String subject = decider == actor ? "it" : "its owner " + decider.name();
    NodeDecision decision;
    if (whyIrrelevant == Reason.LEVEL_NOT_LOADED) {
      decision =
          NodeDecision.levelNotLoaded(NAME, viewer.player().hasLevelOf(actor) ? decider : actor);
    } else if (whyIrrelevant == Reason.OTHER_OWNER) {
      decision =
          NodeDecision.withheld(
              NAME,
              decider.connection() == Actor.NONE ? Reason.AWAITING_OWNER : whyIrrelevant,
              "finds "
                  + subject
                  + " relevant only to its owner"
                  + (decider.connection() == Actor.NONE
                      ? ", and it has no owning connection"
                      : ", " + world.players().get(decider.connection()).name()));
    } else if (whyIrrelevant != null && !lingers(actor, viewer)) {
      decision =
          NodeDecision.withheld(
              NAME, whyIrrelevant, "finds " + subject + " " + range(decider, viewer));
    } else if (viewer.state().wasDormantAtGather(actor.id(), world.tick())) {
      decision = NodeDecision.withheld(NAME, Reason.DORMANT, "finds it dormant on this connection");
    } else if (takenAt.getInt(actor.id()) != world.tick() || world.tick() == 0) {
      decision =
          NodeDecision.withheld(
              NAME,
              Reason.NOT_DUE,
              "did not take it in this tick; its period is " + actor.type().period());
    } else if (whyIrrelevant != null) {
      decision =
          NodeDecision.returned(
              NAME,
              "finds "
                  + subject
                  + " "
                  + range(decider, viewer)
                  + ". It still sends it until tick "
                  + (viewer.state().closeTick(actor.id()) - 1));
    } else {
      decision = NodeDecision.returned(NAME, "finds " + subject + " relevant");
    }
    return List.of(decision.ignoringCull(true).labelled("the legacy driver"));
  }

  @Override
  public PriorityRule priorityRule() {
    return priority;
  }

  @Override
  public boolean alwaysSendsFirst() {
    return false;
  }

  @Override
  public double destructionDistance(Actor actor) {
    return 0;
  }

  @Override
  public boolean multicastsOnOpenChannel(boolean reliable) {
    return reliable;
  }

  @Override
  public int channelLifetime(ActorClass type) {
    return RELEVANT_TIMEOUT_SECONDS * world.tickRate();
  }

  @Override
  public int rpcChannelLifetime(ActorClass type) {
    return channelLifetime(type);
  }

  @Override
  public boolean neverTimesOut(Actor actor) {
    return actor.def().placed();
  }

  /** An actor whose period is longer than the timeout is still relevant between its turns. */
  @Override
  public boolean keepsOpen(Actor actor, NetViewer viewer) {
    return actor.type().period() > channelLifetime(actor.type()) && isRelevant(actor, viewer);
  }

  /** It keeps one timer per actor for all connections, which {@link #prepare} checks. */
  @Override
  public boolean checksPeriodPerConnection() {
    return false;
  }

  @Override
  public boolean sendsDependents() {
    return false;
  }

  @Override
  protected boolean cullsWhileGathering() {
    return true;
  }

  @Override
  public @Nullable String multicastObstacle(Actor actor, NetViewer viewer) {
    return isRelevant(actor, viewer) ? null : "the actor was not relevant";
  }

  @Override
  public boolean dropsMulticastWhileClosing() {
    return false;
  }

  @Override
  public boolean hides(Player player, Actor actor) {
    return false;
  }

  @Override
  public TickCost countWork(TickCost shared, int connections, long gatheredEntries) {
    return shared.withWork((long) taken.size() * connections, 0, 0);
  }

  @Override
  public int[] checked() {
    return taken.toIntArray();
  }

  @Override
  public List<NodeDef> gatherers() {
    return List.of(NodeDef.of(NAME, ""));
  }

  @Override
  public Routing routing(Actor actor) {
    return actor.replicates() ? ROUTING : Routing.NOT_REPLICATING;
  }

  @Override
  public List<Integer> gatherCycles() {
    Stream<ActorClass> ofActors =
        world.actors().stream().filter(actor -> actor.def().updateHz() != null).map(Actor::type);
    return Stream.concat(
            world.classes().all().stream().map(ActorClass::period),
            ofActors.map(ActorClass::period).distinct())
        .toList();
  }

  @Override
  public Explainer explainer() {
    return new LegacyExplainer(world);
  }

  @Override
  public void lint(SceneDryRun scene, LintReport report) {
    new LegacyFollowerRanges(scene.world).check(scene, report);
    for (LintActor actor : scene.actors) {
      ActorClass type = actor.type();
      if (type.onlyRelevantToOwner()
          && !type.alwaysRelevant()
          && actor.client == null
          && !(type.useOwnerRelevancy() && actor.owned)) {
        report.noOwner(actor, "it is onlyRelevantToOwner");
      } else if (isNeverInRange(actor.actor)
          && !type.onlyRelevantToOwner()
          && !type.alwaysRelevant()
          && !usesOwnerRelevancy(actor.actor)
          && !(type.useOwnerRelevancy() && actor.owned)) {
        report
            .about(
                LintCode.ZERO_CULL_UNDER_LEGACY,
                actor.actor,
                "",
                scene.pointers.cullDistance(actor, actor.pointer))
            .says(
                "%s has cull distance 0, which the legacy driver takes as never in range. It is sent only to a client that owns it or views from it.",
                actor.name())
            .advises(
                "Make %s alwaysRelevant, or give %s a cull distance.",
                type.name(), actor.cullDistanceAt != null ? actor.name() : "it")
            .by(actor, ClassSettings.ALWAYS_RELEVANT, true);
      }
    }
  }

  @Override
  public List<NodeDescription> describe() {
    return List.of(
        NodeDescription.of(
            "Legacy driver (no graph)", NodeDescription.listing("World", world.namesOf(actors))));
  }

  @Override
  public ReplicationSystem copy(World other) {
    return new LegacyDriver(def(), other, locations().copy(), actors.copy(), takenAt.clone());
  }

  private boolean isDue(Actor actor) {
    int last = takenAt.getInt(actor.id());
    return last == 0 || world.tick() - last >= actor.type().period() || actor.forcedAt() > last;
  }

  private static boolean isDormantOnAll(Actor actor, List<NetViewer> viewers) {
    if (!actor.dormant()) {
      return false;
    }
    for (NetViewer viewer : viewers) {
      if (!viewer.isDormant(actor.id())) {
        return false;
      }
    }
    return true;
  }

  private void take(Actor actor) {
    double cull = actor.type().cullDistance();
    boolean plain = cull > 0 && !actor.relations().owned() && actor.def().level() == null;
    int at = taken.size() * STRIDE;
    spheres[at] = actor.x();
    spheres[at + 1] = actor.y();
    spheres[at + 2] = actor.z();
    spheres[at + 3] = plain ? cull * cull : -1;
    taken.add(actor.id());
    takenAt.set(actor.id(), world.tick());
  }

  private static boolean isAlwaysFor(Actor actor, NetViewer viewer) {
    return actor.type().alwaysRelevant()
        || actor.connection() == viewer.player().index()
        || viewer.isViewTarget(actor.id());
  }

  /** The actor whose relevancy decides: itself or an owner. */
  private Actor decider(Actor actor, NetViewer viewer) {
    Actor at = actor;
    for (int hops = 0;
        hops < actors.size() && !isAlwaysFor(at, viewer) && usesOwnerRelevancy(at);
        hops++) {
      if (hops == SHORT_CHAIN && preparedAt == world.tick()) {
        return farDecider(at, viewer);
      }
      at = world.actor(at.relations().ownerActor());
    }
    return at;
  }

  /**
   * The same, but a chain is walked once in a tick. In a cycle, one of its actors decides for all.
   */
  private Actor farDecider(Actor first, NetViewer viewer) {
    Map<Actor, Actor> known =
        deciders.computeIfAbsent(viewer.player().index(), index -> new ConcurrentHashMap<>());
    List<Actor> walked = new ArrayList<>();
    Actor at = first;
    while (!known.containsKey(at)
        && walked.size() < actors.size()
        && !isAlwaysFor(at, viewer)
        && usesOwnerRelevancy(at)) {
      walked.add(at);
      at = world.actor(at.relations().ownerActor());
    }
    Actor decider = known.getOrDefault(at, at);
    walked.forEach(actor -> known.put(actor, decider));
    return decider;
  }

  private @Nullable Reason whyIrrelevant(Actor actor, NetViewer viewer) {
    if (!viewer.player().hasLevelOf(actor)) {
      return Reason.LEVEL_NOT_LOADED;
    }
    Actor decider = decider(actor, viewer);
    if (!viewer.player().hasLevelOf(decider)) {
      return Reason.LEVEL_NOT_LOADED;
    }
    if (isAlwaysFor(decider, viewer)) {
      return null;
    }
    if (decider.type().onlyRelevantToOwner()) {
      return Reason.OTHER_OWNER;
    }
    return isNeverInRange(decider)
            || !decider.isWithinCullDistance(viewer.nearest(decider.at()).at())
        ? Reason.DISTANCE_CULLED
        : null;
  }

  /** Whether the actor has an owner, and either its class says so or it follows that owner. */
  static boolean usesOwnerRelevancy(Actor actor) {
    return actor.relations().ownerActor() != Actor.NONE
        && (actor.type().useOwnerRelevancy()
            || (!actor.type().onlyRelevantToOwner()
                && Names.same(actor.def().follows(), actor.ownerName())));
  }

  private boolean isNeverInRange(Actor actor) {
    return actor.type().cullDistance() == 0 && world.sceneVersion() > FormatLimits.FIRST_VERSION;
  }

  private String range(Actor actor, NetViewer viewer) {
    return Names.figure(actor.at().distance(viewer.nearest(actor.at()).at()))
        + " away"
        + FigureText.from(viewer.viewpoints(), viewer.player(), world)
        + "; the cull distance is "
        + Names.figure(actor.type().cullDistance())
        + (isNeverInRange(actor) ? ", which is never in range" : "");
  }
}
