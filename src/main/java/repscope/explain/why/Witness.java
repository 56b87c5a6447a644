package repscope.explain.why;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.net.RpcEvent;
import repscope.sim.Simulation;

/**
 * Follows one client and one actor through a run. Show it every tick in order, and ask about the
 * latest.
 */
public final class Witness {
  private final String client;
  private final String actor;
  private final ValueTrail values = new ValueTrail();
  private final RpcTrail rpcs;
  private Journey journey = new Journey();
  private @Nullable Sighting latest;
  private int firstTick;
  private Cause cause = Cause.NOT_SPAWNED;
  private String causeKey = "";
  private int causeSince;
  private int hasSince;

  public Witness(String client, String actor) {
    this.client = client;
    this.actor = actor;
    rpcs = new RpcTrail(client);
  }

  /** Runs a simulation on to the tick, and follows the pair on the way. */
  public static Witness following(Simulation sim, int tick, String client, String actor) {
    Witness witness = new Witness(client, actor);
    for (witness.observe(sim); sim.tick() < tick; witness.observe(sim)) {
      sim.step();
    }
    return witness;
  }

  public Sighting observe(Simulation sim) {
    Sighting sighting = new Sighting(sim, client, actor);
    note(sighting);
    return sighting;
  }

  /** Takes in a tick that was read earlier, perhaps on another thread. */
  public void note(Sighting now) {
    Sighting before = latest;
    if (before == null) {
      firstTick = now.tick;
    } else if (before.actorId != now.actorId) {
      journey = new Journey();
    }
    Cause next = journey.note(now);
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

  /** Why the client has or lacks the actor. The simulation must be at the latest tick observed. */
  public Answer answer(Simulation sim) {
    return answer(sim, Question.actor(client, actor));
  }

  /** The answer to a question about this witness's client and actor. */
  public Answer answer(Simulation sim, Question question) {
    Sighting now = requireNonNull(latest, "no tick has been observed");
    Case facts = new Case(sim, client, actor, now, journey, firstTick);
    ActorStory story = new ActorStory(facts, cause, causeSince);
    Telling telling =
        switch (question.topic()) {
          case ACTOR -> story.tell();
          case PROPERTY -> new ValueStory(facts, story, values).tell(question.name());
          case RPC -> rpcs.tell(facts, question.name());
        };
    Reading reading =
        question.topic() == Question.Topic.PROPERTY ? now.reading(question.name()) : null;
    RpcEvent call = question.topic() == Question.Topic.RPC ? rpcs.latest(question.name()) : null;
    Question spelled =
        new Question(
            facts.client,
            facts.actor,
            question.topic(),
            reading != null ? reading.path() : call != null ? call.name() : question.name());
    return new Answer(
        spelled,
        now.tick,
        now.has,
        now.presence,
        now.reason,
        telling.cause(),
        telling.since(),
        telling.sentence(),
        new Chain(facts, hasSince).steps(),
        reading,
        call,
        cause == Cause.FLICKERING ? Math.max(journey.gap, 2 * journey.timeout) : 0);
  }

  /** The properties that either side has, with both values. */
  public List<Reading> readings() {
    return latest == null ? List.of() : latest.readings;
  }

  /** The names of the RPCs that were called on the actor, the latest last. */
  public List<String> rpcNames() {
    return rpcs.names();
  }
}
