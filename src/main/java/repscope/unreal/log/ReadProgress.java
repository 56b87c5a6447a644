package repscope.unreal.log;

import java.util.concurrent.CancellationException;

/** Receives the progress of a long read, and can cancel it. */
public interface ReadProgress {
  ReadProgress NONE = (done, total) -> true;

  /** Returns false to make the read throw {@link CancellationException}. Counts are in bytes. */
  boolean carryOn(long done, long total);
}
