package repscope.ui.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.ReplayProgress;
import repscope.model.value.Vec;
import repscope.sim.replay.ReplaySource;
import repscope.sim.replay.Take;

/** Replays takes, and finds the paths of the actors that move differently in them. */
final class TakeTrails {
  /**
   * The path of one actor in one take. {@code apart} is the index of the point furthest from the
   * other takes' paths.
   */
  record Trail(Take take, boolean current, String actor, List<Vec> points, int apart) {}

  static final int MAX_TAKES = 4;
  private static final int MAX_ACTORS = 8;
  private static final int MAX_SECONDS = 60;
  private static final int MAX_POINTS = 150;

  private TakeTrails() {}

  /**
   * The first source is the current take. The paths begin where the takes' commands first differ.
   */
  static List<Trail> of(List<ReplaySource> takes) {
    ReplaySource current = takes.get(0);
    int from =
        takes.stream()
                .mapToInt(take -> take.history().firstDifference(current.history()))
                .min()
                .orElseThrow()
            - 1;
    int end = takes.stream().mapToInt(ReplaySource::end).max().orElseThrow();
    if (from >= end) {
      return List.of();
    }
    int to = Math.min(end, from + MAX_SECONDS * current.scene().tickRate());
    int stride = 1 + (to - from) / MAX_POINTS;
    List<Map<String, NavigableMap<Integer, Vec>>> paths =
        takes.stream().map(take -> paths(take, from, Math.min(to, take.end()), stride)).toList();
    List<String> actors =
        paths.get(0).keySet().stream()
            .filter(
                actor ->
                    paths.stream()
                        .anyMatch(other -> differ(paths.get(0).get(actor), other.get(actor))))
            .limit(MAX_ACTORS)
            .toList();
    List<Trail> trails = new ArrayList<>();
    for (String actor : actors) {
      List<List<Vec>> lines =
          paths.stream()
              .map(take -> List.copyOf(take.getOrDefault(actor, new TreeMap<>()).values()))
              .toList();
      for (int i = 0; i < takes.size(); i++) {
        if (!lines.get(i).isEmpty()) {
          trails.add(
              new Trail(takes.get(i).take(), i == 0, actor, lines.get(i), furthest(lines, i)));
        }
      }
    }
    return trails;
  }

  private static Map<String, NavigableMap<Integer, Vec>> paths(
      ReplaySource take, int from, int to, int stride) {
    Map<String, NavigableMap<Integer, Vec>> paths = new LinkedHashMap<>();
    if (from < to) {
      take.visit(
          from,
          to,
          ReplayProgress.NONE,
          frame -> {
            if ((frame.tick() - from) % stride == 0 || frame.tick() == to) {
              frame
                  .world()
                  .actors()
                  .forEach(
                      actor ->
                          paths
                              .computeIfAbsent(actor.name(), name -> new TreeMap<>())
                              .put(frame.tick(), actor.at()));
            }
          });
    }
    return paths;
  }

  private static boolean differ(
      @Nullable Map<Integer, Vec> one, @Nullable Map<Integer, Vec> other) {
    return one != null
        && other != null
        && one.entrySet().stream()
            .anyMatch(
                at -> other.getOrDefault(at.getKey(), at.getValue()).distance(at.getValue()) >= 1);
  }

  private static int furthest(List<List<Vec>> lines, int own) {
    List<Vec> others =
        IntStream.range(0, lines.size())
            .filter(i -> i != own)
            .mapToObj(lines::get)
            .flatMap(List::stream)
            .toList();
    List<Double> gaps =
        lines.get(own).stream()
            .map(point -> others.stream().mapToDouble(point::distance).min().orElse(0))
            .toList();
    return gaps.indexOf(Collections.max(gaps));
  }
}
