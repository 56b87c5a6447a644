package repscope.ui.panels.gathered;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.Phrase;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.ui.controls.UiText;
import repscope.ui.summary.ListTitle;

/**
 * What each top-level node returned to each connection in one tick.
 *
 * @param nodes the top-level nodes, in the order of each line's cells
 */
public record GatheredSummary(List<String> nodes, List<Line> lines) {
  /** A cell names its entries only up to this many; past that it only counts them. */
  static final int MAX_NAMED = 8;

  /** One connection. */
  public record Line(String client, List<Tally> cells, boolean known) {}

  /**
   * One node's entries for one connection. They are listed only if there are few.
   *
   * @param fast the entries that are only for the fast path, which {@code count} leaves out
   */
  public record Tally(int count, int passed, int fast, List<Entry> entries, String listed) {
    boolean isNamed() {
      return count + fast <= MAX_NAMED;
    }
  }

  /**
   * One entry of a list, and its outcome.
   *
   * @param fastPath what the fast path did with it, if that decided the outcome
   * @param lingering whether the legacy driver took it although it is no longer relevant
   */
  public record Entry(
      String actor,
      String className,
      String list,
      Reason outcome,
      @Nullable FastPathResult fastPath,
      boolean lingering) {
    /** The outcome in a few words. */
    public String outcomeText() {
      return fastPath != null
          ? "fast: " + UiText.of(fastPath)
          : UiText.of(outcome) + (lingering ? ", lingering" : "");
    }

    boolean matches(String text) {
      return Stream.of(actor, className, list, outcomeText())
          .anyMatch(field -> UiText.contains(field, text));
    }
  }

  static GatheredSummary of(Frame frame) {
    Stream<String> declared =
        frame.has(FrameData.GRAPH_DEF)
            ? frame.replication().gatherers().stream().map(NodeDef::name)
            : frame.connections().stream()
                .flatMap(connection -> connection.gathered().stream())
                .map(GatheredListView::topNode)
                .sorted();
    // The column stays while a torn-off actor lives, and not only for the tick of its last send.
    boolean tearOff = frame.world().actors().stream().anyMatch(Actor::tornOff);
    List<String> nodes =
        Stream.concat(declared, Stream.ofNullable(tearOff ? ConnectionView.TEAR_OFF_NODE : null))
            .distinct()
            .toList();
    List<Line> lines = new ArrayList<>();
    for (Player player : frame.world().players().connected()) {
      String client = player.name();
      lines.add(
          new Line(
              client,
              nodes.stream().map(node -> tally(frame, client, node)).toList(),
              isKnown(frame, client)));
    }
    return new GatheredSummary(nodes, List.copyOf(lines));
  }

  /**
   * Every entry that the client's connection gathered, list by list, and then those for the fast
   * path.
   */
  static List<Entry> entries(Frame frame, String client) {
    ConnectionView connection = frame.connection(client);
    return connection == null
        ? List.of()
        : entries(frame, connection, connection.gathered(), connection.fastPathLists());
  }

  private static Tally tally(Frame frame, String client, String node) {
    ConnectionView connection = frame.connection(client);
    if (connection == null) {
      return new Tally(0, 0, 0, List.of(), "");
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
    List<? extends GatheredListView> fastLists =
        connection.fastPathLists().stream().filter(list -> list.topNode().equals(node)).toList();
    int fast = fastLists.stream().mapToInt(GatheredListView::size).sum();
    boolean named = count + fast > 0 && count + fast <= MAX_NAMED;
    return new Tally(
        count,
        passed,
        fast,
        named ? entries(frame, connection, lists, fastLists) : List.of(),
        frame.say(Phrase.LISTED));
  }

  private static List<Entry> entries(
      Frame frame,
      ConnectionView connection,
      List<? extends GatheredListView> lists,
      List<? extends GatheredListView> fastLists) {
    List<Entry> entries = new ArrayList<>();
    Map<Integer, FastPathResult> fast = connection.fastPathResults();
    for (GatheredListView list : lists) {
      String name = ListTitle.of(list);
      for (int i = 0; i < list.size(); i++) {
        Actor actor = frame.world().actor(list.id(i));
        Reason outcome = connection.outcome(list, i);
        // With spatialFrequency, the fast path takes its actors from an ordinary list.
        FastPathResult result = outcome == Reason.NOT_DUE ? fast.get(actor.id()) : null;
        entries.add(
            new Entry(
                actor.name(),
                actor.type().name(),
                name,
                outcome,
                result,
                frame.replication().isLingering(connection, actor)));
      }
    }
    for (GatheredListView list : fastLists) {
      String name = ListTitle.of(list);
      for (int i = 0; i < list.size(); i++) {
        Actor actor = frame.world().actor(list.id(i));
        entries.add(
            new Entry(
                actor.name(),
                actor.type().name(),
                name,
                Reason.NOT_ITS_TURN,
                fast.get(actor.id()),
                false));
      }
    }
    return List.copyOf(entries);
  }

  /** Whether the frame tells what was gathered for the client. */
  static boolean isKnown(Frame frame, String client) {
    ConnectionView connection = frame.connection(client);
    return connection == null || connection.has(FrameData.GATHERED);
  }
}
