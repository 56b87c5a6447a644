package repscope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.io.file.BadInputException;
import repscope.model.world.Player;
import repscope.sim.Simulation;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;
import repscope.util.Names;

@Command(
    name = "print",
    description =
        "Print the graph at the end of a tick, as LogNode text. It also reads a log or a trace.")
final class PrintCommand extends FrameCommand {
  @Option(
      names = "--tick",
      paramLabel = "T",
      description =
          "The tick; 0 is the scene as loaded. In a log, a frame number (default: the last).")
  private @Nullable String tickOption;

  @Option(
      names = "--client",
      paramLabel = "C",
      description =
          "Leave out the other clients' connections. In a log, a connection's name or index.")
  private @Nullable String client;

  @Override
  public Integer call() throws BadInputException {
    RunFile log = openLog();
    if (log != null) {
      printLogged(runWith(log, tickOption));
      return Cli.OK;
    }
    int tick = sceneTick("--tick=T", tickOption);
    Simulation sim = simulation(tick);
    sim.runTo(tick);
    if (client != null) {
      Player player = sim.world().players().find(client);
      if (player == null) {
        List<String> known = sim.world().players().all().stream().map(Player::name).toList();
        throw unknown("there is no client \"" + client + "\" in tick " + tick, client, known);
      }
      if (!player.connected()) {
        throw usage(player.name() + " is not connected in tick " + tick);
      }
    }
    out()
        .print(
            LogNodeText.of(sim.replication().describe().stream().filter(this::isShown).toList()));
    return Cli.OK;
  }

  private boolean isShown(NodeDescription node) {
    return client == null
        || node.kind() != NodeDescription.Kind.CONNECTION
        || Names.same(node.name(), client);
  }

  private void printLogged(LoggedRun run) {
    Frame frame = run.frame(frameNumber("--tick", tickOption, run.end()));
    // A dump of actor info, which has no tree, often comes last.
    while (tickOption == null
        && !frame.has(FrameData.TREE)
        && !frame.has(FrameData.GATHERED)
        && !frame.has(FrameData.COPIES)
        && frame.previousTick() >= 0) {
      frame = run.frame(frame.previousTick());
    }
    if (client != null) {
      client = clientName(frame, run, client);
      if (frame.connection(client) == null) {
        throw usage(client + " is not connected in frame " + frame.tick());
      }
    }
    List<NodeDescription> roots = frame.replication().describe();
    if (!frame.has(FrameData.TREE)) {
      roots = new ArrayList<>();
      for (ConnectionView connection : frame.connections()) {
        roots.add(withoutTree(frame, connection));
      }
    }
    out().print(LogNodeText.of(roots.stream().filter(this::isShown).toList()));
  }

  /** What a connection gathered and has, for a frame that has no tree. */
  private static NodeDescription withoutTree(Frame frame, ConnectionView connection) {
    List<NodeDescription> nodes =
        connection.gathered().stream()
            .map(
                list ->
                    NodeDescription.of(
                        list.topNode(),
                        NodeDescription.listing(
                            list.name(),
                            IntStream.range(0, list.size())
                                .mapToObj(i -> frame.world().actor(list.id(i)).name())
                                .toList())))
            .toList();
    List<String> has = connection.client().replicas().stream().map(ReplicaView::name).toList();
    return new NodeDescription(
        connection.name(),
        NodeDescription.Kind.CONNECTION,
        null,
        NodeDescription.listing("Has", has),
        List.of(),
        nodes);
  }
}
