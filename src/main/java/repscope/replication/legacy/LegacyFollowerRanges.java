package repscope.replication.legacy;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;
import repscope.replication.lint.FollowerRanges;
import repscope.replication.lint.LintActor;
import repscope.util.Names;

/** The ranges of followers under the legacy driver, which ignores {@code dependsOn}. */
final class LegacyFollowerRanges extends FollowerRanges {
  private final WorldView world;

  /** By actor id, the actor whose relevancy it takes, once that is known. */
  private final Map<Integer, Actor> deciders = new HashMap<>();

  LegacyFollowerRanges(WorldView world) {
    this.world = world;
  }

  @Override
  protected @Nullable Double range(LintActor member) {
    ActorClass type = decider(member.actor).type();
    if (type.alwaysRelevant()) {
      return UNLIMITED;
    }
    return type.onlyRelevantToOwner() || type.cullDistance() == 0 ? null : type.cullDistance();
  }

  @Override
  protected boolean isSentWith(LintActor follower, LintActor holder) {
    return decider(follower.actor).id() == decider(holder.actor).id();
  }

  @Override
  protected String howToSendWith(LintActor follower, LintActor holder) {
    return Names.same(follower.actor.ownerName(), holder.name())
        ? "Set useOwnerRelevancy on " + follower.type().name()
        : "Make " + holder.name() + " the owner of " + follower.name();
  }

  @Override
  protected List<Command> sendWith(LintActor follower, LintActor holder) {
    return List.of(
        Names.same(follower.actor.ownerName(), holder.name())
            ? new Command.SetClass(
                follower.type().name(), ClassSettings.of(ClassSettings.USE_OWNER_RELEVANCY, true))
            : new Command.SetOwner(follower.name(), holder.name()));
  }

  private Actor decider(Actor actor) {
    Set<Integer> chain = new LinkedHashSet<>();
    Actor at = actor;
    while (!deciders.containsKey(at.id())
        && chain.add(at.id())
        && !at.type().alwaysRelevant()
        && LegacyDriver.usesOwnerRelevancy(at)) {
      at = world.actor(at.relations().ownerActor());
    }
    Actor decider = deciders.getOrDefault(at.id(), at);
    chain.forEach(id -> deciders.put(id, decider));
    return decider;
  }
}
