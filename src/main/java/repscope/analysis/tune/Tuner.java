package repscope.analysis.tune;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import repscope.analysis.compare.RunClock;
import repscope.analysis.compare.RunCost;
import repscope.model.scene.Scene;
import repscope.sim.ExpectationChecker;
import repscope.util.ParallelFor;
import repscope.util.RandomStream;

/** Runs a scene with combinations of settings, on every core. */
public final class Tuner {
  /** With more combinations than this, it searches, and makes at most this many runs. */
  public static final int MOST_RUNS = 256;

  private static final int STARTS = 4;
  private final Scene scene;
  private final int ticks;
  private final RunCost.Metric by;
  private final RunClock clock;
  private final int mostRuns;
  private final Map<List<Double>, TuneRun> runs = new LinkedHashMap<>();
  private final int ticksPerRun;
  private long ticksDone;
  private List<Knob> knobs = List.of();
  private double plannedRuns = MOST_RUNS;

  /** The clock's progress is called from several threads, one at a time. */
  public Tuner(Scene scene, int ticks, RunCost.Metric by, RunClock clock, int mostRuns) {
    this.scene = scene;
    this.ticks = ticks;
    this.by = by;
    this.clock = clock;
    this.mostRuns = mostRuns;
    ticksPerRun = Math.max(ticks, ExpectationChecker.lastTick(scene));
  }

  /** With no knobs given, it chooses some. */
  public Tuning run(List<Knob> given) {
    TuneRun before = TuneRun.of(Map.of(), scene, ticks, clock, this::ticked);
    knobs = given.isEmpty() ? SensibleKnobs.of(scene, before.cost().quality(), by) : given;
    boolean searches = Tuning.combinations(knobs) > mostRuns;
    plannedRuns = 1 + Math.min(mostRuns, Tuning.combinations(knobs));
    if (searches) {
      search();
    } else {
      runAll(Lists.cartesianProduct(knobs.stream().map(Knob::values).toList()));
    }
    return new Tuning(scene, ticks, by, knobs, before, List.copyOf(runs.values()), searches);
  }

  /** From each of a few starts, it goes to the best neighbour for as long as that is better. */
  private void search() {
    RandomStream random = new RandomStream(scene.seed(), 0);
    for (int start = 0; start < STARTS && runs.size() < mostRuns; start++) {
      boolean first = start == 0;
      List<Double> at =
          knobs.stream()
              .map(
                  knob ->
                      first
                          ? Collections.min(
                              knob.values(),
                              Comparator.comparingDouble(value -> Math.abs(value - knob.current())))
                          : knob.values().get(random.nextInt(knob.values().size())))
              .toList();
      for (List<Double> from = List.of(); !at.equals(from) && runs.size() < mostRuns; ) {
        from = at;
        at = bestOf(neighbours(from, false));
        if (at.equals(from)) {
          at = bestOf(neighbours(from, true));
        }
      }
    }
  }

  private List<Double> bestOf(List<List<Double>> points) {
    runAll(points);
    return points.stream()
        .filter(runs::containsKey)
        .min(Comparator.comparing(point -> requireNonNull(runs.get(point)), Tuning.order(by)))
        .orElseThrow();
  }

  /** The point itself, and then those that differ in one setting, or by one step in each of two. */
  private List<List<Double>> neighbours(List<Double> point, boolean inPairs) {
    List<List<Double>> found = new ArrayList<>(List.of(point));
    for (int i = 0; i < knobs.size(); i++) {
      for (List<Double> once : varied(point, i, inPairs)) {
        if (!inPairs) {
          found.add(once);
        }
        for (int j = i + 1; inPairs && j < knobs.size(); j++) {
          found.addAll(varied(once, j, true));
        }
      }
    }
    return found;
  }

  private List<List<Double>> varied(List<Double> point, int knob, boolean byOneStep) {
    List<Double> values = knobs.get(knob).values();
    int now = values.indexOf(point.get(knob));
    return IntStream.range(0, values.size())
        .filter(index -> index != now && (!byOneStep || Math.abs(index - now) == 1))
        .mapToObj(
            index -> {
              List<Double> other = new ArrayList<>(point);
              other.set(knob, values.get(index));
              return List.copyOf(other);
            })
        .toList();
  }

  private void runAll(List<List<Double>> points) {
    List<List<Double>> fresh =
        points.stream()
            .distinct()
            .filter(point -> !runs.containsKey(point))
            .limit(mostRuns - runs.size())
            .toList();
    TuneRun[] results = new TuneRun[fresh.size()];
    ParallelFor.run(
        fresh.size(),
        1,
        (from, to) ->
            IntStream.range(from, to).forEach(index -> results[index] = runOne(fresh.get(index))));
    IntStream.range(0, results.length).forEach(index -> runs.put(fresh.get(index), results[index]));
  }

  private TuneRun runOne(List<Double> point) {
    Map<String, Double> settings = new LinkedHashMap<>();
    IntStream.range(0, knobs.size())
        .forEach(index -> settings.put(knobs.get(index).name(), point.get(index)));
    return TuneRun.of(
        Collections.unmodifiableMap(settings),
        Tuning.apply(knobs, settings, scene),
        ticks,
        clock,
        this::ticked);
  }

  private synchronized void ticked() {
    clock.progress(Math.min(1, (double) ++ticksDone / (plannedRuns * ticksPerRun)));
  }
}
