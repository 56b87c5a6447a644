package repscope.analysis.compare;

/** The caller's clock and progress display. This package reads no clock itself. */
public interface RunClock {
  /** A count of nanoseconds from any fixed moment. */
  long nanos();

  /** Is told the fraction of the work done, from 0 to 1. It may throw to cancel the work. */
  default void progress(double share) {}
}
