package repscope.replication;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.ReplicationView;
import repscope.frame.TickCost;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.channel.NetConnection;
import repscope.replication.gather.NetViewer;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;

/**
 * Decides what each connection is sent, and says why. Code outside a system's own package uses only
 * this interface, and never asks which system runs.
 */
public interface ReplicationSystem extends ReplicationView {
  /**
   * Adds an actor that has spawned. One that does not {@link Actor#replicates replicate} goes in no
   * list.
   */
  void add(Actor actor);

  void remove(Actor actor);

  /** Called after {@code setActor} changed the actor's definition from this one. */
  void redefined(Actor actor, ActorDef before);

  /** Throws a {@link CommandException} if an actor cannot be given this route. */
  void checkRoute(RouteDef route);

  /** Called after the actor became dormant or woke. */
  default void dormancyChanged(Actor actor) {}

  /** Called after a client disconnected. */
  default void disconnected(Player player) {}

  /** Runs once per tick before any connection's turn, and once at tick 0 with no viewers. */
  void prepare(List<NetViewer> viewers);

  /** One connection's whole turn. Different connections may take their turns at the same time. */
  void takeTurn(NetConnection connection);

  /** Adds the system's own counts of work to those that all systems share. */
  TickCost countWork(TickCost shared, int connections, long gatheredEntries);

  Decision decision(NetConnection connection, Actor actor);

  Reason reason(NetConnection connection, Actor actor);

  Presence presence(NetConnection connection, Actor actor);

  /** Whether the system withholds the actor from the client in order to keep it secret. */
  boolean hides(Player player, Actor actor);

  /** Why a multicast does not open a channel to this viewer, as a clause; null if it does. */
  @Nullable String multicastObstacle(Actor actor, NetViewer viewer);

  /** Whether a multicast goes on an open channel even if it has an obstacle. */
  boolean multicastsOnOpenChannel(boolean reliable);

  /** Whether a multicast on a closing channel is dropped. If not, it waits. */
  boolean dropsMulticastWhileClosing();

  /** How many ticks a channel stays open after an RPC opened it. */
  int rpcChannelLifetime(ActorClass type);

  /** Reports the traps that only this system has. It is called on a system with no actors. */
  void lint(SceneDryRun scene, LintReport report);

  /** A copy that works on a copy of this system's world. */
  ReplicationSystem copy(World world);

  /** Runs once per tick after every connection's turn. */
  default void finish() {}

  /** Called after a flush, a forced update or a change of dormancy. */
  default void flushed(Actor actor) {}

  /**
   * Whether RPCs wait in {@link NetConnection#waitingRpcs} for the connection's turn, instead of
   * leaving when they are called.
   */
  default boolean queuesRpcs() {
    return false;
  }

  /** The last chance to send something of an actor that has just been destroyed. */
  default void beforeDestroy(NetConnection connection, Actor actor) {}

  /** Whether a channel stays open only until its close tick. */
  default boolean hasCloseTicks() {
    return true;
  }

  /**
   * Whether dormancy closes an actor's channels. If not, any RPC flushes a dormant actor, and its
   * tear-off is sent.
   */
  default boolean closesDormantChannels() {
    return true;
  }

  /** The most ticks that a torn-off actor's last send waits on an idle link. */
  default int longestLastSendWait(ActorClass type) {
    return type.period();
  }

  /** The most ticks that an unreliable multicast waits on an idle link. */
  default int longestRpcWait(ActorClass type) {
    return type.period();
  }
}
