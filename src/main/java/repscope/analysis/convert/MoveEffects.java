package repscope.analysis.convert;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.analysis.compare.CostMeter;
import repscope.analysis.compare.RunClock;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.Quality;
import repscope.model.command.ScriptStep;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;
import repscope.replication.channel.NetConnection;
import repscope.sim.ExpectationChecker;

/**
 * What players would notice if a scene moved to Iris, from a run of each.
 *
 * @param gained the actors that a client has only under Iris
 * @param lost those that it has only before the move
 * @param slowed the classes whose updates are noticeably older under Iris
 * @param failedExpectations those that fail only under Iris, in words
 */
public record MoveEffects(
    int ticks,
    List<Copy> gained,
    List<Copy> lost,
    List<RpcCount> droppedRpcs,
    List<RpcCount> gainedRpcs,
    List<Slowed> slowed,
    List<Leak> leaksOpened,
    List<Leak> leaksClosed,
    RunCost before,
    RunCost after,
    List<String> failedExpectations) {
  private static final int SECONDS = 10;

  /** A smaller rise of the update age is not reported. */
  private static final double NOTICEABLE_MS = 50;

  /** The ticks are those of the first time that the runs differ in it. */
  public record Copy(String client, String actor, String className, int from, int to) {}

  /** The counts are of the calls that arrived. */
  public record RpcCount(String client, String actor, String name, int before, int after) {}

  public record Slowed(Quality.OfClass before, Quality.OfClass after) {}

  /** One of the two runs, with all that watches it. */
  private static final class Side {
    final CostMeter meter;
    final LeakAudit audit;
    final ExpectationChecker expectations;
    final Map<List<String>, Integer> rpcs = new LinkedHashMap<>();

    Side(String name, Scene scene, RunClock clock) {
      meter = new CostMeter(name, scene, clock);
      audit = new LeakAudit(scene);
      expectations = new ExpectationChecker(scene.expect());
    }

    void step() {
      meter.step();
      audit.observe(meter.sim);
      expectations.observe(meter.sim);
      meter
          .sim
          .connections()
          .forEach(
              connection ->
                  connection
                      .client()
                      .rpcs()
                      .forEach(
                          rpc ->
                              rpcs.merge(
                                  List.of(connection.name(), rpc.actor(), rpc.name()),
                                  1,
                                  Integer::sum)));
    }

    int arrived(List<String> call) {
      return rpcs.getOrDefault(call, 0);
    }

    long waiting(List<String> call) {
      NetConnection connection = meter.sim.connection(call.get(0));
      return connection == null
          ? 0
          : connection.waitingRpcs.stream()
              .filter(rpc -> rpc.actor().equals(call.get(1)) && rpc.name().equals(call.get(2)))
              .count();
    }

    List<Leak> leaksNotIn(Side other) {
      Set<List<String>> known =
          other.audit.leaks().stream()
              .map(leak -> List.of(leak.client(), leak.actor()))
              .collect(Collectors.toSet());
      return audit.leaks().stream()
          .filter(leak -> !known.contains(List.of(leak.client(), leak.actor())))
          .toList();
    }
  }

  /** Ten seconds, or until two seconds after the last step or expectation. */
  public static int usualTicks(Scene scene) {
    int last =
        scene.script().stream()
            .mapToInt(ScriptStep::tick)
            .reduce(ExpectationChecker.lastTick(scene), Math::max);
    return Math.min(
        FormatLimits.TICKS, Math.max(SECONDS * scene.tickRate(), last + 2 * scene.tickRate()));
  }

  public static MoveEffects of(Conversion conversion, int ticks, RunClock clock) {
    Side before = new Side("before", conversion.before(), clock);
    Side after = new Side("iris", conversion.after(), clock);
    int tolerance =
        Math.max(
            conversion.before().tickRate() / 2,
            after
                    .meter
                    .sim
                    .replication()
                    .channelLifetime(conversion.after().classTable().all().get(0))
                + 2);
    LastingDifferences gained = new LastingDifferences(tolerance);
    LastingDifferences lost = new LastingDifferences(tolerance);
    for (int tick = 1; tick <= ticks; tick++) {
      before.step();
      after.step();
      gained.observe(after.meter.sim, before.meter.sim);
      lost.observe(before.meter.sim, after.meter.sim);
      clock.progress((double) tick / ticks);
    }
    RunCost was = before.meter.measure();
    RunCost now = after.meter.measure();
    Set<Expectation> failedBefore =
        before.expectations.failures().stream()
            .map(ExpectationChecker.Failure::expectation)
            .collect(Collectors.toSet());
    return new MoveEffects(
        ticks,
        gained.found(),
        lost.found(),
        missing(before, after).map(call -> count(call, before, after)).toList(),
        missing(after, before).map(call -> count(call, before, after)).toList(),
        slowed(was.quality(), now.quality()),
        after.leaksNotIn(before),
        before.leaksNotIn(after),
        was,
        now,
        after.expectations.failures().stream()
            .filter(failure -> !failedBefore.contains(failure.expectation()))
            .map(failure -> "tick " + failure.tick() + ": " + failure.message())
            .toList());
  }

  /**
   * The calls that arrived more often in one run than in the other. One that still waits at the end
   * of the run is not missing.
   */
  private static Stream<List<String>> missing(Side having, Side other) {
    return having.rpcs.keySet().stream()
        .filter(call -> other.arrived(call) + other.waiting(call) < having.arrived(call));
  }

  private static RpcCount count(List<String> call, Side before, Side after) {
    return new RpcCount(
        call.get(0), call.get(1), call.get(2), before.arrived(call), after.arrived(call));
  }

  private static List<Slowed> slowed(Quality before, Quality after) {
    return after.classes().stream()
        .flatMap(
            now ->
                before.classes().stream()
                    .filter(
                        was ->
                            was.name().equals(now.name())
                                && now.updateAgeMs() >= was.updateAgeMs() + NOTICEABLE_MS)
                    .map(was -> new Slowed(was, now)))
        .toList();
  }
}
