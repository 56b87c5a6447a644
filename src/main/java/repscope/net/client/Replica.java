package repscope.net.client;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ReplicaView;
import repscope.model.format.Field;
import repscope.net.wire.WireMessage;

/**
 * A client's copy of an actor, made from its map or from the bytes that it received, and nothing
 * else.
 */
public final class Replica implements ReplicaView {

  /**
   * The fields that rarely change. They are separate so that a replica is small and quick to copy.
   */
  private record Details(
      String name,
      String className,
      int openStamp,
      String team,
      int teamStamp,
      List<String> tags,
      int tagsStamp,
      List<Field> properties,
      List<Part> subobjects,
      int stamp) {}

  private static final int FEW_LOOKUPS = 16;

  private final int id;
  private Details details;

  // The location while it is in no table: before its channel opens, and after it has closed.
  private int x;
  private int y;
  private int z;
  private int placeStamp;

  /** Null once closed. The replica then never changes again, so copies of a client share it. */
  private @Nullable OpenReplicas table;

  private int slot;
  private boolean tornOff;

  /** A new copy for an opening. It takes over these subobjects from an older copy. */
  Replica(int id, WireMessage.Opening opening, int stamp, List<Part> kept) {
    this(
        id,
        new Details(
            opening.name(),
            opening.className(),
            stamp,
            "",
            stamp,
            List.of(),
            stamp,
            List.of(),
            kept,
            stamp));
  }

  private Replica(int id, Details details) {
    this.id = id;
    this.details = details;
  }

  /** The copy that a map holds. Its stamp is 0, which is older than any packet's. */
  static Replica ofMap(WireMessage.State state) {
    Replica replica = new Replica(state.actor(), requireNonNull(state.opening()), 0, List.of());
    replica.apply(state, 0);
    return replica;
  }

  @Override
  public int id() {
    return id;
  }

  @Override
  public String name() {
    return details.name;
  }

  @Override
  public String className() {
    return details.className;
  }

  @Override
  public int x() {
    return table == null ? x : table.read(slot, 0);
  }

  @Override
  public int y() {
    return table == null ? y : table.read(slot, 1);
  }

  @Override
  public int z() {
    return table == null ? z : table.read(slot, 2);
  }

  @Override
  public @Nullable String team() {
    return details.team.isEmpty() ? null : details.team;
  }

  @Override
  public List<String> tags() {
    return details.tags;
  }

  @Override
  public List<Field> properties() {
    return details.properties;
  }

  @Override
  public List<Part> subobjects() {
    return details.subobjects;
  }

  @Override
  public boolean channelOpen() {
    return table != null;
  }

  @Override
  public boolean fromMap() {
    return details.openStamp == 0;
  }

  @Override
  public boolean tornOff() {
    return tornOff;
  }

  @Override
  public boolean openedForRpc() {
    return !fromMap() && details.openStamp % 2 == 0;
  }

  @Override
  public int updatedAt() {
    return Math.max(placeStamp(), details.stamp) / 2;
  }

  /** A copy that is in no table yet. */
  Replica copy() {
    Replica copy = new Replica(id, details);
    copy.takePlaceOf(this);
    return copy;
  }

  void openIn(OpenReplicas open, int given) {
    table = open;
    slot = given;
    open.write(slot, x, y, z, placeStamp);
  }

  void close() {
    takePlaceOf(this);
    table = null;
  }

  void tearOff() {
    tornOff = true;
  }

  void apply(WireMessage.Move move, int stamp) {
    if (table != null) {
      table.move(slot, move.x(), move.y(), move.z(), stamp);
    } else {
      x = move.x();
      y = move.y();
      z = move.z();
    }
  }

