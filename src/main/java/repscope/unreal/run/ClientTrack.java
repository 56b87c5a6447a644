package repscope.unreal.run;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;

/** What a run's frames have said of one connection. */
final class ClientTrack {
  /** The value of {@link #index} while it is not connected. */
  static final int GONE = -2;

  /** The name that it keeps for the whole run. */
  final String name;

  /** The name that the source gives it, which may become known later. */
  @Nullable String logged;

  /**
   * Its index on the server, which changes when an earlier connection closes; -1 if it is not
   * logged.
   */
  final ChangeLog<Integer> index = new ChangeLog<>();

  final ChangeLog<String> pawn = new ChangeLog<>();
  final int firstTick;
  private final ChangeLog<Boolean> wholeOutcomes = new ChangeLog<>();
  private final Map<String, ChannelTrack> channels = new HashMap<>();
  private final Set<ChannelTrack> unsettled = new LinkedHashSet<>();

  ClientTrack(String name, int firstTick) {
    this.name = name;
    this.firstTick = firstTick;
  }

  boolean isConnected(int tick) {
    return index.at(tick, GONE) != GONE;
  }

  ChannelTrack.Standing standing(String actorKey, int tick) {
    ChannelTrack channel = channels.get(actorKey);
    return channel == null
        ? ChannelTrack.Standing.UNKNOWN
        : channel.standing.at(tick, ChannelTrack.Standing.UNKNOWN);
  }

  /** Notes a frame, whose row is null if it says nothing of this connection. */
  void note(
      int tick, int previous, FrameRecord.@Nullable ClientRow row, Map<String, ActorTrack> actors) {
    boolean whole = row != null && row.wholeOutcomes;
    boolean unbroken = whole && previous == tick - 1 && wholeOutcomes.at(previous, false);
    wholeOutcomes.set(tick, whole);
    unsettled.removeIf(channel -> channel.isSettled(tick - 1));
    if (row != null) {
      index.set(tick, row.index >= 0 ? row.index : Math.max(-1, index.at(tick, GONE)));
      if (row.pawn != null) {
        pawn.set(tick, row.pawn);
      }
      if (!row.data.contains(FrameData.COPIES)) {
        for (Set<String> keys : List.of(row.outcomes.keySet(), row.channels.keySet())) {
          for (String key : keys) {
            unsettled.add(
                channels.computeIfAbsent(
                    key, same -> new ChannelTrack(requireNonNull(actors.get(key)))));
          }
        }
      }
    }
    unsettled.forEach(channel -> channel.note(tick, row, unbroken));
  }
}
