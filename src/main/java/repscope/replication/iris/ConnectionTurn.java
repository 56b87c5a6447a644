package repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Reason;
import repscope.model.graph.IrisDef.Prioritizer;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.net.link.PacketWriter;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.NetConnection;

/** The prioritise and send steps for one connection in one tick. */
final class ConnectionTurn {
  private static final int MOST_PACKETS = 3;

  /** More than the bytes of a message that ends an actor. */
  private static final int CLOSE_BYTES = 8;

  private static final byte CANDIDATE = Reason.SENT.toByte();
  private static final byte DORMANT = Reason.DORMANT.toByte();
  private static final byte WAITING = Reason.WAITING_FOR_PRIORITY.toByte();

  /**
   * @param first whether it is the connection's own controller or a view target
   */
  private record Ready(ScopeEntry entry, boolean first) {}

  private static final Comparator<Ready> ORDER =
      (a, b) ->
          a.first != b.first
              ? Boolean.compare(b.first, a.first)
              : a.entry.accumulator != b.entry.accumulator
                  ? Float.compare(b.entry.accumulator, a.entry.accumulator)
                  : Integer.compare(a.entry.actor, b.entry.actor);
  private final IrisSystem iris;
  private final World world;
  private final NetConnection connection;
  private final Scope scope;
  private final RpcQueue rpcs;
  private final List<Ready> ready = new ArrayList<>();
  private final List<ScopeEntry> limited = new ArrayList<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private boolean full;

  ConnectionTurn(IrisSystem iris, NetConnection connection, Scope scope) {
    this.iris = iris;
    world = iris.world;
    this.connection = connection;
    this.scope = scope;

    rpcs = new RpcQueue(world, connection);
    full = connection.link.isSpent(0);
  }

  void run() {
    rpcs.dropOutOfScope(
        scope, actor -> new IrisDecisions(iris, connection).whyOut(actor, true).clause());
    findUnsent();
    rpcs.actors().forEach(scope::findToChange);
    scope.settle();
    connection.closer.tellOfGhosts(actor -> 0);
    for (int i = 0; i < scope.size(); i++) {
      ScopeEntry entry = scope.get(i);
      if (entry.isInScope()) {
        prioritise(entry);
      } else {
        leave(entry);
      }
    }
    pickLimited();
    ready.sort(ORDER);
    connection.channels.slots.preload(ready.size());
    ready.forEach(this::sendWithDependents);
    connection.closer.closeTornOff();
    rpcs.finish(true);
    connection.ownRanking = candidates;
    if (scope.restingRanges.lasted && iris.groups.exclusions.isEmpty()) {
      scope.parkIf(this::isSettled);
    }
  }

  /** Finds what must be sent again although its snapshot has not changed. */
  private void findUnsent() {
    connection
        .channels
        .lost
        .intStream()
        .distinct()
        .forEach(
            id -> {
              ScopeEntry entry = scope.findToChange(id);
              if (entry != null) {
                entry.sentVersion = ScopeEntry.UNSENT;
                entry.accumulator += 1;
              }
            });
    // The client unloaded a level, and may have loaded it again.
    for (int id : connection.closed()) {
      ScopeEntry entry = scope.findToChange(id);
      if (entry != null) {
        entry.wasInScope = false;
      }
    }
    Player player = connection.player();
    if (scope.relationsRevision != world.relationsRevision()
        || !scope.netGroups.equals(player.netGroups())) {
      scope.relationsRevision = world.relationsRevision();
      scope.netGroups = player.netGroups();
      for (int slot = 0; slot < connection.channels.count(); slot++) {
        ActorChannel channel = connection.channels.at(slot);
        ScopeEntry entry =
            channel.wasSentOnOtherTerms(world.actor(channel.actor), player)
                ? scope.findToChange(channel.actor)
                : null;
        if (entry != null) {
          entry.sentVersion = ScopeEntry.UNSENT;
        }
      }
    }
  }

  /**
   * Whether the next ticks will do nothing with the entry, until its actor is flushed or leaves the
   * range.
   */
  private boolean isSettled(ScopeEntry entry) {
    return entry.staysInRange
        && entry.via == ScopeEntry.SPATIAL
        && entry.result == DORMANT
        && entry.includedAt != world.tick()
        && world.actor(entry.actor).def().dependsOn() == null;
  }

  private void leave(ScopeEntry entry) {
    entry.wasInScope = false;
    if (entry.held && hasRoom(() -> CLOSE_BYTES + rpcs.sizeOf(entry.actor))) {
      Actor actor = world.actor(entry.actor);
      rpcs.end(actor, true, "left the scope");
      connection.closer.release(actor);
      entry.held = false;
    }
  }

