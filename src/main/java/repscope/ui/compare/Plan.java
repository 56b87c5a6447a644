package repscope.ui.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.explain.compare.GraphComparison;
import repscope.explain.compare.Knob;
import repscope.explain.compare.Stopwatch;
import repscope.explain.compare.Sweep;
import repscope.sim.Scene;
import repscope.world.Names;
import repscope.world.Value;

/**
 * What the form asks for.
 *
 * @param knob null to put the graphs side by side
 */
record Plan(
    Scene scene,
    List<GraphComparison.Entry> graphs,
    int ticks,
    @Nullable Knob knob,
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
  static Plan read(
      Scene scene, List<String> names, String ticks, @Nullable Knob knob, String values)
      throws Refused {
    List<GraphComparison.Entry> graphs =
        names.stream()
            .map(name -> requireNonNull(GraphComparison.entry(name, scene), name))
            .toList();
    if (graphs.isEmpty()) {
      throw new Refused("Choose at least one graph.");
    }
    double count = number("Ticks", ticks.strip());
    if (count < 1 || count > MOST_TICKS || count != Math.rint(count)) {
      throw new Refused("Ticks must be a whole number from 1 to " + Names.figure(MOST_TICKS) + ".");
    }
    Plan plan =
        new Plan(scene, graphs, (int) count, knob, knob == null ? List.of() : values(knob, values));
    if (knob != null && graphs.stream().noneMatch(graph -> plan.varies(graph.name()))) {
      throw new Refused(
          knob.heading()
              + " cannot be varied: "
              + knob.obstacle(plan.under(graphs.get(0).name()))
              + ".");
    }
    return plan;
  }

  /** The knob's usual values, as the form's text. */
  static String suggestion(Scene scene, Knob knob) {
    return knob.suggestions(scene).stream()
        .map(value -> new Value.Num(value).show())
        .collect(Collectors.joining(", "));
  }

  Findings run(Stopwatch watch) {
    return knob == null
        ? new SideBySide(this, GraphComparison.run(scene, graphs, ticks, watch))
        : new Swept(this, Sweep.run(scene, graphs, knob, values, ticks, watch));
  }

  /** Whether the knob changes anything under this graph. */
  boolean varies(String graph) {
    return knob != null && knob.obstacle(under(graph)) == null;
  }

  /** The scene with the graph of this name. */
  Scene under(String graph) {
    return scene.withGraph(
        graphs.stream()
            .filter(entry -> entry.name().equals(graph))
            .findFirst()
            .orElseThrow()
            .graph());
  }

  private static List<Double> values(Knob knob, String text) throws Refused {
    Set<Double> values = new TreeSet<>();
    // Where spaces part the values, as in "2,500, 5,000", a comma inside one groups its thousands.
    String[] words = text.strip().split(",?\\s+", -1);
    for (String word : words) {
      for (String part :
          words.length > 1 && GROUPED.matcher(word).matches()
              ? new String[] {word}
              : word.split(",", -1)) {
        if (!part.isEmpty()) {
          double value = number("Values", part);
          if (knob.flaw(value) != null) {
            throw new Refused("Values has " + part + ", but " + knob.flaw(value) + ".");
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
      throw new Refused(
          text.isEmpty()
              ? field + " needs a number."
              : field + " has \"" + text + "\", which is not a number.");
    }
    return Double.parseDouble(text.replace(",", ""));
  }
}
