package repscope.net;

import repscope.world.Rng;

/** The two directions between the server and one client, and the server's bandwidth budget. */
final class Link {
  final Pipe down;
  final Pipe up;
  LinkDef def;
  private final int tickRate;

  /** Bytes overspent in earlier ticks. */
  private double debt;

  Link(LinkDef def, long seed, long stream, int tickRate) {
    this.def = def;
    this.tickRate = tickRate;
    down = new Pipe(new Rng(seed, stream * 2), tickRate, 0);
    up = new Pipe(new Rng(seed, stream * 2 + 1), tickRate, 1);
  }

  Link(Link other) {
    def = other.def;
    tickRate = other.tickRate;
    down = other.down.copy();
    up = other.up.copy();
    debt = other.debt;
  }

  int longestRoundTrip() {
    return down.longestDelay(def) + up.longestDelay(def);
  }

  /** Whether, with this many bytes sent in the tick, its share is spent. */
  boolean isSpent(int bytes) {
    return def.bytesPerSecond() > 0 && debt + bytes >= def.bytesPerSecond() / tickRate;
  }

  /** Ends a tick. What was overspent is owed; what was not spent is gone. */
  void settle(int bytes) {
    debt =
        def.bytesPerSecond() > 0 ? Math.max(0, debt + bytes - def.bytesPerSecond() / tickRate) : 0;
  }
}
