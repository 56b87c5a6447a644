package repscope.ui.panels.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.lanes.Lane;
import repscope.ui.controls.UiText;
import repscope.ui.panels.matrix.MatrixPage;
import repscope.util.Names;

/**
 * The timeline's rows, computed by index: a lane for each group, and below an open group its pairs.
 * Many actors are grouped under a heading for each class.
 */
final class LaneRows {
  /** Groups with more members than this start closed. */
  private static final int OPEN_UP_TO = 12;

  record Member(String name, String className) {}

  /** Every client and actor that has been seen in the run. */
  record Members(List<String> clients, List<Member> actors) {
    static final Members NONE = new Members(List.of(), List.of());
  }

  /** Identifies a row. A heading's key has a class, and the lane that the heading is under. */
  record Key(Lane lane, @Nullable String className) {}

  /** A row. {@code open} says whether a group or a heading shows its members. */
  record Row(Key key, String label, int depth, boolean isGroup, boolean open) {
    Lane lane() {
      return key.lane();
    }

    /** A heading has no bars or marks, and cannot be selected. */
    boolean isHeading() {
      return key.className() != null;
    }
  }

  /** A collapsible row, and the names of the pairs directly under it. */
  private record Branch(Row row, List<String> pairs) {}

  private final boolean byClient;
  private final Map<Key, Boolean> folds;
  private final List<Branch> branches = new ArrayList<>();

  /** The actors of each class; empty if there are too few for headings. */
  private final Map<String, List<String>> classes = new LinkedHashMap<>();

  /** The row of each branch, and then the number of rows. */
  private final int[] starts;

  /**
   * @param search words, each matching part of a name or, in a large scene, of a class. If no word
   *     matches a client, all clients are shown, and likewise for actors.
   * @param folds whether each row is open, for those that have been opened or closed
   */
  LaneRows(Members all, boolean byClient, String search, Map<Key, Boolean> folds) {
    this.byClient = byClient;
    this.folds = Map.copyOf(folds);
    List<String> words =
        Stream.of(search.split("\\s+", -1)).filter(word -> !word.isEmpty()).toList();
    boolean large = all.actors().size() > MatrixPage.MAX_UNGROUPED;
    List<String> clients = all.clients().stream().filter(name -> matches(name, words)).toList();
    List<Member> actors =
        all.actors().stream()
            .filter(a -> matches(a.name(), words) || (large && matches(a.className(), words)))
            .toList();
    if (!clients.isEmpty() || !actors.isEmpty()) {
      clients = clients.isEmpty() ? all.clients() : clients;
      actors = actors.isEmpty() ? all.actors() : actors;
    }
    if (actors.size() > MatrixPage.MAX_UNGROUPED) {
      for (Member actor : actors) {
        classes.computeIfAbsent(actor.className(), name -> new ArrayList<>()).add(actor.name());
      }
      addByClass(clients);
    } else {
      List<String> names = actors.stream().map(Member::name).toList();
      addGroups(byClient ? clients : names, byClient ? names : clients, 0);
    }
    starts = new int[branches.size() + 1];
    for (int i = 0; i < branches.size(); i++) {
      starts[i + 1] = starts[i] + 1 + branches.get(i).pairs().size();
    }
  }

  int size() {
    return starts[branches.size()];
  }

  Row get(int index) {
    int at = branchOf(index);
    Branch branch = branches.get(at);
    if (index == starts[at]) {
      return branch.row();
    }
    String name = branch.pairs().get(index - starts[at] - 1);
    Lane above = branch.row().lane();
    Lane lane = byClient ? new Lane(above.client(), name) : new Lane(name, above.actor());
    return new Row(new Key(lane, null), name, branch.row().depth() + 1, false, false);
  }

  List<Row> page(int first, int count) {
    return IntStream.range(first, Math.min(size(), first + count)).mapToObj(this::get).toList();
  }

  /** The row of a group or a heading; -1 if it is not shown. */
  int indexOf(Key key) {
    int at = branchOf(key);
    return at < 0 ? -1 : starts[at];
  }

  /** The row of the lane, or of the closed row that hides it; else -1. */
  int indexOf(Lane lane) {
    int at = -1;
    for (Key key : path(lane)) {
      at = Math.max(at, branchOf(key));
    }
    String member = byClient ? lane.actor() : lane.client();
    return at < 0
        ? -1
        : starts[at] + (member == null ? 0 : branches.get(at).pairs().indexOf(member) + 1);
  }

  /** The row's parent row, or -1 at the top level. */
  int parentOf(int index) {
    int depth = get(index).depth();
    for (int at = branchOf(index); at >= 0; at--) {
      if (branches.get(at).row().depth() < depth) {
        return starts[at];
      }
    }
    return -1;
  }

  /** The closed rows that hide the lane's actor under its class. */
  List<Key> hiding(Lane lane) {
    List<Key> path = path(lane);
    if (path.size() < 2) {
      return List.of();
    }
    return path.stream()
        .limit(byClient ? 2 : 1)
        .filter(key -> branchOf(key) < 0 || !branches.get(branchOf(key)).row().open())
        .toList();
  }

  /** The group and the heading that lead to a lane, outermost first. */
  private List<Key> path(Lane lane) {
    String name = byClient ? lane.client() : lane.actor();
    if (name == null) {
      return List.of();
    }
    Key group = groupKey(name);
    for (Map.Entry<String, List<String>> type : classes.entrySet()) {
      if (lane.actor() != null && type.getValue().contains(lane.actor())) {
        return byClient
            ? List.of(group, new Key(group.lane(), type.getKey()))
            : List.of(new Key(new Lane(null, null), type.getKey()), group);
      }
    }
    return List.of(group);
  }

  private void addByClass(List<String> clients) {
    if (!byClient) {
      classes.forEach(
          (name, actors) -> {
            Row heading = heading(null, name, actors.size());
            add(heading, List.of());
            addGroups(heading.open() ? actors : List.of(), clients, 1);
          });
      return;
    }
    for (String client : clients) {
      Row group = group(client, 0, clients.size() <= OPEN_UP_TO);
      add(group, List.of());
      if (group.open()) {
        classes.forEach((name, actors) -> add(heading(client, name, actors.size()), actors));
      }
    }
  }

  private void add(Row row, List<String> pairs) {
    branches.add(new Branch(row, row.open() ? pairs : List.of()));
  }

  private void addGroups(List<String> names, List<String> members, int depth) {
    for (String name : names) {
      add(group(name, depth, members.size() <= OPEN_UP_TO), members);
    }
  }

  private Row group(String name, int depth, boolean startsOpen) {
    Key key = groupKey(name);
    return new Row(key, name, depth, true, folds.getOrDefault(key, startsOpen));
  }

  private Key groupKey(String name) {
    return new Key(byClient ? new Lane(name, null) : new Lane(null, name), null);
  }

  private Row heading(@Nullable String client, String className, int count) {
    Key key = new Key(new Lane(client, null), className);
    boolean open = folds.getOrDefault(key, classes.size() == 1 && !byClient);
    return new Row(
        key, className + " (" + Names.figure(count) + ")", client == null ? 0 : 1, true, open);
  }

  private int branchOf(int index) {
    int found = Arrays.binarySearch(starts, index);
    return found >= 0 ? found : -found - 2;
  }

  private int branchOf(Key key) {
    for (int at = 0; at < branches.size(); at++) {
      if (branches.get(at).row().key().equals(key)) {
        return at;
      }
    }
    return -1;
  }

  private static boolean matches(String name, List<String> words) {
    return words.isEmpty() || words.stream().anyMatch(word -> UiText.contains(name, word));
  }
}
