package repscope.replication.channel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import repscope.frame.decision.ChannelState;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ReplicationCondition;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.WireFormat;

/** Writes what one connection lacks of one actor. Reused from actor to actor. */
final class StateEncoder {
  /** How the message must travel. */
  enum Result {
    NOTHING,
    UNRELIABLE,
    RELIABLE
  }

  private final ByteWriter message = new ByteWriter();
  private final ByteWriter body = new ByteWriter();
  private final ByteWriter fields = new ByteWriter();
  private final ByteWriter parts = new ByteWriter();
  private boolean owner;
  private List<String> groups = List.of();

  /** Set once the message names something new, which later messages will refer to by id. */
  private boolean reliable;

  /** The message that {@link #encode} wrote. */
  ByteWriter message() {
    return message;
  }

  /** Writes a message that holds only the actor's position. */
  static void encodeMove(Actor actor, ByteWriter out) {
    encodeMove(actor.id(), actor.x(), actor.y(), actor.z(), out);
  }

  static void encodeMove(int id, double x, double y, double z, ByteWriter out) {
    out.clear();
    out.head(id, WireFormat.MOVE);
    place(x, y, z, out);
  }

  /**
   * Encodes all that changed since the channel's last send, or the whole actor if it is opening.
   *
   * @param hasCopy whether the client keeps a copy from an earlier channel
   */
  Result encode(
      Actor actor,
      ActorChannel channel,
      Player player,
      boolean hasCopy,
      boolean marker,
      int stamp) {
    boolean opening = channel.state != ChannelState.OPEN;
    owner = actor.connection() == player.index();
    if (!opening
        && !marker
        && actor.detailsAt() <= channel.sentVersion()
        && owner == channel.sentAsOwner
        && channel.sentToGroups.equals(player.netGroups())) {
      if (actor.movedAt() <= channel.sentVersion()) {
        return Result.NOTHING;
      }
      encodeMove(actor, message);
      return Result.UNRELIABLE;
    }
    groups = player.netGroups();
    channel.sentToGroups = groups;
    // A torn-off actor has no later send that could repair a loss.
    reliable = opening || marker || actor.tornOff();
    return state(actor, channel, hasCopy, true, marker ? WireFormat.MARKER : 0, stamp);
  }

  /**
   * Encodes what a map holds of an actor: an opening with no team, for a client that does not own
   * it and is in no net group.
   */
  void encodeForMap(Actor actor) {
    owner = false;
    groups = List.of();
    reliable = true;
    state(actor, new ActorChannel(), false, false, 0, 0);
  }

  private Result state(
      Actor actor, ActorChannel channel, boolean hasCopy, boolean withTeam, int marker, int stamp) {
    boolean opening = channel.state != ChannelState.OPEN;
    message.clear();
    body.clear();
    int flags = fixedParts(actor, opening, withTeam, opening ? 0 : channel.sentVersion()) | marker;
    int count = fields(actor.properties(), channel, opening);
    flags |= section(count, fields, WireFormat.PROPERTIES);
    flags |= subobjects(actor, channel, opening, hasCopy);
    if (flags == 0) {
      return Result.NOTHING;
    }
    reliable |= body.size() > WireFormat.MAX_CHUNK;
    message.head(actor.id(), WireFormat.STATE);
    message.number(flags | (reliable ? WireFormat.STAMP : 0));
    if (reliable) {
      message.number(stamp);
    }
    message.append(body);
    return reliable ? Result.RELIABLE : Result.UNRELIABLE;
  }

  private int fixedParts(Actor actor, boolean opening, boolean withTeam, int since) {
    int flags = 0;
    if (opening) {
      flags |= WireFormat.OPEN;
      body.text(actor.name());
      body.text(actor.type().name());
    }
    if (actor.movedAt() > since) {
      flags |= WireFormat.PLACE;
      place(actor.x(), actor.y(), actor.z(), body);
    }
    if (withTeam && (opening ? actor.team() != null : actor.teamAt() > since)) {
      flags |= WireFormat.TEAM;
      body.text(Objects.requireNonNullElse(actor.team(), ""));
    }
    List<GameplayTag> tags = actor.tags().tags();
    if (opening ? !tags.isEmpty() : actor.tagsAt() > since) {
      flags |= WireFormat.TAGS;
      body.number(tags.size());
      tags.forEach(tag -> body.text(tag.name()));
    }
    return flags;
  }

  private static void place(double x, double y, double z, ByteWriter out) {
    out.signed(Actor.whole(x));
    out.signed(Actor.whole(y));
    out.signed(Actor.whole(z));
  }

  /** Writes into {@code fields} the properties that are due, and returns how many. */
  private int fields(List<Property> properties, ActorChannel channel, boolean whole) {
    fields.clear();
    int count = 0;
    for (Property property : properties) {
      ReplicationCondition condition = property.condition();
      if (!condition.allows(owner)) {
        continue;
      }
      boolean fresh =
          whole
              || property.createdAt() > channel.namedVersion
              || !condition.allows(channel.sentAsOwner);
      if (fresh
          || (property.changedAt() > channel.sentVersion()
              && condition != ReplicationCondition.INITIAL_ONLY)) {
        fields.flagged(property.id(), fresh);
        if (fresh) {
          fields.text(property.name());
        }
        fields.value(property.value());
        reliable |= fresh;
        count++;
      }
    }
    return count;
  }

  private int subobjects(Actor actor, ActorChannel channel, boolean opening, boolean hasCopy) {
    if (opening) {
      channel.subobjects = List.of();
      channel.frozenSubobjects = List.of();
    }
    List<Integer> known = channel.subobjects;
    if (known.isEmpty() && actor.subobjects().isEmpty()) {
      return 0;
    }
    List<Integer> present = new ArrayList<>();
    List<Integer> frozen = new ArrayList<>();
    parts.clear();
    int count = 0;
    for (Subobject part : actor.subobjects()) {
      if (part.travelsTo(owner) && part.isSharedWith(groups)) {
        present.add(part.id());
        count += subobject(part, channel, !channel.carries(part)) ? 1 : 0;
      } else if (part.travelsTo(owner) && (opening ? hasCopy : known.contains(part.id()))) {
        present.add(part.id());
        frozen.add(part.id());
      }
    }
    int flags = section(count, parts, WireFormat.SUBOBJECTS);
    List<Integer> removed = known.stream().filter(id -> !present.contains(id)).toList();
    reliable |= !removed.isEmpty();
    channel.subobjects = List.copyOf(present);
    channel.frozenSubobjects = List.copyOf(frozen);
    return flags
        | ids(removed, WireFormat.REMOVALS)
        | ids(opening ? frozen : List.of(), WireFormat.KEPT);
  }

  private int ids(List<Integer> ids, int flag) {
    parts.clear();
    ids.forEach(parts::number);
    return section(ids.size(), parts, flag);
  }

  private boolean subobject(Subobject part, ActorChannel channel, boolean fresh) {
    int count = fields(part.properties(), channel, fresh);
    if (!fresh && count == 0) {
      return false;
    }
    parts.flagged(part.id(), fresh);
    if (fresh) {
      parts.text(part.name());
      parts.text(part.holder().equals(part.name()) ? "" : part.holder());
      parts.number(part.inArray() ? 1 : 0);
      reliable = true;
    }
    parts.number(count);
    parts.append(fields);
    return true;
  }

  private int section(int count, ByteWriter items, int flag) {
    if (count == 0) {
      return 0;
    }
    body.number(count);
    body.append(items);
    return flag;
  }
}
