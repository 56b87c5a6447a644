package repscope.analysis.quality;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;

/** Counts whole numbers, to give a percentile of any number of them. */
final class Histogram {
  private final Int2LongOpenHashMap counts = new Int2LongOpenHashMap();
  private long total;

  void add(int value) {
    counts.addTo(value, 1);
    total++;
  }

  void addAll(Histogram other) {
    other
        .counts
        .int2LongEntrySet()
        .forEach(entry -> counts.addTo(entry.getIntKey(), entry.getLongValue()));
    total += other.total;
  }

  /** The least value that 95% of the values do not exceed; 0 if there are none. */
  int percentile95() {
    long seen = 0;
    for (int value : counts.keySet().intStream().sorted().toArray()) {
      seen += counts.get(value);
      if (seen * 20 >= total * 19) {
        return value;
      }
    }
    return 0;
  }
}
