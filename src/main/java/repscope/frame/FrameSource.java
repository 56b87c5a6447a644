package repscope.frame;

import java.util.function.Consumer;
import repscope.model.scene.Scene;

/** The frames of one run, by tick. It is immutable, and any thread may read it. */
public interface FrameSource {
  /** Something that not every source can do. */
  enum Capability {
    /** It gives the frames of earlier ticks. */
    SEEK,
    /** The run takes the user's commands. */
    COMMANDS,
    /** Its frames can be copied for a trial. */
    TRIALS
  }

  boolean can(Capability capability);

  /** The scene that the run started from, without the user's commands. */
  Scene scene();

  /** The user's commands. */
  CommandHistory history();

  /** The first tick. A log starts at any frame number. */
  default int start() {
    return 0;
  }

  /**
   * The first tick after this one that has a frame. It is over {@link #end} if none was recorded.
   */
  default int tickAfter(int tick) {
    return tick + 1;
  }

  /**
   * The last tick before this one that has a frame. It is under {@link #start} if there is none.
   */
  default int tickBefore(int tick) {
    return tick - 1;
  }

  /** The last tick that was recorded. */
  int end();

  /** Whether both are takes of one run. */
  boolean isOfSameRun(FrameSource other);

  /** A cursor at a tick from which this one is quickly reached. It steps through no tick. */
  FrameCursor before(int tick);

  /** Continues a cursor that was made when this run was shorter, with the commands given since. */
  FrameCursor resume(FrameCursor earlier);

  default FrameCursor at(int tick, ReplayProgress progress) {
    FrameCursor cursor = before(tick);
    cursor.runTo(tick, progress);
    return cursor;
  }

  /** Gives the visitor each frame of a range, both ends included, and returns the last. */
  default Frame visit(int from, int to, ReplayProgress progress, Consumer<Frame> visitor) {
    FrameCursor cursor = before(from);
    for (int tick = tickAfter(from - 1); tick <= to; tick = tickAfter(tick)) {
      cursor.runTo(tick, progress);
      visitor.accept(cursor.frame());
    }
    return cursor.frame();
  }

  /** The run as a plain scene, with the user's commands in its script. */
  default Scene asScene() {
    return history().addedTo(scene());
  }
}
