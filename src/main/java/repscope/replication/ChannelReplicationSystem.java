package repscope.replication;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.graph.GraphDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.ChannelRules;
import repscope.replication.channel.NetConnection;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.NetViewer;

/**
 * A system that gathers lists of actors for each connection, and leaves the rest of the turn to the
 * shared steps: filter, prioritise, send and close. It reads decisions back from those on demand.
 */
public abstract class ChannelReplicationSystem implements ReplicationSystem, ChannelRules {
  protected final World world;
  private final GraphDef def;
  private final ActorLocations locations;

  protected ChannelReplicationSystem(GraphDef def, World world, ActorLocations locations) {
    this.def = def;
    this.world = world;
    this.locations = locations;
    // An actor that was destroyed under an earlier system is never added, but may be asked about.
    locations.reserve(world.idLimit());
  }

  /** Replaces the connection's lists. Different connections may gather at the same time. */
  protected abstract void gather(NetConnection connection);

  /**
   * What each node that holds the actor did in this tick. Never empty. Details may be left out
   * unless they are wanted in words.
   */
  protected abstract List<NodeDecision> nodeDecisions(
      Actor actor, NetViewer viewer, boolean inWords);

  /** Whether the actor is still sent, although it is no longer relevant. */
  protected boolean lingers(Actor actor, NetViewer viewer) {
    return false;
  }

  /** Whether the gather has checked distances already, so that the filter does not. */
  protected abstract boolean cullsWhileGathering();

  @Override
  public GraphDef def() {
    return def;
  }

  @Override
  public ActorLocations locations() {
    return locations;
  }

  @Override
  public Vec recordedLocation(Actor actor) {
    return locations.of(actor.id());
  }

  @Override
  public boolean hasRecordedLocation(Actor actor) {
    return locations.isRecorded(actor.id());
  }

  @Override
  public boolean isStatic(Actor actor) {
    return locations.isPinned(actor.id());
  }

  @Override
  public boolean isLingering(ConnectionView connection, Actor actor) {
    return actor.alive() && lingers(actor, ((NetConnection) connection).viewer);
  }

  @Override
  public void takeTurn(NetConnection connection) {
    gather(connection);
    connection.gatherTornOff(cullsWhileGathering());
    connection.sendGathered(this);
    connection.fastPath.run(locations, def.fastPathRange(), def.fastPathBytes());
    connection.closer.run(this);
  }

  @Override
  public Decision decision(NetConnection connection, Actor actor) {
    int id = actor.id();
    ActorChannel channel = connection.channels.find(id);
    List<NodeDecision> nodes =
        actor.alive() ? decisionsOrParent(connection, actor, true) : List.of();
    Reason reason = reason(connection, actor);
    int lastSent = connection.channels.lastSent(id);
    boolean unculled = nodes.stream().anyMatch(NodeDecision::ignoresCull);
    boolean inRange =
        cullsWhileGathering()
            ? nodes.stream().anyMatch(node -> node.withheld() != Reason.DISTANCE_CULLED)
            : unculled || !connection.filter.isTooFar(id, locations);
    return new Decision(
        reason,
        nodes,
        Math.sqrt(locations.distanceSquared(id, connection.viewer)),
        unculled && !cullsWhileGathering() ? 0 : actor.type().cullDistance(),
        inRange,
        lastSent,
        connection.channelState(id),
        channel != null && channel.state == ChannelState.OPEN && !neverTimesOut(actor)
            ? channel.closeTick()
            : null,
        connection.isDormant(id),
        connection.candidateFor(id),
        reason == Reason.SENT && lastSent != world.tick(),
        channel != null && channel.periodAt == world.tick() && world.tick() > 0
            ? channel.period
            : connection.gathered.periodOf(id, actor.type().period()),
        isLingering(connection, actor),
        connection.fastPath.result(id));
  }

  @Override
  public Reason reason(NetConnection connection, Actor actor) {
    if (!actor.alive()) {
      return Reason.DESTROYED;
    }
    ActorChannel channel = connection.channels.find(actor.id());
    if (channel != null && channel.outcomeAt() == world.tick()) {
      return channel.outcome();
    }
    Reason farthest = Reason.NOT_ROUTED;
    for (NodeDecision node : decisionsOrParent(connection, actor, false)) {
      // Before the first tick a node would return the actor, but nothing has been gathered yet.
      farthest =
          farthest.farthest(Objects.requireNonNullElse(node.withheld(), Reason.NOT_ITS_TURN));
      if (node.withheld() == Reason.PARENT_NOT_SENT) {
        break;
      }
    }
    for (int i = 0; i < connection.gathered.count(); i++) {
      GatheredList list = connection.gathered.get(i);
      int index = list.indexOf(actor.id());
      if (index >= 0 && list.use() != GatheredList.Use.FAST_PATH) {
        farthest = farthest.farthest(list.filterResult(index));
      }
    }
    return farthest;
  }

