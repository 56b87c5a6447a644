package repscope.explain.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import repscope.net.Connection;
import repscope.net.Replica;
import repscope.net.Verdict;
import repscope.sim.Simulation;
import repscope.tags.Tag;
import repscope.world.Actor;
import repscope.world.Names;
import repscope.world.Player;

/** All that the wording of one answer draws on. Valid until the simulation's next step. */
final class Case {
  final Simulation sim;

  /** The two names, as the scene spells them. */
  final String client;

  final String actor;
  final Sighting now;
  final Journey journey;
  private final int firstTick;

  Case(Simulation sim, String client, String actor, Sighting now, Journey journey, int firstTick) {
    Player player = sim.world().players().find(client);
    this.sim = sim;
    this.client = player == null ? client : player.name();
    this.actor = now.actorId == Actor.NONE ? actor : sim.world().actor(now.actorId).name();
    this.now = now;
    this.journey = journey;
    this.firstTick = firstTick;
  }

  // These three are there whenever the sighting has a verdict.

  Connection connection() {
    return requireNonNull(sim.connection(client));
  }

  Actor subject() {
    return sim.world().actor(now.actorId);
  }

  Verdict verdict() {
    return requireNonNull(now.verdict);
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
    Replica replica = now.verdict == null ? null : connection().client().replica(now.actorId);
    return replica == null ? List.of() : differences(subject(), replica, now.readings);
  }

  static List<String> differences(Actor actor, Replica replica, List<Reading> readings) {
    List<String> found = new ArrayList<>();
    readings.stream()
        .filter(reading -> reading.differs() && reading.barred() == null)
        .forEach(
            reading ->
                found.add(
                    reading.path()
                        + " is "
                        + Reading.show(reading.client())
                        + " on the client and "
                        + Reading.show(reading.server())
                        + " on the server"));
    double off = replica.at().distance(actor.at());
    if (off >= 1) {
      found.add("its place is " + Names.figure(off) + " off");
    }
    if (!replica.tags().stream().map(Tag::of).toList().equals(actor.tags().tags())) {
      found.add("its tags differ");
    }
    return found;
  }
}
