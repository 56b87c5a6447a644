package repscope.unreal.run;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.frame.connection.ConnectionView;
import repscope.model.command.Command;
import repscope.model.scene.Scene;

/**
 * The frames of one logged run, as far as they had been read. Its ticks are the logged frame
 * numbers, so they may start high and have gaps.
 */
public final class LoggedRun implements FrameSource {
  private final RunIndex index;
  private final int count;
  private final int end;

  LoggedRun(RunIndex index) {
    this.index = index;
    count = index.size();
    end = index.tick(count - 1);
  }

  @Override
  public boolean can(Capability capability) {
    return capability == Capability.SEEK;
  }

  /** A scene that only names the classes, clients and actors. It is not meant to be simulated. */
  @Override
  public Scene scene() {
    return index.scene();
  }

  @Override
  public CommandHistory history() {
    return CommandHistory.EMPTY;
  }

  @Override
  public int start() {
    return index.tick(0);
  }

  @Override
  public int end() {
    return end;
  }

  /** The line of the file at which it starts. */
  public long firstLine() {
    return index.firstLine();
  }

  public int frameCount() {
    return count;
  }

  /** Whether some frames have no number in the log, and were counted on from the frame before. */
  public boolean hasCountedFrames() {
    return index.hasCountedFrames();
  }

  /** Where in the file the last frame at or before the tick starts, in bytes. */
  public long offsetOf(int tick) {
    return index.offset(Math.max(0, floor(tick)));
  }

  public boolean hasFrame(int tick) {
    return index.tick(Math.max(0, floor(tick))) == tick;
  }

  @Override
  public int tickAfter(int tick) {
    return tick >= end ? (int) Math.min(Integer.MAX_VALUE, tick + 1L) : index.tick(floor(tick) + 1);
  }

  @Override
  public int tickBefore(int tick) {
    int position = floor(tick - 1);
    return position < 0 ? -1 : index.tick(position);
  }

  @Override
  public boolean isOfSameRun(FrameSource other) {
    return other instanceof LoggedRun run && run.index == index;
  }

  /**
   * The last frame at or before the tick, or else the first. It stays valid when others are read,
   * and belongs to one thread.
   */
  public Frame frame(int tick) {
    return before(tick).frame();
  }

  @Override
  public FrameCursor before(int tick) {
    return new Cursor(Math.max(0, floor(tick)));
  }

  @Override
  public FrameCursor resume(FrameCursor earlier) {
    return before(earlier.tick());
  }

  @Override
  public Frame visit(int from, int to, ReplayProgress progress, Consumer<Frame> visitor) {
    return FrameSource.super.visit(from, Math.min(to, end), progress, visitor);
  }

  private int floor(int tick) {
    return Math.min(count - 1, index.floor(tick));
  }

  private final class Cursor implements FrameCursor {
    private int position;
    private @Nullable Frame frame;

    Cursor(int position) {
      this.position = position;
    }

    @Override
    public int tick() {
      return index.tick(position);
    }

    @Override
    public Frame frame() {
      if (frame == null) {
        frame = new LoggedFrame(index, index.record(position), tickBefore(tick()), end);
      }
      return frame;
    }

    @Override
    public List<Command> step() {
      if (position == count - 1) {
        throw new IllegalStateException("frame " + end + " is the last that was read");
      }
      position++;
      frame = null;
      return List.of();
    }

    /** Stops at the last frame that is not after the tick. */
    @Override
    public void runTo(int tick, ReplayProgress progress) {
      int target = floor(tick);
      if (target > position) {
        position = target;
        frame = null;
        progress.reached(tick());
      }
    }
  }

  /** The connection's index on the server, or -1 if it is not of a log or the log does not tell. */
  public static int indexOf(@Nullable ConnectionView connection) {
    return connection instanceof LoggedConnection logged ? logged.index : -1;
  }

  /** Every actor that its frames name. */
  public List<String> actorNames() {
    synchronized (index.cast) {
      return index.cast.actors.stream().map(actor -> actor.name).toList();
    }
  }
}
