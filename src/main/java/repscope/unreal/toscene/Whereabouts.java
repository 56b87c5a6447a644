package repscope.unreal.toscene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.util.Names;

/** Works out where a scene's actors are in each logged frame, and the steps that move them. */
final class Whereabouts {
  /** Spreads any number of directions evenly, in radians. */
  private static final double GOLDEN_ANGLE = 2.399963229728653;

  private static final double BESIDE = 1000;

  /** A moving actor that stays this close to a pawn is taken to be held by it. */
  private static final double HELD = 150;

  /** Keeps the script small enough to open and edit, unless there are more actors than this. */
  private static final int MOST_PLACES = 10_000;

  /** Unreal rounds distances to this, so a smaller bend in a path is no real one. */
  private static final double ROUNDING = 0.02;

  private final DumpSet dumpSet;
  private final LoggedSpan span;
  private final Assumptions assumed;

  /** The distances in each actor's rows, by frame. */
  private final Map<String, NavigableMap<Long, Double>> distances = new HashMap<>();

  private final Map<String, NavigableMap<Long, Vec>> tracks = new LinkedHashMap<>();

  /** The viewer's distance from the origin, which the rows of actors in no grid give. */
  private final @Nullable Double fromOrigin;

  Whereabouts(DumpSet dumpSet, LoggedSpan span, Assumptions assumed) {
    this.dumpSet = dumpSet;
    this.span = span;
    this.assumed = assumed;
    span.results.forEach(
        (frame, rows) -> {
          rows.skipped().forEach(row -> note(row.actor(), frame, row.distance()));
          rows.passed().stream()
              .filter(row -> !row.isViewers() || !dumpSet.hasOwnDistance(row.actor()))
              .forEach(row -> note(row.actor(), frame, row.distance()));
        });
    DumpConnection viewer = dumpSet.viewer(dumpSet.resultsFor());
    Double ofController =
        viewer == null || viewer.controller() == null || dumpSet.hasOwnDistance(viewer.controller())
            ? null
            : distance(viewer.controller());
    Map<Double, Long> counts =
        distances.keySet().stream()
            .filter(actor -> !dumpSet.hasOwnDistance(actor))
            .map(this::distance)
            .filter(Objects::nonNull)
            .collect(Collectors.groupingBy(each -> each, TreeMap::new, Collectors.counting()));
    fromOrigin =
        ofController != null
            ? ofController
            : counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
  }

  /** Whether the files show that the server's graph has a place for the actor. */
  boolean hasRecordedPlace(String actor) {
    return !recorded(actor).isEmpty() || ownDistance(actor) != null;
  }

  /** Where a connection views from at the logged moment. */
  Vec viewpoint(@Nullable DumpConnection viewer) {
    return viewpoint(viewer, span.moment);
  }

  /** Decides where an actor is in each frame, and returns where it starts. */
  Vec place(String actor, @Nullable Integer owner) {
    NavigableMap<Long, Vec> track = new TreeMap<>(recorded(actor));
    DumpConnection viewer = dumpSet.viewer(Math.max(0, dumpSet.resultsFor()));
    NavigableMap<Long, Double> away =
        distances.getOrDefault(actor, Collections.emptyNavigableMap());
    Double distance = ownDistance(actor);
    boolean receding =
        distance != null && Collections.max(away.values()) - Collections.min(away.values()) > 1;
    if (receding
        && track.size() < 2
        && (track.isEmpty() || viewer == null || !moves(recorded(viewer.pawn())))) {
      assumed.add("the direction from the viewer, at each logged distance", actor);
      Vec eye = viewpoint(viewer);
      Vec known = track.isEmpty() ? eye : track.firstEntry().getValue();
      double angle =
          known.distance(eye) < 1
              ? tracks.size() * GOLDEN_ANGLE
              : StrictMath.atan2(known.y() - eye.y(), known.x() - eye.x());
      away.forEach(
          (frame, each) -> track.put(frame, towards(viewpoint(viewer, frame), each, angle)));
    } else if (track.isEmpty() && distance != null) {
      assumed.add("the direction from the viewer, at the logged distance", actor);
      track.put(span.moment, around(viewpoint(viewer), distance, tracks.size()));
    } else if (track.isEmpty()) {
      assumed.add("the place, beside the viewer", actor);
      DumpConnection near = owner == null ? viewer : dumpSet.viewer(owner);
      track.put(
          span.moment,
          around(
              viewpoint(near),
              near != null && actor.equals(near.pawn()) ? 0 : BESIDE,
              tracks.size()));
    }
    tracks.put(actor, track);
    return track.firstEntry().getValue();
  }

