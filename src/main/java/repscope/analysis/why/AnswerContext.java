package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.List;
import repscope.frame.Explainer;
import repscope.frame.Frame;
import repscope.frame.Phrase;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Decision;
import repscope.model.world.Actor;
import repscope.model.world.Player;

/** All that is needed to build the text of one answer. It is valid as long as its frame. */
final class AnswerContext {
  final Frame frame;

  /** The two names, as the scene spells them. */
  final String client;

  final String actor;
  final TickObservation now;
  final ChannelHistory history;
  private final int firstTick;

  AnswerContext(Frame frame, TickObservation now, ChannelHistory history, int firstTick) {
    Player player = frame.world().players().find(now.client);
    this.frame = frame;
    client = player == null ? now.client : player.name();
    actor = now.actorId == Actor.NONE ? now.actorName : frame.world().actor(now.actorId).name();
    this.now = now;
    this.history = history;
    this.firstTick = firstTick;
  }

  // The connection, the subject and the decision exist whenever the observation has a decision.

  ConnectionView connection() {
    return requireNonNull(frame.connection(client));
  }

  Explainer explainer() {
    return frame.replication().explainer();
  }

  String say(Phrase phrase) {
    return explainer().say(phrase);
  }

  Actor subject() {
    return frame.world().actor(now.actorId);
  }

  Decision decision() {
    return requireNonNull(now.decision);
  }

  /** Such as "since tick 12". It adds "or earlier" if the ticks before were not observed. */
  String since(int tick) {
    if (tick == 0) {
      return "from the start";
    }
    return "since tick " + tick + (tick == firstTick ? " or earlier" : "");
  }

  /** Whether the tick before this one was observed. */
  boolean sawBefore(int tick) {
    return firstTick < tick;
  }

  /** How the client's copy differs from the server's actor. */
  List<String> differences() {
    ReplicaView replica = now.decision == null ? null : connection().client().replica(now.actorId);
    return replica == null
        ? List.of()
        : PropertyComparison.differences(subject(), replica, now.properties);
  }
}
