package repscope.util;

import java.util.ArrayDeque;
import java.util.List;
import java.util.function.ToIntFunction;

/** The latest events of a run, oldest first. All events of the latest tick are kept. */
public final class TickLog<T> {
  /** How many events are kept, to bound a run's memory. */
  public static final int KEPT = 1000;

  private final ToIntFunction<T> tickOf;
  private final ArrayDeque<T> events = new ArrayDeque<>();

  public TickLog(ToIntFunction<T> tickOf) {
    this.tickOf = tickOf;
  }

  public List<T> latest() {
    return List.copyOf(events);
  }

  public List<T> at(int tick) {
    return events.isEmpty() || tickOf.applyAsInt(events.getLast()) < tick
        ? List.of()
        : events.stream().filter(event -> tickOf.applyAsInt(event) == tick).toList();
  }

  public void add(T event) {
    while (events.size() >= KEPT
        && tickOf.applyAsInt(events.getFirst()) < tickOf.applyAsInt(event)) {
      events.removeFirst();
    }
    events.add(event);
  }

  public TickLog<T> copy() {
    TickLog<T> copy = new TickLog<>(tickOf);
    copy.events.addAll(events);
    return copy;
  }
}
