package repscope.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.explain.compare.GraphComparison;
import repscope.explain.compare.Measure;
import repscope.explain.compare.Sweep;
import repscope.world.Codes;
import repscope.world.Value;

/** Comparisons and sweeps as JSON and CSV. Every figure is a mean a tick. */
public final class CompareReport {
  private CompareReport() {}

  public static ObjectNode json(GraphComparison comparison) {
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("ticks", comparison.ticks());
    ArrayNode graphs = root.putArray("graphs");
    comparison.graphs().forEach(measure -> write(measure, graphs.addObject()));
    ArrayNode differences = root.putArray("differences");
    for (GraphComparison.Difference difference : comparison.differences()) {
      ObjectNode entry =
          differences
              .addObject()
              .put("graph", difference.graph())
              .put("client", difference.client())
              .put("firstTick", difference.firstTick())
              .put("lastTick", difference.lastTick())
              .put("ticks", difference.ticks());
      difference.extra().forEach(entry.putArray("extra")::add);
      difference.missing().forEach(entry.putArray("missing")::add);
    }
    return root;
  }

  public static ObjectNode json(Sweep sweep, Measure.Metric by) {
    ObjectNode root =
        JsonNodeFactory.instance
            .objectNode()
            .put("ticks", sweep.ticks())
            .put("sweep", Codes.of(sweep.knob()))
            .put("bestBy", Codes.of(by));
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
    return header("")
        + comparison.graphs().stream()
            .map(measure -> row(measure, ""))
            .collect(Collectors.joining());
  }

  public static String csv(Sweep sweep, Measure.Metric by) {
    return header("," + Codes.of(sweep.knob()) + ",best")
        + sweep.points().stream()
            .map(
                point ->
                    row(
                        point.measure(),
                        "," + number(point.value()) + "," + point.equals(sweep.best(by))))
            .collect(Collectors.joining());
  }

  private static ObjectNode write(Measure measure, ObjectNode out) {
    out.put("name", measure.name());
    for (Measure.Metric metric : Measure.Metric.values()) {
      out.put(Codes.of(metric), metric.of(measure));
    }
    return out;
  }

  private static String header(String more) {
    return "name,"
        + Stream.of(Measure.Metric.values()).map(Codes::of).collect(Collectors.joining(","))
        + more
        + "\r\n";
  }

  private static String row(Measure measure, String more) {
    return measure.name()
        + ","
        + Stream.of(Measure.Metric.values())
            .map(metric -> number(metric.of(measure)))
            .collect(Collectors.joining(","))
        + more
        + "\r\n";
  }

  private static String number(double value) {
    return new Value.Num(Math.rint(value * 1e4) / 1e4).show();
  }
}
