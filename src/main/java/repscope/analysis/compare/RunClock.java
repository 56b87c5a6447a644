package repscope.analysis.compare;

/** The caller's clock and its say in long work. This package reads no clock of its own. */
public interface RunClock {
  /** A count of nanoseconds from any fixed moment. */
  long nanos();

  /** Hears the share of the work done, from 0 to 1. It may throw to cancel the work. */
  default void progress(double share) {}
}
