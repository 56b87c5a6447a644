package repscope.replication.lint;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.advice.LintCode;
import repscope.model.command.Command;
import repscope.util.Names;

/**
 * Finds actors that travel together but are culled at different distances. Each replication system
 * says what an actor's range is.
 */
public abstract class FollowerRanges {
  /** The range of an actor that is sent at any distance. */
  protected static final double UNLIMITED = Double.POSITIVE_INFINITY;

  /**
   * The distance within which the actor is sent to any client; null if it is sent only to some, or
   * to none.
   */
  protected abstract @Nullable Double range(LintActor member);

  /** Whether the system sends the follower exactly when it sends its holder. */
  protected abstract boolean isSentWith(LintActor follower, LintActor holder);

  /** Whether the system sends the follower at least when it sends its holder. */
  protected boolean isAlsoSentWith(LintActor follower, LintActor holder) {
    return false;
  }

  /** How to have the two sent together, as the start of a sentence. */
  protected abstract String howToSendWith(LintActor follower, LintActor holder);

  /** The commands that do what {@link #howToSendWith} says. */
  protected abstract List<Command> sendWith(LintActor follower, LintActor holder);

  public final void check(SceneDryRun scene, LintReport report) {
    for (LintActor follower : scene.actors) {
      LintActor holder = scene.holderOf(follower);
      if (holder == null || isSentWith(follower, holder)) {
        continue;
      }
      Double own = range(follower);
      Double other = range(holder);
      if (own != null
          && other != null
          && (own > other || (own < other && !isAlsoSentWith(follower, holder)))) {
        report
            .add(
                LintCode.FOLLOWER_RANGE_DIFFERS,
                follower.actor,
                holder.type().name(),
                () -> text(follower, own, holder, other))
            .byAll(() -> sendWith(follower, holder));
      }
    }
  }

  private LintReport.Text text(LintActor follower, double own, LintActor holder, double other) {
    boolean follows = follower.actor.def().follows() != null;
    LintActor nearer = own < other ? follower : holder;
    LintActor farther = own < other ? holder : follower;
    String message =
        "%s %s %s, but is sent %s, and %s %s. A client beyond %s has %s without %s."
            .formatted(
                follower.name(),
                follows ? "follows" : "is held by",
                holder.name(),
                reach(own),
                holder.name(),
                reach(other),
                Names.figure(Math.min(own, other)),
                farther.name(),
                nearer.name());
    String same = Math.max(own, other) == UNLIMITED ? "." : ", or give both one cull distance.";
    return new LintReport.Text(follower.pointer, message, howToSendWith(follower, holder) + same);
  }

  private static String reach(double range) {
    return range == UNLIMITED ? "at any distance" : "within " + Names.figure(range);
  }
}
