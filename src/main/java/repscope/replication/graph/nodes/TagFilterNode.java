package repscope.replication.graph.nodes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.HidingScope;
import repscope.frame.NodeDescription;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.command.Command;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.ListNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;

/** Withholds actors that have certain tags, including the actors of its children. */
public final class TagFilterNode extends ListNode {
  public static final Setting<List<GameplayTag>> HIDE_TAGS =
      Setting.tags("hideTags", "An actor with a tag that matches one of these is withheld.");
  public static final Setting<Boolean> REVEAL_TO_TEAM =
      Setting.flag(
          "revealToTeam", false, "Hidden actors are still returned to their owner and their team.");
  public static final Setting<List<GameplayTag>> REVEAL_TAGS =
      Setting.tags(
          "revealTags", "A viewer whose pawn has a matching tag is returned hidden actors too.");
  public static final NodeType TYPE = new Type();

  private final NodeDef def;

  /**
   * Every actor in the world with a hiding tag. Replaced, never changed, so copies can share it.
   */
  private BitSet hidden = new BitSet();

  private int tagsRevision = -1;

  /** The actors in its child nodes. It lists them too, because it filters them. */
  private ActorIdList below = new ActorIdList();

  private TagFilterNode(NodeDef def, ActorIdList actors) {
    super(def.name(), actors);
    this.def = def;
  }

  @Override
  public void prepare(List<NetViewer> viewers, NodeContext context) {
    World world = context.world();
    if (tagsRevision != world.tagsRevision()) {
      tagsRevision = world.tagsRevision();
      hidden = new BitSet();
      world.taggedActors().forEach(actor -> hidden.set(actor.id(), hidingTag(def, actor) != null));
    }
  }

  @Override
  public void descendantChanged(Actor actor, boolean added) {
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
  public void filter(NetViewer viewer, GatheredLists out, int from, NodeContext context) {
    if (!hidden.isEmpty() && !hasTrueSight(viewer, context)) {
      out.retain(from, id -> !hides(id, viewer, context));
    }
  }

  @Override
  public @Nullable NodeDecision explainFilter(Actor actor, NetViewer viewer, NodeContext context) {
    if (!hides(actor.id(), viewer, context) || hasTrueSight(viewer, context)) {
      return null;
    }
    return NodeDecision.hidden(
        name,
        Reason.HIDDEN_BY_TAG,
        "hides it for " + hidingTag(def, actor),
        NodeDecision.Secrecy.ALWAYS);
  }

  @Override
  public String explainReveal(Actor actor, NetViewer viewer, NodeContext context) {
    if (!hidden.get(actor.id())) {
      return "";
    }
    return hasTrueSight(viewer, context) ? "revealed by the viewer's tag" : "revealed to the team";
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
            + hidingTag(def, actor)
            + (hasTrueSight(viewer, context)
                ? ", as the viewer's pawn has a revealing tag"
                : actor.def().team() != null && actor.connection() != viewer.player().index()
                    ? ", as it is in the viewer's team"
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
    return NodeDescription.of(name, List.copyOf(lists));
  }

  @Override
  public GraphNode copy() {
    TagFilterNode copy = new TagFilterNode(def, actors.copy());
    copy.hidden = hidden;
    copy.below = below.copy();
    copy.tagsRevision = tagsRevision;
    return copy;
  }

  private static @Nullable GameplayTag hidingTag(NodeDef node, Actor actor) {
    return GameplayTag.firstMatch(actor.tags().tags(), node.get(HIDE_TAGS));
  }

  private boolean hides(int id, NetViewer viewer, NodeContext context) {
    return hidden.get(id)
        && !(def.get(REVEAL_TO_TEAM) && viewer.player().isOnSideOf(context.world().actor(id)));
  }

  private boolean hasTrueSight(NetViewer viewer, NodeContext context) {
    int pawn = viewer.player().pawn();
    return pawn != Actor.NONE
        && GameplayTag.firstMatch(context.world().actor(pawn).tags().tags(), def.get(REVEAL_TAGS))
            != null;
  }

  private static final class Type extends NodeType {
    Type() {
      super(
          "tagFilter",
          "Returns its own and its children's actors, except those with a hiding tag.",
          List.of(HIDE_TAGS, REVEAL_TO_TEAM, REVEAL_TAGS));
    }

    @Override
    public GraphNode create(NodeDef node) {
      return new TagFilterNode(node, new ActorIdList());
    }

    @Override
    public HidingScope hidingScope(NodeDef node) {
      return HidingScope.BY_TAG_OR_OWNER;
    }

    @Override
    public TagUse tagUse(NodeDef node) {
      return new TagUse(node.get(HIDE_TAGS), node.get(REVEAL_TAGS), node.get(REVEAL_TO_TEAM));
    }

    @Override
    public void lint(GraphLint lint) {
      lint.nodes(this)
          .forEach(filter -> new TagFilterChecks(lint, filter, filter.get(HIDE_TAGS)).run());
    }

    @Override
    public @Nullable String explainPassing(NodeDef node, Actor actor) {
      GameplayTag tag = hidingTag(node, actor);
      return tag == null
          ? null
          : node.name()
              + " reveals it"
              + (node.get(REVEAL_TAGS).isEmpty() ? " to its own team" : "")
              + " in spite of "
              + tag;
    }

    @Override
    public void proposeRemedies(GraphRemedies remedies, NodeDef node, NodeDecision decision) {
      Actor actor = remedies.actor();
      RemedyList list = remedies.list();
      GameplayTag tag = requireNonNull(hidingTag(node, actor));
      list.removeTag(actor, tag);
      if (node.get(REVEAL_TO_TEAM)) {
        list.joinTeams(actor);
      } else if (list.player().isOnSideOf(actor)) {
        remedies.switchOn(node, REVEAL_TO_TEAM);
      }
      List<GameplayTag> revealing = node.get(REVEAL_TAGS);
      if (!revealing.isEmpty() && list.player().pawn() != Actor.NONE) {
        String pawn = list.world().actor(list.player().pawn()).name();
        list.add(
            Remedy.Size.CLIENT,
            "Give " + pawn + " the tag " + revealing.get(0),
            new Command.AddTag(pawn, revealing.get(0)));
      }
      List<GameplayTag> rest =
          node.get(HIDE_TAGS).stream().filter(query -> !tag.matches(query)).toList();
      list.add(
          Remedy.of(
                  Remedy.Size.DESIGN,
                  "Stop " + node.name() + " from hiding " + tag,
                  remedies.set(node, HIDE_TAGS, rest))
              .lasting(Remedy.Durability.LAST_RESORT));
    }

    @Override
    public void proposeRemoval(GraphRemedies remedies, NodeDef node) {
      Actor actor = remedies.actor();
      RemedyList list = remedies.list();
      if (hidingTag(node, actor) == null) {
        node.get(HIDE_TAGS).stream()
            .limit(1)
            .forEach(
                tag ->
                    list.add(
                        Remedy.Size.DESIGN,
                        "Give " + actor.name() + " the tag " + tag,
                        new Command.AddTag(actor.name(), tag)));
        return;
      }
      if (list.player().isOnSideOf(actor)) {
        remedies.switchOff(node, REVEAL_TO_TEAM);
      }
      Actor pawn =
          list.player().pawn() == Actor.NONE ? null : list.world().actor(list.player().pawn());
      GameplayTag revealing =
          pawn == null ? null : GameplayTag.firstMatch(pawn.tags().tags(), node.get(REVEAL_TAGS));
      if (pawn != null && revealing != null) {
        list.removeTag(pawn, revealing);
      }
    }
  }
}
