package repscope.util;

/** A seeded random stream (SplitMix64) that, unlike the JDK's, can be copied with a simulation. */
public final class RandomStream {
  private long state;

  /** The numbered stream of a seed. Streams are independent of each other. */
  public RandomStream(long seed, long stream) {
    state = mix(mix(seed) + stream);
  }

  private RandomStream(long state) {
    this.state = state;
  }

  public RandomStream copy() {
    return new RandomStream(state);
  }

  /** From 0 up to, but not including, 1. */
  public double nextDouble() {
    state += 0x9E3779B97F4A7C15L;
    return (mix(state) >>> 11) * 0x1.0p-53;
  }

  /** From 0 up to, but not including, the bound. */
  public int nextInt(int bound) {
    return (int) (nextDouble() * bound);
  }

  public double between(double low, double high) {
    return low + nextDouble() * (high - low);
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
