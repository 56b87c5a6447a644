package repscope.analysis.quality;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import repscope.frame.Frame;
import repscope.frame.ReplicationView;
import repscope.frame.connection.ConnectionView;
import repscope.model.classes.ActorClass;
import repscope.model.world.Actor;

/** Measures a run's {@link Quality}. It must see every tick. */
public final class QualityMeter {
  private static final class OfClass {
    final ActorClass type;
    final Histogram errors = new Histogram();
    final Histogram ages = new Histogram();
    long bytes;

    OfClass(ActorClass type) {
      this.type = type;
    }
  }

  private static final class OfClient {
    final int[] lastSecond;
    long bytes;
    int ticks;
    int starvedTicks;
    int seenAt;

    OfClient(int tickRate) {
      lastSecond = new int[tickRate];
    }
  }

  private final int tickRate;
  private final CopyLag lag = new CopyLag();
  private final Map<String, OfClass> classes = new TreeMap<>();
  private final Map<String, OfClient> clients = new LinkedHashMap<>();
  private ReplicationView system;
  private long movesBefore;
  private long moves;
  private int ticks;
  private long clientTicks;
  private long candidates;
  private long starved;
  private long worstBytes;
  private String worstClient = "";
  private int worstSecondEnd;

  /** Starts after this frame. */
  public QualityMeter(Frame start) {
    tickRate = start.world().tickRate();
    system = start.replication();
    movesBefore = system.cellMoves();
  }

  public void observe(Frame frame) {
    ticks++;
    long movesNow = frame.replication().cellMoves();
    // A new graph's first placing of the actors is not a move.
    moves += frame.replication().equals(system) ? movesNow - movesBefore : 0;
    movesBefore = movesNow;
    system = frame.replication();
    for (ConnectionView connection : frame.connections()) {
      observe(connection, frame.tick());
      int[] charges = connection.bytesByActor();
      for (int i = 0; i < charges.length; i += 2) {
        of(frame.world().actor(charges[i])).bytes += charges[i + 1];
      }
    }
    lag.observe(
        frame,
        (connection, actor, error, age) -> {
          OfClass figures = of(actor);
          figures.errors.add((int) Math.min(Integer.MAX_VALUE, Math.round(error)));
          figures.ages.add(age);
        });
  }

  public Quality quality() {
    String saturated =
        clients.entrySet().stream()
            .filter(client -> client.getValue().starvedTicks * 4L > client.getValue().ticks)
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(null);
    return new Quality(
        (double) worstBytes,
        worstClient,
        worstSecondEnd,
        (double) starved / Math.max(1, candidates),
        (double) moves / Math.max(1, ticks),
        saturated,
        classes.values().stream()
            .map(each -> figures(each.type.name(), List.of(each)))
            .sorted(Comparator.comparingDouble(Quality.OfClass::bytesPerSecond).reversed())
            .toList());
  }

  /** The figures of a class together with those that extend it. */
  public Quality.OfClass ofFamily(String className) {
    return figures(
        className, classes.values().stream().filter(each -> each.type.isA(className)).toList());
  }

  private void observe(ConnectionView connection, int tick) {
    OfClient client = clients.computeIfAbsent(connection.name(), name -> new OfClient(tickRate));
    // The ticks in which it was away count as 0.
    for (int at = Math.max(client.seenAt + 1, tick - tickRate + 1); at <= tick; at++) {
      int bytes = at == tick ? connection.bytes() : 0;
      client.bytes += bytes - client.lastSecond[at % tickRate];
      client.lastSecond[at % tickRate] = bytes;
    }
    client.seenAt = tick;
    client.ticks++;
    client.starvedTicks += connection.starvedCount() > 0 ? 1 : 0;
    clientTicks++;
    candidates += connection.candidateCount();
    starved += connection.starvedCount();
    if (client.bytes > worstBytes) {
      worstBytes = client.bytes;
      worstClient = connection.name();
      worstSecondEnd = tick;
    }
  }

  private OfClass of(Actor actor) {
    return classes.computeIfAbsent(actor.type().name(), name -> new OfClass(actor.type()));
  }

  private Quality.OfClass figures(String name, List<OfClass> members) {
    Histogram errors = new Histogram();
    Histogram ages = new Histogram();
    members.forEach(
        each -> {
          errors.addAll(each.errors);
          ages.addAll(each.ages);
        });
    return new Quality.OfClass(
        name,
        (double) members.stream().mapToLong(each -> each.bytes).sum()
            * tickRate
            / Math.max(1, clientTicks),
        errors.percentile95(),
        ages.percentile95() * 1000.0 / tickRate);
  }
}
