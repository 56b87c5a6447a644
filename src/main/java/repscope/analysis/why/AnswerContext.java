package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import repscope.frame.Decision;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.net.client.Replica;
import repscope.replication.NetConnection;
import repscope.sim.Simulation;
import repscope.util.Names;

/** All that the wording of one answer draws on. Valid until the simulation's next step. */
public final class AnswerContext {
  final Simulation sim;

  /** The two names, as the scene spells them. */
  final String client;

  final String actor;
  final TickObservation now;
  final ChannelHistory history;
  private final int firstTick;

  AnswerContext(
      Simulation sim,
      String client,
      String actor,
      TickObservation now,
      ChannelHistory history,
      int firstTick) {
    Player player = sim.world().players().find(client);
    this.sim = sim;
    this.client = player == null ? client : player.name();
    this.actor = now.actorId == Actor.NONE ? actor : sim.world().actor(now.actorId).name();
    this.now = now;
    this.history = history;
    this.firstTick = firstTick;
  }

  // These three are there whenever the sighting has a verdict.

  NetConnection connection() {
    return requireNonNull(sim.connection(client));
  }

  Actor subject() {
    return sim.world().actor(now.actorId);
  }

  Decision decision() {
    return requireNonNull(now.decision);
  }

  /** Such as "since tick 12", honest about ticks that were not seen. */
  String since(int tick) {
    if (tick == 0) {
      return "from the start";
    }
    return "since tick " + tick + (tick == firstTick ? " or earlier" : "");
  }

  /**
   * How the client's copy differs from the server's actor in what a send would carry, each as a
   * clause.
   */
  List<String> differences() {
    Replica replica = now.decision == null ? null : connection().client().replica(now.actorId);
    return replica == null ? List.of() : differences(subject(), replica, now.readings);
  }

  public static List<String> differences(
      Actor actor, Replica replica, List<PropertyComparison> readings) {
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
