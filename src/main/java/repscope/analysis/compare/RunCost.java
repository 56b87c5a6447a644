package repscope.analysis.compare;

import java.util.Locale;

/** One run's cost, as means per tick. */
public record RunCost(
    String name,
    double relevancyChecks,
    double nodeGathers,
    double actorsConsidered,
    double sends,
    double bytes,
    double channels,
    double msPerTick) {
  /** One of the figures of a cost. */
  public enum Metric {
    RELEVANCY_CHECKS("Checks"),
    NODE_GATHERS("Gathers"),
    ACTORS_CONSIDERED("Considered"),
    SENDS("Sends"),
    BYTES("Bytes"),
    CHANNELS("Channels"),
    MS_PER_TICK("ms");

    private final String heading;

    Metric(String heading) {
      this.heading = heading;
    }

    public String heading() {
      return heading;
    }

    public double of(RunCost measure) {
      return switch (this) {
        case RELEVANCY_CHECKS -> measure.relevancyChecks;
        case NODE_GATHERS -> measure.nodeGathers;
        case ACTORS_CONSIDERED -> measure.actorsConsidered;
        case SENDS -> measure.sends;
        case BYTES -> measure.bytes;
        case CHANNELS -> measure.channels;
        case MS_PER_TICK -> measure.msPerTick;
      };
    }

    /** The figure as people read it: three decimals for time, else one. */
    public String show(RunCost measure) {
      return String.format(Locale.ROOT, this == MS_PER_TICK ? "%,.3f" : "%,.1f", of(measure));
    }
  }
}
