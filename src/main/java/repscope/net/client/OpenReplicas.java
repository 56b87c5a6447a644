package repscope.net.client;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.util.SlotIndex;

/**
 * A client's replicas whose channel is open. Most messages are moves, so all locations are kept in
 * one array and a move touches no replica.
 */
final class OpenReplicas {
  /** A row is x, y, z, and the stamp that keeps an older packet from overwriting them. */
  private static final int ROW = 4;

  private final SlotIndex slots = new SlotIndex();
  private final List<@Nullable Replica> replicas = new ArrayList<>();
  private final IntArrayList free = new IntArrayList();
  private int[] rows = {};

  /** Prepares for this many calls of {@link #slotOf}. */
  void preload(int lookups) {
    slots.preload(lookups);
  }

  /** The actor's slot, or -1. */
  int slotOf(int actor) {
    return slots.get(actor);
  }

  @Nullable Replica get(int actor) {
    int slot = slotOf(actor);
    return slot < 0 ? null : replicas.get(slot);
  }

  void forEach(Consumer<Replica> visitor) {
    for (Replica replica : replicas) {
      if (replica != null) {
        visitor.accept(replica);
      }
    }
  }

  void add(Replica replica) {
    close(replica.id());
    if (free.isEmpty()) {
      free.add(replicas.size());
      replicas.add(null);
    }
    int slot = free.popInt();
    if (slot * ROW == rows.length) {
      rows = Arrays.copyOf(rows, (slot + (slot >> 2) + 4) * ROW);
    }
    replicas.set(slot, replica);
    slots.put(replica.id(), slot);
    replica.openIn(this, slot);
  }

  /** Removes the actor's replica, if it is here. The replica keeps its current location. */
  void close(int actor) {
    int slot = slots.remove(actor);
    Replica replica = slot < 0 ? null : replicas.set(slot, null);
    if (replica != null) {
      replica.close();
      free.add(slot);
    }
  }

  int read(int slot, int column) {
    return rows[slot * ROW + column];
  }

  void write(int slot, int x, int y, int z, int stamp) {
    rows[slot * ROW] = x;
    rows[slot * ROW + 1] = y;
    rows[slot * ROW + 2] = z;
    rows[slot * ROW + 3] = stamp;
  }

  /** Writes the location, unless a newer one is stored. */
  void move(int slot, int x, int y, int z, int stamp) {
    if (stamp >= rows[slot * ROW + 3]) {
      write(slot, x, y, z, stamp);
    }
  }
}
