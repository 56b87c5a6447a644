package repscope.ui.panels.timeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.session.TickRange;

/** The actors' positions in the ticks around the current one. Safe on any thread. */
final class PositionHistory {
  /** In a larger world only pawns and the selected actor leave trails. */
  static final int MAX_ACTORS = 600;

  /** One tick's positions, and the commands and selected actor that they were recorded for. */
  private record Positions(
      CommandHistory commands, @Nullable String selected, Map<String, Vec> places) {}

  private final NavigableMap<Integer, Positions> frames = new TreeMap<>();

  /** Records the latest tick, and drops those more than {@code reach} ticks away. */
  void note(CommandHistory history, Frame frame, @Nullable String selected, int reach) {
    WorldView world = frame.world();
    boolean all = world.livingCount() <= MAX_ACTORS;
    Stream<Actor> actors =
        all
            ? world.actors().stream()
            : Stream.concat(
                    world.players().all().stream().map(Player::pawnName), Stream.of(selected))
                .flatMap(name -> Stream.ofNullable(name == null ? null : world.living(name)));
    Map<String, Vec> places = new HashMap<>();
    actors.filter(Actor::hasPlace).forEach(actor -> places.put(actor.name(), actor.at()));
    int tick = frame.tick();
    String onlyFor = all ? null : Objects.requireNonNullElse(selected, "");
    synchronized (this) {
      frames.put(tick, new Positions(history.upTo(tick), onlyFor, places));
      frames.headMap(tick - reach).clear();
      frames.tailMap(tick + reach).clear();
    }
  }

  /** The positions in each known tick of the range, oldest first. */
  synchronized List<Map<String, Vec>> places(CommandHistory history, TickRange range) {
    return frames.subMap(range.from(), true, range.to(), true).entrySet().stream()
        .filter(entry -> entry.getValue().commands == history.upTo(entry.getKey()))
        .map(entry -> entry.getValue().places)
        .toList();
  }

  synchronized boolean knows(FrameSource source, TickRange range, @Nullable String selected) {
    long count =
        IntStream.iterate(
                source.tickAfter(range.from() - 1), tick -> tick <= range.to(), source::tickAfter)
            .count();
    return places(source.history(), range).size() >= count
        && frames.subMap(range.from(), true, range.to(), true).values().stream()
            .allMatch(
                frame ->
                    selected == null || frame.selected == null || selected.equals(frame.selected));
  }
}
