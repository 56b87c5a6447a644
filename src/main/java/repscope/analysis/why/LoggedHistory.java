package repscope.analysis.why;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.util.Names;

/**
 * What a log's frames say over time of one actor for one client: how often it passed the filter, in
 * what rhythm, and when it was lost.
 */
public final class LoggedHistory {
  private static final List<String> ORDINALS =
      List.of("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");
  private int frames;
  private int passed;
  private int skipped;
  private int seen;
  private int held;
  private @Nullable LoggedObservation latest;

  /** The frame in which it was last gained or lost, and what was known before that. */
  private @Nullable LoggedObservation change;

  private @Nullable Boolean holds;
  private int presenceSince;
  private int lastPassed = -1;
  // The gaps between passes, counted only where every frame between them is logged.
  private int gapStart = -1;
  private int gaps;
  private int shortestGap = Integer.MAX_VALUE;
  private int longestGap;
  private final Set<Wait> waits = EnumSet.noneOf(Wait.class);
  private final Set<Wait> waitsOfGap = EnumSet.noneOf(Wait.class);

  /** What keeps an actor from passing in a frame between two passes. */
  private enum Wait {
    BUCKET,
    PERIOD,
    NO_NODE,
    OTHER
  }

  /** The history of no frames. */
  public LoggedHistory() {}

  /** The history from the source's first frame to this tick. */
  public static LoggedHistory of(FrameSource source, int tick, String client, String actor) {
    LoggedHistory history = new LoggedHistory();
    source.visit(
        source.start(), tick, ReplayProgress.NONE, frame -> history.note(frame, client, actor));
    return history;
  }

  /** Adds the next frame. */
  public void note(Frame frame, String client, String actor) {
    note(LoggedObservation.of(frame, client, actor));
  }

  /**
   * Looks again at the frame of the latest gain or loss, since the source may have learned the
   * actor's settings after it was noted.
   */
  public void review(FrameSource source, String client, String actor) {
    if (change != null) {
      change = LoggedObservation.of(source.before(change.tick()).frame(), client, actor);
    }
  }

  void note(LoggedObservation now) {
    LoggedObservation before = latest;
    latest = now;
    if (before == null || before.presence() != now.presence()) {
      presenceSince = now.tick();
    }
    if (now.holds() != null) {
      if (holds != null && !holds.equals(now.holds())) {
        change = now;
      }
      holds = now.holds();
    }
    if (now.exact() && now.presence() != Presence.UNKNOWN) {
      seen++;
      held += now.presence().isCopy() ? 1 : 0;
    }
    if (before == null
        || before.tick() != now.tick() - 1
        || !now.told()
        || (Boolean.FALSE.equals(now.holds()) && !now.exact())) {
      gapStart = -1;
    }
    if (now.told()) {
      count(now);
    }
  }

  private void count(LoggedObservation now) {
    frames++;
    skipped += now.skipped() ? 1 : 0;
    if (!now.passed()) {
      waitsOfGap.add(
          now.reason() == Reason.NOT_DUE
              ? Wait.PERIOD
              : !now.notGathered() ? Wait.OTHER : now.inBucket() ? Wait.BUCKET : Wait.NO_NODE);
      return;
    }
    passed++;
    if (gapStart >= 0) {
      gaps++;
      shortestGap = Math.min(shortestGap, now.tick() - gapStart);
      longestGap = Math.max(longestGap, now.tick() - gapStart);
      waits.addAll(waitsOfGap);
    }
    waitsOfGap.clear();
    gapStart = now.tick();
    lastPassed = now.tick();
  }

  /** The frames that tell whether the actor passed the filter for this client. */
  public int frames() {
    return frames;
  }

  public int passed() {
    return passed;
  }

  /** The frames in which it was gathered, and did not pass. */
  public int skipped() {
    return skipped;
  }

  /**
   * The frames from one pass to the next, if that was the same at least twice and never differed;
   * else null.
   */
  public @Nullable Integer every() {
    return gaps >= 2 && shortestGap == longestGap ? longestGap : null;
  }

  /** The frame in which the client lost the actor, if it has not gained it again; else null. */
  public @Nullable Integer lostAt() {
    return change != null && Boolean.FALSE.equals(change.holds()) ? change.tick() : null;
  }

  /** Whether the actor is between two turns of its buckets. */
  boolean waitsForTurn() {
    Integer every = every();
    return latest != null
        && latest.notGathered()
        && every != null
        && waits.contains(Wait.BUCKET)
        && latest.tick() - lastPassed < every;
  }

  /** The frame of the latest gain or loss, else the first with the present presence. */
  int since() {
    return change != null ? change.tick() : presenceSince;
  }

  /** The history in whole sentences; empty if the frames tell nothing over time. */
  public String sentence() {
    List<String> sentences = new ArrayList<>();
    if (change != null) {
      String event = change.event();
      sentences.add(
          "It was "
              + (lostAt() != null ? "lost" : "gained")
              + " at frame "
              + Names.figure(change.tick())
              + (event.isEmpty() || change.reason() == Reason.SENT ? "" : ", when " + event)
              + (change.notGathered()
                      && !change.absent()
                      && lostAt() != null
                      && lastPassed >= 0
                      && lastPassed < change.tick()
                  ? "; it last passed in frame " + Names.figure(lastPassed)
                  : "")
              + ".");
    }
    if (frames > 1) {
      sentences.add(
          "It passed in "
              + Names.figure(passed)
              + " of "
              + Names.figure(frames)
              + " frames"
              + rhythm()
              + (skipped == 0
                  ? ""
                  : (rhythm().isEmpty() ? ", and" : ". It")
                      + " was skipped in "
                      + Names.figure(skipped))
              + ".");
    } else if (seen > 1) {
      sentences.add(
          "The client had it in " + Names.figure(held) + " of " + Names.figure(seen) + " frames.");
    }
    return String.join(" ", sentences);
  }

  private String rhythm() {
    Integer every = every();
    if (every == null || every == 1) {
      return "";
    }
    String rhythm =
        every - 2 < ORDINALS.size() ? ", every " + ORDINALS.get(every - 2) : ", one in " + every;
    if (waits.contains(Wait.OTHER)) {
      return rhythm;
    }
    if (waits.contains(Wait.NO_NODE)) {
      return rhythm + ": no node returns it in between, as with buckets";
    }
    return rhythm
        + ": "
        + (waits.size() == 2
            ? "buckets and its period"
            : waits.contains(Wait.BUCKET) ? "buckets" : "its period");
  }
}
