package repscope.net.link;

import repscope.model.world.LinkDef;
import repscope.util.RandomStream;

/** The two directions between the server and one client, and the server's bandwidth budget. */
public final class NetLink {
  /** The most ticks' worth of unused bytes that are saved. */
  private static final int SAVED_TICKS = 2;

  public final LinkDirection down;
  public final LinkDirection up;
  public LinkDef def;
  private final int tickRate;

  /** Bytes overspent in earlier ticks. It is negative for bytes that were saved. */
  private double debt;

  public NetLink(LinkDef def, long seed, long stream, int tickRate) {
    this.def = def;
    this.tickRate = tickRate;
    down = new LinkDirection(new RandomStream(seed, stream * 2), tickRate, 0);
    up = new LinkDirection(new RandomStream(seed, stream * 2 + 1), tickRate, 1);
  }

  public NetLink(NetLink other) {
    def = other.def;
    tickRate = other.tickRate;
    down = other.down.copy();
    up = other.up.copy();
    debt = other.debt;
  }

  int longestRoundTrip() {
    return down.longestDelay(def) + up.longestDelay(def);
  }

  /** Whether this many bytes use up the tick's budget. */
  public boolean isSpent(int bytes) {
    return def.bytesPerSecond() > 0 && debt + bytes >= def.bytesPerSecond() / tickRate;
  }

  /** Ends a tick. Bytes over the budget are taken from later ticks, and unused bytes are saved. */
  public void settle(int bytes) {
    double share = def.bytesPerSecond() / tickRate;
    debt = share > 0 ? Math.max(-SAVED_TICKS * share, debt + bytes - share) : 0;
  }

  /** Changes the link. Saved bytes are limited by its new speed. */
  public void change(LinkDef changed) {
    def = changed;
    debt = Math.max(debt, -SAVED_TICKS * def.bytesPerSecond() / tickRate);
  }
}
