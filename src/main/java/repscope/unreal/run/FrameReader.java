package repscope.unreal.run;

import java.io.IOException;
import repscope.unreal.log.LogPosition;
import repscope.unreal.log.LogSnapshot;
import repscope.unreal.log.ReadProgress;

/**
 * Reads the frames of one kind of file. Reading again from a frame's start gives the same frames.
 */
interface FrameReader {
  /** The highest frame number. One more must still be an {@code int}. */
  int LAST_TICK = Integer.MAX_VALUE - 1;

  /**
   * Where a frame starts, with what is needed to number it.
   *
   * @param previous the tick of the frame before, or -1
   * @param lastLogged the latest frame number that the file itself gave, or -1
   */
  record Start(LogPosition position, int previous, int lastLogged) {
    static final Start OF_FILE = new Start(LogPosition.START, -1, -1);
  }

  /** Takes what is read. */
  interface FrameSink {
    /**
     * Takes a frame, and says whether to go on. More may yet be written of an {@code open} frame.
     */
    boolean frame(FrameRecord frame, Start start, boolean open);

    /** Is told of a line that was passed over. */
    default void fault(long line, String cause) {}
  }

  /** Returns the position before which nothing is unfinished. */
  LogPosition read(LogSnapshot file, Start from, ReadProgress progress, FrameSink sink)
      throws IOException;
}
