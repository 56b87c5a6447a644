package repscope.ui.panels.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.frame.NodeDescription;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/** Turns node descriptions into rows: long lists by class, and with a search, only what matches. */
final class TreeModel {
  /** A longer list is grouped by class. */
  static final int MAX_FLAT = 60;

  private static final int MAX_OPEN_ACTORS = 8;
  private static final int MAX_OPEN_CHILDREN = 12;

  private final Function<String, String> classOf;
  private final boolean searching;

  TreeModel(Function<String, String> classOf, boolean searching) {
    this.classOf = classOf;
    this.searching = searching;
  }

  /** Only the nodes whose name, or the name of one of whose actors, contains the text. */
  static List<NodeDescription> filter(List<NodeDescription> nodes, String text) {
    return filter(nodes, text, actor -> "");
  }

  /** The same, where an actor also matches by its class. */
  static List<NodeDescription> filter(
      List<NodeDescription> nodes, String text, Function<String, String> classOf) {
    if (text.isEmpty()) {
      return nodes;
    }
    List<NodeDescription> kept = new ArrayList<>();
    for (NodeDescription node : nodes) {
      if (UiText.contains(node.name(), text)) {
        kept.add(node);
        continue;
      }
      List<NodeDescription.Listing> lists =
          listsOf(node)
              .map(
                  list ->
                      new NodeDescription.Listing(
                          list.name(),
                          list.count(),
                          list.actors().stream()
                              .filter(
                                  actor ->
                                      UiText.contains(actor, text)
                                          || UiText.contains(classOf.apply(actor), text))
                              .toList()))
              .filter(list -> !list.actors().isEmpty())
              .toList();
      List<NodeDescription> children = filter(node.children(), text, classOf);
      if (!lists.isEmpty() || !children.isEmpty()) {
        kept.add(new NodeDescription(node.name(), node.kind(), null, lists, List.of(), children));
      }
    }
    return kept;
  }

  List<TreeRow> rows(List<NodeDescription> nodes) {
    boolean few = nodes.size() <= MAX_OPEN_CHILDREN;
    return nodes.stream().map(node -> row(node, few)).toList();
  }

  private TreeRow row(NodeDescription node, boolean few) {
    TreeRow.Kind kind =
        switch (node.kind()) {
          case NODE, CHILD -> TreeRow.Kind.NODE;
          case PART -> TreeRow.Kind.PART;
          case CONNECTION -> TreeRow.Kind.CONNECTION;
        };
    boolean open =
        searching ? few : kind == TreeRow.Kind.NODE || (few && kind == TreeRow.Kind.CONNECTION);
    return new TreeRow(
        kind,
        node.name(),
        count(node),
        open,
        () -> actorsUnder(node),
        isEmpty(node) ? null : () -> children(node));
  }

  private List<TreeRow> children(NodeDescription node) {
    List<TreeRow> rows = new ArrayList<>();
    // Of several lists, such as World and Rep, the last is what is replicated, so it starts open.
    NodeDescription.Listing last =
        node.lists().size() > 1 ? node.lists().get(node.lists().size() - 1) : null;
    listsOf(node)
        .forEach(
            list ->
                rows.add(
                    new TreeRow(
                        TreeRow.Kind.LIST,
                        list.name(),
                        count(list.actors().size(), list.count()),
                        (searching
                                || (node.kind() != NodeDescription.Kind.PART
                                    && last != null
                                    && list.name().equals(last.name())))
                            && list.actors().size() <= MAX_OPEN_ACTORS,
                        list.actors()::stream,
                        () -> members(list.actors()))));
    node.notes()
        .forEach(
            note -> rows.add(new TreeRow(TreeRow.Kind.NOTE, note, "", false, Stream::empty, null)));
    List<NodeDescription> cells = node.children().stream().filter(TreeModel::isCell).toList();
    if (!cells.isEmpty() && !searching) {
      rows.add(
          new TreeRow(
              TreeRow.Kind.CLASS,
              "Cells",
              Names.figure(cells.size()),
              false,
              () -> cells.stream().flatMap(TreeModel::actorsUnder),
              () -> rows(cells)));
      rows.addAll(rows(node.children().stream().filter(child -> !isCell(child)).toList()));
    } else {
      rows.addAll(rows(node.children()));
    }
    return rows;
  }

  /** A grid's cells are grouped under one row, or they would push every other node out of view. */
  private static boolean isCell(NodeDescription node) {
    return node.kind() == NodeDescription.Kind.PART && node.name().startsWith("Cell");
  }

  private List<TreeRow> members(List<String> actors) {
    if (actors.size() <= MAX_FLAT) {
      return leaves(actors);
    }
    return actors.stream()
        .collect(Collectors.groupingBy(classOf, TreeMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            group ->
                new TreeRow(
                    TreeRow.Kind.CLASS,
                    group.getKey(),
                    Names.figure(group.getValue().size()),
                    false,
                    group.getValue()::stream,
                    () -> pages(group.getValue())))
        .toList();
  }

  /**
   * Thousands of actors of one class are split into pages, so that an open branch is cheap to
   * update.
   */
  private static List<TreeRow> pages(List<String> actors) {
    int page = 250;
    if (actors.size() <= page) {
      return leaves(actors);
    }
    return IntStream.iterate(0, from -> from < actors.size(), from -> from + page)
        .mapToObj(
            from -> {
              List<String> part = actors.subList(from, Math.min(actors.size(), from + page));
              return new TreeRow(
                  TreeRow.Kind.CLASS,
                  "From " + Names.figure(from + 1),
                  Names.figure(part.size()),
                  false,
                  part::stream,
                  () -> leaves(part));
            })
        .toList();
  }

  private static List<TreeRow> leaves(List<String> actors) {
    return actors.stream()
        .map(
            actor ->
                new TreeRow(TreeRow.Kind.ACTOR, actor, "", false, () -> Stream.of(actor), null))
        .toList();
  }

  private static boolean isEmpty(NodeDescription node) {
    return node.tracking() == null
        && node.lists().isEmpty()
        && node.notes().isEmpty()
        && node.children().isEmpty();
  }

  /** During a search the count shows both the matches and the total. */
  private String count(int found, int all) {
    return (searching && found < all ? Names.figure(found) + " of " : "") + Names.figure(all);
  }

  private String count(NodeDescription node) {
    return node.kind() == NodeDescription.Kind.PART || isEmpty(node)
        ? Names.figure(entries(node, list -> searching ? list.actors().size() : list.count()))
        : "";
  }

  private static int entries(NodeDescription node, ToIntFunction<NodeDescription.Listing> size) {
    int sum = 0;
    for (NodeDescription.Listing list : node.lists()) {
      sum += size.applyAsInt(list);
    }
    for (NodeDescription child : node.children()) {
      sum += entries(child, size);
    }
    return sum;
  }

  private static Stream<NodeDescription.Listing> listsOf(NodeDescription node) {
    NodeDescription.Listing tracking = node.tracking();
    return tracking == null
        ? node.lists().stream()
        : Stream.concat(
            Stream.of(new NodeDescription.Listing("Tracking", tracking.count(), tracking.actors())),
            node.lists().stream());
  }

  private static Stream<String> actorsUnder(NodeDescription node) {
    return Stream.concat(
        listsOf(node).flatMap(list -> list.actors().stream()),
        node.children().stream().flatMap(TreeModel::actorsUnder));
  }
}
