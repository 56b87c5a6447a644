package repscope.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.io.file.BadInputException;
import repscope.model.world.Player;
import repscope.sim.Simulation;
import repscope.util.Names;

@Command(name = "print", description = "Print the graph at the end of a tick, as LogNode text.")
final class PrintCommand extends SceneCommand {
  @Mixin private TickOptions.Tick tickOption = new TickOptions.Tick();

  @Option(
      names = "--client",
      paramLabel = "C",
      description = "Leave out the other clients' connections.")
  private @Nullable String client;

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() throws BadInputException {
    int tick = tickOption.value;
    Simulation sim = new Simulation(graph.applyTo(load(tick)));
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
}
