package repscope.model.world;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The latest problems of a run, oldest first. */
public final class ProblemLog {
  /**
   * How many are kept, to bound a run's memory. All problems of the latest tick are kept, even if
   * there are more.
   */
  public static final int KEPT = 1000;

  private final ArrayDeque<Problem> latest = new ArrayDeque<>();
  private final Set<Problem> reported = new HashSet<>();
  private long count;

  /** How many were ever reported, including those no longer kept. */
  public long count() {
    return count;
  }

  public List<Problem> latest() {
    return List.copyOf(latest);
  }

  /** Those reported in a tick. Problems of the scene as loaded count as tick 1's. */
  public List<Problem> at(int tick) {
    return latest.isEmpty() || latest.getLast().tick() < tick
        ? List.of()
        : latest.stream().filter(problem -> problem.tick() == tick).toList();
  }

  void add(Problem problem) {
    while (latest.size() >= KEPT && latest.getFirst().tick() < problem.tick()) {
      latest.removeFirst();
    }
    latest.add(problem);
    count++;
  }

  /** True on the first call for this code, topic, actor and client. */
  boolean isFirst(
      Problem.Code code, String topic, @Nullable String actor, @Nullable String client) {
    return reported.add(new Problem(0, code, "", actor, client, topic));
  }

  ProblemLog copy() {
    ProblemLog copy = new ProblemLog();
    copy.latest.addAll(latest);
    copy.reported.addAll(reported);
    copy.count = count;
    return copy;
  }
}
