package repscope.ui.panels.why;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.Cause;
import repscope.analysis.why.ChainStep;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.TickObservation;
import repscope.analysis.why.WhyAnswer;
import repscope.frame.Reason;
import repscope.sim.Simulation;

/**
 * The witnesses of one selection. They start at the present tick, and take in the past once it has
 * been replayed. Only the simulation thread changes them.
 */
final class SelectionTrackers {
  /** Past this many ticks the replay has been cancelled, and the ticks kept for it can go. */
  private static final int MOST_KEPT = 5000;

  final String actor;
  final List<String> clients;
  final int firstTick;
  final int replayFrom;
  final boolean slowToReplay;
  private List<RelevancyTracker> witnesses;
  private final List<List<TickObservation>> kept = new ArrayList<>();
  private boolean awaitsPast;
  private @Nullable Simulation seen;
  private int seenTick;

  /**
   * The answer of the latest tick in which it was the actor's turn, for a selection of one client.
   */
  private @Nullable WhyAnswer lastTurn;

  SelectionTrackers(Simulation sim, String actor, List<String> clients) {
    this.actor = actor;
    this.clients = clients;
    firstTick = sim.tick();
    replayFrom = TrackerBackfill.start(sim);
    slowToReplay = TrackerBackfill.isSlow(sim);
    awaitsPast = firstTick > 0;
    witnesses = freshWitnesses();
    observe(sim);
  }

  /** Safe on any thread. */
  List<RelevancyTracker> freshWitnesses() {
    return clients.stream().map(client -> new RelevancyTracker(client, actor)).toList();
  }

  List<RelevancyTracker> witnesses() {
    return witnesses;
  }

  /** False in the middle of a seek, whose ticks no observer is shown. */
  boolean isAt(Simulation sim) {
    return sim == seen && sim.tick() == seenTick;
  }

  void observe(Simulation sim) {
    seen = sim;
    seenTick = sim.tick();
    List<TickObservation> sightings =
        witnesses.stream().map(tracker -> tracker.observe(sim)).toList();
    awaitsPast &= kept.size() < MOST_KEPT;
    if (awaitsPast) {
      kept.add(sightings);
    } else {
      kept.clear();
    }
    if (sightings.size() == 1 && !sightings.get(0).isIdle()) {
      WhyAnswer now = witnesses.get(0).answer(sim);
      if (isTypical(now)
          || steady(now).equals(now)
          || now.tick() - steady(now).tick() > sim.world().tickRate()) {
        lastTurn = now;
      }
    }
  }

  /** Goes on with witnesses that have seen the ticks up to this following's first. */
  void adopt(List<RelevancyTracker> past) {
    if (awaitsPast) {
      kept.forEach(
          sightings ->
              IntStream.range(0, past.size()).forEach(i -> past.get(i).note(sightings.get(i))));
      witnesses = past;
      awaitsPast = false;
    }
  }

  /**
   * The answer whose chain to show in a running panel: this one, or that of the last turn if the
   * actor merely waits.
   */
  WhyAnswer steady(WhyAnswer now) {
    WhyAnswer turn = lastTurn;
    return (turn != null
            && turn.tick() < now.tick()
            && turn.cause() == now.cause()
            && turn.has() == now.has())
        ? turn
        : now;
  }

  /**
   * Whether the tick shows the cause at work: it was every node's turn, and a starved link did
   * starve.
   */
  private static boolean isTypical(WhyAnswer answer) {
    return (answer.cause() != Cause.STARVED || answer.reason() == Reason.STARVED)
        && answer.steps().stream()
            .noneMatch(
                step ->
                    step.stage() == ChainStep.Stage.NODE
                        && step.status() == ChainStep.Status.WAITING);
  }
}