  private void prioritise(ScopeEntry entry) {
    int id = entry.actor;
    if (!entry.wasInScope || entry.via == ScopeEntry.TEAR_OFF) {
      entry.wasInScope = true;
      entry.sentVersion = ScopeEntry.UNSENT;
      entry.accumulator = 1;
    }
    if (!hasUnsent(entry)) {
      entry.result = iris.snapshots.whyIdle(id).toByte();
      return;
    }
    Prioritizer prioritizer = iris.objects.prioritizer(id);
    entry.priority =
        Priorities.of(
            prioritizer,
            iris.settings.sphere(),
            world.type(id),
            isOwned(id),
            iris.objects.place(id),
            connection.viewer);
    if (prioritizer == Prioritizer.COUNT_LIMITER && entry.priority == 0) {
      limited.add(entry);
    } else {
      accumulate(entry);
    }
  }

  private void pickLimited() {
    limited.sort(Comparator.comparingInt(entry -> entry.pickedAt));
    for (int i = 0; i < limited.size(); i++) {
      ScopeEntry entry = limited.get(i);
      if (i < Priorities.PICKED_PER_TICK) {
        entry.priority = 1;
        entry.pickedAt = world.tick();
      }
      accumulate(entry);
    }
  }

  private void accumulate(ScopeEntry entry) {
    entry.accumulator += entry.priority;
    entry.result = WAITING;
    boolean first =
        connection.viewer.isViewTarget(entry.actor)
            || (isOwned(entry.actor) && world.type(entry.actor).controller());
    if (first || entry.accumulator >= 1) {
      ready.add(new Ready(entry, first));
    }
  }

  private boolean isOwned(int id) {
    return !world.table().isPlain(id)
        && world.actor(id).connection() == connection.player().index();
  }

  private boolean hasUnsent(ScopeEntry entry) {
    return entry.sentVersion != iris.snapshots.version(entry.actor) || rpcs.has(entry.actor);
  }

  private void sendWithDependents(Ready root) {
    if (root.entry.result == CANDIDATE
        || !send(root.entry, root.first)
        || !iris.objects.parents.contains(root.entry.actor)) {
      return;
    }
    IntSet seen = new IntOpenHashSet();
    for (IntArrayList open = IntArrayList.of(root.entry.actor); !open.isEmpty(); ) {
      int id = open.popInt();
      ScopeEntry entry = scope.find(id);
      if (entry != null
          && entry.isInScope()
          && seen.add(id)
          && (entry == root.entry
              || (entry.result != CANDIDATE && (!hasUnsent(entry) || send(entry, false))))) {
        List<Integer> dependents = world.actor(id).relations().dependents();
        for (int i = dependents.size() - 1; i >= 0; i--) {
          open.add((int) dependents.get(i));
        }
      }
    }
  }

  private boolean send(ScopeEntry entry, boolean first) {
    int id = entry.actor;
    int waited = world.tick() - connection.channels.lastSent(id);
    float accumulator = entry.accumulator;
    Reason outcome = Reason.SENT;
    if (!hasRoom(() -> connection.sender.sizeOf(iris.snapshots.of(id)) + rpcs.sizeOf(id))) {
      connection.sender.starve(id);
      outcome = Reason.STARVED;
    } else if (write(entry)) {
      entry.accumulator = 0;
      entry.held = true;
    } else {
      outcome = Reason.CLOSING;
    }
    entry.result = CANDIDATE;
    candidates.add(
        new Candidate(
            id, candidates.size() + 1, accumulator, outcome, first, waited, entry.priority, 0));
    return outcome == Reason.SENT;
  }

  /** Writes the actor's snapshot and its calls. Returns false if its channel is closing. */
  private boolean write(ScopeEntry entry) {
    int id = entry.actor;
    if (!rpcs.has(id) && connection.sender.trySendPlace(iris.snapshots.rows, id)) {
      entry.sentVersion = iris.snapshots.version(id);
      return true;
    }
    Actor snapshot = iris.snapshots.of(id);
    if (!connection.sender.sendSnapshot(snapshot)) {
      return false;
    }
    rpcs.send(snapshot);
    entry.sentVersion = snapshot.version();
    return true;
  }

  /**
   * Whether a message may be written. Once one may not, none may. No new packet starts while the
   * link is in debt.
   */
  private boolean hasRoom(IntSupplier size) {
    PacketWriter packets = connection.packetWriter;
    full =
        full
            || ((packets.packets() >= MOST_PACKETS || connection.link.isSpent(packets.bytes()))
                && !packets.hasRoomFor(size.getAsInt()));
    return !full;
  }
}
