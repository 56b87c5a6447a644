package repscope.ui.panels.gathered;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import repscope.frame.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.replication.GatheredList;
import repscope.replication.NetConnection;
import repscope.replication.legacy.LegacyDriver;
import repscope.sim.Simulation;

/**
 * What each top-level node returned to each connection in one tick.
 *
 * @param nodes the top-level nodes, in the order of each line's cells
 */
public record GatheredSummary(List<String> nodes, List<Line> lines) {
  /** A cell names its entries only up to this many; past that it only counts them. */
  public static final int MAX_NAMED = 8;

  /** One connection. */
  public record Line(String client, List<Tally> cells) {}

  /**
   * One node's entries for one connection: how many, how many passed the filter, and if few, which.
   */
  public record Tally(int count, int passed, List<Entry> entries) {}

  /** One entry of a gathered list, and what became of it. */
  public record Entry(String actor, String className, String list, Reason outcome) {}

  public static GatheredSummary of(Simulation simulation) {
    List<String> nodes =
        simulation.graphDef().isLegacy()
            ? List.of(LegacyDriver.NAME)
            : simulation.graphDef().nodes().stream().map(NodeDef::name).toList();
    return new GatheredSummary(
        nodes,
        simulation.world().players().connected().stream()
            .map(
                player ->
                    new Line(
                        player.name(),
                        nodes.stream()
                            .map(node -> tally(simulation, player.name(), node))
                            .toList()))
            .toList());
  }

  /** Every entry that the client's connection gathered, list by list. */
  public static List<Entry> entries(Simulation simulation, String client) {
    return entries(simulation, client, lists(simulation, client));
  }

  private static Tally tally(Simulation simulation, String client, String node) {
    List<GatheredList> lists =
        lists(simulation, client).stream().filter(list -> list.topNode().equals(node)).toList();
    int count = 0;
    int passed = 0;
    for (GatheredList list : lists) {
      count += list.size();
      for (int i = 0; i < list.size(); i++) {
        passed += list.verdict(i) == Reason.SENT ? 1 : 0;
      }
    }
    return new Tally(
        count, passed, count <= MAX_NAMED ? entries(simulation, client, lists) : List.of());
  }

  private static List<GatheredList> lists(Simulation simulation, String client) {
    NetConnection connection = simulation.connection(client);
    return connection == null ? List.of() : connection.gathered().lists();
  }

  private static List<Entry> entries(
      Simulation simulation, String client, List<GatheredList> lists) {
    List<Entry> entries = new ArrayList<>();
    for (GatheredList list : lists) {
      NetConnection connection = requireNonNull(simulation.connection(client));
      String name = list.node() + " › " + list.name();
      for (int i = 0; i < list.size(); i++) {
        Actor actor = simulation.world().actor(list.id(i));
        entries.add(new Entry(actor.name(), actor.type().name(), name, connection.fate(list, i)));
      }
    }
    return List.copyOf(entries);
  }
}
