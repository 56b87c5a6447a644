package repscope.analysis.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.quality.Miss;
import repscope.analysis.quality.Quality;
import repscope.model.scene.Budget;

/**
 * The runs of a tuning, as their cost against one figure of what players see. Less is better in
 * both.
 *
 * @param title names the figure, with its unit
 * @param limit the budget's limit on the figure, or null
 * @param points the scene as it is, and then each run
 */
public record Tradeoff(String title, @Nullable Double limit, List<Point> points) {
  private static final int MOST_UNLIMITED_CLASSES = 2;
  private static final String PLACE = ": place error in cm";
  private static final String AGE = ": update age in ms";

  /**
   * One run.
   *
   * @param onFrontier whether no other run is better in one of the two and as good in the other.
   *     Only runs that work well, and miss no limit on another kind of quality, take part.
   */
  public record Point(TuneRun run, double cost, double figure, boolean onFrontier) {}

  private record Limit(
      String className, String name, String title, double most, ToDoubleFunction<TuneRun> figure) {
    double percent(TuneRun run) {
      double value = figure.applyAsDouble(run);
      return 100 * (most > 0 ? value / most : 1 + value);
    }
  }

  /**
   * One for each limit on an error or an age, after one for all of them if there are several. With
   * no such limit, those of the costliest classes.
   */
  public static List<Tradeoff> of(Tuning tuning) {
    List<Limit> limits = limits(tuning.scene().budget());
    List<Tradeoff> all = new ArrayList<>();
    if (limits.size() > 1) {
      all.add(
          of(
              tuning,
              "The worst error or age, in % of its limit",
              100.0,
              run -> limits.stream().mapToDouble(limit -> limit.percent(run)).max().orElseThrow(),
              limits));
    }
    for (Limit limit : limits) {
      all.add(
          of(
              tuning,
              limit.title,
              limit.most,
              limit.figure,
              limits.stream().filter(other -> other.className.equals(limit.className)).toList()));
    }
    if (all.isEmpty()) {
      tuning.before().cost().quality().classes().stream()
          .limit(MOST_UNLIMITED_CLASSES)
          .map(Quality.OfClass::name)
          .forEach(
              name -> {
                all.add(
                    of(
                        tuning,
                        name + PLACE,
                        null,
                        run -> run.cost().quality().ofClass(name).placeError(),
                        limits));
                all.add(
                    of(
                        tuning,
                        name + AGE,
                        null,
                        run -> run.cost().quality().ofClass(name).updateAgeMs(),
                        limits));
              });
    }
    return List.copyOf(all);
  }

  private static Tradeoff of(
      Tuning tuning,
      String title,
      @Nullable Double limit,
      ToDoubleFunction<TuneRun> figure,
      List<Limit> shown) {
    List<Point> points =
        Stream.concat(Stream.of(tuning.before()), tuning.runs().stream())
            .map(
                run -> new Point(run, tuning.by().of(run.cost()), figure.applyAsDouble(run), false))
            .toList();
    // A run that leaves actors out is cheap and has small errors, and would hide the real choices.
    Predicate<Point> takesPart =
        point ->
            point.run.doubt() == null
                && point.run.misses().stream()
                    .map(Miss::limit)
                    .allMatch(
                        missed ->
                            missed.equals("bytesPerSecond")
                                || shown.stream().anyMatch(each -> each.name.equals(missed)));
    List<Point> rivals = points.stream().filter(takesPart).toList();
    return new Tradeoff(
        title,
        limit,
        points.stream()
            .map(
                point ->
                    new Point(
                        point.run,
                        point.cost,
                        point.figure,
                        takesPart.test(point)
                            && rivals.stream().noneMatch(rival -> beats(rival, point))))
            .toList());
  }

  private static boolean beats(Point a, Point b) {
    return a.cost <= b.cost && a.figure <= b.figure && (a.cost < b.cost || a.figure < b.figure);
  }

  private static List<Limit> limits(@Nullable Budget budget) {
    List<Limit> limits = new ArrayList<>();
    for (int i = 0; budget != null && i < budget.classes().size(); i++) {
      int index = i;
      Budget.OfClass each = budget.classes().get(i);
      String name = each.name();
      if (each.placeError() != null) {
        limits.add(
            new Limit(
                name,
                name + ".placeError",
                name + PLACE,
                each.placeError(),
                run -> run.budgeted().get(index).placeError()));
      }
      if (each.updateAgeMs() != null) {
        limits.add(
            new Limit(
                name,
                name + ".updateAgeMs",
                name + AGE,
                each.updateAgeMs(),
                run -> run.budgeted().get(index).updateAgeMs()));
      }
    }
    return limits;
  }
}
