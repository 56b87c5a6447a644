package repscope.unreal.dump;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.NodeDescription.Listing;

/**
 * Queries on a dump's lists. A list printed by class has entries such as {@code Fence:[2]} instead
 * of names. They are kept, so that the list is shown as the log had it.
 */
public final class DumpLists {
  /** A list, and the names of the nodes from the top down to the one that holds it. */
  public record Placed(List<String> path, Listing list, boolean tracking) {
    /** As in {@code Grid_0 › GridCell_1 › Static › World}, without the engine's long prefixes. */
    public String where() {
      return where(name -> name.replaceFirst("^\\p{Alnum}*GraphNode_(?=\\p{L})", ""));
    }

    String where(UnaryOperator<String> shorten) {
      return Stream.concat(path.stream(), Stream.of(list.name()))
          .map(Redaction::understood)
          .map(shorten)
          .distinct()
          .collect(Collectors.joining(" › "));
    }

    /** The grid that holds it, or null. */
    public @Nullable String gridName() {
      for (int i = 1; i < path.size(); i++) {
        if (path.get(i).contains("GridCell") || path.get(i).startsWith("Cell (")) {
          return path.get(i - 1);
        }
      }
      return tracking ? path.get(path.size() - 1) : null;
    }
  }

  private DumpLists() {}

  /** The actors that a list names. */
  public static List<String> names(Listing list) {
    return list.actors().stream().filter(entry -> classEnd(entry) < 0).toList();
  }

  /** The counts of a list that was printed by class. */
  public static Map<String, Integer> classes(Listing list) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (String entry : list.actors()) {
      int end = classEnd(entry);
      if (end >= 0) {
        counts.put(
            entry.substring(0, end), Integer.valueOf(entry.substring(end + 2, entry.length() - 1)));
      }
    }
    return counts;
  }

  /** Whether it names as many actors as it counts. */
  static boolean isWhole(Listing list) {
    return names(list).size() >= list.count();
  }

  /** Every list of these nodes and their children, a grid's tracked actors included. */
  public static List<Placed> under(List<NodeDescription> nodes) {
    List<Placed> found = new ArrayList<>();
    nodes.forEach(node -> collect(node, List.of(), found));
    return found;
  }

  /** The actors named anywhere under these nodes, in the order of the text. */
  public static Set<String> actors(List<NodeDescription> nodes) {
    Set<String> actors = new LinkedHashSet<>();
    under(nodes).forEach(placed -> actors.addAll(names(placed.list())));
    return actors;
  }

  /** The class that an actor's name suggests: {@code Fence_7} is a {@code Fence}. */
  public static String stem(String name) {
    int unique = name.indexOf("_UAID_");
    if (unique > 0) {
      return name.substring(0, unique);
    }
    int end = name.length();
    while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
      end--;
    }
    return end > 1 && end < name.length() && name.charAt(end - 1) == '_'
        ? name.substring(0, end - 1)
        : name;
  }

  private static int classEnd(String entry) {
    int end = entry.endsWith("]") ? entry.lastIndexOf(":[") : -1;
    return end > 0 && entry.substring(end + 2).matches("\\d{1,9}]") ? end : -1;
  }

  private static void collect(NodeDescription node, List<String> above, List<Placed> found) {
    List<String> path = Stream.concat(above.stream(), Stream.of(node.name())).toList();
    if (node.tracking() != null) {
      found.add(new Placed(path, node.tracking(), true));
    }
    node.lists().forEach(list -> found.add(new Placed(path, list, false)));
    node.children().forEach(child -> collect(child, path, found));
  }
}
