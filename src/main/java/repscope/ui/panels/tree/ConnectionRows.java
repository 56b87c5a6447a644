package repscope.ui.panels.tree;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.frame.Frame;
import repscope.frame.Phrase;
import repscope.frame.connection.ConnectionView;
import repscope.ui.controls.UiText;
import repscope.ui.panels.gathered.NodeReturn;
import repscope.ui.panels.gathered.NodeReturn.Item;
import repscope.ui.panels.tree.TreeRow.Kind;
import repscope.util.Names;

/** Turns what the connections gathered into rows. */
final class ConnectionRows {
  /** With more connections than this, they start closed. */
  static final int MAX_OPEN = 4;

  private static final int MAX_NAMED_IN_NOTE = 2;

  /**
   * One connection.
   *
   * @param nodes empty if it is closed, since then it is not read
   */
  record Gathered(String client, boolean open, List<NodeReturn> nodes, String title, String help) {
    static Gathered read(Frame frame, ConnectionView connection, boolean open) {
      return new Gathered(
          connection.name(),
          open,
          open ? NodeReturn.of(frame, connection, Integer.MAX_VALUE) : List.of(),
          frame.say(Phrase.LISTS_OF_CLIENT).formatted(connection.name()),
          frame.say(Phrase.LISTS_HELP));
    }

    /** Only the nodes whose name matches, and the matching actors of the others. */
    Gathered filter(Predicate<String> name, Predicate<String> actor) {
      if (name.test(client)) {
        return this;
      }
      return new Gathered(
          client,
          open,
          nodes.stream()
              .map(
                  node ->
                      name.test(node.node())
                          ? node
                          : new NodeReturn(
                              node.node(),
                              node.count(),
                              node.actors().stream()
                                  .filter(item -> actor.test(item.actor()))
                                  .toList()))
              .filter(node -> !node.actors().isEmpty())
              .toList(),
          title,
          help);
    }
  }

  private final TreeModel model;

  ConnectionRows(TreeModel model) {
    this.model = model;
  }

  TreeRow row(Gathered connection, boolean startsOpen) {
    List<NodeReturn> nodes = connection.nodes().stream().filter(node -> !node.isEmpty()).toList();
    return new TreeRow(
        Kind.GATHERS,
        connection.client(),
        "",
        startsOpen,
        () -> nodes.stream().flatMap(ConnectionRows::returned),
        () -> nodes.stream().map(this::row).toList(),
        connection.open() && nodes.isEmpty() ? "nothing" : "",
        connection.help(),
        connection.title());
  }

  private TreeRow row(NodeReturn node) {
    long found = returned(node).count();
    long waiting = node.actors().stream().filter(Item::waitsForTurn).count();
    String count =
        Names.figure((double) found)
            + (found < node.count()
                ? " of " + Names.figure(node.count())
                : waiting > 0 ? " of " + Names.figure((double) (found + waiting)) : "");
    return new TreeRow(
        Kind.RETURN,
        node.node(),
        count,
        model.opensMatches(node.actors().size()),
        () -> returned(node),
        () -> actors(node),
        note(node),
        model.helpOf(node.node()));
  }

  private List<TreeRow> actors(NodeReturn node) {
    Map<String, Item> items = new LinkedHashMap<>();
    node.actors().forEach(item -> items.put(item.actor(), item));
    return model.members(
        List.copyOf(items.keySet()),
        name -> {
          Item item = requireNonNull(items.get(name));
          return TreeRow.actor(
                  item.returned() ? Kind.ACTOR : item.waitsForTurn() ? Kind.WAITING : Kind.WITHHELD,
                  name)
              .explained(item.remark(), item.clause());
        });
  }

  /**
   * How the node's list for this connection differs from its shared list, as in "Scout: revealed to
   * the team".
   */
  private static String note(NodeReturn node) {
    if (node.actors().size() == 1) {
      return node.actors().get(0).remark();
    }
    Map<String, List<String>> byRemark =
        node.actors().stream()
            .filter(item -> !item.remark().isEmpty())
            .collect(
                Collectors.groupingBy(
                    Item::remark,
                    LinkedHashMap::new,
                    Collectors.mapping(Item::actor, Collectors.toList())));
    return byRemark.entrySet().stream()
        .map(
            group ->
                (group.getValue().size() > MAX_NAMED_IN_NOTE
                        ? UiText.count(group.getValue().size(), "actor")
                        : String.join(", ", group.getValue()))
                    + ": "
                    + group.getKey())
        .collect(Collectors.joining("\n"));
  }

  private static Stream<String> returned(NodeReturn node) {
    return node.actors().stream().filter(Item::returned).map(Item::actor);
  }
}
