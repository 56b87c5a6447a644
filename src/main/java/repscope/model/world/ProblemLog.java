package repscope.model.world;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.util.TickLog;

/** The latest problems of a run, oldest first. */
public final class ProblemLog {

  private TickLog<Problem> log = new TickLog<>(Problem::tick);
  private final Set<Problem> reported = new HashSet<>();
  private long count;

  /** How many were ever reported, including those no longer kept. */
  public long count() {
    return count;
  }

  public List<Problem> latest() {
    return log.latest();
  }

  /** Those reported in a tick. Problems of the scene as loaded count as tick 1's. */
  public List<Problem> at(int tick) {
    return log.at(tick);
  }

  void add(Problem problem) {
    log.add(problem);
    count++;
  }

  /** True on the first call for this code, topic, actor and client. */
  boolean isFirst(
      Problem.Code code, String topic, @Nullable String actor, @Nullable String client) {
    return reported.add(new Problem(0, code, "", actor, client, topic));
  }

  ProblemLog copy() {
    ProblemLog copy = new ProblemLog();
    copy.log = log.copy();
    copy.reported.addAll(reported);
    copy.count = count;
    return copy;
  }
}
