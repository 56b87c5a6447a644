package repscope.io.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.Sweep;
import repscope.io.json.JsonTrees;
import repscope.model.value.Value;
import repscope.util.EnumCodes;

/** Comparisons and sweeps as JSON and CSV. Every figure is a mean per tick. */
public final class CompareReport {
  private CompareReport() {}

  public static ObjectNode json(GraphComparison comparison) {
    ObjectNode root = JsonTrees.object().put("ticks", comparison.ticks());
    ArrayNode graphs = root.putArray("graphs");
    comparison.graphs().forEach(measure -> write(measure, graphs.addObject()));
    ArrayNode differences = root.putArray("differences");
    for (GraphComparison.Difference difference : comparison.differences()) {
      ObjectNode entry = differences.addObject();
      entry.put("graph", difference.graph()).put("client", difference.client());
      entry.put("firstTick", difference.firstTick()).put("lastTick", difference.lastTick());
      entry.put("ticks", difference.ticks());
      difference.extra().forEach(entry.putArray("extra")::add);
      difference.missing().forEach(entry.putArray("missing")::add);
    }
    return root;
  }

  public static ObjectNode json(Sweep sweep, RunCost.Metric by) {
    ObjectNode root = JsonTrees.object().put("ticks", sweep.ticks());
    root.put("sweep", EnumCodes.of(sweep.parameter())).put("bestBy", EnumCodes.of(by));
    ArrayNode graphs = root.putArray("graphs");
    for (Sweep.Point point : sweep.points()) {
      write(point.measure(), graphs.addObject())
          .put("value", point.value())
          .put("best", point.equals(sweep.best(by)))
          .put("trouble", point.trouble());
    }
    return root;
  }

  /** Cells hold only numbers and RepScope's own words, so none needs quoting. */
  public static String csv(GraphComparison comparison) {
    StringBuilder csv = new StringBuilder(line("name", EnumCodes::of, ""));
    comparison.graphs().forEach(measure -> csv.append(row(measure, "")));
    return csv.toString();
  }

  public static String csv(Sweep sweep, RunCost.Metric by) {
    String columns = "," + EnumCodes.of(sweep.parameter()) + ",best";
    StringBuilder csv = new StringBuilder(line("name", EnumCodes::of, columns));
    for (Sweep.Point point : sweep.points()) {
      String cells = "," + number(point.value()) + "," + point.equals(sweep.best(by));
      csv.append(row(point.measure(), cells));
    }
    return csv.toString();
  }

  private static ObjectNode write(RunCost measure, ObjectNode out) {
    out.put("name", measure.name());
    for (RunCost.Metric metric : RunCost.Metric.values()) {
      out.put(EnumCodes.of(metric), metric.of(measure));
    }
    return out;
  }

  private static String row(RunCost measure, String more) {
    return line(measure.name(), metric -> number(metric.of(measure)), more);
  }

  private static String line(String first, Function<RunCost.Metric, String> cell, String more) {
    String cells = Stream.of(RunCost.Metric.values()).map(cell).collect(Collectors.joining(","));
    return first + "," + cells + more + "\r\n";
  }

  private static String number(double value) {
    return new Value.Num(Math.rint(value * 1e4) / 1e4).show();
  }
}
