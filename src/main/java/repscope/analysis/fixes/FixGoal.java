package repscope.analysis.fixes;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.TickObservation;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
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
  static FixGoal of(Frame asked, WhyAnswer answer, int settledAt) {
    WhyQuestion question = answer.question();
    RpcEvent call = answer.call();
    if (call != null && !answer.cause().passes()) {
      return new Calls(question.client(), call, settledAt, settledAt - answer.tick());
    }
    if (question.topic() == WhyQuestion.Topic.RPC) {
      AtomicInteger arrived = new AtomicInteger();
      return frame ->
          arrived.addAndGet(
                  Calls.arrivals(
                      frame,
                      question.client(),
                      question.actor(),
                      question.name()::equalsIgnoreCase))
              > 0;
    }
    if (question.topic() == WhyQuestion.Topic.PROPERTY) {
      return value(answer);
    }
    if (answer.unwanted()) {
      int id = requireNonNull(asked.world().find(question.actor())).id();
      return answer.isOfWrongPlaceOnly()
          ? frame -> isRidOf(frame, question.client(), frame.world().actor(id))
          : frame -> lacks(frame, question.client(), frame.world().actor(id));
    }
    return frame -> {
      Presence presence = frame.presence(question.client(), question.actor());
      if (presence == Presence.TORN_OFF || answer.cause() == Cause.TORN_OFF) {
        return presence == Presence.TORN_OFF;
      }
      if (answer.presence() == Presence.HAS
          && (answer.cause() == Cause.DISTANCE_CULLED || answer.cause() == Cause.OUT_OF_SCOPE)) {
        Decision decision =
            new TickObservation(frame, question.client(), question.actor()).decision;
        return (presence == Presence.HAS || presence == Presence.DORMANT)
            && decision != null
            && !decision.lingering();
      }
      if (answer.cause().isDelay()) {
        return presence == Presence.HAS
            && frame.reason(question.client(), question.actor()).cause() != answer.cause();
      }
      if (answer.isOfDormantCopy()) {
        return presence == Presence.HAS
            || (presence == Presence.DORMANT && isCurrent(frame, question));
      }
      return (presence == Presence.HAS || presence == Presence.DORMANT)
          && !(answer.cause() == Cause.STARVED
              && answer.has()
              && frame.reason(question.client(), question.actor()) == Reason.STARVED);
    };
  }

  private static boolean lacks(Frame frame, String client, Actor actor) {
    ConnectionView connection = frame.connection(client);
    return connection != null && frame.presence(connection, actor) == Presence.LACKS;
  }

  /**
   * Whether the client has lost the actor, or is no longer sent one whose channel never times out.
   */
  private static boolean isRidOf(Frame frame, String client, Actor actor) {
    ConnectionView connection = frame.connection(client);
    if (connection == null) {
      return false;
    }
    Presence presence = frame.presence(connection, actor);
    return presence == Presence.LACKS
        || (presence == Presence.STALE
            && actor.alive()
            && connection.channelState(actor.id()) == ChannelState.OPEN
            && frame.decision(connection, actor).closeTick() == null);
  }

  /** Whether the client's copy is the same as it would be after a send. */
  static boolean isCurrent(Frame frame, WhyQuestion question) {
    ConnectionView connection = frame.connection(question.client());
    Actor actor = frame.world().living(question.actor());
    if (connection == null || actor == null) {
      return false;
    }
    ReplicaView replica = connection.client().replica(actor.id());

    List<PropertyComparison> readings = PropertyComparison.all(actor, replica, connection.player());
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
      return now.hasArrived()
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
    private final String actor;
    private final Map<Integer, Command.Rpc> byTick = new TreeMap<>();
    private int arrived;

    Calls(String client, RpcEvent event, int from, int longestGap) {
      this.client = client;
      actor = event.actor();
      String caller = event.kind() == RpcKind.SERVER ? client : null;
      for (int gap = 1, tick = from; gap <= longestGap; tick += gap) {
        // It has its own name, so that the script's calls are not counted. Only two calls of one
        // name can be queued, so each gets another, unless that limit is the problem.
        String name =
            event.name()
                + " again"
                + (event.isUnreliableMulticast() && !event.foundQueueFull() ? " " + tick : "");
        byTick.put(
            tick,
            new Command.Rpc(
                actor, event.subobject(), name, event.kind(), event.reliable(), caller));
        gap = byTick.size() < IN_A_ROW ? 1 : gap + (gap + 1) / 2;
      }
    }

    static int arrivals(Frame frame, String client, String actor, Predicate<String> name) {
      ConnectionView connection = frame.connection(client);
      long down =
          connection == null
              ? 0
              : connection.client().rpcs().stream()
                  .filter(rpc -> Names.same(rpc.actor(), actor) && name.test(rpc.name()))
                  .count();
      long up =
          frame.rpcs().stream()
              .filter(rpc -> rpc.fate() == RpcEvent.Fate.RAN && Names.same(rpc.client(), client))
              .filter(rpc -> Names.same(rpc.actor(), actor) && name.test(rpc.name()))
              .count();
      return (int) (down + up);
    }

    @Override
    public List<Command> probes(int tick) {
      Command call = byTick.get(tick);
      return call == null ? List.of() : List.of(call);
    }

    @Override
    public boolean holds(Frame frame) {
      arrived +=
          arrivals(
              frame,
              client,
              actor,
              name -> byTick.values().stream().anyMatch(call -> call.name().equals(name)));
      return arrived >= byTick.size();
    }
  }
}
