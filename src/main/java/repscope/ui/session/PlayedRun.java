package repscope.ui.session;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;

/** A run whose frames were made elsewhere, such as a log. It takes no commands, and may grow. */
final class PlayedRun extends ActiveRun {
  /** One empty take, since there are no commands to keep. */
  private final RecordingData archive;

  private FrameSource source;
  private FrameCursor cursor;
  private Frame frame;
  private @Nullable Integer target;

  PlayedRun(FrameSource source, int tick) {
    this.source = source;
    archive = RecordingData.of(source.scene());
    cursor = source.at(nearestFrame(tick), ReplayProgress.NONE);
    // A frame that cannot be read fails here, while the earlier run can still stay.
    frame = cursor.frame();
  }

  /** Goes on with a longer version of the same run, and says whether it was one. */
  boolean extend(FrameSource longer) {
    if (!longer.isOfSameRun(source)) {
      return false;
    }
    cursor = longer.resume(cursor);
    // Only the last frame can have been cut off. Any other stays, and so does what panels made of
    // it.
    if (!canAdvance()) {
      frame = cursor.frame();
    }
    source = longer;
    return true;
  }

  @Override
  public Scene scene() {
    return archive.scene();
  }

  @Override
  public Frame frame() {
    return frame;
  }

  @Override
  public FrameSource source() {
    return source;
  }

  @Override
  public Recording recording() {
    throw new IllegalStateException("only a simulation has a recording");
  }

  @Override
  public RecordingData archive() {
    return archive;
  }

  @Override
  public TimelinePosition position() {
    return new TimelinePosition(archive, source, cursor.tick(), target(), false, false, false);
  }

  @Override
  int revision() {
    return 0;
  }

  @Override
  boolean canAdvance() {
    return cursor.tick() < source.end();
  }

  @Override
  List<Command> advance(List<Command> live) {
    List<Command> ran = cursor.step();
    frame = cursor.frame();
    return ran;
  }

  @Override
  <T> T change(Function<Recording, T> change) {
    return change.apply(recording());
  }

  @Override
  boolean hasEnded() {
    return false;
  }

  @Override
  boolean isSeeking() {
    return target != null;
  }

  @Override
  int target() {
    return target == null ? cursor.tick() : target;
  }

  @Override
  void setTarget(int tick) {
    target = nearestFrame(tick);
  }

  @Override
  boolean seekTowardsTarget(BooleanSupplier goOn) {
    int tick = target();
    target = null;
    cursor = source.at(tick, ReplayProgress.NONE);
    frame = cursor.frame();
    return true;
  }

  /** The last frame that is not after the tick, or else the first. */
  private int nearestFrame(int tick) {
    return tick >= source.end()
        ? source.end()
        : Math.max(source.start(), source.tickBefore(tick + 1));
  }
}
