package repscope.analysis.lanes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.lanes.LaneEvent.Kind;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Presence;
import repscope.model.ability.ActivationAttempt;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.util.Names;

/** Reads one lane from consecutive frames. */
final class LaneReader {
  /**
   * A lane in one tick.
   *
   * @param presence for an actor's lane or a client's, whether it exists and is awake, dormant or
   *     torn off, or is connected
   * @param changed whether it has marks, or another presence than in the tick before
   * @param fastSent whether the fast path sent the pair's actor. That is too frequent to be a mark
   *     or a change.
   */
  record Reading(Presence presence, List<LaneEvent> marks, boolean changed, boolean fastSent) {}

  private record Running(int id, String name) {}

  /** The state whose changes produce events. */
  private record Facts(
      Presence presence, List<String> tags, @Nullable String team, List<Running> abilities) {
    static final Facts ABSENT = without(Presence.LACKS);

    static Facts without(Presence presence) {
      return new Facts(presence, List.of(), null, List.of());
    }
  }

  final Lane lane;
  private final List<LaneEvent> marks = new ArrayList<>();
  private Facts before = Facts.ABSENT;
  private int lastTick = Integer.MIN_VALUE;

  LaneReader(Lane lane) {
    this.lane = lane;
  }

  /**
   * Reads a frame. Events are changes, so the result is null unless this is the first frame or the
   * previous one was read.
   */
  @Nullable Reading read(Frame frame) {
    int tick = frame.tick();
    Facts now = facts(frame);
    boolean first = frame.previousTick() < 0;
    Facts old = first ? now : before;
    boolean follows = first || frame.previousTick() == lastTick;
    before = now;
    lastTick = tick;
    if (!follows) {
      return null;
    }
    marks.clear();

    // The tags of a copy that was just added or removed did not change.
    if (old.presence.isCopy() && now.presence.isCopy()) {
      missing(now.tags, old.tags).forEach(tag -> mark(Kind.TAG, "gains " + tag));
      missing(old.tags, now.tags).forEach(tag -> mark(Kind.TAG, "loses " + tag));
      if (!Objects.equals(old.team, now.team)) {
        mark(Kind.TEAM, now.team == null ? "leaves team " + old.team : "joins team " + now.team);
      }
    }
    missing(old.abilities, now.abilities).forEach(each -> mark(Kind.ABILITY, each.name + " ends"));
    markEvents(frame);
    return new Reading(
        now.presence,
        List.copyOf(marks),
        now.presence != old.presence || !marks.isEmpty(),
        isFastSent(frame));
  }

  private boolean isFastSent(Frame frame) {
    ConnectionView connection = lane.client() == null ? null : frame.connection(lane.client());
    Actor actor = lane.actor() == null ? null : frame.world().find(lane.actor());
    return connection != null
        && actor != null
        && Arrays.stream(connection.fastSent()).anyMatch(id -> id == actor.id());
  }

  private Facts facts(Frame frame) {
    Actor actor = lane.actor() == null ? null : frame.world().find(lane.actor());
    if (lane.client() == null) {
      return actor == null || !actor.alive()
          ? Facts.ABSENT
          : new Facts(
              actor.tornOff()
                  ? Presence.TORN_OFF
                  : actor.dormant() ? Presence.DORMANT : Presence.HAS,
              actor.tags().tags().stream().map(GameplayTag::name).toList(),
              actor.team(),
              frame.abilities().running(actor).stream()
                  .map(each -> new Running(each.id(), each.def().name()))
                  .toList());
    }
    ConnectionView connection = frame.connection(lane.client());
    if (connection == null) {
      return Facts.without(frame.presence(lane.client(), ""));
    }
    if (lane.actor() == null) {
      return new Facts(Presence.HAS, List.of(), connection.player().team(), List.of());
    }
    ReplicaView replica = actor == null ? null : connection.client().replica(actor.id());
    return actor == null || replica == null
        ? Facts.without(frame.presence(lane.client(), lane.actor()))
        : new Facts(frame.presence(connection, actor), replica.tags(), replica.team(), List.of());
  }

  private void markEvents(Frame frame) {
    if (lane.client() == null) {
      for (ActivationAttempt attempt : frame.abilities().attempts()) {
        if (attempt.tick() == frame.tick() && concerns(null, attempt.actor())) {
          mark(Kind.ABILITY, attempt.ability() + " " + attempt.verdict());
        }
      }
    }
    for (RpcEvent event : frame.rpcs()) {
      if (concerns(event.client(), event.actor())
          && (event.fate() != RpcEvent.Fate.NOT_RELEVANT || lane.actor() != null)
          && !leavesInThisTick(event, frame)) {
        String client = event.client() == null ? "" : " (" + event.client() + ")";
        String fate = event.fate().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        boolean waits =
            event.fate() == RpcEvent.Fate.QUEUED || event.fate() == RpcEvent.Fate.WAITING;
        mark(
            waits ? Kind.QUEUED_RPC : Kind.RPC,
            event.title() + client + ": " + fate + (waits ? ", as " + event.detail() : ""));
      }
    }
    ConnectionView connection = lane.client() == null ? null : frame.connection(lane.client());
    if (connection != null) {
      connection.client().rpcs().stream()
          .filter(rpc -> concerns(lane.client(), rpc.actor()))
          .forEach(rpc -> mark(Kind.RPC, "runs " + rpc.name() + " on " + rpc.actor()));
    }
    for (Problem problem : frame.problems().at(frame.tick())) {
      if (concerns(problem.client(), problem.actor())) {
        mark(Kind.PROBLEM, problem.message());
      }
    }
  }

  /** Whether the event is a queued call that did not have to wait. */
  private static boolean leavesInThisTick(RpcEvent queued, Frame frame) {
    return queued.fate() == RpcEvent.Fate.QUEUED
        && frame
            .rpcs()
            .contains(queued.then(frame.tick(), queued.client(), RpcEvent.Fate.SENT, ""));
  }

  private void mark(Kind kind, String text) {
    marks.add(new LaneEvent(lastTick, kind, text));
  }

  private boolean concerns(@Nullable String client, @Nullable String actor) {
    return (lane.client() == null || Names.same(lane.client(), client))
        && (lane.actor() == null || Names.same(lane.actor(), actor));
  }

  private static <T> Stream<T> missing(List<T> all, List<T> from) {
    return all.stream().filter(each -> !from.contains(each));
  }
}
