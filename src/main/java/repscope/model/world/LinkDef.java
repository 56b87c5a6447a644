package repscope.model.world;

/**
 * The quality of one client's link, the same in both directions.
 *
 * @param latencyMs one way
 * @param jitterMs each packet takes up to this much longer
 * @param loss the share of packets dropped, from 0 to 1
 * @param reorder the share of packets held back by one to three ticks, from 0 to 1
 * @param bytesPerSecond what the server may send; 0 means no limit
 */
public record LinkDef(
    double latencyMs, double jitterMs, double loss, double reorder, double bytesPerSecond) {
  public static final LinkDef PERFECT = new LinkDef(0, 0, 0, 0, 0);

  /** The whole ticks that a delay takes. */
  public static int ticks(double milliseconds, int tickRate) {
    return (int) Math.ceil(milliseconds * tickRate / 1000);
  }
}
