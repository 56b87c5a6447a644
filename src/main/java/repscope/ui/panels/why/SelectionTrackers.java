package repscope.ui.panels.why;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.TickObservation;
import repscope.analysis.why.WhyAnswer;
import repscope.frame.Frame;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.Reason;
import repscope.ui.shell.ReplayDelay;

/**
 * The relevancy trackers of one selection. They start at the current tick, and include earlier
 * ticks once those have been replayed. Only the simulation thread changes them.
 */
final class SelectionTrackers {
  /** After this many ticks the replay counts as cancelled, and the kept ticks are dropped. */
  private static final int MAX_KEPT = 5000;

  final String actor;
  final List<String> clients;
  final int firstTick;
  final int replayFrom;
  final boolean slowToReplay;
  private List<RelevancyTracker> trackerList;
  private final List<List<TickObservation>> kept = new ArrayList<>();
  private boolean awaitsPast;
  private @Nullable Frame seen;
  private int seenTick;

  /** The answer at the actor's latest turn, if one client is selected. */
  private @Nullable WhyAnswer lastTurn;

  SelectionTrackers(Frame frame, String actor, List<String> clients) {
    this.actor = actor;
    this.clients = clients;
    firstTick = frame.tick();
    replayFrom = TrackerBackfill.start(frame);
    slowToReplay = ReplayDelay.isSlow(frame);
    awaitsPast = firstTick > 0;
    trackerList = newTrackers();
    observe(frame);
  }

  /** Safe on any thread. */
  List<RelevancyTracker> newTrackers() {
    return clients.stream().map(client -> new RelevancyTracker(client, actor)).toList();
  }

  List<RelevancyTracker> trackerList() {
    return trackerList;
  }

  /** False during a seek, because observers do not see its ticks. */
  boolean isAt(Frame frame) {
    return frame == seen && frame.tick() == seenTick;
  }

  void observe(Frame frame) {
    seen = frame;
    seenTick = frame.tick();
    List<TickObservation> observations =
        trackerList.stream().map(tracker -> tracker.observe(frame)).toList();
    awaitsPast &= kept.size() < MAX_KEPT;
    if (awaitsPast) {
      kept.add(observations);
    } else {
      kept.clear();
    }
    if (observations.size() == 1 && !observations.get(0).isIdle()) {
      WhyAnswer now = trackerList.get(0).answer(frame);
      if (isTypical(now)
          || steady(now).equals(now)
          || now.tick() - steady(now).tick() > frame.world().tickRate()) {
        lastTurn = now;
      }
    }
  }

  /**
   * Switches to trackers that have seen the ticks before {@link #firstTick}, and returns whether it
   * was still possible.
   */
  boolean adopt(List<RelevancyTracker> past) {
    if (!awaitsPast) {
      return false;
    }
    for (List<TickObservation> tick : kept) {
      IntStream.range(0, past.size()).forEach(i -> past.get(i).note(tick.get(i)));
    }
    trackerList = past;
    awaitsPast = false;
    return true;
  }

  /**
   * The answer whose chain a running panel shows: this one, or that of the actor's last turn if it
   * is only waiting for its next.
   */
  WhyAnswer steady(WhyAnswer now) {
    WhyAnswer turn = lastTurn;
    if (turn == null || turn.tick() >= now.tick()) {
      return now;
    }
    return turn.cause() == now.cause() && turn.has() == now.has() ? turn : now;
  }

  /**
   * Whether the cause is visible in this tick: no node was waiting for its turn, and a starved link
   * was really starved.
   */
  private static boolean isTypical(WhyAnswer answer) {
    Stream<ChainStep> nodes =
        answer.steps().stream().filter(step -> step.stage() == ChainStep.Stage.NODE);
    return (answer.cause() != Cause.STARVED || answer.reason() == Reason.STARVED)
        && nodes.noneMatch(step -> step.status() == ChainStep.Status.WAITING);
  }
}
