package repscope.ui.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.replay.Lane;
import repscope.ui.kit.Words;

/**
 * The timeline's rows, worked out by index: a lane for each group, and under an open one its pairs.
 */
final class LaneRows {
  /** Groups with more members than this start closed. */
  private static final int OPEN_UP_TO = 12;

  /** Every client and actor that the run has been seen to have. */
  record Members(List<String> clients, List<String> actors) {
    static final Members NONE = new Members(List.of(), List.of());
  }

  /** A row. {@code open} says whether a group shows its members. */
  record Row(Lane lane, String label, boolean isGroup, boolean open) {}

  private final boolean byClient;
  private final List<String> groups;
  private final List<String> members;

  /** The row of each group, and then the number of rows. */
  private final int[] starts;

  /**
   * @param search words, each part of a name. If none names a client, all clients stay, and so for
   *     actors.
   * @param toggled the groups that the user has opened or closed
   */
  LaneRows(Members all, boolean byClient, String search, Set<String> toggled) {
    this.byClient = byClient;
    List<String> words =
        Stream.of(search.split("\\s+", -1)).filter(word -> !word.isEmpty()).toList();
    List<String> clients = matching(all.clients(), words);
    List<String> actors = matching(all.actors(), words);
    if (!clients.isEmpty() || !actors.isEmpty()) {
      clients = clients.isEmpty() ? all.clients() : clients;
      actors = actors.isEmpty() ? all.actors() : actors;
    }
    groups = byClient ? clients : actors;
    members = byClient ? actors : clients;
    starts = new int[groups.size() + 1];
    for (int i = 0; i < groups.size(); i++) {
      boolean open = (members.size() <= OPEN_UP_TO) != toggled.contains(groups.get(i));
      starts[i + 1] = starts[i] + 1 + (open ? members.size() : 0);
    }
  }

  int size() {
    return starts[groups.size()];
  }

  Row get(int index) {
    int found = Arrays.binarySearch(starts, index);
    int group = found >= 0 ? found : -found - 2;
    String name = groups.get(group);
    String member = found >= 0 ? null : members.get(index - starts[group] - 1);
    Lane lane = byClient ? new Lane(name, member) : new Lane(member, name);
    return new Row(
        lane,
        member == null ? name : member,
        member == null,
        starts[group + 1] - starts[group] > 1);
  }

  List<Row> page(int first, int count) {
    return IntStream.range(first, Math.min(size(), first + count)).mapToObj(this::get).toList();
  }

  /** The row of the lane, or of its group if it is not shown; else -1. */
  int indexOf(Lane lane) {
    String name = byClient ? lane.client() : lane.actor();
    String member = byClient ? lane.actor() : lane.client();
    int group = name == null ? -1 : groups.indexOf(name);
    if (group < 0) {
      return -1;
    }
    return starts[group]
        + (member != null && get(starts[group]).open() ? members.indexOf(member) + 1 : 0);
  }

  private static List<String> matching(List<String> names, List<String> words) {
    return words.isEmpty()
        ? names
        : names.stream()
            .filter(name -> words.stream().anyMatch(word -> Words.contains(name, word)))
            .toList();
  }
}
