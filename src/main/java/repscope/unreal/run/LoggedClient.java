package repscope.unreal.run;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.model.format.Field;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/**
 * The copies that a client is known to have in a logged frame. A copy whose place is not logged
 * stands where the server's actor does.
 */
final class LoggedClient implements ClientView {
  private final WorldView world;
  private final LoggedActors actors;
  private final FrameRecord.ClientRow row;
  private final IntFunction<Presence> presence;
  private @Nullable List<ReplicaView> all;

  LoggedClient(
      WorldView world,
      LoggedActors actors,
      FrameRecord.ClientRow row,
      IntFunction<Presence> presence) {
    this.world = world;
    this.actors = actors;
    this.row = row;
    this.presence = presence;
  }

  @Override
  public int count() {
    return replicas().size();
  }

  @Override
  public @Nullable ReplicaView replica(int id) {
    Presence state = id < 0 || id >= actors.idLimit() ? Presence.UNKNOWN : presence.apply(id);
    if (!state.isCopy()) {
      return null;
    }
    Actor actor = world.actor(id);
    FrameRecord.Copy copy = row.copies.get(actors.key(id));
    return new LoggedReplica(
        actor,
        copy != null
            ? copy
            : new FrameRecord.Copy(actor.name(), state, null, List.of(), List.of(), List.of()));
  }

  @Override
  public @Nullable ReplicaView find(String name) {
    return replica(actors.find(name));
  }

  @Override
  public List<ReplicaView> replicas() {
    if (all == null) {
      int[] ids =
          row.data.contains(FrameData.COPIES) ? actors.ids(row.copies.keySet()) : actors.living();
      all = Arrays.stream(ids).mapToObj(this::replica).filter(Objects::nonNull).toList();
    }
    return all;
  }

  @Override
  public void forEachReplica(Consumer<ReplicaView> visitor) {
    replicas().forEach(visitor);
  }

  @Override
  public void forEachReceived(Consumer<ReplicaView> visitor) {
    replicas().stream().filter(copy -> !copy.fromMap()).forEach(visitor);
  }

  /** A hash of the copies, since a frame does not know how it was reached. */
  @Override
  public long replicasRevision() {
    return replicas().stream()
        .mapToLong(copy -> HashCommon.murmurHash3(2L * copy.id() + (copy.channelOpen() ? 2 : 1)))
        .sum();
  }

  @Override
  public List<ReceivedRpc> rpcs() {
    return row.rpcs;
  }

  private record LoggedReplica(Actor actor, FrameRecord.Copy copy) implements ReplicaView {
    @Override
    public int id() {
      return actor.id();
    }

    @Override
    public String name() {
      return actor.name();
    }

    @Override
    public String className() {
      return actor.type().name();
    }

    @Override
    public Vec at() {
      return Objects.requireNonNullElseGet(copy.at(), actor::at);
    }

    @Override
    public int x() {
      return Actor.whole(at().x());
    }

    @Override
    public int y() {
      return Actor.whole(at().y());
    }

    @Override
    public int z() {
      return Actor.whole(at().z());
    }

    @Override
    public @Nullable String team() {
      return null;
    }

    @Override
    public List<String> tags() {
      return copy.tags();
    }

    @Override
    public List<Field> properties() {
      return copy.properties();
    }

    @Override
    public List<Part> subobjects() {
      return copy.subobjects();
    }

    @Override
    public boolean channelOpen() {
      return copy.presence() == Presence.HAS || copy.presence() == Presence.STALE;
    }

    @Override
    public boolean fromMap() {
      return copy.presence() == Presence.FROM_MAP;
    }

    @Override
    public boolean tornOff() {
      return copy.presence() == Presence.TORN_OFF;
    }

    @Override
    public boolean openedForRpc() {
      return false;
    }

    @Override
    public int updatedAt() {
      return 0;
    }
  }
}
