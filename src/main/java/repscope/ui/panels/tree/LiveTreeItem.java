package repscope.ui.panels.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.TreeItem;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/**
 * A tree item that is kept from tick to tick, so that expansion, selection and scrolling are kept.
 * Only open branches have children. A removed row stays for a moment, struck through.
 */
final class LiveTreeItem extends TreeItem<LiveTreeItem.Line> {
  /** How a row changed a moment ago. */
  enum Change {
    NONE,
    ARRIVED,
    LEFT
  }

  /** What a cell shows. A cell is drawn again only when this changes. */
  record Line(
      TreeRow.Kind kind, String name, String count, Change change, String note, String title) {}

  static final long HIGHLIGHT_NANOS = 1_200_000_000;

  /** Paths that the user opened or closed, so that a branch that reappears keeps its state. */
  private final Map<String, Boolean> choices;

  private final String path;
  private TreeRow row;
  private Change change;
  private long changedAt = System.nanoTime();

  LiveTreeItem(TreeRow row, String path, Change change, Map<String, Boolean> choices) {
    this.row = row;
    this.path = path;
    this.change = change;
    this.choices = choices;
    setExpanded(choices.getOrDefault(path, row.open()));
    update(row, false);
    expandedProperty()
        .addListener(
            (p, was, open) -> {
              choices.put(path, open);
              update(this.row, false);
            });
  }

  TreeRow row() {
    return row;
  }

  @Override
  public boolean isLeaf() {
    return row.children() == null && getChildren().isEmpty();
  }

  /** Applies the row's new state, and returns whether it or any descendant is still highlighted. */
  boolean update(TreeRow next, boolean highlight) {
    row = next;
    if (change == Change.ARRIVED && isOld()) {
      change = Change.NONE;
    }
    String count = change == Change.LEFT && !row.count().isEmpty() ? "0" : row.count();
    // An open node leaves its note to the rows of its actors.
    Line line =
        new Line(
            row.kind(),
            row.name(),
            count,
            change,
            isExpanded() && row.kind() == TreeRow.Kind.RETURN ? "" : row.note(),
            row.title());
    if (!line.equals(getValue())) {
      setValue(line);
    }
    Supplier<List<TreeRow>> children = row.children();
    // A closed connection is not read, so the rows that come after it opens are not news.
    boolean unread = row.kind() == TreeRow.Kind.GATHERS && getChildren().isEmpty();
    boolean below =
        isExpanded()
            && (children != null || !getChildren().isEmpty())
            && merge(
                change == Change.LEFT || children == null ? List.of() : children.get(),
                highlight && !unread);
    return below || change != Change.NONE;
  }

  private boolean merge(List<TreeRow> rows, boolean highlight) {
    List<TreeItem<Line>> items = getChildren();
    Map<String, TreeRow> wanted = new LinkedHashMap<>();
    for (TreeRow child : rows) {
      wanted.put(Names.unused(path + "/" + child.key(), wanted::containsKey), child);
    }
    boolean lit = false;
    Map<String, LiveTreeItem> kept = new HashMap<>();
    Set<TreeItem<Line>> gone = new HashSet<>();
    for (TreeItem<Line> item : items) {
      LiveTreeItem branch = (LiveTreeItem) item;
      TreeRow next = wanted.get(branch.path);
      if (next == null && (!highlight || (branch.change == Change.LEFT && branch.isOld()))) {
        gone.add(branch);
        continue;
      }
      if ((next == null) != (branch.change == Change.LEFT)) {
        branch.change = next == null ? Change.LEFT : Change.ARRIVED;
        branch.changedAt = System.nanoTime();
      }
      lit |= branch.update(next == null ? branch.row : next, highlight);
      kept.put(branch.path, branch);
    }
    if (!gone.isEmpty()) {
      items.removeAll(gone);
    }
    // New rows are inserted after their predecessor, with consecutive rows in one change.
    List<LiveTreeItem> fresh = new ArrayList<>();
    LiveTreeItem previous = null;
    for (Map.Entry<String, TreeRow> entry : wanted.entrySet()) {
      LiveTreeItem branch = kept.get(entry.getKey());
      if (branch == null) {
        Change arrival = highlight ? Change.ARRIVED : Change.NONE;
        fresh.add(new LiveTreeItem(entry.getValue(), entry.getKey(), arrival, choices));
        lit |= highlight;
      } else {
        insert(previous, fresh);
        previous = branch;
      }
    }
    insert(previous, fresh);
    return lit;
  }

  private void insert(@Nullable LiveTreeItem after, List<LiveTreeItem> fresh) {
    if (!fresh.isEmpty()) {
      getChildren().addAll(after == null ? 0 : getChildren().indexOf(after) + 1, fresh);
      fresh.clear();
    }
  }

  private boolean isOld() {
    return System.nanoTime() - changedAt >= HIGHLIGHT_NANOS;
  }

  /**
   * Opens the first way down to the actor, and returns its row, or null if it is not under this
   * one.
   *
   * @param opened receives the branches that were closed before
   */
  @Nullable LiveTreeItem reveal(String actor, List<LiveTreeItem> opened) {
    if (change == Change.LEFT) {
      return null;
    }
    if (row.kind().isActor()) {
      return row.name().equals(actor) ? this : null;
    }
    if (row.actors().get().noneMatch(actor::equals)) {
      return null;
    }
    if (!isExpanded()) {
      opened.add(this);
      setExpanded(true);
    }
    for (TreeItem<Line> child : getChildren()) {
      LiveTreeItem found = ((LiveTreeItem) child).reveal(actor, opened);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** The rows of the actor that need nothing to be opened. */
  Stream<LiveTreeItem> openRowsOf(String actor) {
    if (row.kind().isActor()) {
      return row.name().equals(actor) && change != Change.LEFT ? Stream.of(this) : Stream.empty();
    }
    return isExpanded()
        ? getChildren().stream().flatMap(child -> ((LiveTreeItem) child).openRowsOf(actor))
        : Stream.empty();
  }
}
