package repscope.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import repscope.tags.Tag;
import repscope.world.Actor;
import repscope.world.Condition;
import repscope.world.Property;
import repscope.world.Subobject;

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
  Result encode(Actor actor, Channel channel, boolean isOwner, boolean marker, int stamp) {
    boolean opening = channel.state != Channel.State.OPEN;
    int since = opening ? 0 : channel.sentVersion;
    message.clear();
    if (!opening && !marker && actor.detailsAt() <= since && isOwner == channel.sentAsOwner) {
      if (actor.movedAt() <= since) {
        return Result.NOTHING;
      }
      message.head(actor.id(), Wire.MOVE);
      place(actor, message);
      return Result.UNRELIABLE;
    }
    owner = isOwner;
    reliable = opening || marker;
    body.clear();
    int flags = fixedParts(actor, opening, since) | (marker ? Wire.MARKER : 0);
    int count = fields(actor.properties(), channel, opening);
    flags |= section(count, fields, Wire.PROPERTIES);
    flags |= subobjects(actor, channel, opening);
    if (flags == 0) {
      return Result.NOTHING;
    }
    reliable |= body.size() > Wire.MAX_CHUNK;
    message.head(actor.id(), Wire.STATE);
    message.number(flags | (reliable ? Wire.STAMP : 0));
    if (reliable) {
      message.number(stamp);
    }
    message.append(body);
    return reliable ? Result.RELIABLE : Result.UNRELIABLE;
  }

  private int fixedParts(Actor actor, boolean opening, int since) {
    int flags = 0;
    if (opening) {
      flags |= Wire.OPEN;
      body.text(actor.name());
      body.text(actor.type().name());
    }
    if (actor.movedAt() > since) {
      flags |= Wire.PLACE;
      place(actor, body);
    }
    if (opening ? actor.team() != null : actor.teamAt() > since) {
      flags |= Wire.TEAM;
      body.text(Objects.requireNonNullElse(actor.team(), ""));
    }
    List<Tag> tags = actor.tags().tags();
    if (opening ? !tags.isEmpty() : actor.tagsAt() > since) {
      flags |= Wire.TAGS;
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
  private int fields(List<Property> properties, Channel channel, boolean whole) {
    fields.clear();
    int count = 0;
    for (Property property : properties) {
      Condition condition = property.condition();
      if (!condition.allows(owner)) {
        continue;
      }
      boolean fresh =
          whole
              || property.createdAt() > channel.namedVersion
              || !condition.allows(channel.sentAsOwner);
      if (fresh
          || (property.changedAt() > channel.sentVersion && condition != Condition.INITIAL_ONLY)) {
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

  private int subobjects(Actor actor, Channel channel, boolean opening) {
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
    int flags = section(count, parts, Wire.SUBOBJECTS);
    List<Integer> removed = known.stream().filter(id -> !present.contains(id)).toList();
    parts.clear();
    removed.forEach(parts::number);
    reliable |= !removed.isEmpty();
    channel.subobjects = List.copyOf(present);
    return flags | section(removed.size(), parts, Wire.REMOVALS);
  }

  private boolean subobject(Subobject part, Channel channel, boolean fresh) {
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
