package repscope.ui.panels.gathered;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;

/**
 * What one top-level node returned to one connection in one tick.
 *
 * @param count the distinct actors that it returned
 * @param actors those actors, and those that only wait for their turn or their level, in the order
 *     of spawning. So a view keeps its rows in place while buckets take turns. It is empty if there
 *     are too many to list.
 */
public record NodeReturn(String node, int count, List<Item> actors) {
  /** Asking the engine about more actors of one node than this would slow the run. */
  private static final int MAX_EXPLAINED = 250;

  /**
   * One actor.
   *
   * @param returned whether it is in a gathered list of this tick
   * @param outcome what became of it; if it was not returned, why not
   * @param remark the engine's few words on why this connection differs from others, or empty
   * @param clause the engine's account of the node's decision, or empty in a long list
   */
  public record Item(
      String actor,
      boolean returned,
      Reason outcome,
      @Nullable FastPathResult fastPath,
      String remark,
      String clause) {
    public boolean waitsForTurn() {
      return !returned && outcome == Reason.NOT_ITS_TURN;
    }
  }

  /**
   * Reads each top-level node, and then the tear-off node if it returned anything.
   *
   * @param maxListed a node with more actors than this only counts them
   */
  public static List<NodeReturn> of(Frame frame, ConnectionView connection, int maxListed) {
    return Stream.concat(
            frame.replication().gatherers().stream().map(NodeDef::name),
            connection.gathered().stream().map(GatheredListView::topNode))
        .distinct()
        .map(node -> of(frame, connection, node, maxListed))
        .toList();
  }

  /** Whether it has nothing to count or to list. */
  public boolean isEmpty() {
    return count == 0 && actors.isEmpty();
  }

  private static NodeReturn of(Frame frame, ConnectionView connection, String node, int maxListed) {
    List<? extends GatheredListView> lists =
        connection.gathered().stream().filter(list -> list.topNode().equals(node)).toList();
    BitSet returned = new BitSet();
    for (GatheredListView list : lists) {
      for (int i = 0; i < list.size(); i++) {
        returned.set(list.id(i));
      }
    }
    int count = returned.cardinality();
    if (count > maxListed) {
      return new NodeReturn(node, count, List.of());
    }
    Map<Integer, String> absent = new LinkedHashMap<>();
    frame
        .replication()
        .forEachHeld(
            connection,
            node,
            (holder, id) -> {
              if (!returned.get(id) && absent.size() <= MAX_EXPLAINED) {
                absent.putIfAbsent(id, holder);
              }
            });
    Map<Integer, FastPathResult> fast = connection.fastPathResults();
    Map<Integer, Item> items = new TreeMap<>();
    for (GatheredListView list : lists) {
      for (int i = 0; i < list.size(); i++) {
        Actor actor = frame.world().actor(list.id(i));
        Reason outcome = connection.outcome(list, i);
        NodeDecision decision =
            count <= MAX_EXPLAINED ? decision(frame, connection, list.node(), actor) : null;
        Item item =
            item(
                actor,
                true,
                outcome,
                outcome == Reason.NOT_DUE ? fast.get(actor.id()) : null,
                decision);
        // Of an actor's entries in several lists, the one that got farthest counts.
        items.merge(
            actor.id(),
            item,
            (one, other) -> other.outcome().progress() > one.outcome().progress() ? other : one);
      }
    }
    if (absent.size() <= MAX_EXPLAINED) {
      absent.forEach(
          (id, holder) -> {
            Actor actor = frame.world().actor(id);
            NodeDecision decision = decision(frame, connection, holder, actor);
            Reason why = decision == null ? null : decision.withheld();
            if (why == Reason.NOT_ITS_TURN || why == Reason.LEVEL_NOT_LOADED) {
              items.put(id, item(actor, false, why, fast.get(id), decision));
            }
          });
    }
    return new NodeReturn(
        node, count, items.size() > maxListed ? List.of() : List.copyOf(items.values()));
  }

  private static Item item(
      Actor actor,
      boolean returned,
      Reason outcome,
      @Nullable FastPathResult fastPath,
      @Nullable NodeDecision decision) {
    return new Item(
        actor.name(),
        returned,
        outcome,
        fastPath,
        decision == null ? "" : decision.remark(),
        decision == null ? "" : decision.clause() + ".");
  }

  private static @Nullable NodeDecision decision(
      Frame frame, ConnectionView connection, String node, Actor actor) {
    return frame.decision(connection, actor).nodes().stream()
        .filter(each -> each.node().equals(node))
        .findFirst()
        .orElse(null);
  }
}
