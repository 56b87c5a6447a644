package repscope.analysis.quality;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.decision.FigureText;
import repscope.model.scene.Budget;

/** Checks a run against its scene's budget. It must see every tick. */
public final class BudgetCheck {
  private final Budget budget;
  private final QualityMeter meter;
  private final List<SeenWithinCheck> seen = new ArrayList<>();

  /** The caller gives each tick to the meter too. */
  public BudgetCheck(Budget budget, QualityMeter meter) {
    this.budget = budget;
    this.meter = meter;
    for (Budget.OfClass limits : budget.classes()) {
      if (limits.seenWithin() != null) {
        seen.add(new SeenWithinCheck(limits.name(), limits.seenWithin()));
      }
    }
  }

  public void observe(Frame frame) {
    seen.forEach(check -> check.observe(frame));
  }

  /** The figures of the classes that the budget names, in its order. */
  public List<Quality.OfClass> figures() {
    return budget.classes().stream().map(limits -> meter.ofFamily(limits.name())).toList();
  }

  /** The limits that were passed, the worst first. */
  public List<Miss> misses() {
    List<Miss> misses = new ArrayList<>();
    Quality quality = meter.quality();
    check(
        "bytesPerSecond",
        budget.bytesPerSecond(),
        quality.worstClientBytesPerSecond(),
        ", for "
            + quality.worstClient()
            + " in the second that ends with tick "
            + quality.worstSecondEnd(),
        misses);
    for (Budget.OfClass limits : budget.classes()) {
      Quality.OfClass figures = meter.ofFamily(limits.name());
      check(limits.name() + ".placeError", limits.placeError(), figures.placeError(), "", misses);
      check(
          limits.name() + ".updateAgeMs", limits.updateAgeMs(), figures.updateAgeMs(), "", misses);
    }
    seen.stream().flatMap(check -> Stream.ofNullable(check.miss())).forEach(misses::add);
    return misses.stream().sorted(Comparator.comparingDouble(Miss::overshoot).reversed()).toList();
  }

  private static void check(
      String name, @Nullable Double limit, double figure, String detail, List<Miss> misses) {
    if (limit != null && figure > limit) {
      misses.add(
          new Miss(
              name,
              limit > 0 ? figure / limit : 1 + figure,
              name
                  + " should be at most "
                  + FigureText.number(limit)
                  + ", but is "
                  + FigureText.number(figure)
                  + detail));
    }
  }
}
