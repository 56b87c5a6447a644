package repscope.replication.graph.nodes;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.ListNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.rule.Rule;
import repscope.replication.rule.RuleCache;
import repscope.replication.rule.Verdict;
import repscope.util.Names;

/** Returns those of its own and its children's actors for which an expression holds. */
public final class RuleNode extends ListNode {
  /**
   * An actor's place in the order of nearness. Of two that are equally near, the older is first.
   */
  private record Rank(double distance, int actor) implements Comparable<Rank> {
    static Rank of(Actor actor, NetViewer viewer) {
      return new Rank(viewer.nearest(actor.at()).at().distance(actor.at()), actor.id());
    }

    @Override
    public int compareTo(Rank other) {
      return distance != other.distance
          ? Double.compare(distance, other.distance)
          : Integer.compare(actor, other.actor);
    }
  }

  private final NodeDef def;
  private final Rule rule;
  private final RuleCache cache;
  private ActorIdList below = new ActorIdList();

  /**
   * By player: the farthest actor that {@code nearest} let through in this tick, if it was full.
   */
  private @Nullable Rank[] farthest = {};

  RuleNode(NodeDef def, Rule rule, ActorIdList actors) {
    super(def.name(), actors);
    this.def = def;
    this.rule = rule;
    cache = new RuleCache(rule);
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, NodeContext context) {
    super.add(actor, mode, context);
    cache.forget(actor);
  }

  @Override
  public void remove(Actor actor, NodeContext context) {
    super.remove(actor, context);
    cache.forget(actor);
  }

  @Override
  public void descendantChanged(Actor actor, boolean added) {
    if (added) {
      below.add(actor.id());
    } else {
      below.remove(actor.id());
    }
    cache.forget(actor);
  }

  @Override
  public void disconnected(Player player) {
    cache.disconnected(player);
  }

  @Override
  public void prepare(List<NetViewer> viewers, NodeContext context) {
    cache.prepare(List.of(actors, below), viewers, context.world());
    farthest =
        new Rank[viewers.stream().mapToInt(viewer -> viewer.player().index() + 1).max().orElse(0)];
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    out.add(name, "Rep", actors);
  }

  @Override
  public void filter(NetViewer viewer, GatheredLists out, int from, NodeContext context) {
    RuleCache.OfConnection verdicts = cache.of(viewer.player());
    Int2IntMap periods = new Int2IntOpenHashMap(0);
    out.retain(
        from,
        id -> {
          Verdict verdict = verdicts.judge(id);
          if (verdict.period() > 0) {
            periods.put(id, verdict.period());
          }
          return verdict.passes();
        });
    Rank last =
        def.get(RuleNodeType.NEAREST) > 0
            ? lastOfNearest(viewer, out, from, context.world())
            : null;
    if (last != null) {
      farthest[viewer.player().index()] = last;
      out.retain(from, id -> Rank.of(context.world().actor(id), viewer).compareTo(last) <= 0);
    }
    boolean ignoresCull = def.get(RuleNodeType.IGNORE_CULL);
    for (int i = from; i < out.count(); i++) {
      GatheredList list = out.get(i);
      list.skipsDistanceCheck |= ignoresCull;
      for (int entry = 0; !periods.isEmpty() && entry < list.size(); entry++) {
        out.setPeriod(list.id(entry), periods.get(list.id(entry)));
      }
    }
  }

  @Override
  public void finish(NodeContext context) {
    cache.reportFailures(name, context.world());
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    if (!actors.contains(actor.id())) {
      return null;
    }
    return NodeDecision.returned(
        name,
        context.inWords()
            ? "returns it, as "
                + rule.explain(actor, viewer.player(), viewer.viewpoints(), context.world())
            : "");
  }

  @Override
  public @Nullable NodeDecision explainFilter(Actor actor, NetViewer viewer, NodeContext context) {
    World world = context.world();
    Player player = viewer.player();
    NodeDecision.Secrecy secrecy =
        def.get(RuleNodeType.HIDES) ? NodeDecision.Secrecy.ALWAYS : NodeDecision.Secrecy.NONE;
    if (!rule.judge(actor, player, viewer.viewpoints(), world).passes()) {
      return NodeDecision.hidden(
          name,
          Reason.HIDDEN_BY_RULE,
          context.inWords()
              ? "withholds it, as " + rule.explain(actor, player, viewer.viewpoints(), world)
              : "",
          secrecy);
    }
    Rank last = player.index() < farthest.length ? farthest[player.index()] : null;
    Rank own = Rank.of(actor, viewer);
    if (last == null || own.compareTo(last) <= 0) {
      return null;
    }
    return NodeDecision.hidden(
        name,
        Reason.NOT_NEAREST,
        "returns only the nearest %s: it is %s away, and the last of those, %s, is %s away"
            .formatted(
                Names.figure(def.get(RuleNodeType.NEAREST)),
                Names.figure(own.distance),
                world.actor(last.actor).name(),
                Names.figure(last.distance)),
        secrecy);
  }

  @Override
  public boolean liftsCull() {
    return def.get(RuleNodeType.IGNORE_CULL);
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    return NodeDescription.of(
        name,
        Stream.concat(
                context.listing("World", actors).stream(),
                context.listing("In children", below).stream())
            .toList());
  }

  @Override
  public GraphNode copy() {
    RuleNode copy = new RuleNode(def, rule, actors.copy());
    copy.below = below.copy();
    copy.farthest = farthest.clone();
    return copy;
  }

  /**
   * The farthest of the nearest actors, or null if there are too few. An actor in a level that the
   * client lacks takes no place.
   */
  private @Nullable Rank lastOfNearest(NetViewer viewer, GatheredLists out, int from, World world) {
    int wanted = def.get(RuleNodeType.NEAREST);
    PriorityQueue<Rank> nearest = new PriorityQueue<>(Comparator.reverseOrder());
    IntSet seen = new IntOpenHashSet();
    for (int i = from; i < out.count(); i++) {
      GatheredList list = out.get(i);
      for (int entry = 0; entry < list.size(); entry++) {
        Actor actor = world.actor(list.id(entry));
        Rank rank = Rank.of(actor, viewer);
        if ((nearest.size() < wanted || rank.compareTo(nearest.element()) < 0)
            && viewer.player().hasLevelOf(actor)
            && seen.add(actor.id())) {
          nearest.add(rank);
          if (nearest.size() > wanted) {
            nearest.remove();
          }
        }
      }
    }
    return nearest.size() < wanted ? null : nearest.element();
  }
}
