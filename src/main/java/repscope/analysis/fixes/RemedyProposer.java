package repscope.analysis.fixes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.analysis.fixes.Remedy.Size;
import repscope.analysis.why.BlockingCauses;
import repscope.analysis.why.Cause;
import repscope.analysis.why.FigureText;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.NodeDecision;
import repscope.frame.RpcEvent;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.graph.NodeDef;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectDef;
import repscope.replication.NetConnection;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.sim.Simulation;
import repscope.util.Names;

/**
 * Proposes changes for whatever stands in the way. They are guesses until {@link FixSearch} has
 * tried them.
 */
final class RemedyProposer {
  private final Simulation sim;
  private final WhyQuestion question;
  private final double farthest;
  private final List<Remedy> changes = new ArrayList<>();

  /** {@code farthest} is the greatest distance that the actor is expected to reach. */
  RemedyProposer(Simulation sim, WhyQuestion question, double farthest) {
    this.sim = sim;
    this.question = question;
    this.farthest = farthest;
  }

  /**
   * The smallest first.
   *
   * @param courses answers from a run's course, which show what one tick does not: starving,
   *     flicker and loss
   */
  List<Remedy> propose(WhyAnswer asked, WhyAnswer... courses) {
    Player player = sim.world().players().find(question.client());
    NetConnection connection = sim.connection(question.client());
    Actor actor = sim.world().living(question.actor());
    if (player == null || actor == null) {
      return List.of();
    }
    if (connection == null) {
      return List.of(
          Remedy.of(Size.CLIENT, "Connect " + player.name(), new Command.Join(player.name())));
    }
    new BlockingRemedies(sim, connection, farthest, changes).propose(actor);
    Actor head = new BlockingCauses(sim, connection).head(actor);
    for (WhyAnswer course : courses) {
      switch (course.cause()) {
        case STARVED -> starved(connection, head);
        case FLICKERING -> flickering(connection, head, course.rhythm());
        case LOST -> lossy(connection);
        default -> {}
      }
    }
    if (asked.cause() == Cause.WAITING && actor.type().period() > 1) {
      changes.add(
          Remedy.of(
              Size.ACTOR,
              "Force an update of " + actor.name(),
              new Command.ForceUpdate(actor.name())));
    }
    if (asked.value() != null) {
      property(connection, actor, asked.value());
    }
    if (asked.call() != null) {
      rpc(connection, actor, asked.call());
    }
    return changes.stream().distinct().sorted(Comparator.comparing(Remedy::size)).toList();
  }

  private void starved(NetConnection connection, Actor actor) {
    LinkDef link = connection.link();
    if (link.bytesPerSecond() == 0) {
      return;
    }
    for (int times : new int[] {2, 4, 16, 0}) {
      double bytes = Math.ceil(link.bytesPerSecond() * times);
      if (bytes <= 1e9) {
        changes.add(
            relink(
                    connection,
                    times == 0
                        ? "Lift the bandwidth limit of " + connection.name()
                        : "Raise the bandwidth of "
                            + connection.name()
                            + " to "
                            + Names.figure(bytes)
                            + " bytes a second",
                    new LinkDef(
                        link.latencyMs(), link.jitterMs(), link.loss(), link.reorder(), bytes))
                .inFamily("bandwidth"));
      }
    }
    double bias = actor.type().priorityBias() - 1;
    changes.add(
        setClass(
                actor,
                "Lower the priorityBias of the class %s to " + FigureText.number(bias),
                new ClassSettings(null, null, null, null, bias, null, null, null, null, null))
            .inFamily("bias"));
  }

  private void flickering(NetConnection connection, Actor actor, int gap) {
    GraphEdits edits = new GraphEdits(sim.graphDef());
    int timeout = actor.type().channelTimeout();
    int linger = sim.driver().linger(actor.type());
    for (NodeDecision finding : sim.driver().findings(actor, connection.viewer())) {
      NodeDef node = BlockingCauses.node(sim.graphDef(), finding.node());
      if (node != null && FrequencyLimiterNode.TYPE.is(node)) {
        int now = node.get(FrequencyLimiterNode.PER_TICK);
        int enough = Math.max(now + 1, (int) Math.ceil((double) now * gap / linger));
        for (int perTick : new int[] {now + 1, enough, 2 * enough}) {
          changes.add(
              Remedy.of(
                      Size.SETTING,
                      "Raise perTick on " + node.name() + " to " + perTick,
                      edits.set(node, FrequencyLimiterNode.PER_TICK, perTick))
                  .inFamily("perTick"));
        }
      } else if (node != null
          && GridNode.TYPE.is(node)
          && node.get(GridNode.BUCKETS) > timeout + 3) {
        changes.add(
            Remedy.of(
                Size.SETTING,
                "Lower buckets on " + node.name() + " to " + (timeout + 3),
                edits.set(node, GridNode.BUCKETS, timeout + 3)));
      }
    }
    for (int longer : new int[] {timeout + Math.max(1, gap - linger), timeout + 2 * gap}) {
      changes.add(
          setClass(
                  actor,
                  "Raise the channelTimeout of the class %s to " + longer,
                  new ClassSettings(null, null, null, null, null, longer, null, null, null, null))
              .inFamily("timeout"));
    }
  }