  /** The first recorded place of an actor, or null. */
  @Nullable Vec start(String actor) {
    NavigableMap<Long, Vec> track = recorded(actor);
    return track.isEmpty() ? null : track.firstEntry().getValue();
  }

  /** The only pawn that is next to the actor wherever the log records the actor, or null. */
  @Nullable String holder(String actor, List<String> pawns) {
    NavigableMap<Long, Vec> own = recorded(actor);
    List<String> near =
        pawns.stream()
            .filter(
                pawn -> {
                  NavigableMap<Long, Vec> other = recorded(pawn);
                  return !other.isEmpty()
                      && own.entrySet().stream()
                          .allMatch(
                              entry ->
                                  entry.getValue().distance(at(other, entry.getKey())) <= HELD);
                })
            .limit(2)
            .toList();
    return !own.isEmpty() && near.size() == 1 ? near.get(0) : null;
  }

  /** Drops the places that lie on a straight path, and if too many remain, those nearest to one. */
  void simplify() {
    long most = Math.max(MOST_PLACES, 3L * tracks.size());
    double tolerance = ROUNDING;
    Map<String, NavigableMap<Long, Vec>> simple = simplified(tolerance);
    while (simple.values().stream().mapToLong(Map::size).sum() > most) {
      tolerance = Math.max(1, 4 * tolerance);
      simple = simplified(tolerance);
    }
    if (tolerance > ROUNDING) {
      assumed.add(
          "paths that pass within "
              + Names.figure(tolerance)
              + " of the logged places, to keep the script short");
    }
    tracks.putAll(simple);
  }

  /** The first frame in which the log has a place or a row. */
  long firstFrame() {
    Stream<Long> moving =
        tracks.values().stream().filter(Whereabouts::moves).map(NavigableMap::firstKey);
    return Stream.concat(moving, span.results.keySet().stream()).reduce(span.moment, Math::min);
  }

  boolean anyMoves() {
    return tracks.values().stream().anyMatch(Whereabouts::moves);
  }

  /** Every place that an actor reaches. */
  Stream<Vec> allPlaces() {
    return tracks.values().stream().flatMap(track -> track.values().stream());
  }

  /** The steps that bring each actor to its place at the end of each logged frame's tick. */
  List<ScriptStep> steps(long frameOfTick0, int tickRate, UnaryOperator<String> sceneName) {
    List<ScriptStep> steps = new ArrayList<>();
    tracks.forEach(
        (actor, track) -> {
          Vec before = Vec.ZERO;
          for (Map.Entry<Long, Vec> from : track.entrySet()) {
            Map.Entry<Long, Vec> to = track.higherEntry(from.getKey());
            Vec velocity =
                to == null
                    ? Vec.ZERO
                    : inWorld(
                        between(
                            Vec.ZERO,
                            minus(to.getValue(), from.getValue()),
                            (double) tickRate / (to.getKey() - from.getKey())));
            if (!velocity.equals(before)) {
              // A step runs before its tick's movement.
              steps.add(
                  new ScriptStep(
                      (int) (from.getKey() - frameOfTick0) + 1,
                      new Command.Move(sceneName.apply(actor), from.getValue(), velocity, null)));
            }
            before = velocity;
          }
        });
    steps.sort(Comparator.comparingInt(ScriptStep::tick));
    return List.copyOf(steps);
  }

  /** A place at a distance from a centre, in a direction that depends on the index. */
  static Vec around(Vec centre, double distance, int index) {
    return towards(centre, distance, index * GOLDEN_ANGLE);
  }

  private Vec viewpoint(@Nullable DumpConnection viewer, long frame) {
    if (viewer == null) {
      return Vec.ZERO;
    }
    NavigableMap<Long, Vec> track =
        recorded(viewer.pawn()).isEmpty() ? recorded(viewer.controller()) : recorded(viewer.pawn());
    if (!track.isEmpty()) {
      return at(track, frame);
    }
    if (fromOrigin == null || fromOrigin == 0 || viewer.index() != dumpSet.resultsFor()) {
      return Vec.ZERO;
    }
    assumed.add("the viewer's direction from the origin, at the logged distance");
    return towards(Vec.ZERO, fromOrigin, 0);
  }

