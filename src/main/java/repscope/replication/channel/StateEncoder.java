package repscope.replication.channel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import repscope.frame.decision.ChannelState;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ReplicationCondition;
import repscope.model.world.Actor;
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

  /** Set once the message names something new, which later messages will refer to by id. */
  private boolean reliable;

  /** The message that {@link #encode} wrote. */
  ByteWriter message() {
    return message;
  }

  /**
   * Encodes all that changed since the channel's last send, or the whole actor if it is opening.
   */
  Result encode(Actor actor, ActorChannel channel, boolean isOwner, boolean marker, int stamp) {
    boolean opening = channel.state != ChannelState.OPEN;
    int since = opening ? 0 : channel.sentVersion;
    message.clear();
    if (!opening && !marker && actor.detailsAt() <= since && isOwner == channel.sentAsOwner) {
      if (actor.movedAt() <= since) {
        return Result.NOTHING;
      }
      message.head(actor.id(), WireFormat.MOVE);
      place(actor, message);
      return Result.UNRELIABLE;
    }
    owner = isOwner;
    reliable = opening || marker;
    body.clear();
    int flags = fixedParts(actor, opening, since) | (marker ? WireFormat.MARKER : 0);
    int count = fields(actor.properties(), channel, opening);
    flags |= section(count, fields, WireFormat.PROPERTIES);
    flags |= subobjects(actor, channel, opening);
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

  private int fixedParts(Actor actor, boolean opening, int since) {
    int flags = 0;
    if (opening) {
      flags |= WireFormat.OPEN;
      body.text(actor.name());
      body.text(actor.type().name());
    }
    if (actor.movedAt() > since) {
      flags |= WireFormat.PLACE;
      place(actor, body);
    }
    if (opening ? actor.team() != null : actor.teamAt() > since) {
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

  private static void place(Actor actor, ByteWriter out) {
    out.signed(Actor.whole(actor.x()));
    out.signed(Actor.whole(actor.y()));
    out.signed(Actor.whole(actor.z()));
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
          || (property.changedAt() > channel.sentVersion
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

  private int subobjects(Actor actor, ActorChannel channel, boolean opening) {
    List<Integer> known = opening ? List.of() : channel.subobjects;
    if (known.isEmpty() && actor.subobjects().isEmpty()) {
      channel.subobjects = known;
      return 0;
    }
    List<Integer> present = new ArrayList<>();
    parts.clear();
    int count = 0;
    for (Subobject part : actor.subobjects()) {
      if (part.travelsTo(owner)) {
        present.add(part.id());
        count += subobject(part, channel, !known.contains(part.id())) ? 1 : 0;
      }
    }
    int flags = section(count, parts, WireFormat.SUBOBJECTS);
    List<Integer> removed = known.stream().filter(id -> !present.contains(id)).toList();
    parts.clear();
    removed.forEach(parts::number);
    reliable |= !removed.isEmpty();
    channel.subobjects = List.copyOf(present);
    return flags | section(removed.size(), parts, WireFormat.REMOVALS);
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
