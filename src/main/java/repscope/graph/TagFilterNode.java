package repscope.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.tags.Tag;
import repscope.world.Actor;
import repscope.world.IdList;
import repscope.world.Player;
import repscope.world.World;

/** Withholds actors that have certain tags, its children's too. */
public final class TagFilterNode extends ListNode {
  public static final Setting<List<Tag>> HIDE_TAGS =
      Setting.tags("hideTags", "An actor with a tag that matches one of these is withheld.");
  public static final Setting<Boolean> REVEAL_TO_TEAM =
      Setting.flag(
          "revealToTeam",
          false,
          "Hidden actors are still returned to their owner and the owner's team.");
  public static final Setting<List<Tag>> REVEAL_TAGS =
      Setting.tags(
          "revealTags", "A viewer whose pawn has a matching tag is returned hidden actors too.");
  public static final NodeType TYPE =
      new NodeType(
          "tagFilter",
          "Returns its own and its children's actors, but for those with a hiding tag.",
          List.of(HIDE_TAGS, REVEAL_TO_TEAM, REVEAL_TAGS),
          def -> new TagFilterNode(def, new IdList()));

  private final NodeDef def;

  /**
   * Every actor in the world with a hiding tag. Replaced, never changed, so copies can share it.
   */
  private BitSet hidden = new BitSet();

  private int tagsRound = -1;

  /** The actors in its child nodes, which it describes too, since it decides about them. */
  private IdList below = new IdList();

  private TagFilterNode(NodeDef def, IdList actors) {
    super(def.name(), actors);
    this.def = def;
  }

  @Override
  public void prepare(List<Viewer> viewers, Scope scope) {
    World world = scope.world();
    if (tagsRound != world.tagsRound()) {
      tagsRound = world.tagsRound();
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
  public void gather(Viewer viewer, Gathered out, Scope scope) {
    out.add(name, "Rep", actors);
  }

  @Override
  public void narrow(Viewer viewer, Gathered out, int from, Scope scope) {
    if (!hidden.isEmpty() && !hasTrueSight(viewer, scope)) {
      out.retain(from, id -> !hides(id, viewer, scope));
    }
  }

  @Override
  public @Nullable Finding veto(Actor actor, Viewer viewer, Scope scope) {
    if (!hides(actor.id(), viewer, scope) || hasTrueSight(viewer, scope)) {
      return null;
    }
    Tag tag = hidingTag(actor);
    return new Finding(name, Reason.HIDDEN_BY_TAG, "hides it for " + tag, tag, false);
  }

  @Override
  public @Nullable Finding explain(Actor actor, Viewer viewer, Scope scope) {
    if (!actors.contains(actor.id())) {
      return null;
    }
    if (!hidden.get(actor.id())) {
      return Finding.returned(name, "returns it, as it has no hiding tag");
    }
    return Finding.returned(
        name,
        "reveals it in spite of "
            + hidingTag(actor)
            + (hasTrueSight(viewer, scope)
                ? ", as the viewer's pawn has a revealing tag"
                : ", as the viewer's team owns it"));
  }

  @Override
  public NodeDescription describe(@Nullable Player player, Scope scope) {
    IdList shown = below.isEmpty() ? actors.copy() : below.copy();
    if (!below.isEmpty()) {
      Arrays.stream(actors.toArray()).forEach(shown::add);
    }
    hidden.stream().forEach(shown::remove);
    List<NodeDescription.Listing> lists = new ArrayList<>(scope.listing("World", actors));
    lists.addAll(scope.listing("In children", below));
    lists.addAll(scope.listing("Rep", shown));
    return Node.plain(name, List.copyOf(lists));
  }

  @Override
  public Node copy() {
    TagFilterNode copy = new TagFilterNode(def, actors.copy());
    copy.hidden = hidden;
    copy.below = below.copy();
    copy.tagsRound = tagsRound;
    return copy;
  }

  private @Nullable Tag hidingTag(Actor actor) {
    return Tag.firstMatch(actor.tags().tags(), def.get(HIDE_TAGS));
  }

  private boolean hides(int id, Viewer viewer, Scope scope) {
    return hidden.get(id)
        && !(def.get(REVEAL_TO_TEAM)
            && viewer.player().teammates().contains(scope.world().actor(id).connection()));
  }

  private boolean hasTrueSight(Viewer viewer, Scope scope) {
    int pawn = viewer.player().pawn();
    return pawn != Actor.NONE
        && Tag.firstMatch(scope.world().actor(pawn).tags().tags(), def.get(REVEAL_TAGS)) != null;
  }
}
