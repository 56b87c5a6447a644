package repscope.replication.graph.nodes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDecision;
import repscope.frame.NodeDescription;
import repscope.frame.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;

/** Withholds actors that have certain tags, its children's too. */
public final class TagFilterNode extends ListNode {
  public static final Setting<List<GameplayTag>> HIDE_TAGS =
      Setting.tags("hideTags", "An actor with a tag that matches one of these is withheld.");
  public static final Setting<Boolean> REVEAL_TO_TEAM =
      Setting.flag(
          "revealToTeam",
          false,
          "Hidden actors are still returned to their owner and the owner's team.");
  public static final Setting<List<GameplayTag>> REVEAL_TAGS =
      Setting.tags(
          "revealTags", "A viewer whose pawn has a matching tag is returned hidden actors too.");
  public static final NodeType TYPE =
      new NodeType(
          "tagFilter",
          "Returns its own and its children's actors, but for those with a hiding tag.",
          List.of(HIDE_TAGS, REVEAL_TO_TEAM, REVEAL_TAGS),
          def -> new TagFilterNode(def, new ActorIdList()));

  private final NodeDef def;

  /**
   * Every actor in the world with a hiding tag. Replaced, never changed, so copies can share it.
   */
  private BitSet hidden = new BitSet();

  private int tagsRound = -1;

  /** The actors in its child nodes, which it describes too, since it decides about them. */
  private ActorIdList below = new ActorIdList();

  private TagFilterNode(NodeDef def, ActorIdList actors) {
    super(def.name(), actors);
    this.def = def;
  }

  @Override
  public void prepare(List<NetViewer> viewers, NodeContext context) {
    World world = context.world();
    if (tagsRound != world.tagsRevision()) {
      tagsRound = world.tagsRevision();
      hidden = new BitSet();
      for (int id : world.tagged().toArray()) {
        hidden.set(id, hidingTag(world.actor(id)) != null);
      }
    }
  }

  @Override
  public void changedBelow(Actor actor, boolean added) {
    if (added) {
      below.add(actor.id());
    } else {
      below.remove(actor.id());
    }
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    out.add(name, "Rep", actors);
  }

  @Override
  public void narrow(NetViewer viewer, GatheredLists out, int from, NodeContext context) {
    if (!hidden.isEmpty() && !hasTrueSight(viewer, context)) {
      out.retain(from, id -> !hides(id, viewer, context));
    }
  }

  @Override
  public @Nullable NodeDecision veto(Actor actor, NetViewer viewer, NodeContext context) {
    if (!hides(actor.id(), viewer, context) || hasTrueSight(viewer, context)) {
      return null;
    }
    GameplayTag tag = hidingTag(actor);
    return new NodeDecision(name, Reason.HIDDEN_BY_TAG, "hides it for " + tag, tag, false);
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    if (!actors.contains(actor.id())) {
      return null;
    }
    if (!hidden.get(actor.id())) {
      return NodeDecision.returned(name, "returns it, as it has no hiding tag");
    }
    return NodeDecision.returned(
        name,
        "reveals it in spite of "
            + hidingTag(actor)
            + (hasTrueSight(viewer, context)
                ? ", as the viewer's pawn has a revealing tag"
                : ", as the viewer's team owns it"));
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    ActorIdList shown = below.isEmpty() ? actors.copy() : below.copy();
    if (!below.isEmpty()) {
      Arrays.stream(actors.toArray()).forEach(shown::add);
    }
    hidden.stream().forEach(shown::remove);
    List<NodeDescription.Listing> lists = new ArrayList<>(context.listing("World", actors));
    lists.addAll(context.listing("In children", below));
    lists.addAll(context.listing("Rep", shown));
    return GraphNode.plain(name, List.copyOf(lists));
  }

  @Override
  public GraphNode copy() {
    TagFilterNode copy = new TagFilterNode(def, actors.copy());
    copy.hidden = hidden;
    copy.below = below.copy();
    copy.tagsRound = tagsRound;
    return copy;
  }

  private @Nullable GameplayTag hidingTag(Actor actor) {
    return GameplayTag.firstMatch(actor.tags().tags(), def.get(HIDE_TAGS));
  }

  private boolean hides(int id, NetViewer viewer, NodeContext context) {
    return hidden.get(id)
        && !(def.get(REVEAL_TO_TEAM)
            && viewer.player().teammates().contains(context.world().actor(id).connection()));
  }

  private boolean hasTrueSight(NetViewer viewer, NodeContext context) {
    int pawn = viewer.player().pawn();
    return pawn != Actor.NONE
        && GameplayTag.firstMatch(context.world().actor(pawn).tags().tags(), def.get(REVEAL_TAGS))
            != null;
  }
}
