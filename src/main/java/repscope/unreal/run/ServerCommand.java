package repscope.unreal.run;

import java.util.ArrayList;
import java.util.List;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;

/**
 * A line for the console of an Unreal server, which makes its log tell more.
 *
 * @param purpose a sentence
 */
public record ServerCommand(String text, String purpose) {
  /** The commands that write a log which can be played. The manual lists the same lines. */
  public static final List<ServerCommand> FOR_A_RUN =
      List.of(
          new ServerCommand(
              "Net.RepGraph.PrintAll -1 0",
              "Logs the tree, and what connection 0 skipped and passed, in every frame. 300 in place of -1 logs 300 frames."),
          new ServerCommand(
              "Net.RepGraph.PrioritizedLists.Print 0",
              "Logs only the skipped and passed rows of connection 0, which makes a much smaller log."),
          new ServerCommand(
              "Net.RepGraph.PrintAllActorInfo",
              "Logs places, cull distances and channels once. Repeat it, and actors move on the map."));

  /**
   * The commands that would tell what this frame leaves open about a client and an actor. There are
   * none for a simulation or a trace.
   *
   * @param framesTold how many frames tell whether the actor passed for the client
   */
  public static List<ServerCommand> next(Frame frame, String client, String name, int framesTold) {
    if (!(frame instanceof LoggedFrame logged) || logged.isOfTrace()) {
      return List.of();
    }
    if (!(frame.connection(client) instanceof LoggedConnection connection)
        || connection.index < 0) {
      return List.of(
          new ServerCommand(
              "Net.RepGraph.PrintGraph", "Lists the connections, in the order of their indexes."));
    }
    List<ServerCommand> next = new ArrayList<>();
    Actor actor = frame.world().find(name);
    boolean noRow = frame.reason(client, name) == Reason.NOT_IN_LOG;
    String printAll = "Net.RepGraph.PrintAll 30 " + connection.index;
    if (!connection.has(FrameData.GATHERED)) {
      next.add(
          new ServerCommand(printAll, "Shows what this connection gathers, skips and passes."));
    } else if (noRow && framesTold <= 1) {
      next.add(
          new ServerCommand(
              printAll, "Shows whether it is gathered in other frames, as with buckets."));
    } else if (noRow && !frame.has(FrameData.TREE)) {
      next.add(new ServerCommand("Net.RepGraph.PrintGraph", "Shows which nodes hold it."));
    }
    if (actor == null
        || !actor.hasSettings()
        || (frame.presence(client, name) == Presence.UNKNOWN
            && actor.placeTicks().stream().allMatch(tick -> tick < frame.tick()))) {
      next.add(
          new ServerCommand(
              "Net.RepGraph.PrintAllActorInfo " + name,
              "Shows its place, its cull distance and its channel."));
    }
    return List.copyOf(next);
  }
}
