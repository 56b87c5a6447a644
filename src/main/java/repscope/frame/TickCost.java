package repscope.frame;

/**
 * The work of one tick.
 *
 * @param relevancyChecks the legacy driver's tests of an actor against a connection
 * @param nodeGathers top-level nodes times connections
 * @param actorsConsidered entries in gathered lists
 * @param sends actors sent, unchanged ones too
 * @param channels open channels at the end of the tick
 */
public record TickCost(
    long relevancyChecks,
    long nodeGathers,
    long actorsConsidered,
    long sends,
    long bytes,
    long channels) {
  public static final TickCost NONE = new TickCost(0, 0, 0, 0, 0, 0);

  /** This cost with a replication system's own counts. */
  public TickCost withWork(long checks, long gathers, long considered) {
    return new TickCost(checks, gathers, considered, sends, bytes, channels);
  }
}
