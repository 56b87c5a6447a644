package repscope.unreal.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.Quality;
import repscope.analysis.tune.Tradeoff;
import repscope.analysis.tune.TuneRun;
import repscope.analysis.tune.Tuning;
import repscope.io.report.HtmlPage;
import repscope.io.report.SvgPlot;
import repscope.io.report.TuneReport;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.unreal.changes.UnrealChange;
import repscope.unreal.changes.UnrealChanges;
import repscope.util.Names;

/** The result of tuning, as a page for someone who did not run it. */
public final class TunePage {
  private static final int MOST_PLOTS = 6;
  private static final String BEFORE = "now";

  private final Tuning tuning;
  private final Scene scene;
  private final TuneRun before;
  private final TuneRun leader;

  /** What the page calls the leader. */
  private final String after;

  private final HtmlPage page;

  private TunePage(Tuning tuning) {
    this.tuning = tuning;
    scene = tuning.scene();
    before = tuning.before();
    leader = tuning.leader();
    after = leader.meets() ? "best" : "nearest";
    page = new HtmlPage("Replication tuning: " + scene.name());
  }

  public static HtmlPage of(Tuning tuning) {
    return new TunePage(tuning).write();
  }

  private HtmlPage write() {
    page.verdict(
        tuning.doubt() == null, TuneReport.headline(tuning), TuneReport.conclusions(tuning));
    question();
    budget();
    beforeAndAfter();
    plots();
    Quality was = before.cost().quality();
    Quality now = leader.cost().quality();
    ReportSections.worstClient(page, BEFORE, after, was, now);
    List<String> own = new ArrayList<>();
    own.add(
        tuning.searched()
            ? "RepScope searched %d of %s combinations, so a better one may exist."
                .formatted(tuning.runs().size(), Names.figure(tuning.combinations()))
            : "Only the listed values were tried. A value between them, or another setting, may do better.");
    if (tuning.by() == RunCost.Metric.MS_PER_TICK) {
      own.add(
          "The times are RepScope's own, with several runs sharing the processor. They are not those of an Unreal server.");
    }
    ReportSections.assumptions(page, scene, tuning.ticks(), List.of(was, now), own);
    changes();
    return page;
  }

  private void question() {
    page.heading("The question");
    page.paragraph(
        "Which settings meet the budget and the scene's expectations at the least cost? The cost is: "
            + Names.key(tuning.by().title())
            + ". "
            + ReportSections.describe(scene));
    if (tuning.knobs().isEmpty()) {
      page.paragraph("RepScope found no setting to vary.");
      return;
    }
    page.table(
        List.of("Setting", "Values tried", "Now", StringUtils.capitalize(after)),
        tuning.knobs().stream()
            .map(
                knob ->
                    List.of(
                        knob.name(),
                        tuning.runs().stream()
                            .map(run -> requireNonNull(run.settings().get(knob.name())))
                            .distinct()
                            .sorted()
                            .map(TunePage::exact)
                            .collect(Collectors.joining(", ")),
                        exact(knob.current()),
                        exact(requireNonNull(leader.settings().get(knob.name())))))
            .toList());
  }

  private void budget() {
    page.heading("The budget");
    Budget budget = scene.budget();
    List<List<String>> rows = new ArrayList<>();
    if (budget != null) {
      limit(
          rows,
          "Bytes in any client's busiest second",
          "bytesPerSecond",
          budget.bytesPerSecond(),
          run -> Names.figure(run.cost().quality().worstClientBytesPerSecond()));
      for (int i = 0; i < budget.classes().size(); i++) {
        int index = i;
        Budget.OfClass limits = budget.classes().get(i);
        String name = limits.name();
        limit(
            rows,
            name + ": place error in cm",
            name + ".placeError",
            limits.placeError(),
            run -> Names.figure(run.budgeted().get(index).placeError()));
        limit(
            rows,
            name + ": update age in ms",
            name + ".updateAgeMs",
            limits.updateAgeMs(),
            run -> Names.figure(run.budgeted().get(index).updateAgeMs()));
        limit(
            rows,
            name + ": seen within this many cm",
            name + ".seenWithin",
            limits.seenWithin(),
            run -> "");
      }
    }
    if (rows.isEmpty()) {
      page.paragraph("The scene has no budget, so nothing limits what players lose.");
    }
    if (!scene.expect().isEmpty()) {
      rows.add(
          List.of(
              "The scene's expectations",
              "",
              outcome(before, "expect", ""),
              outcome(leader, "expect", "")));
    }
    if (!rows.isEmpty()) {
      page.table(List.of("", "Limit", "Now", StringUtils.capitalize(after)), rows);
    }
  }

