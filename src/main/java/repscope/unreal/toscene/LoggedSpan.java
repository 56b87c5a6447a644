package repscope.unreal.toscene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;

/** What a log shows of the frames around the moment that a scene is made of. */
final class LoggedSpan {
  /** Dumps farther from the moment are left out, so that the scene reaches it quickly. */
  private static final int REACH = 3000;

  /** The moment's frame. Results that have no number are counted from the nearest that has one. */
  final long moment;

  /** The results of the moment's connection, by frame. */
  final NavigableMap<Long, Dump.Results> results = new TreeMap<>();

  /** Each actor's recorded places, by frame. */
  final Map<String, NavigableMap<Long, Vec>> places = new HashMap<>();

  private final Map<String, NavigableSet<Long>> gathered = new LinkedHashMap<>();

  LoggedSpan(DumpSet dumpSet) {
    Dump graph = dumpSet.graph();
    Dump info = dumpSet.dump(Dump.Kind.ACTOR_INFO);
    List<Dump> dumps = new ArrayList<>(dumpSet.around());
    Long at =
        graph != null && graph.frame() != null ? graph.frame() : info == null ? null : info.frame();
    List<Dump> own = dumps.stream().filter(dump -> isOfViewer(dump, dumpSet)).toList();
    long[] frames = numbers(own, dumps);
    for (int i = 0; i < own.size(); i++) {
      results.put(frames[i], requireNonNull(own.get(i).results()));
      at = graph != null && own.get(i).line() == graph.line() ? Long.valueOf(frames[i]) : at;
    }
    moment = at == null ? 0 : at;
    Dump.Results now = dumpSet.results();
    if (now != null) {
      results.put(moment, now);
    }
    results.keySet().removeIf(frame -> Math.abs(frame - moment) > REACH);
    results.forEach(this::noteRows);
    for (Dump dump : dumps) {
      if (dump.frame() != null && Math.abs(dump.frame() - moment) <= REACH) {
        notePlaces(dump, dump.frame(), dumpSet);
      }
    }
  }

  /** Every actor that has a row in some frame. */
  Set<String> actorsWithRows() {
    return gathered.keySet();
  }

  /** The rows of all frames. */
  <T> Stream<T> rows(Function<Dump.Results, List<T>> part) {
    return results.values().stream().flatMap(each -> part.apply(each).stream());
  }

  /** The frames between the actor's rows if they come at a steady pace, or else 0. */
  int gatherGap(String actor) {
    return steadyGap(gathered.getOrDefault(actor, Collections.emptyNavigableSet()));
  }

  /**
   * The one distance between these frames, wherever the log has every frame between two of them. It
   * is 0 if there are several distances, or if fewer than two gaps are seen.
   */
  private int steadyGap(NavigableSet<Long> frames) {
    List<Long> gaps = new ArrayList<>();
    for (long frame : frames) {
      Long next = frames.higher(frame);
      if (next != null
          && results.subMap(frame, next).values().stream()
                  .filter(LoggedSpan::hasEveryPassed)
                  .count()
              == next - frame) {
        gaps.add(next - frame);
      }
    }
    return gaps.size() > 1 && gaps.stream().distinct().count() == 1 ? gaps.get(0).intValue() : 0;
  }

  static boolean hasEveryPassed(Dump.Results results) {
    return results.whole() || results.isShipping();
  }

  private void noteRows(long frame, Dump.Results rows) {
    rows.skipped().forEach(row -> note(gathered, row.actor(), frame));
    rows.passed().forEach(row -> note(gathered, row.actor(), frame));
  }

  private static void note(Map<String, NavigableSet<Long>> frames, String actor, long frame) {
    frames.computeIfAbsent(actor, key -> new TreeSet<>()).add(frame);
  }

  private void notePlaces(Dump dump, long frame, DumpSet dumpSet) {
    for (ActorInfo actor : dump.actors()) {
      ActorInfo now = dumpSet.info(actor.name());
      Vec at = actor.at();
      if (at != null
          && (!at.isZero()
              || (now != null && now.at() != null && dumpSet.isInGrid(actor.name())))) {
        places.computeIfAbsent(actor.name(), key -> new TreeMap<>()).put(frame, at);
      }
    }
  }

  private static boolean isOfViewer(Dump dump, DumpSet dumpSet) {
    Dump.Results rows = dump.results();
    DumpConnection viewer = dumpSet.viewer(dumpSet.resultsFor());
    if (rows == null || viewer == null) {
      return false;
    }
    List<String> own =
        rows.passed().stream().filter(Dump.Passed::isViewers).map(Dump.Passed::actor).toList();
    if (viewer.controller() != null
        && own.stream().anyMatch(DumpConnection::soundsLikeController)) {
      return own.contains(viewer.controller());
    }
    return DumpSet.ofGraph(dump).resultsFor() == viewer.index();
  }

  /**
   * The frame of each of a connection's dumps. One without a number follows the dump before it,
   * unless actor info between them has a later frame.
   */
  private static long[] numbers(List<Dump> own, List<Dump> all) {
    long[] frames = new long[own.size()];
    long last = 0;
    int unanchored = 0;
    boolean anchored = false;
    int next = 0;
    for (Dump dump : all) {
      boolean isOwn = next < own.size() && own.get(next).line() == dump.line();
      Long logged = dump.frame();
      if (logged != null && (isOwn || dump.kind() == Dump.Kind.ACTOR_INFO)) {
        for (int i = 0; i < unanchored && !anchored; i++) {
          frames[i] = logged - unanchored + i;
        }
        anchored = true;
        last = isOwn ? logged : Math.max(last, logged - 1);
      } else if (isOwn) {
        last++;
        unanchored++;
      }
      if (isOwn) {
        frames[next++] = last;
      }
    }
    return frames;
  }
}
