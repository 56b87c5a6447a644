package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import repscope.frame.Explainer;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Decision;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.util.Names;

/** All that is needed to build the text of one answer. It is valid as long as its frame. */
public final class AnswerContext {
  final Frame frame;

  /** The two names, as the scene spells them. */
  final String client;

  final String actor;
  final TickObservation now;
  final ChannelHistory history;
  private final int firstTick;

  AnswerContext(
      Frame frame,
      String client,
      String actor,
      TickObservation now,
      ChannelHistory history,
      int firstTick) {
    Player player = frame.world().players().find(client);
    this.frame = frame;
    this.client = player == null ? client : player.name();
    this.actor = now.actorId == Actor.NONE ? actor : frame.world().actor(now.actorId).name();
    this.now = now;
    this.history = history;
    this.firstTick = firstTick;
  }

  // These three exist whenever the observation has a decision.

  ConnectionView connection() {
    return requireNonNull(frame.connection(client));
  }

  Explainer explainer() {
    return frame.replication().explainer();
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

  /**
   * One clause for each difference between the client's copy and the server's actor that a send
   * would remove.
   */
  List<String> differences() {
    ReplicaView replica = now.decision == null ? null : connection().client().replica(now.actorId);
    return replica == null ? List.of() : differences(subject(), replica, now.properties);
  }

  public static List<String> differences(
      Actor actor, ReplicaView replica, List<PropertyComparison> readings) {
    List<String> found = new ArrayList<>();
    readings.stream()
        .filter(reading -> reading.differs() && reading.barred() == null)
        .forEach(
            reading ->
                found.add(
                    reading.path()
                        + " is "
                        + PropertyComparison.show(reading.client())
                        + " on the client and "
                        + PropertyComparison.show(reading.server())
                        + " on the server"));
    double off = replica.at().distance(actor.at());
    if (off >= 1) {
      found.add("its place is " + Names.figure(off) + " off");
    }
    if (!replica.tags().stream().map(GameplayTag::of).toList().equals(actor.tags().tags())) {
      found.add("its tags differ");
    }
    return found;
  }
}