  @Override
  public Presence presence(NetConnection connection, Actor actor) {
    ReplicaView replica = connection.client().replica(actor.id());
    if (replica == null) {
      return Presence.LACKS;
    }
    if (replica.tornOff()) {
      return Presence.TORN_OFF;
    }
    if (!actor.alive()) {
      return connection.channels.isGhost(actor.id()) ? Presence.GHOST : Presence.STALE;
    }
    if (replica.fromMap()) {
      return Presence.FROM_MAP;
    }
    if (connection.isDormant(actor.id())) {
      return Presence.DORMANT;
    }
    return isWanted(connection, actor) ? Presence.HAS : Presence.STALE;
  }

  /** The nodes' decisions, including those about an actor that no node holds. */
  private List<NodeDecision> decisions(NetConnection connection, Actor actor, boolean inWords) {
    if (actor.replicates()) {
      return nodeDecisions(actor, connection.viewer, inWords);
    }
    if (!actor.tornOff()) {
      return List.of(
          NodeDecision.withheld(
              "", Reason.INITIALLY_DORMANT, "it is initially dormant, and has not been flushed"));
    }
    if (!connection.isTearingOff(actor.id()) || !connection.player().hasLevelOf(actor)) {
      return List.of(
          NodeDecision.withheld(
              "", Reason.TORN_OFF, "it was torn off in tick " + actor.tornOffAt()));
    }
    return List.of(
        NodeDecision.returned(ConnectionView.TEAR_OFF_NODE, "returns it until its last send")
            .ignoringCull(cullsWhileGathering())
            .labelled("the tear-off node"));
  }

  /** Whether the actor is wanted for itself, or through the actors that it depends on. */
  private boolean isWanted(NetConnection connection, Actor actor) {
    List<Integer> walked = new ArrayList<>();
    Actor at = actor;
    Boolean wanted = null;
    while (wanted == null) {
      int parent = at.relations().parent();
      if (isWantedItself(connection, at)) {
        wanted = true;
      } else if (parent == Actor.NONE
          || !at.alive()
          || !at.replicates()
          || !sendsDependents()
          || walked.size() > world.livingCount()
          || !connection.player().hasLevelOf(at)
          || connection.isDormant(parent)) {
        wanted = false;
      } else {
        walked.add(at.id());
        wanted = connection.wantedDependents.get(parent);
        at = world.actor(parent);
      }
    }
    for (Integer id : walked) {
      connection.wantedDependents.put(id, wanted);
    }
    return wanted;
  }

  /** Whether the actor is a candidate, or only waits for its period or its turn. */
  private boolean isWantedItself(NetConnection connection, Actor actor) {
    if (!actor.alive()) {
      return false;
    }
    ActorChannel channel = connection.channels.find(actor.id());
    if (channel != null && channel.lastCandidate() == world.tick()) {
      return true;
    }
    boolean near = !connection.filter.isTooFar(actor.id(), locations);
    for (NodeDecision node : decisions(connection, actor, false)) {
      if ((near || node.ignoresCull())
          && (node.withheld() == null || node.withheld().isWaiting())) {
        return true;
      }
    }
    return false;
  }

  /** An actor that has nodes and a parent counts as a dependent where only the parent brings it. */
  private List<NodeDecision> decisionsOrParent(
      NetConnection connection, Actor actor, boolean inWords) {
    List<NodeDecision> own = decisions(connection, actor, inWords);
    if (actor.relations().parent() != Actor.NONE
        && own.get(0).withheld() != Reason.PARENT_NOT_SENT
        && !isWantedItself(connection, actor)
        && isWanted(connection, actor)) {
      String clause =
          "its own nodes do not bring it here, but it depends on " + actor.def().dependsOn();
      return Stream.concat(
              Stream.of(NodeDecision.withheld("", Reason.PARENT_NOT_SENT, clause)), own.stream())
          .toList();
    }
    return own;
  }
}
