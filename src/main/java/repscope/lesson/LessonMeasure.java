package repscope.lesson;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.util.EnumCodes;

/**
 * A value that can be measured in a run. Names that its kind does not use are empty.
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
      return this != RUNNING && !isCost();
    }

    boolean needsActor() {
      return this != RPC && (this == TIMES_SENT || !isCount());
    }

    /** Whether its reading is always a whole number. */
    boolean isCount() {
      return this == TIMES_SENT || this == ACTORS_HELD || isCost();
    }

    private boolean isCost() {
      return this == RELEVANCY_CHECKS || this == NODE_GATHERS || this == ACTORS_CONSIDERED;
    }

    /** The possible readings, each with its label, in order. Empty if any value is possible. */
    Map<String, String> labels() {
      Map<String, String> labels = new LinkedHashMap<>();
      switch (this) {
        case PRESENCE -> {
          labels.put(EnumCodes.of(Presence.HAS), "A live copy");
          labels.put(EnumCodes.of(Presence.STALE), "A stale copy");
          labels.put(EnumCodes.of(Presence.DORMANT), "A dormant copy");
          labels.put(EnumCodes.of(Presence.FROM_MAP), "The map's copy, never sent");
          labels.put(EnumCodes.of(Presence.GHOST), "A ghost of a destroyed actor");
          labels.put(EnumCodes.of(Presence.TORN_OFF), "A torn-off copy");
          labels.put(EnumCodes.of(Presence.LACKS), "No copy");
        }
        case REASON ->
            Stream.of(Reason.values())
                .filter(each -> each != Reason.NOT_IN_LOG)
                .forEach(each -> labels.put(each.code(), wording(each)));
        case GATHERED, RPC -> {
          labels.put("yes", "Yes");
          labels.put("no", "No");
        }
        default -> {}
      }
      return labels;
    }
  }

  /** The label that the learner sees for a reading. */
  public String wording(String reading) {
    return switch (what) {
      case VALUE -> reading.equals("none") ? "No value" : reading;
      case RUNNING -> reading.equals("none") ? "Nothing" : reading;
      case GONE_AT -> reading.equals("never") ? "Never" : reading;
      default -> what.labels().getOrDefault(reading, reading);
    };
  }

  /** What is counted, as the start of a sentence. */
  String subject() {
    return switch (what) {
      case TIMES_SENT -> "The sends of " + actor + " to " + client;
      case ACTORS_HELD -> "The actors on " + client;
      case RELEVANCY_CHECKS -> "The relevancy checks";
      case NODE_GATHERS -> "The node gathers";
      case ACTORS_CONSIDERED -> "The actors considered";
      default -> throw new IllegalStateException(what + " is not a count");
    };
  }

  static String wording(Reason reason) {
    return switch (reason) {
      case NOT_CONNECTED -> "The client is not connected";
      case NOT_SPAWNED -> "It has not spawned";
      case DESTROYED -> "It was destroyed";
      case TORN_OFF -> "It is torn off";
      case INITIALLY_DORMANT -> "It is initially dormant";
      case NO_CULL_DISTANCE -> "It has no cull distance";
      case NOT_ROUTED -> "It is in no node";
      case AWAITING_OWNER -> "It waits for an owner";
      case OTHER_OWNER -> "It is in another owner's node";
      case OTHER_TEAM -> "It is another team's";
      case HIDDEN_BY_TAG -> "A tag hides it";
      case EXCLUDED -> "An exclusion holds it";
      case OUT_OF_SCOPE -> "It is out of scope";
      case UP_TO_DATE -> "It has nothing new";
      case NOT_POLLED -> "It has not been polled";
      case WAITING_FOR_PRIORITY -> "It waits for its priority";
      case HIDDEN_BY_RULE -> "A rule hides it";
      case NOT_NEAREST -> "It is not among the nearest";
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
      case NOT_IN_LOG -> "The log does not tell";
    };
  }
}
