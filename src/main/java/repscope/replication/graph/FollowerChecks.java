package repscope.replication.graph;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.HidingScope;
import repscope.frame.advice.LintCode;
import repscope.model.command.Command;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.replication.lint.FollowerRanges;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.ScenePointers;
import repscope.util.Names;

/**
 * Finds followers that a graph does not send, or hide, together with the actor that carries them.
 */
final class FollowerChecks extends FollowerRanges {
  private final GraphLint lint;

  /** By actor id, the head of its chain of parents, once it is known. */
  private final Map<Integer, LintActor> heads = new HashMap<>();

  /** By a node's name, that node and those above it. */
  private final Map<String, List<NodeDef>> paths = new HashMap<>();

  private final Map<String, List<GameplayTag>> hidingTags = new HashMap<>();

  FollowerChecks(GraphLint lint) {
    this.lint = lint;
  }

  void run() {
    check(lint.scene(), lint.report());
    for (LintActor follower : lint.scene().actors) {
      LintActor holder = lint.scene().holderOf(follower);
      if (holder != null && !isSentWith(follower, holder)) {
        notHidden(follower, holder);
      }
    }
  }

  @Override
  protected @Nullable Double range(LintActor member) {
    LintActor head = head(member);
    if (head.nodes.stream().allMatch(lint::needsOwner)) {
      return null;
    }
    boolean culled = head.type().cullDistance() > 0 && head.type().distancePriority() != 0;
    boolean ignored =
        head.nodes.stream()
            .anyMatch(
                node -> !lint.needsOwner(node) && lint.catalog().typeOf(node).ignoresCull(node));
    if (culled && !ignored) {
      return head.type().cullDistance();
    }
    // An actor that only a grid's cells limit has a finding of its own.
    return ignored || !lint.isIn(head, NodeType.Trait.SPATIAL) ? UNLIMITED : null;
  }

  @Override
  protected boolean isSentWith(LintActor follower, LintActor holder) {
    return head(follower).equals(head(holder));
  }

  @Override
  protected String howToSendWith(LintActor follower, LintActor holder) {
    return "Make "
        + follower.name()
        + " depend on "
        + holder.name()
        + " with dependsOn"
        + (follower.actor.def().alsoRouted() ? " and without alsoRouted" : "");
  }

  @Override
  protected boolean isAlsoSentWith(LintActor follower, LintActor holder) {
    return Names.same(follower.actor.def().dependsOn(), holder.name());
  }

  @Override
  protected List<Command> sendWith(LintActor follower, LintActor holder) {
    Boolean alsoRouted = follower.actor.def().alsoRouted() ? Boolean.FALSE : null;
    return List.of(
        new Command.SetActor(
            follower.name(), null, null, null, new Command.To<>(holder.name()), alsoRouted, null));
  }

  private void notHidden(LintActor follower, LintActor holder) {
    LintActor sender = head(follower);
    NodeDef hider = hiders(head(holder)).findFirst().orElse(null);
    boolean exposed =
        sender.nodes.stream()
            .anyMatch(
                node ->
                    !lint.needsOwner(node)
                        && path(node).stream()
                            .noneMatch(
                                outer ->
                                    canHide(outer, sender)
                                        && (hasHidingTag(outer, sender)
                                            || !hasHidingTag(outer, holder))));
    if (hider != null && exposed && !isSpawnNotHidden(follower, holder, hider)) {
      lint.report()
          .about(
              LintCode.FOLLOWER_NOT_HIDDEN, follower.actor, holder.type().name(), follower.pointer)
          .says(
              "%s can hide %s, but not %s, which travels with it and gives its place away.",
              hider.name(), holder.name(), follower.name())
          .advises(
              "%s, so that it is sent only when %s is.",
              howToSendWith(follower, holder), holder.name())
          .byAll(() -> sendWith(follower, holder));
    }
  }

  /**
   * Whether an ability spawns the follower while it hides the holder, which has a finding of its
   * own.
   */
  private boolean isSpawnNotHidden(LintActor follower, LintActor holder, NodeDef hider) {
    return holder.abilities.stream()
        .anyMatch(
            ability ->
                ScenePointers.ability(ability).equals(follower.pointer)
                    && GameplayTag.firstMatch(
                            ability.ownedTags(),
                            lint.catalog().typeOf(hider).tagUse(hider).hiding())
                        != null);
  }

  private Stream<NodeDef> hiders(LintActor member) {
    return member.nodes.stream()
        .flatMap(node -> path(node).stream())
        .filter(node -> canHide(node, member));
  }

  /** A node that needs an owner hides only what no other node shares. */
  private boolean canHide(NodeDef node, LintActor member) {
    NodeType type = lint.catalog().typeOf(node);
    if (type.hidingScope(node) == HidingScope.NONE) {
      return false;
    }
    if (lint.needsOwner(node)) {
      return member.nodes.stream().allMatch(lint::needsOwner);
    }
    return type.hidingScope(node) == HidingScope.ANY || hasHidingTag(node, member);
  }

  private boolean hasHidingTag(NodeDef node, LintActor member) {
    List<GameplayTag> hiding =
        hidingTags.computeIfAbsent(
            node.name(), name -> lint.catalog().typeOf(node).tagUse(node).hiding());
    return GameplayTag.firstMatch(member.possibleTags(), hiding) != null;
  }

  private List<NodeDef> path(NodeDef node) {
    return paths.computeIfAbsent(
        node.name(),
        name ->
            lint.graph().allNodes().stream()
                .filter(outer -> GraphExplainer.contains(outer, node))
                .toList());
  }

  /** The actor whose nodes decide when this one is sent. */
  private LintActor head(LintActor member) {
    Set<LintActor> chain = new LinkedHashSet<>();
    LintActor at = member;
    while (!heads.containsKey(at.actor.id()) && chain.add(at)) {
      String parent = at.actor.def().dependsOn();
      Actor next =
          parent == null || at.actor.def().alsoRouted() ? null : lint.scene().world.find(parent);
      at = next == null ? at : lint.scene().lintActor(next);
    }
    LintActor head = heads.getOrDefault(at.actor.id(), at);
    chain.forEach(each -> heads.put(each.actor.id(), head));
    return head;
  }
}
