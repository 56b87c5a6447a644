package repscope.sim;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.RpcEvent;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.PlayerRegistry;
import repscope.model.world.ViewerDef;
import repscope.replication.channel.NetConnection;
import repscope.util.CommandException;

/** The commands that act on a client. */
final class ClientCommands {
  private final Simulation sim;
  private final PlayerRegistry players;

  ClientCommands(Simulation sim) {
    this.sim = sim;
    players = sim.world.players();
  }

  void setTeam(Command.SetTeam c) {
    players.setTeam(players.require(c.client()), c.team());
  }

  void join(Command.Join c) {
    connect(players.require(c.client()));
  }

  void leave(Command.Leave c) {
    disconnect(connected(c.client()).player());
  }

  void addClient(Command.AddClient c) {
    Player player = sim.declare(c.client());
    players.takeOver(player, c.client().pawn());
    if (c.client().joinTick() <= sim.tick()) {
      connect(player);
    }
  }

  void removeClient(Command.RemoveClient c) {
    Player player = players.require(c.client());
    if (player.connected()) {
      disconnect(player);
    }
    players.remove(player);
  }

  void press(Command.Press c) {
    NetConnection connection = connected(c.client());
    int pawn = connection.player().pawn();
    if (pawn == Actor.NONE) {
      throw new CommandException(connection.name() + " has no pawn");
    }
    sim.server
        .rpcs()
        .callServer(connection, sim.world.actor(pawn), null, RpcEvent.KEY_PRESS, c.key(), true);
  }

  /** The named client's connection, or a {@link CommandException}. */
  NetConnection connected(String client) {
    Player player = players.require(client);
    NetConnection connection = sim.server.connection(player);
    if (connection == null) {
      throw new CommandException(player.name() + " is not connected");
    }
    return connection;
  }

  private void connect(Player player) {
    if (player.connected()) {
      throw new CommandException(player.name() + " is already connected");
    }
    players.connect(player);
    sim.server.connect(player, sim.link(player));
  }

  private void disconnect(Player player) {
    players.disconnect(player);
    sim.server.disconnect(player);
  }

  void setClient(Command.SetClient c) {
    Player player = players.require(c.client());
    if (c.pawn() != null) {
      players.takeOver(player, c.pawn().value());
    }
    ViewerDef first = player.viewers().get(0);
    ViewerDef changed =
        new ViewerDef(
            changed(c.viewTarget(), first.viewTarget()),
            changed(c.viewAt(), first.viewAt()),
            changed(c.viewYaw(), first.viewYaw()));
    Stream<ViewerDef> others =
        c.splitScreen() == null ? player.viewers().stream().skip(1) : c.splitScreen().stream();
    players.setViewers(player, Stream.concat(Stream.of(changed), others).toList());
    if (c.netGroups() != null) {
      players.setNetGroups(player, c.netGroups());
    }
    if (c.levels() != null) {
      List<String> before = player.levels();
      players.setLevels(player, c.levels());
      if (player.connected()) {
        sim.server.levelsChanged(connected(player.name()), before);
      }
    }
    LinkDef link = c.link();
    if (link != null) {
      sim.clients.set(
          player.index(),
          (ClientDef) ClientDef.SHAPE.with(sim.clients.get(player.index()), "link", link));
      if (player.connected()) {
        sim.server.setLink(connected(player.name()), link);
      }
    }
  }

  private static <T> @Nullable T changed(Command.@Nullable To<T> to, @Nullable T old) {
    return to == null ? old : to.value();
  }
}
