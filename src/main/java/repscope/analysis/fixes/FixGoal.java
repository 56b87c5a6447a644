package repscope.analysis.fixes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.TickObservation;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.command.Command;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.util.Names;

/**
 * The condition that a trial must reach. Each trial has its own, because a goal may remember
 * earlier ticks.
 */
interface FixGoal {
  /** Whether the condition holds in this frame. */
  boolean holds(Frame frame);

  /** Commands that the trial itself needs in a tick. */
  default List<Command> probes(int tick) {
    return List.of();
  }

  /**
   * The goal for what the answer finds wrong.
   *
   * @param settledAt the tick by which a change has had time to take effect
   */
  static FixGoal of(WhyAnswer answer, int settledAt) {
    WhyQuestion question = answer.question();
    RpcEvent call = answer.call();
    if (call != null && !answer.cause().passes()) {
      return new Calls(question.client(), call, settledAt, settledAt - answer.tick());
    }
    if (question.topic() == WhyQuestion.Topic.RPC) {
      return frame ->
          Calls.arrivals(frame, question.client(), question.actor(), question.name()) > 0;
    }
    if (question.topic() == WhyQuestion.Topic.PROPERTY) {
      return value(answer);
    }
    return frame -> {
      Presence presence = frame.presence(question.client(), question.actor());
      if (answer.cause() == Cause.DORMANT) {
        return presence == Presence.HAS
            || (presence == Presence.DORMANT && isCurrent(frame, question));
      }
      return (presence == Presence.HAS || presence == Presence.DORMANT)
          && !(answer.cause() == Cause.STARVED
              && answer.has()
              && frame.reason(question.client(), question.actor()) == Reason.STARVED);
    };
  }

  /** Whether the client's copy is the same as it would be after a send. */
  static boolean isCurrent(Frame frame, WhyQuestion question) {
    ConnectionView connection = frame.connection(question.client());
    Actor actor = frame.world().living(question.actor());
    if (connection == null || actor == null) {
      return false;
    }
    ReplicaView replica = connection.client().replica(actor.id());
    boolean owner = actor.connection() == connection.player().index();
    List<PropertyComparison> readings = PropertyComparison.all(actor, replica, owner);
    return replica != null && PropertyComparison.differences(actor, replica, readings).isEmpty();
  }

  /**
   * A value that changes in each tick always lags a little on the client. So the goal accepts any
   * value that the server has had since the question.
   */
  private static FixGoal value(WhyAnswer answer) {
    WhyQuestion question = answer.question();
    Set<Optional<Value>> recent = new HashSet<>();
    Optional<Value> wanted = Optional.ofNullable(answer.value()).map(PropertyComparison::server);
    recent.add(wanted);
    return frame -> {
      TickObservation now = new TickObservation(frame, question.client(), question.actor());
      Optional<PropertyComparison> reading = Optional.ofNullable(now.property(question.name()));
      recent.add(reading.map(PropertyComparison::server));
      Optional<Value> client = reading.map(PropertyComparison::client);
      return now.presence != Presence.LACKS
          && (now.presence != Presence.STALE || answer.cause().passes())
          && recent.contains(client)
          && client.isPresent() == wanted.isPresent();
    };
  }

  /**
   * Repeats the call many times, so that one lucky delivery does not count as a fix. It calls in
   * every tick at first, then at growing intervals, because frequent calls keep a channel from
   * closing.
   */
  final class Calls implements FixGoal {

    static final int IN_A_ROW = 12;

    private final String client;
    private final Command.Rpc call;
    private final List<Integer> ticks = new ArrayList<>();
    private int arrived;

    Calls(String client, RpcEvent event, int from, int longestGap) {
      this.client = client;
      for (int gap = 1, tick = from; gap <= longestGap; tick += gap) {
        ticks.add(tick);
        gap = ticks.size() < IN_A_ROW ? 1 : gap + (gap + 1) / 2;
      }
      // It has its own name, so that the script's calls are not counted.
      String name = event.name() + " again";
      String caller = event.kind() == RpcKind.SERVER ? client : null;
      call =
          new Command.Rpc(
              event.actor(), event.subobject(), name, event.kind(), event.reliable(), caller);
    }

    static int arrivals(Frame frame, String client, String actor, String name) {
      ConnectionView connection = frame.connection(client);
      long down =
          connection == null
              ? 0
              : connection.client().rpcs().stream()
                  .filter(rpc -> Names.same(rpc.actor(), actor) && Names.same(rpc.name(), name))
                  .count();
      long up =
          frame.rpcs().stream()
              .filter(rpc -> rpc.fate() == RpcEvent.Fate.RAN && Names.same(rpc.client(), client))
              .filter(rpc -> Names.same(rpc.actor(), actor) && Names.same(rpc.name(), name))
              .count();
      return (int) (down + up);
    }

    @Override
    public List<Command> probes(int tick) {
      return ticks.contains(tick) ? List.of(call) : List.of();
    }

    @Override
    public boolean holds(Frame frame) {
      arrived += arrivals(frame, client, call.actor(), call.name());
      return arrived >= ticks.size();
    }
  }
}