  private void limit(
      List<List<String>> rows,
      String title,
      String name,
      @Nullable Double most,
      Function<TuneRun, String> figure) {
    if (most != null) {
      rows.add(
          List.of(
              title,
              most == Math.rint(most) ? Names.figure(most) : exact(most),
              outcome(before, name, figure.apply(before)),
              outcome(leader, name, figure.apply(leader))));
    }
  }

  private static String outcome(TuneRun run, String limit, String figure) {
    boolean missed = run.misses().stream().anyMatch(miss -> miss.limit().equals(limit));
    return Names.joinPresent(" ", figure, missed ? "✗\u00a0missed" : "✓\u00a0met");
  }

  private void beforeAndAfter() {
    page.heading("Before and after");
    // The time differs from run to run, and says nothing about a real server.
    page.table(
        List.of("", "Now", StringUtils.capitalize(after), "Change"),
        Stream.of(RunCost.Metric.values())
            .filter(
                metric ->
                    metric == tuning.by()
                        || (metric != RunCost.Metric.MS_PER_TICK
                            && metric.of(before.cost()) + metric.of(leader.cost()) > 0))
            .map(
                metric ->
                    List.of(
                        metric.title(),
                        metric.show(before.cost()),
                        metric.show(leader.cost()),
                        change(metric.of(before.cost()), metric.of(leader.cost()))))
            .toList());
    page.note("Figures per tick, and open channels, are means that are summed over all clients.");
    ReportSections.classes(page, BEFORE, after, before.cost().quality(), leader.cost().quality());
  }

  private static String change(double was, double now) {
    return was == now
        ? "none"
        : was == 0 ? "new" : String.format(Locale.ROOT, "%+,.1f%%", 100 * (now - was) / was);
  }

  private void plots() {
    List<Tradeoff> tradeoffs = Tradeoff.of(tuning);
    if (tradeoffs.isEmpty()) {
      return;
    }
    page.heading("Cost against quality");
    page.paragraph(
        "Each mark is one run, and lower left is better. A dot meets everything. A cross misses a limit or an expectation, which may be one that its plot does not show. The solid line is the frontier: along it, a lower cost needs a worse figure.");
    page.figures(
        tradeoffs.stream()
            .limit(MOST_PLOTS)
            .map(
                tradeoff ->
                    new HtmlPage.Figure(
                        tradeoff.title(),
                        tradeoff.limit() == null
                            ? "The budget sets no limit on this."
                            : "The dashed line is the budget's limit.",
                        SvgPlot.scatter(
                            tuning.by().title(),
                            tradeoff.points().stream().map(this::dot).toList(),
                            tradeoff.limit())))
            .toList());
  }

  private SvgPlot.Dot dot(Tradeoff.Point point) {
    TuneRun run = point.run();
    return new SvgPlot.Dot(
        point.cost(),
        point.figure(),
        run.meets(),
        point.onFrontier(),
        run.equals(leader) ? after : run.equals(before) ? BEFORE : "",
        TuneReport.describe(tuning, run));
  }

  private void changes() {
    page.heading("The changes to make in Unreal");
    if (!leader.meets()) {
      page.paragraph(
          "None, because no run meets everything. Try other settings or values, or loosen a limit that the nearest run misses:");
      page.list(leader.misses().stream().limit(10).map(miss -> miss.message() + ".").toList());
      return;
    }
    List<UnrealChange> changes =
        UnrealChanges.between(scene, tuning.sceneOf(leader).withBudget(scene.budget()));
    if (changes.isEmpty()) {
      page.paragraph("None. The scene already has the best settings.");
    } else if (tuning.doubt() != null) {
      page.paragraph(
          "These changes give the best run, but it is not recommended: " + tuning.doubt() + ".");
    }
    ReportSections.changes(page, changes);
  }

  private static String exact(double value) {
    return new Value.Num(value).show();
  }
}
