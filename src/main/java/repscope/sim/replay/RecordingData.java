package repscope.sim.replay;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import repscope.model.scene.Scene;

/**
 * The part of a recording that is saved.
 *
 * @param takes in the order of their numbers
 * @param current the number of the current take
 * @param tick the current tick
 */
public record RecordingData(Scene scene, List<Take> takes, int current, int tick) {
  /** A run of the scene that has not begun. */
  public static RecordingData of(Scene scene) {
    return new RecordingData(scene, List.of(Take.first()), 1, 0);
  }

  public Take take() {
    return takes.stream().filter(take -> take.number() == current).findFirst().orElseThrow();
  }

  /**
   * Replays the current take up to the checksum that covers the tick, and returns where it differs,
   * or null.
   */
  public @Nullable ReplayDivergence verify(int through) {
    return verify(through, share -> {});
  }

  /** The same, and it reports the share of the replay that is done. */
  public @Nullable ReplayDivergence verify(int through, DoubleConsumer progress) {
    Take take = take();
    int last = take.checksums().firstTickFrom(through, take.end());
    Recording recording = new Recording(this, 0);
    recording.seek(
        last,
        () -> {
          progress.accept((double) recording.tick() / Math.max(1, last));
          return take.checksums().divergence() == null;
        });
    return take.checksums().divergence();
  }

  /** The current take as a plain scene, with its commands in the script. */
  public Scene asScene() {
    return take().history().addedTo(scene);
  }

  /** The same takes and commands on another scene, at tick 0. The checksums no longer hold. */
  public RecordingData withScene(Scene other) {
    return new RecordingData(
        other, takes.stream().map(Take::withoutChecksums).toList(), current, 0);
  }

  /** Whether there is more than one take. */
  public boolean hasBranches() {
    return takes.size() > 1;
  }
}
