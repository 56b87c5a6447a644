package repscope.ui.shell;

import java.util.Map;
import java.util.Set;

/** While a log or a trace is open, disables the menu entries and panels that need a simulation. */
public final class SimulationOnlyFeature implements Feature {
  /** The entries that change, save or copy the run, by their text. */
  public static final Set<String> MENU_ENTRIES =
      Set.of(
          "Save",
          "Save as…",
          "Save recording…",
          "Save as test…",
          "Add this moment as a step…",
          "Edit the scene",
          "Add client…",
          "Add actor…",
          "Move actor…",
          "Remove actor",
          "Remove client",
          "Link and view of the client",
          "Nodes and routes of the run",
          "Swap the graph",
          "Compare graphs…",
          "Tune to a budget…",
          "Convert to Iris…",
          "Next stage of the tick",
          "Previous stage of the tick",
          "Set a checkpoint",
          "Keep this take",
          "Discard this take",
          "Show take",
          "Work saved",
          "Sends and RPCs in flight",
          "Trails of takes",
          "Console");

  /** What each panel needs, by its id. */
  public static final Map<String, String> PANELS =
      Map.ofEntries(
          Map.entry("packets", "Packets are not in the log."),
          Map.entry("cost", "The cost is charted only for a simulation."),
          Map.entry(
              "problems",
              "Problems are found in a scene's classes and graph, which are not in the log."),
          Map.entry("changes", "A log cannot be changed."),
          Map.entry("leaks", "The graph's hiding rules are not in the log."),
          Map.entry("subobject-table", "The conditions of subobjects are not in the log."),
          Map.entry("abilities", "The definitions of abilities are not in the log."),
          Map.entry("console", "A log takes no commands."),
          Map.entry(
              "compare",
              "Graphs are compared by simulating them. The Log panel compares frames and connections."),
          Map.entry("budget", "A graph is tuned by simulating it."),
          Map.entry("convert", "A move to Iris is judged by simulating it."),
          Map.entry("diagram", "The graph's routes and node types are not in the log."),
          Map.entry("stages", "The stages of a tick are not in the log."));

  @Override
  public void install(Workbench workbench) {
    workbench
        .session()
        .simulatedProperty()
        .subscribe(
            (was, simulated) -> {
              workbench.menus().bar(simulated ? Set.of() : MENU_ENTRIES);
              workbench.layout().replacePanels(simulated ? Map.of() : PANELS);
            });
  }
}
