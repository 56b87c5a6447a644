package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.WhyQuestion.Topic;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;

/**
 * Tracks one client and one actor through a run. Give it every frame in order, and ask about the
 * latest.
 */
public final class RelevancyTracker {
  private final String client;
  private final String actor;
  private final PropertyHistory values = new PropertyHistory();
  private final RpcHistory rpcs;
  private final LoggedHistory logged = new LoggedHistory();
  private ChannelHistory history = new ChannelHistory();
  private @Nullable TickObservation latest;
  private int firstTick;
  private Cause cause = Cause.NOT_SPAWNED;
  private String causeKey = "";
  private int causeSince;
  private int hasSince;

  public RelevancyTracker(String client, String actor) {
    this.client = client;
    this.actor = actor;
    rpcs = new RpcHistory(client);
  }

  /** Moves the cursor on to the tick, and tracks the client and the actor on the way. */
  public static RelevancyTracker following(
      FrameCursor cursor, int tick, String client, String actor) {
    RelevancyTracker tracker = new RelevancyTracker(client, actor);
    for (tracker.observe(cursor.frame()); cursor.tick() < tick; tracker.observe(cursor.frame())) {
      cursor.step();
    }
    return tracker;
  }

  public TickObservation observe(Frame frame) {
    TickObservation observation = new TickObservation(frame, client, actor);
    note(observation);
    return observation;
  }

  /** Adds a tick that was observed earlier, perhaps on another thread. */
  public void note(TickObservation now) {
    if (now.logged != null) {
      logged.note(now.logged);
      latest = now;
      return;
    }
    TickObservation before = latest;
    if (before == null) {
      firstTick = now.tick;
    } else if (before.actorId != now.actorId) {
      history = new ChannelHistory();
    }
    Cause next = history.note(now);
    String key = now.obstacle == null ? "" : now.obstacle.key();
    if (before == null || next != cause || !key.equals(causeKey)) {
      causeSince = now.tick;
    }
    if (before == null || before.has != now.has) {
      hasSince = now.tick;
    }
    cause = next;
    causeKey = key;
    latest = now;
    values.note(now);
    rpcs.note(now);
  }

  /** Why the client has or lacks the actor. The frame must be the latest one observed. */
  public WhyAnswer answer(Frame frame) {
    return answer(frame, WhyQuestion.actor(client, actor));
  }

  /** The answer to a question about this tracker's client and actor. */
  public WhyAnswer answer(Frame frame, WhyQuestion question) {
    TickObservation now = requireNonNull(latest, "no tick has been observed");
    if (now.logged != null) {
      PropertyComparison value =
          question.topic() == Topic.PROPERTY ? now.property(question.name()) : null;
      return new LoggedExplanation(frame, now.logged, logged, question).answer(question, value);
    }
    AnswerContext facts = new AnswerContext(frame, now, history, firstTick);
    boolean unwanted = question.topic() == Topic.ACTOR && isUnwanted(question, now);
    ActorExplanation story = new ActorExplanation(facts, cause, causeSince);
    Topic topic = question.topic();
    String name = question.name();
    Explanation explained =
        switch (topic) {
          case ACTOR ->
              cause == Cause.DELIVERED && history.delay != null && !unwanted
                  ? story.tellDelay(history.delay)
                  : story.tell(unwanted);
          case PROPERTY -> new PropertyExplanation(facts, story, values).tell(name);
          case RPC -> rpcs.tell(facts, name);
        };
    PropertyComparison reading = topic == Topic.PROPERTY ? now.property(name) : null;
    RpcEvent call = topic == Topic.RPC ? rpcs.latest(name) : null;
    String spelled = reading != null ? reading.path() : call != null ? call.name() : name;
    return new WhyAnswer(
        new WhyQuestion(facts.client, facts.actor, topic, spelled, question.want()),
        now.tick,
        now.has,
        now.presence,
        now.reason,
        explained.cause(),
        explained.since(),
        explained.sentence(),
        new ChainBuilder(facts, hasSince).steps(),
        facts.explainer().chainStages(),
        reading,
        call,
        cause == Cause.FLICKERING ? Math.max(history.gap, 2 * history.timeout) : 0,
        unwanted,
        call != null
            ? DesignAdvice.onCall(call, explained.cause())
            : unwanted ? DesignAdvice.onCopy(facts) : "");
  }

  private boolean isUnwanted(WhyQuestion question, TickObservation now) {
    if (question.want() != null) {
      return question.want() == WhyQuestion.Want.LACKS;
    }
    return cause == Cause.GHOST || WhyAnswer.isSurplus(now.presence, cause) || now.isLeak();
  }

  /** The properties that either side has, with both values. */
  public List<PropertyComparison> properties() {
    return latest == null ? List.of() : latest.properties;
  }

  /** The names of the RPCs that were called on the actor, the latest last. */
  public List<String> rpcNames() {
    return rpcs.names();
  }

  /** What the observed frames of a log say over time. It is empty for a simulation. */
  public LoggedHistory loggedHistory() {
    return logged;
  }
}
