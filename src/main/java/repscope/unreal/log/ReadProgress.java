package repscope.unreal.log;

/** Receives the progress of long work, and can stop the work by throwing. */
public interface ReadProgress {
  ReadProgress NONE = done -> {};

  /** The part that is done, from 0 to 1. */
  void report(double done);
}
