package repscope.frame;

import java.util.List;
import repscope.model.command.Command;

/** Reads the frames of a {@link FrameSource} in order. It belongs to one thread. */
public interface FrameCursor {
  Frame frame();

  /** Moves to the next tick, and returns the user's commands that ran in it. */
  List<Command> step();

  default int tick() {
    return frame().tick();
  }

  default void runTo(int tick, ReplayProgress progress) {
    while (tick() < tick) {
      step();
      progress.reached(tick());
    }
  }

  /** This cursor, but it reports each tick that it steps to. */
  default FrameCursor reporting(ReplayProgress progress) {
    FrameCursor inner = this;
    return new FrameCursor() {
      @Override
      public Frame frame() {
        return inner.frame();
      }

      @Override
      public List<Command> step() {
        List<Command> commands = inner.step();
        progress.reached(tick());
        return commands;
      }
    };
  }
}
