package repscope.io.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.Recommendation;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.Sweep;
import repscope.analysis.quality.Quality;
import repscope.io.json.JsonTrees;
import repscope.model.value.Value;
import repscope.util.EnumCodes;

/** Comparisons and sweeps as JSON and CSV. */
public final class CompareReport {
  /** The columns that come before a sweep's own. Scripts rely on their positions. */
  private static final int FIRST_METRICS = 7;

  private CompareReport() {}

  public static ObjectNode json(GraphComparison comparison, RunCost.Metric by) {
    ObjectNode root = JsonTrees.object().put("ticks", comparison.ticks());
    ArrayNode graphs = root.putArray("graphs");
    Recommendation pick = comparison.recommendation(by);
    comparison
        .graphs()
        .forEach(
            measure ->
                figures(measure, graphs.addObject().put("name", measure.name()))
                    .put("recommended", pick.recommends(measure)));
    ArrayNode differences = root.putArray("differences");
    for (GraphComparison.Difference difference : comparison.differences()) {
      ObjectNode entry = differences.addObject();
      entry.put("graph", difference.graph()).put("client", difference.client());
      entry.put("firstTick", difference.firstTick()).put("lastTick", difference.lastTick());
      entry.put("ticks", difference.ticks());
      difference.extra().forEach(entry.putArray("extra")::add);
      difference.missing().forEach(entry.putArray("missing")::add);
    }
    return root.put("bestBy", EnumCodes.of(by)).put("doubt", pick.doubt());
  }

  public static ObjectNode json(Sweep sweep, RunCost.Metric by) {
    ObjectNode root = JsonTrees.object().put("ticks", sweep.ticks());
    root.put("sweep", EnumCodes.of(sweep.parameter())).put("bestBy", EnumCodes.of(by));
    ArrayNode graphs = root.putArray("graphs");
    Recommendation pick = sweep.recommendation(by);
    for (Sweep.Point point : sweep.points()) {
      figures(point.measure(), graphs.addObject().put("name", point.measure().name()))
          .put("value", point.value())
          .put("best", point.equals(sweep.best(by)))
          .put("trouble", point.trouble())
          .put("recommended", pick.recommends(point.measure()));
    }
    return root.put("doubt", pick.doubt());
  }

  public static String csv(GraphComparison comparison, RunCost.Metric by) {
    return csv(comparison.graphs(), List.of(), row -> List.of(), comparison.recommendation(by));
  }

  public static String csv(Sweep sweep, RunCost.Metric by) {
    return csv(
        sweep.points().stream().map(Sweep.Point::measure).toList(),
        List.of(EnumCodes.of(sweep.parameter()), "best"),
        row ->
            List.of(
                number(sweep.points().get(row).value()),
                String.valueOf(sweep.points().get(row).equals(sweep.best(by)))),
        sweep.recommendation(by));
  }

  /** Adds a run's figures to the object, and returns it. */
  static ObjectNode figures(RunCost measure, ObjectNode out) {
    for (RunCost.Metric metric : RunCost.Metric.values()) {
      out.put(EnumCodes.of(metric), metric.of(measure));
    }
    out.put("worstClient", measure.quality().worstClient())
        .put("saturated", measure.quality().saturatedClient() != null);
    ArrayNode classes = out.putArray("classes");
    measure
        .quality()
        .classes()
        .forEach(
            each ->
                classes
                    .addObject()
                    .put("name", each.name())
                    .put("bytesPerSecond", each.bytesPerSecond())
                    .put("placeError", each.placeError())
                    .put("updateAgeMs", each.updateAgeMs()));
    return out;
  }

  private static String csv(
      List<RunCost> runs,
      List<String> ownHeadings,
      IntFunction<List<String>> ownCells,
      Recommendation pick) {
    List<String> classes =
        runs.stream()
            .flatMap(run -> run.quality().classes().stream())
            .map(Quality.OfClass::name)
            .distinct()
            .sorted()
            .toList();
    StringBuilder csv =
        new StringBuilder(
            line(
                "name",
                EnumCodes::of,
                ownHeadings,
                "recommended",
                classes.stream()
                    .flatMap(
                        name ->
                            Stream.of("bytesPerSecond", "placeError", "updateAgeMs")
                                .map(figure -> text(name + "." + figure)))));
    for (int row = 0; row < runs.size(); row++) {
      RunCost run = runs.get(row);
      csv.append(
          line(
              text(run.name()),
              metric -> number(metric.of(run)),
              ownCells.apply(row),
              String.valueOf(pick.recommends(run)),
              classes.stream().flatMap(name -> cells(run, name))));
    }
    return csv.toString();
  }

  private static Stream<String> cells(RunCost run, String className) {
    return run.quality().classes().stream()
        .filter(each -> each.name().equals(className))
        .findFirst()
        .map(
            each ->
                Stream.of(each.bytesPerSecond(), each.placeError(), each.updateAgeMs())
                    .map(CompareReport::number))
        .orElse(Stream.of("", "", ""));
  }

  private static String line(
      String name,
      Function<RunCost.Metric, String> metric,
      List<String> own,
      String recommended,
      Stream<String> ofClasses) {
    List<String> metrics = Stream.of(RunCost.Metric.values()).map(metric).toList();
    return Stream.of(
            Stream.of(name),
            metrics.stream().limit(FIRST_METRICS),
            own.stream(),
            metrics.stream().skip(FIRST_METRICS),
            Stream.of(recommended),
            ofClasses)
        .flatMap(cells -> cells)
        .collect(Collectors.joining(",", "", "\r\n"));
  }

  /** The apostrophe keeps a spreadsheet from reading a name as a formula. */
  private static String text(String name) {
    return StringEscapeUtils.escapeCsv(name.matches("(?s)\\s*[-=+@].*") ? "'" + name : name);
  }

  private static String number(double value) {
    return new Value.Num(Math.rint(value * 1e4) / 1e4).show();
  }
}
