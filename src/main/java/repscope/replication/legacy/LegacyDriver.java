package repscope.replication.legacy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDecision;
import repscope.frame.NodeDescription;
import repscope.frame.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.World;
import repscope.replication.ActorLocations;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.ReplicationSystem;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeContext;
import repscope.util.Names;

/** Unreal's loop without a graph: each actor that is due is tested against each connection. */
public final class LegacyDriver implements ReplicationSystem {
  /** The name under which its findings and its one list go. */
  public static final String NAME = "The legacy driver";

  private static final int LINGER_SECONDS = 5;
  private static final int STRIDE = 4;

  private final GraphDef def;
  private final World world;
  private final ActorLocations places;
  private final ActorIdList actors;

  /** For each id, the tick in which the actor was last taken, or 0. */
  private final IntArrayList takenAt;

  private final IntArrayList taken = new IntArrayList();

  /**
   * For each actor taken: x, y, z and its squared cull distance, packed so that the loop over them
   * is tight. A negative distance marks one for which distance is not the whole test.
   */
  private double[] spheres = {};

  private final List<IntArrayList> relevantByPlayer = new ArrayList<>();

  public LegacyDriver(GraphDef def, World world) {
    this(def, world, new ActorLocations(), new ActorIdList(), new IntArrayList());
  }

  private LegacyDriver(
      GraphDef def, World world, ActorLocations places, ActorIdList actors, IntArrayList takenAt) {
    this.def = def;
    this.world = world;
    this.places = places;
    this.actors = actors;
    this.takenAt = takenAt;
  }

  @Override
  public GraphDef def() {
    return def;
  }

  @Override
  public ActorLocations places() {
    return places;
  }

  /** How many actors this tick tests against each connection. */
  public int takenCount() {
    return taken.size();
  }

  @Override
  public void add(Actor actor) {
    places.enter(actor);
    actors.add(actor.id());
    while (takenAt.size() <= actor.id()) {
      takenAt.add(0);
    }
  }

  @Override
  public void remove(Actor actor) {
    actors.remove(actor.id());
  }

  @Override
  public void prepare(List<NetViewer> viewers) {
    places.refresh(world);
    taken.clear();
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
  public void gather(NetViewer viewer, GatheredLists out) {
    IntArrayList relevant = relevantByPlayer.get(viewer.player().index());
    relevant.clear();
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
    out.clear();
    out.topNode = NAME;
    if (!relevant.isEmpty()) {
      out.add(NAME, "Relevant", relevant.elements(), relevant.size()).ignoresCull = true;
    }
  }

  /** One relevancy check, by the actors' present places. */
  public boolean isRelevant(Actor actor, NetViewer viewer) {
    return objection(actor, viewer) == null;
  }

  @Override
  public List<NodeDecision> findings(Actor actor, NetViewer viewer) {
    Reason objection = objection(actor, viewer);
    Actor judge = judge(actor, viewer);
    String subject = judge == actor ? "it" : "its owner " + judge.name();
    NodeDecision finding;
    if (objection == Reason.LEVEL_NOT_LOADED) {
      finding =
          NodeDecision.levelNotLoaded(NAME, viewer.player().hasLevelOf(actor) ? judge : actor);
    } else if (objection == Reason.OTHER_OWNER) {
      finding =
          NodeDecision.withheld(
              NAME,
              judge.connection() == Actor.NONE ? Reason.AWAITING_OWNER : objection,
              "finds "
                  + subject
                  + " relevant only to its owner"
                  + (judge.connection() == Actor.NONE
                      ? ", and it has no owning connection"
                      : ", " + world.players().get(judge.connection()).name()));
    } else if (objection != null) {
      finding =
          NodeDecision.withheld(
              NAME,
              objection,
              "finds "
                  + subject
                  + " "
                  + Names.figure(judge.at().distance(viewer.at()))
                  + " away; the cull distance is "
                  + Names.figure(judge.type().cullDistance()));
    } else if (viewer.isDormant(actor.id())) {
      finding = NodeDecision.withheld(NAME, Reason.DORMANT, "finds it dormant on this connection");
    } else if (takenAt.getInt(actor.id()) != world.tick() || world.tick() == 0) {
      finding =
          NodeDecision.withheld(
              NAME,
              Reason.NOT_DUE,
              "did not take it in this tick; its period is " + actor.type().period());
    } else {
      finding = NodeDecision.returned(NAME, "finds " + subject + " relevant");
    }
    return List.of(finding.sparingCull(true));
  }

  @Override
  public int linger(ActorClass type) {
    return LINGER_SECONDS * world.tickRate();
  }

  @Override
  public List<NodeDescription> describe() {
    return List.of(
        GraphNode.plain(
            "Legacy driver (no graph)",
            new NodeContext(world, places, true).listing("World", actors)));
  }

  @Override
  public ReplicationSystem copy(World other) {
    return new LegacyDriver(def, other, places.copy(), actors.copy(), takenAt.clone());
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
    return actor.type().alwaysRelevant() || actor.connection() == viewer.player().index();
  }

  /** The actor whose relevancy decides: itself or, with {@code useOwnerRelevancy}, an owner. */
  private Actor judge(Actor actor, NetViewer viewer) {
    Actor at = actor;
    for (int hops = 0;
        hops < actors.size()
            && !isAlwaysFor(at, viewer)
            && at.type().useOwnerRelevancy()
            && at.relations().ownerActor() != Actor.NONE;
        hops++) {
      at = world.actor(at.relations().ownerActor());
    }
    return at;
  }

  private @Nullable Reason objection(Actor actor, NetViewer viewer) {
    if (!viewer.player().hasLevelOf(actor)) {
      return Reason.LEVEL_NOT_LOADED;
    }
    Actor judge = judge(actor, viewer);
    if (!viewer.player().hasLevelOf(judge)) {
      return Reason.LEVEL_NOT_LOADED;
    }
    if (isAlwaysFor(judge, viewer)) {
      return null;
    }
    if (judge.type().onlyRelevantToOwner()) {
      return Reason.OTHER_OWNER;
    }
    return judge.isWithinCullDistance(viewer.at()) ? null : Reason.DISTANCE_CULLED;
  }
}
