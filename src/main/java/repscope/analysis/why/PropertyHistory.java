package repscope.analysis.why;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;
import repscope.util.Names;

/**
 * For each property, since when the two sides have agreed or differed, and when the server's value
 * was sent.
 */
final class PropertyHistory {
  /** One property's past. */
  static final class Entry {
    PropertyComparison reading;
    int since;
    int changedAt;

    /** The first send since the value changed, or null if there has been none. */
    @Nullable PacketsInTransit transit;

    private Entry(PropertyComparison reading, int tick) {
      this.reading = reading;
      since = tick;
      changedAt = tick;
    }
  }

  private Map<String, Entry> entries = Map.of();

  void note(TickObservation now) {
    Map<String, Entry> kept = new HashMap<>();
    for (PropertyComparison reading : now.properties) {
      Entry entry =
          Objects.requireNonNullElseGet(
              entries.get(Names.key(reading.path())), () -> new Entry(reading, now.tick));
      if (entry.reading.differs() != reading.differs()) {
        entry.since = now.tick;
      }
      if (!Objects.equals(entry.reading.server(), reading.server())
          || entry.reading.barred() != reading.barred()) {
        entry.changedAt = now.tick;
        entry.transit = null;
      }
      entry.reading = reading;
      if (!now.hasArrived() && now.channel() != ChannelState.OPEN) {
        entry.transit = null;
      } else if (entry.transit != null) {
        entry.transit.note(now);
      } else if (now.reason == Reason.SENT && now.canSend(reading)) {
        entry.transit = new PacketsInTransit();
        entry.transit.start(now);
      }
      kept.put(Names.key(reading.path()), entry);
    }
    entries = kept;
  }

  @Nullable Entry of(String path) {
    return entries.get(Names.key(path));
  }
}
