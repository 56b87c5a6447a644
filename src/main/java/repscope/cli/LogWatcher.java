package repscope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.RelevancyTracker;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;
import repscope.util.Names;

/** Tracks a question while a log is first read, so that its frames need not be read twice. */
final class LogWatcher implements Consumer<Frame> {
  private final String client;
  private final String actor;
  private final IntSupplier lastTick;

  /**
   * One for each run, with the name of the connection that the question meant in its first frame.
   */
  private final List<Watch> watches = new ArrayList<>();

  private @Nullable Frame previous;

  private record Watch(String client, int lastTick, RelevancyTracker tracker) {}

  /**
   * @param lastTick is asked only once the file has proved to be a log
   */
  LogWatcher(String client, String actor, IntSupplier lastTick) {
    this.client = client;
    this.actor = actor;
    this.lastTick = lastTick;
  }

  /**
   * Stays one frame behind, since the frame that is asked about must be seen with all that the log
   * says.
   */
  @Override
  public void accept(Frame frame) {
    if (previous == null || frame.previousTick() < 0) {
      ConnectionView connection = frame.connection(client);
      String name = connection == null ? client : connection.name();
      watches.add(new Watch(name, lastTick.getAsInt(), new RelevancyTracker(name, actor)));
    } else {
      Watch watch = watches.get(watches.size() - 1);
      if (previous.tick() < watch.lastTick) {
        watch.tracker.observe(previous);
      }
    }
    previous = frame;
  }

  /**
   * The tracker up to the frame. The run is read again if the question means another connection
   * there.
   */
  RelevancyTracker tracker(RunFile log, LoggedRun run, Frame frame, String name) {
    Watch watch = watches.get(log.runs().indexOf(run));
    if (!Names.same(watch.client, name)) {
      return RelevancyTracker.following(run.before(run.start()), frame.tick(), name, actor);
    }
    watch.tracker.observe(frame);
    watch.tracker.loggedHistory().review(run, name, actor);
    return watch.tracker;
  }
}
