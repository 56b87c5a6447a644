package repscope.analysis.tune;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.Quality;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;

/**
 * The result of tuning a scene.
 *
 * @param before the scene as it is
 * @param runs in the order in which they were chosen
 * @param searched whether there were too many combinations to try them all
 */
public record Tuning(
    Scene scene,
    int ticks,
    RunCost.Metric by,
    List<Knob> knobs,
    TuneRun before,
    List<TuneRun> runs,
    boolean searched) {
  /**
   * A run that meets everything comes first, then one with no doubt, then the least of the figure.
   * Equal runs are ordered by the server's work.
   */
  static Comparator<TuneRun> order(RunCost.Metric by) {
    return Comparator.comparing((TuneRun run) -> !run.meets())
        .thenComparingDouble(TuneRun::shortfall)
        .thenComparing(run -> run.doubt() != null)
        .thenComparingDouble(run -> by.of(run.cost()))
        .thenComparingDouble(
            run ->
                run.cost().actorsConsidered()
                    + run.cost().relevancyChecks()
                    + run.cost().quality().cellMoves());
  }

  /** The best run or, if none meets everything, the one that comes nearest. */
  public TuneRun leader() {
    return Collections.min(runs, order(by));
  }

  public @Nullable TuneRun best() {
    return leader().meets() ? leader() : null;
  }

  /** Why the best run is not worth changing to, as a clause; null if it is. */
  public @Nullable String doubt() {
    TuneRun best = leader();
    if (!best.meets()) {
      return "no run meets everything";
    }
    if (best.doubt() != null) {
      return best.doubt();
    }
    return before.meets()
            && before.doubt() == null
            && (by.isWithinNoise(before.cost(), best.cost())
                || by.of(before.cost()) < by.of(best.cost()))
        ? "the scene already meets everything, and this saves nothing beyond noise"
        : null;
  }

  public double combinations() {
    return combinations(knobs);
  }

  /**
   * The classes that the best run makes visibly worse, and whose quality the budget does not limit.
   */
  public List<String> unguardedClasses() {
    List<Budget.OfClass> limits = scene.budget() == null ? List.of() : scene.budget().classes();
    ClassTable classes = scene.classTable();
    return leader().cost().quality().classes().stream()
        .filter(
            now ->
                before.cost().quality().classes().stream()
                    .anyMatch(
                        was ->
                            was.name().equals(now.name()) && now.updateAgeMs() > was.updateAgeMs()))
        .map(Quality.OfClass::name)
        .filter(
            name ->
                limits.stream()
                    .noneMatch(
                        limit ->
                            (limit.placeError() != null || limit.updateAgeMs() != null)
                                && requireNonNull(classes.find(name)).isA(limit.name())))
        .toList();
  }

  /**
   * The classes whose cull distance the best run shortens, and for which the budget has no {@code
   * seenWithin}.
   */
  public List<String> unguardedRanges() {
    List<Budget.OfClass> limits = scene.budget() == null ? List.of() : scene.budget().classes();
    ClassTable was = scene.classTable();
    ClassTable now = sceneOf(leader()).classTable();
    return before.cost().quality().classes().stream()
        .map(each -> requireNonNull(now.find(each.name())))
        .filter(
            type -> {
              double old = requireNonNull(was.find(type.name())).cullDistance();
              return type.cullDistance() > 0 && (old == 0 || type.cullDistance() < old);
            })
        .filter(
            type ->
                limits.stream()
                    .noneMatch(limit -> limit.seenWithin() != null && type.isA(limit.name())))
        .map(ActorClass::name)
        .toList();
  }

  /**
   * The scene with a run's settings. Its budget is then checked over the ticks that were measured.
   */
  public Scene sceneOf(TuneRun run) {
    Budget budget = scene.budget();
    return apply(knobs, run.settings(), scene)
        .withBudget(
            budget == null
                ? null
                : new Budget(budget.bytesPerSecond(), budget.classes(), ticks, budget.line()));
  }

  static Scene apply(List<Knob> knobs, Map<String, Double> settings, Scene scene) {
    Scene changed = scene;
    // A class that is left as it is can still inherit another knob's change, which the next pass
    // undoes.
    for (boolean again = true; again; ) {
      again = false;
      for (Knob knob : knobs) {
        double value = requireNonNull(settings.get(knob.name()));
        if (requireNonNull(Knob.find(changed, knob.name())).current() != value) {
          changed = knob.apply(changed, value);
          again = true;
        }
      }
    }
    return changed;
  }

  static double combinations(List<Knob> knobs) {
    return knobs.stream().mapToDouble(knob -> knob.values().size()).reduce(1, (a, b) -> a * b);
  }
}