  private NavigableMap<Long, Vec> recorded(@Nullable String actor) {
    NavigableMap<Long, Vec> track = new TreeMap<>();
    span.places
        .getOrDefault(actor, Collections.emptyNavigableMap())
        .forEach((frame, at) -> track.put(frame, inWorld(at)));
    ActorInfo info = dumpSet.info(actor);
    if (track.isEmpty() && info != null && info.at() != null) {
      track.put(span.moment, inWorld(info.at()));
    }
    return track;
  }

  /** The distance in the row nearest to the moment, unless it is the one to the origin. */
  private @Nullable Double ownDistance(String actor) {
    Double distance = distance(actor);
    boolean differs =
        distance != null
            && fromOrigin != null
            && Math.abs(distance - fromOrigin) > 1
            && dumpSet.info(actor) == null;
    return differs || dumpSet.hasOwnDistance(actor) ? distance : null;
  }

  private @Nullable Double distance(String actor) {
    return distances.getOrDefault(actor, Collections.emptyNavigableMap()).entrySet().stream()
        .min(Comparator.comparingLong(entry -> Math.abs(entry.getKey() - span.moment)))
        .map(Map.Entry::getValue)
        .orElse(null);
  }

  private void note(String actor, long frame, @Nullable Double distance) {
    if (distance != null) {
      distances.computeIfAbsent(actor, key -> new TreeMap<>()).put(frame, distance);
    }
  }

  private static boolean moves(NavigableMap<Long, Vec> track) {
    return track.values().stream().distinct().limit(2).count() > 1;
  }

  private static Vec at(NavigableMap<Long, Vec> track, long frame) {
    Map.Entry<Long, Vec> from = track.floorEntry(frame);
    Map.Entry<Long, Vec> to = track.higherEntry(frame);
    if (from == null || to == null) {
      return (from == null ? track.firstEntry() : from).getValue();
    }
    return between(
        from.getValue(),
        to.getValue(),
        (double) (frame - from.getKey()) / (to.getKey() - from.getKey()));
  }

  private static Vec minus(Vec a, Vec b) {
    return new Vec(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
  }

  private static Vec between(Vec from, Vec to, double share) {
    return new Vec(
        from.x() + (to.x() - from.x()) * share,
        from.y() + (to.y() - from.y()) * share,
        from.z() + (to.z() - from.z()) * share);
  }

  private static Vec towards(Vec centre, double distance, double angle) {
    double x = centre.x() + distance * StrictMath.cos(angle);
    double y = centre.y() + distance * StrictMath.sin(angle);
    return inWorld(new Vec(Math.rint(100 * x) / 100, Math.rint(100 * y) / 100, centre.z()));
  }

  private static Vec inWorld(Vec at) {
    return new Vec(
        ClassInference.clamp(at.x(), -Vec.LIMIT, Vec.LIMIT),
        ClassInference.clamp(at.y(), -Vec.LIMIT, Vec.LIMIT),
        ClassInference.clamp(at.z(), -Vec.LIMIT, Vec.LIMIT));
  }

  /** The Douglas-Peucker method, with each distance taken between two places of one frame. */
  private Map<String, NavigableMap<Long, Vec>> simplified(double tolerance) {
    Map<String, NavigableMap<Long, Vec>> simple = new HashMap<>();
    tracks.forEach(
        (actor, track) -> {
          NavigableMap<Long, Vec> kept = new TreeMap<>(track.headMap(track.firstKey(), true));
          kept.put(track.lastKey(), track.lastEntry().getValue());
          long from = track.firstKey();
          for (Long to = kept.higherKey(from); to != null; to = kept.higherKey(from)) {
            Map.Entry<Long, Vec> farthest = null;
            double most = tolerance;
            for (Map.Entry<Long, Vec> place : track.subMap(from, false, to, false).entrySet()) {
              double off = place.getValue().distance(at(kept, place.getKey()));
              if (off > most) {
                most = off;
                farthest = place;
              }
            }
            if (farthest == null) {
              from = to;
            } else {
              kept.put(farthest.getKey(), farthest.getValue());
            }
          }
          simple.put(actor, kept);
        });
    return simple;
  }
}
