package repscope.unreal.log;

import java.util.concurrent.CancellationException;

/** Hears how far a long read has come, and can stop it. */
public interface ReadProgress {
  ReadProgress NONE = (done, total) -> true;

  /** Returns false to make the read throw {@link CancellationException}. Counts are in bytes. */
  boolean carryOn(long done, long total);
}
