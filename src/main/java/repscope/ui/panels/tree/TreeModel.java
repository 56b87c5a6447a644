package repscope.ui.panels.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.frame.NodeDescription;
import repscope.frame.NodeDescription.Listing;
import repscope.ui.controls.UiText;
import repscope.ui.panels.tree.TreeRow.Kind;
import repscope.ui.summary.NodeHelp;
import repscope.util.Names;

/** Turns node descriptions into rows: long lists by class, and with a search, only what matches. */
final class TreeModel {
  /** A longer list is grouped by class. */
  static final int MAX_FLAT = 60;

  private static final int MAX_OPEN_ACTORS = 8;
  private static final int MAX_OPEN_CHILDREN = 12;

  private final Function<String, String> classOf;
  private final boolean searching;
  private final Map<String, String> nodeHelp;

  TreeModel(Function<String, String> classOf, boolean searching) {
    this(classOf, searching, Map.of());
  }

  TreeModel(Function<String, String> classOf, boolean searching, Map<String, String> nodeHelp) {
    this.nodeHelp = nodeHelp;
    this.classOf = classOf;
    this.searching = searching;
  }

  /** Only the nodes that have the text in their name, or in the name or class of an actor. */
  static List<NodeDescription> filter(
      List<NodeDescription> nodes, String text, Function<String, String> classOf) {
    if (text.isEmpty()) {
      return nodes;
    }
    Predicate<String> matches =
        actor -> UiText.contains(actor, text) || UiText.contains(classOf.apply(actor), text);
    List<NodeDescription> kept = new ArrayList<>();
    for (NodeDescription node : nodes) {
      if (UiText.contains(node.name(), text)) {
        kept.add(node);
        continue;
      }
      List<Listing> lists = new ArrayList<>();
      for (Listing list : listsOf(node)) {
        List<String> found = list.actors().stream().filter(matches).toList();
        if (!found.isEmpty()) {
          lists.add(new Listing(list.name(), list.count(), found));
        }
      }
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

  String helpOf(String node) {
    return nodeHelp.getOrDefault(node, "");
  }

  /** Whether a list starts open because it holds a search's few matches. */
  boolean opensMatches(int matches) {
    return searching && matches <= MAX_OPEN_ACTORS;
  }

  private TreeRow row(NodeDescription node, boolean few) {
    Kind kind =
        switch (node.kind()) {
          case NODE, CHILD -> Kind.NODE;
          case CELL, PART -> Kind.PART;
          case CONNECTION -> Kind.CONNECTION;
        };
    boolean open = searching ? few : kind == Kind.NODE || (few && kind == Kind.CONNECTION);
    Supplier<List<TreeRow>> children = isEmpty(node) ? null : () -> children(node);
    String help =
        switch (node.kind()) {
          case NODE, CHILD -> helpOf(node.name());
          case CELL -> NodeHelp.CELL;
          case PART -> NodeHelp.ofList(node.name());
          case CONNECTION -> "";
        };
    return new TreeRow(
        kind, node.name(), count(node), open, () -> actorsUnder(node), children, "", help);
  }

  private List<TreeRow> children(NodeDescription node) {
    List<TreeRow> rows = new ArrayList<>();
    // Of several lists, such as World and Rep, the last is what is replicated, so it starts open.
    List<Listing> lists = node.lists();
    String replicated =
        lists.size() > 1 && !isPart(node) ? lists.get(lists.size() - 1).name() : null;
    for (Listing list : listsOf(node)) {
      List<String> actors = list.actors();
      boolean open =
          (searching || list.name().equals(replicated)) && actors.size() <= MAX_OPEN_ACTORS;
      String count = count(actors.size(), list.count());
      rows.add(
          new TreeRow(
              Kind.LIST,
              list.name(),
              count,
              open,
              actors::stream,
              () -> members(actors, name -> TreeRow.actor(Kind.ACTOR, name)),
              "",
              NodeHelp.ofList(list.name())));
    }
    for (String note : node.notes()) {
      rows.add(new TreeRow(Kind.NOTE, note, "", false, Stream::empty, null).explained("", note));
    }
    // A grid's cells are grouped under one row, or they would push every other node out of view.
    List<NodeDescription> cells = node.children().stream().filter(TreeModel::isCell).toList();
    if (!cells.isEmpty() && !searching) {
      Supplier<Stream<String>> actors = () -> cells.stream().flatMap(TreeModel::actorsUnder);
      rows.add(
          TreeRow.group("Cells", cells.size(), actors, () -> rows(cells))
              .explained("", NodeHelp.CELL));
      rows.addAll(rows(node.children().stream().filter(child -> !isCell(child)).toList()));
    } else {
      rows.addAll(rows(node.children()));
    }
    return rows;
  }

  private static boolean isCell(NodeDescription node) {
    return node.kind() == NodeDescription.Kind.CELL;
  }

  private static boolean isPart(NodeDescription node) {
    return isCell(node) || node.kind() == NodeDescription.Kind.PART;
  }

  /** A row for each actor, or for each class if they are many. */
  List<TreeRow> members(List<String> actors, Function<String, TreeRow> leaf) {
    if (actors.size() <= MAX_FLAT) {
      return actors.stream().map(leaf).toList();
    }
    Map<String, List<String>> classes =
        actors.stream().collect(Collectors.groupingBy(classOf, TreeMap::new, Collectors.toList()));
    List<TreeRow> rows = new ArrayList<>();
    classes.forEach(
        (name, own) ->
            rows.add(TreeRow.group(name, own.size(), own::stream, () -> pages(own, leaf))));
    return rows;
  }

  /** Splits a large class into pages, so that an open branch is cheap to update. */
  private static List<TreeRow> pages(List<String> actors, Function<String, TreeRow> leaf) {
    int page = 250;
    if (actors.size() <= page) {
      return actors.stream().map(leaf).toList();
    }
    List<TreeRow> rows = new ArrayList<>();
    for (int from = 0; from < actors.size(); from += page) {
      List<String> part = actors.subList(from, Math.min(actors.size(), from + page));
      String name = "From " + Names.figure(from + 1);
      rows.add(
          TreeRow.group(name, part.size(), part::stream, () -> part.stream().map(leaf).toList()));
    }
    return rows;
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
    return isPart(node) || isEmpty(node)
        ? Names.figure(entries(node, list -> searching ? list.actors().size() : list.count()))
        : "";
  }

  private static int entries(NodeDescription node, ToIntFunction<Listing> size) {
    int sum = 0;
    for (Listing list : node.lists()) {
      sum += size.applyAsInt(list);
    }
    for (NodeDescription child : node.children()) {
      sum += entries(child, size);
    }
    return sum;
  }

  private static List<Listing> listsOf(NodeDescription node) {
    Listing tracking = node.tracking();
    if (tracking == null) {
      return node.lists();
    }
    Listing named = new Listing("Tracking", tracking.count(), tracking.actors());
    return Stream.concat(Stream.of(named), node.lists().stream()).toList();
  }

  private static Stream<String> actorsUnder(NodeDescription node) {
    return Stream.concat(
        listsOf(node).stream().flatMap(list -> list.actors().stream()),
        node.children().stream().flatMap(TreeModel::actorsUnder));
  }
}
