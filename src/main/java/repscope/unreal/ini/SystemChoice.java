package repscope.unreal.ini;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.unreal.ini.SystemInUse.Kind;
import repscope.util.Names;

/**
 * Decides which replication system the settings give.
 *
 * @param section the heading of the first graph settings section
 * @param hasEngineSettings whether the files include those in which a net driver is set up
 */
record SystemChoice(
    GraphKeys graph,
    @Nullable IniEntry section,
    IniValues.@Nullable Stated<String> driver,
    IniValues.@Nullable Stated<Boolean> iris,
    boolean hasEngineSettings) {
  private static final String SIMULATE_ANYWAY =
      "To simulate the graph all the same, import with --graph-on, or in the window paste the line bDisableReplicationGraph=False.";
  private static final String ROUTES_IN_CODE =
      "The graph's routes are in C++, not in the settings. Net.RepGraph.PrintGraph, in the server's console, logs a dump that shows which node holds each actor.";

  /** Whether a graph in Lyra's manner is off, as it is unless its key says False. */
  boolean disabled() {
    IniValues.Stated<Boolean> key = graph.disabled();
    return key != null ? key.value() : section != null;
  }

  /** The class of the graph that the net driver names, or null. */
  @Nullable String driverClass() {
    return driver == null || Names.same(driver.value(), "None") ? null : driver.value();
  }

  SystemInUse system() {
    IniValues.Stated<Boolean> key = graph.disabled();
    IniEntry grid = graph.gridLine();
    if (iris != null && iris.value()) {
      boolean hasGraph = !disabled() && (key != null || driverClass() != null);
      String[] advice =
          hasGraph
              ? new String[] {
                "The settings also set up a replication graph, which Iris does not use."
              }
              : new String[0];
      return at(Kind.IRIS, iris.entry(), IrisKeys.VARIABLE + " is on", advice);
    }
    if (key != null) {
      return key.value()
          ? off(key.entry(), "is True")
          : at(Kind.GRAPH, key.entry(), GraphKeys.DISABLE + " is False");
    }
    if (section != null) {
      return off(section, "is absent from its section, which means True");
    }
    if (driver != null && driverClass() != null) {
      return at(
          Kind.GRAPH,
          driver.entry(),
          DriverKeys.GRAPH + " names " + driver.value(),
          ROUTES_IN_CODE);
    }
    String guess =
        "This is assumed: no line turns the graph on, and in Lyra it is off unless DefaultGame.ini has bDisableReplicationGraph=False.";
    if (grid != null) {
      return at(Kind.GRAPH, grid, Remarks.excerpt(grid.key()) + " sets a graph's grid", guess);
    }
    if (!graph.routes().isEmpty()) {
      return new SystemInUse(Kind.GRAPH, null, 0, "there are ClassSettings lines", List.of(guess));
    }
    if (!hasEngineSettings) {
      return SystemInUse.UNKNOWN;
    }
    String inCode =
        "A graph may still be set in code. If the server has one, Net.RepGraph.PrintGraph in its console prints it.";
    return driver != null
        ? at(Kind.LEGACY, driver.entry(), DriverKeys.GRAPH + " is empty", inCode)
        : new SystemInUse(
            Kind.LEGACY,
            null,
            0,
            "no replication driver is named, and there are no graph settings",
            List.of(inCode));
  }

  private SystemInUse off(IniEntry entry, String state) {
    List<String> advice =
        new ArrayList<>(List.of("The replication graph is disabled. " + SIMULATE_ANYWAY));
    if (driver != null && driverClass() != null) {
      advice.add(
          "%s names %s (%s). In Lyra that does not turn the graph on, but the game's code may differ."
              .formatted(DriverKeys.GRAPH, driver.value(), driver.entry().place()));
    }
    return at(
        Kind.LEGACY,
        entry,
        "the graph is off: " + GraphKeys.DISABLE + " " + state,
        advice.toArray(String[]::new));
  }

  private static SystemInUse at(Kind kind, IniEntry entry, String reason, String... advice) {
    return SystemInUse.at(kind, entry.source(), entry.line(), reason, advice);
  }
}
