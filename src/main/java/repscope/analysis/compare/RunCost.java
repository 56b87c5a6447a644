package repscope.analysis.compare;

import java.util.Locale;
import repscope.analysis.quality.Quality;

/** One run's cost as means per tick, and its quality. */
public record RunCost(
    String name,
    double relevancyChecks,
    double nodeGathers,
    double actorsConsidered,
    double sends,
    double bytes,
    double channels,
    double msPerTick,
    Quality quality) {
  /** One of the figures of a cost. */
  public enum Metric {
    RELEVANCY_CHECKS("Checks"),
    NODE_GATHERS("Gathers"),
    ACTORS_CONSIDERED("Considered"),
    SENDS("Sends"),
    BYTES("Bytes"),
    CHANNELS("Channels"),
    MS_PER_TICK("ms"),
    WORST_CLIENT_BYTES_PER_SECOND("Worst B/s"),
    STARVED_SHARE("Starved"),
    CELL_MOVES("Cell moves");

    private final String heading;

    Metric(String heading) {
      this.heading = heading;
    }

    public String heading() {
      return heading;
    }

    /** What the figure counts, to follow a number. */
    public String unit() {
      return switch (this) {
        case RELEVANCY_CHECKS -> "relevancy checks per tick";
        case NODE_GATHERS -> "node gathers per tick";
        case ACTORS_CONSIDERED -> "actors considered per tick";
        case SENDS -> "sends per tick";
        case BYTES -> "bytes per tick";
        case CHANNELS -> "open channels";
        case MS_PER_TICK -> "ms per tick";
        case WORST_CLIENT_BYTES_PER_SECOND -> "bytes in the worst client's worst second";
        case STARVED_SHARE -> "of candidates starved";
        case CELL_MOVES -> "cell moves per tick";
      };
    }

    /** The figure's name, for an axis or a row. */
    public String title() {
      return switch (this) {
        case STARVED_SHARE -> "Share of candidates starved";
        case MS_PER_TICK -> "Time per tick in ms";
        default -> Character.toUpperCase(unit().charAt(0)) + unit().substring(1);
      };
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
        case WORST_CLIENT_BYTES_PER_SECOND -> measure.quality.worstClientBytesPerSecond();
        case STARVED_SHARE -> measure.quality.starvedShare();
        case CELL_MOVES -> measure.quality.cellMoves();
      };
    }

    /** The figure as people read it: three decimals for time, and else one. */
    public String show(RunCost measure) {
      return this == STARVED_SHARE
          ? String.format(Locale.ROOT, "%.1f%%", 100 * of(measure))
          : String.format(Locale.ROOT, this == MS_PER_TICK ? "%,.3f" : "%,.1f", of(measure));
    }

    /**
     * Whether two runs are too close to tell apart: within 1%, or for times within 10% or 0.1 ms.
     */
    public boolean isWithinNoise(RunCost a, RunCost b) {
      double larger = Math.max(of(a), of(b));
      return Math.abs(of(a) - of(b))
          <= (this == MS_PER_TICK ? Math.max(0.1, 0.1 * larger) : 0.01 * larger);
    }
  }
}
