package repscope.lesson;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Presence;
import repscope.frame.Reason;
import repscope.util.EnumCodes;

/**
 * Something that can be read off a run. Names that its kind does not use are empty.
 *
 * @param name of a property or an RPC
 */
public record LessonMeasure(
    What what, String client, String actor, @Nullable String subobject, String name) {
  /** The kinds of measure. */
  public enum What {
    PRESENCE,
    REASON,
    GATHERED,
    VALUE,
    RPC,
    RUNNING,
    GONE_AT,
    TIMES_SENT,
    ACTORS_HELD,
    RELEVANCY_CHECKS,
    NODE_GATHERS,
    ACTORS_CONSIDERED;

    boolean needsClient() {
      return needsActor() ? this != RUNNING : this == RPC || this == ACTORS_HELD;
    }

    boolean needsActor() {
      return this != RPC && (this == TIMES_SENT || !isCount());
    }

    /** Whether its reading is always a whole number. */
    public boolean isCount() {
      return switch (this) {
        case TIMES_SENT, ACTORS_HELD, RELEVANCY_CHECKS, NODE_GATHERS, ACTORS_CONSIDERED -> true;
        default -> false;
      };
    }

    /** Every reading that it can have; none if there is no end to them. */
    List<String> readings() {
      return switch (this) {
        case PRESENCE ->
            Stream.of(Presence.HAS, Presence.STALE, Presence.DORMANT, Presence.LACKS)
                .map(EnumCodes::of)
                .toList();
        case REASON -> Stream.of(Reason.values()).map(Reason::code).toList();
        case GATHERED, RPC -> List.of("yes", "no");
        default -> List.of();
      };
    }
  }

  /** A reading as a learner sees it. */
  public String wording(String reading) {
    int index = what.readings().indexOf(reading);
    if (index < 0) {
      return reading;
    }
    return switch (what) {
      case PRESENCE ->
          List.of("A live copy", "A stale copy", "A dormant copy", "No copy").get(index);
      case REASON -> wording(List.of(Reason.values()).get(index));
      default -> index == 0 ? "Yes" : "No";
    };
  }

  /** What a count is of, to start a sentence. */
  String subject() {
    return switch (what) {
      case TIMES_SENT -> "The sends of " + actor + " to " + client;
      case ACTORS_HELD -> "The actors on " + client;
      default -> "The " + what.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    };
  }

  private static String wording(Reason reason) {
    return switch (reason) {
      case NOT_CONNECTED -> "The client is not connected";
      case NOT_SPAWNED -> "It has not spawned";
      case DESTROYED -> "It was destroyed";
      case NOT_ROUTED -> "It is in no node";
      case AWAITING_OWNER -> "It waits for an owner";
      case OTHER_OWNER -> "It is in another owner's node";
      case OTHER_TEAM -> "It is another team's";
      case HIDDEN_BY_TAG -> "A tag hides it";
      case OTHER_CELL -> "It is not in the viewer's cell";
      case NOT_ITS_TURN -> "It is not its turn";
      case LEVEL_NOT_LOADED -> "Its level is not loaded";
      case PARENT_NOT_SENT -> "Its parent was not sent";
      case DORMANT -> "It is dormant";
      case NOT_DUE -> "Its period has not passed";
      case DISTANCE_CULLED -> "It is beyond its cull distance";
      case STARVED -> "The link has no room for it";
      case CLOSING -> "Its channel is closing";
      case SENT -> "It is sent";
    };
  }
}
