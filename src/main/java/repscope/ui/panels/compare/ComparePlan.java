package repscope.ui.panels.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunClock;
import repscope.analysis.compare.Sweep;
import repscope.analysis.compare.SweepParameter;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.util.FullWidth;
import repscope.util.Names;

/**
 * What the form asks for.
 *
 * @param parameter null to put the graphs side by side
 */
record ComparePlan(
    Scene scene,
    List<GraphComparison.Entry> graphs,
    int ticks,
    @Nullable SweepParameter parameter,
    List<Double> values) {
  private static final int MOST_TICKS = 1_000_000;
  private static final int MOST_VALUES = 40;
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}(,\\d{3})+(\\.\\d+)?");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  /** The form cannot be run. The message is for the user. */
  static final class Refused extends Exception {
    private static final long serialVersionUID = 1;

    Refused(String message) {
      super(message);
    }
  }

  /** Reads the form's fields as they were typed. */
  static ComparePlan read(
      Scene scene,
      List<String> names,
      String ticks,
      @Nullable SweepParameter parameter,
      String values)
      throws Refused {
    List<GraphComparison.Entry> graphs =
        names.stream()
            .map(name -> requireNonNull(GraphComparison.entry(name, scene), name))
            .toList();
    if (graphs.isEmpty()) {
      throw new Refused("Choose at least one graph.");
    }
    double count = number("Ticks", FullWidth.narrow(ticks).strip());
    if (count < 1 || count > MOST_TICKS || count != Math.rint(count)) {
      throw new Refused("Ticks must be a whole number from 1 to " + Names.figure(MOST_TICKS) + ".");
    }
    List<Double> swept =
        parameter == null ? List.of() : values(parameter, FullWidth.narrow(values));
    ComparePlan plan = new ComparePlan(scene, graphs, (int) count, parameter, swept);
    if (parameter != null && graphs.stream().noneMatch(graph -> plan.varies(graph.name()))) {
      String obstacle = parameter.obstacle(plan.under(graphs.get(0).name()));
      throw new Refused(parameter.heading() + " cannot be varied: " + obstacle + ".");
    }
    return plan;
  }

  /** The parameter's usual values, as text for the form. */
  static String suggestion(Scene scene, SweepParameter parameter) {
    return parameter.suggestions(scene).stream()
        .map(value -> new Value.Num(value).show())
        .collect(Collectors.joining(", "));
  }

  CompareResult run(RunClock watch) {
    return parameter == null
        ? new GraphComparisonResult(this, GraphComparison.run(scene, graphs, ticks, watch))
        : new SweepResult(this, Sweep.run(scene, graphs, parameter, values, ticks, watch));
  }

  /** Whether the parameter has any effect with this graph. */
  boolean varies(String graph) {
    return parameter != null && parameter.obstacle(under(graph)) == null;
  }

  /** The scene with the graph of this name. */
  Scene under(String graph) {
    return scene.withGraph(requireNonNull(GraphComparison.entry(graph, scene), graph).graph());
  }

  private static List<Double> values(SweepParameter parameter, String text) throws Refused {
    Set<Double> values = new TreeSet<>();
    // If spaces separate the values, as in "2,500, 5,000", a comma inside a value is a thousands
    // separator.
    String[] words = text.strip().split(",?\\s+", -1);
    for (String word : words) {
      boolean grouped = words.length > 1 && GROUPED.matcher(word).matches();
      for (String part : grouped ? new String[] {word} : word.split(",", -1)) {
        if (!part.isEmpty()) {
          double value = number("Values", part);
          if (parameter.flaw(value) != null) {
            throw new Refused("Values has " + part + ", but " + parameter.flaw(value) + ".");
          }
          values.add(value);
        }
      }
    }
    if (values.isEmpty() || values.size() > MOST_VALUES) {
      throw new Refused("Give from 1 to " + MOST_VALUES + " values, with commas between them.");
    }
    return List.copyOf(values);
  }

  private static double number(String field, String text) throws Refused {
    if (!NUMBER.matcher(text).matches() && !GROUPED.matcher(text).matches()) {
      String flaw =
          text.isEmpty() ? " needs a number." : " has \"" + text + "\", which is not a number.";
      throw new Refused(field + flaw);
    }
    return Double.parseDouble(text.replace(",", ""));
  }
}