  /** Applies each part of the state that is newer than what is here, and whose id is known. */
  void apply(WireMessage.State state, int stamp) {
    Details old = details;
    if (stamp < old.openStamp) {
      return;
    }
    if (state.place() != null) {
      apply(state.place(), stamp);
    }
    String team = stamp >= old.teamStamp ? state.team() : null;
    List<String> tags = stamp >= old.tagsStamp ? state.tags() : null;
    details =
        new Details(
            old.name,
            old.className,
            old.openStamp,
            team == null ? old.team : team,
            team == null ? old.teamStamp : stamp,
            tags == null ? old.tags : tags,
            tags == null ? old.tagsStamp : stamp,
            merge(old.properties, state.properties(), stamp),
            mergeParts(state, stamp),
            Math.max(old.stamp, stamp));
  }

  /** Whether the client knows every id that the state refers to. */
  boolean understands(WireMessage.State state) {
    if (state.subobjects().isEmpty()) {
      return knows(details.properties, state.properties());
    }
    Map<Integer, Part> parts = new HashMap<>();
    details.subobjects.forEach(part -> parts.put(part.id(), part));
    return knows(details.properties, state.properties())
        && state.subobjects().stream()
            .allMatch(
                change -> {
                  Part part = parts.get(change.id());
                  return part != null && knows(part.properties(), change.properties());
                });
  }

  private int placeStamp() {
    return table == null ? placeStamp : table.read(slot, 3);
  }

  private void takePlaceOf(Replica other) {
    x = other.x();
    y = other.y();
    z = other.z();
    placeStamp = other.placeStamp();
  }

  private static boolean knows(List<Field> fields, List<WireMessage.Field> changes) {
    IntUnaryOperator indexes = indexes(fields, changes.size());
    return changes.stream().allMatch(change -> indexes.applyAsInt(change.id()) >= 0);
  }

  private List<Part> mergeParts(WireMessage.State state, int stamp) {
    if (state.subobjects().isEmpty() && state.removals().isEmpty()) {
      return details.subobjects;
    }
    Map<Integer, Part> parts = new LinkedHashMap<>();
    details.subobjects.forEach(part -> parts.put(part.id(), part));
    state.removals().forEach(parts::remove);
    for (WireMessage.Part change : state.subobjects()) {
      if (change.name() != null) {
        parts.putIfAbsent(
            change.id(),
            new Part(change.id(), change.name(), change.holder(), change.inArray(), List.of()));
      }
      parts.computeIfPresent(
          change.id(),
          (key, part) ->
              new Part(
                  part.id(),
                  part.name(),
                  part.holder(),
                  part.inArray(),
                  merge(part.properties(), change.properties(), stamp)));
    }
    return List.copyOf(parts.values());
  }

  private static List<Field> merge(List<Field> fields, List<WireMessage.Field> changes, int stamp) {
    if (changes.isEmpty()) {
      return fields;
    }
    List<Field> merged = new ArrayList<>(fields);
    IntUnaryOperator indexes = indexes(fields, changes.size());
    for (WireMessage.Field change : changes) {
      int index = indexes.applyAsInt(change.id());
      if (index < 0 && change.name() != null) {
        merged.add(new Field(change.id(), change.name(), change.value(), stamp));
      } else if (index >= 0 && stamp >= fields.get(index).stamp()) {
        merged.set(index, new Field(change.id(), fields.get(index).name(), change.value(), stamp));
      }
    }
    return List.copyOf(merged);
  }

  /** Gives a field's index by its id, or -1. Many lookups get a table. */
  private static IntUnaryOperator indexes(List<Field> fields, int lookups) {
    if (lookups <= FEW_LOOKUPS) {
      return id -> indexOf(fields, id);
    }
    Int2IntOpenHashMap table = new Int2IntOpenHashMap(fields.size());
    for (int i = fields.size() - 1; i >= 0; i--) {
      table.put(fields.get(i).id(), i);
    }
    return id -> table.getOrDefault(id, -1);
  }

  private static int indexOf(List<Field> fields, int id) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).id() == id) {
        return i;
      }
    }
    return -1;
  }
}
