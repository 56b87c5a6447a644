package repscope.frame;

import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.ability.AbilityView;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.ProblemLog;
import repscope.model.world.WorldView;

/**
 * One tick, for reading: the server's actors, what each client has, and the decisions behind that.
 *
 * <p>A frame is a lazy view and copies nothing. Read it on its source's thread, before the source
 * moves on, and keep only immutable values. A source may reuse one object for consecutive ticks.
 */
public interface Frame {
  /** The scene that the run started from. */
  Scene scene();

  WorldView world();

  AbilityView abilities();

  ReplicationView replication();

  /** In the order in which they joined. */
  List<? extends ConnectionView> connections();

  /** The named client's connection, or null while it has none. */
  @Nullable ConnectionView connection(String client);

  /** The client's link settings, which it keeps while it is not connected. */
  LinkDef link(Player player);

  TickCost cost();

  /** The latest RPC events of the run, oldest first. */
  List<RpcEvent> recentRpcs();

  /** The RPC events of this tick. */
  List<RpcEvent> rpcs();

  /** What the client has of the actor. It does not change while the actor waits for its turn. */
  Presence presence(ConnectionView connection, Actor actor);

  /** The stage that decided what happened to the actor on this connection. */
  Reason reason(ConnectionView connection, Actor actor);

  /** The reason, with each node's decision and the figures behind it. */
  Decision decision(ConnectionView connection, Actor actor);

  /**
   * Tests whether the scene's own graph hides an actor from a client, also after the run has
   * swapped that graph for another.
   */
  BiPredicate<Player, Actor> hiddenByScene();

  /**
   * The header and messages of a packet. Their sizes add up to the packet's size.
   *
   * @param others the connection's packets, which may hold the other parts of a split message
   */
  List<PacketEntry> decode(SentPacket packet, List<SentPacket> others);

  /** An independent run that continues from this tick, or null if the source cannot make one. */
  @Nullable TrialRun copyForTrial();

  /** The tick; 0 is the scene as loaded. */
  default int tick() {
    return world().tick();
  }

  /** The graph in use in this tick. */
  default GraphDef graphDef() {
    return replication().def();
  }

  default ProblemLog problems() {
    return world().problems();
  }

  /** The presence by names. Either name may be unknown. */
  default Presence presence(String client, String actor) {
    ConnectionView connection = connection(client);
    Actor found = world().find(actor);
    return connection == null || found == null ? Presence.LACKS : presence(connection, found);
  }

  /** The reason by names. Either name may be unknown. */
  default Reason reason(String client, String actor) {
    ConnectionView connection = connection(client);
    Actor found = world().find(actor);
    if (connection == null) {
      return Reason.NOT_CONNECTED;
    }
    return found == null ? Reason.NOT_SPAWNED : reason(connection, found);
  }

  /**
   * Whether the frame has this kind of data. What it lacks is empty or 0, which must not be shown
   * as a fact.
   */
  default boolean has(FrameData data) {
    return true;
  }

  /** The tick of the frame before this one, or -1 for the first. A log may have gaps. */
  default int previousTick() {
    return tick() - 1;
  }

  /** The names of the abilities that run on the actor, oldest first. */
  default List<String> abilityNames(Actor actor) {
    return abilities().running(actor).stream().map(instance -> instance.def().name()).toList();
  }

  /** The phrase in the words of the system that runs. */
  default String say(Phrase phrase) {
    return replication().explainer().say(phrase);
  }
}