  private void lossy(NetConnection connection) {
    LinkDef link = connection.link();
    if (link.loss() > 0) {
      changes.add(
          relink(
              connection,
              "Take the loss off the link of " + connection.name(),
              new LinkDef(
                  link.latencyMs(), link.jitterMs(), 0, link.reorder(), link.bytesPerSecond())));
    }
  }

  private void property(NetConnection connection, Actor actor, PropertyComparison reading) {
    Subobject part = reading.subobject() == null ? null : actor.subobject(reading.subobject());
    if (part != null) {
      subobject(actor, part, false);
    }
    if (reading.barred() == Cause.OWNER_ONLY) {
      own(connection, actor);
    } else if (reading.barred() == Cause.SKIP_OWNER) {
      changes.add(
          Remedy.of(
              Size.DESIGN,
              "Take the owner from " + actor.name(),
              new Command.SetOwner(actor.name(), null)));
    }
  }

  private void rpc(NetConnection connection, Actor actor, RpcEvent call) {
    Subobject part = call.subobject() == null ? null : actor.subobject(call.subobject());
    if (part != null) {
      subobject(actor, part, true);
    }
    if (call.kind() != RpcKind.MULTICAST) {
      own(connection, actor);
    }
    if (actor.dormant()) {
      changes.add(BlockingRemedies.wake(actor));
    }
    if (!call.reliable()) {
      lossy(connection);
    }
    if (call.kind() == RpcKind.MULTICAST && !actor.type().multicastOpensChannel()) {
      changes.add(
          setClass(
              actor,
              "Switch on multicastOpensChannel for the class %s",
              new ClassSettings(null, null, null, null, null, null, true, null, null, null)));
    }
  }

  private void own(NetConnection connection, Actor actor) {
    if (actor.connection() != connection.player().index()) {
      changes.add(BlockingRemedies.own(actor, connection));
    }
  }

  private void subobject(Actor actor, Subobject part, boolean forRpc) {
    Boolean networked = part.networked() ? null : Boolean.TRUE;
    Boolean registered = part.registered() ? null : Boolean.TRUE;
    Boolean routesRpcs = (part.routesRpcs() || !forRpc) ? null : Boolean.TRUE;
    String switches =
        Stream.of(
                networked == null ? "" : "networked",
                registered == null ? "" : "registered",
                routesRpcs == null ? "" : "routesRpcs")
            .filter(name -> !name.isEmpty())
            .collect(Collectors.joining(" and "));
    if (part.origin() == Subobject.Origin.PLAIN_COPY) {
      List<PropertyDef> properties =
          part.properties().stream()
              .map(
                  property ->
                      new PropertyDef(
                          property.name(),
                          property.base(),
                          property.condition() == ReplicationCondition.NONE
                              ? null
                              : property.condition()))
              .toList();
      changes.add(
          Remedy.of(
              Size.ACTOR,
              "Replace the plain copy " + part.name() + " by a public one",
              new Command.RemoveSubobject(actor.name(), part.name()),
              new Command.AddSubobject(
                  actor.name(),
                  new SubobjectDef(
                      part.name(),
                      null,
                      part.inArray() ? part.holder() : null,
                      true,
                      true,
                      true,
                      properties))));
    } else if (!switches.isEmpty()) {
      changes.add(
          Remedy.of(
              Size.ACTOR,
              "Switch on " + switches + " for " + part.name(),
              new Command.SetSubobject(
                  actor.name(), part.name(), networked, registered, routesRpcs)));
    }
  }

  private static Remedy relink(NetConnection connection, String description, LinkDef link) {
    return Remedy.of(
        Size.CLIENT, description, new Command.SetClient(connection.name(), null, null, null, link));
  }

  private static Remedy setClass(Actor actor, String description, ClassSettings settings) {
    String name = actor.type().name();
    return Remedy.of(
        Size.SETTING, description.replace("%s", name), new Command.SetClass(name, settings));
  }
}
