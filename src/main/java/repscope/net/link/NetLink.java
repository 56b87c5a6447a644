package repscope.net.link;

import repscope.model.world.LinkDef;
import repscope.util.RandomStream;

/** The two directions between the server and one client, and the server's bandwidth budget. */
public final class NetLink {
  public final LinkDirection down;
  public final LinkDirection up;
  public LinkDef def;
  private final int tickRate;

  /** Bytes overspent in earlier ticks. */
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

  /** Ends a tick. Bytes over the budget are taken from later ticks; unused bytes are not saved. */
  public void settle(int bytes) {
    debt =
        def.bytesPerSecond() > 0 ? Math.max(0, debt + bytes - def.bytesPerSecond() / tickRate) : 0;
  }
}
