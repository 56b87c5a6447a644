package repscope.ui.panels.gathered;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.ui.controls.UiText;

/**
 * What each top-level node returned to each connection in one tick.
 *
 * @param nodes the top-level nodes, in the order of each line's cells
 */
public record GatheredSummary(List<String> nodes, List<Line> lines) {
  /** A cell names its entries only up to this many; past that it only counts them. */
  static final int MAX_NAMED = 8;

  /** One connection. */
  public record Line(String client, List<Tally> cells) {}

  /** One node's entries for one connection. They are listed only if there are few. */
  public record Tally(int count, int passed, List<Entry> entries) {}

  /** One entry of a gathered list, and its outcome. */
  public record Entry(String actor, String className, String list, Reason outcome) {
    boolean matches(String text) {
      return Stream.of(actor, className, list, UiText.of(outcome))
          .anyMatch(field -> UiText.contains(field, text));
    }
  }

  static GatheredSummary of(Frame frame) {
    List<String> nodes = frame.replication().gatherers().stream().map(NodeDef::name).toList();
    List<Line> lines = new ArrayList<>();
    for (Player player : frame.world().players().connected()) {
      String client = player.name();
      lines.add(new Line(client, nodes.stream().map(node -> tally(frame, client, node)).toList()));
    }
    return new GatheredSummary(nodes, List.copyOf(lines));
  }

  /** Every entry that the client's connection gathered, list by list. */
  static List<Entry> entries(Frame frame, String client) {
    ConnectionView connection = frame.connection(client);
    return connection == null ? List.of() : entries(frame, connection, connection.gathered());
  }

  private static Tally tally(Frame frame, String client, String node) {
    ConnectionView connection = frame.connection(client);
    if (connection == null) {
      return new Tally(0, 0, List.of());
    }
    List<? extends GatheredListView> lists =
        connection.gathered().stream().filter(list -> list.topNode().equals(node)).toList();
    int count = 0;
    int passed = 0;
    for (GatheredListView list : lists) {
      count += list.size();
      for (int i = 0; i < list.size(); i++) {
        passed += list.filterResult(i) == Reason.SENT ? 1 : 0;
      }
    }
    return new Tally(
        count, passed, count <= MAX_NAMED ? entries(frame, connection, lists) : List.of());
  }

  private static List<Entry> entries(
      Frame frame, ConnectionView connection, List<? extends GatheredListView> lists) {
    List<Entry> entries = new ArrayList<>();
    for (GatheredListView list : lists) {

      String name = list.node() + " › " + list.name();
      for (int i = 0; i < list.size(); i++) {
        Actor actor = frame.world().actor(list.id(i));
        entries.add(
            new Entry(actor.name(), actor.type().name(), name, connection.outcome(list, i)));
      }
    }
    return List.copyOf(entries);
  }
}
