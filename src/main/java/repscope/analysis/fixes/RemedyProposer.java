package repscope.analysis.fixes;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.WhyAnswer;
import repscope.frame.Explainer;
import repscope.frame.Frame;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Decision;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectDef;
import repscope.util.Names;

/**
 * Proposes remedies for whatever blocks an actor. They are guesses until {@link FixSearch} has
 * tried them.
 */
final class RemedyProposer {
  private final Frame frame;
  private final ConnectionView connection;
  private final Explainer explainer;
  private final RemedyList remedies;

  private RemedyProposer(Frame frame, ConnectionView connection) {
    this.frame = frame;
    this.connection = connection;
    explainer = frame.replication().explainer();
    remedies = new RemedyList(frame, connection);
  }

  /**
   * In the order in which to try them.
   *
   * @param farthest the greatest distance that the actor is expected to reach
   * @param overTime answers from a longer run, which show what one tick cannot: starvation, flicker
   *     and loss
   */
  static List<Remedy> propose(
      Frame frame, double farthest, WhyAnswer asked, WhyAnswer... overTime) {
    Player player = frame.world().players().find(asked.question().client());
    ConnectionView connection = frame.connection(asked.question().client());
    Actor actor = frame.world().find(asked.question().actor());

    if (player == null || actor == null || !actor.alive()) {
      return List.of();
    }
    if (connection == null) {
      return List.of(
          Remedy.of(Size.CLIENT, "Connect " + player.name(), new Command.Join(player.name())));
    }
    return new RemedyProposer(frame, connection).propose(actor, farthest, asked, overTime);
  }

  private List<Remedy> propose(
      Actor actor, double farthest, WhyAnswer asked, WhyAnswer... overTime) {
    Actor head = blocked(actor, farthest);
    for (WhyAnswer answer : overTime) {
      switch (answer.cause()) {
        case STARVED -> starved(head);
        case FLICKERING -> flickering(head, answer.rhythm());
        case LOST -> lossy();
        default -> {}
      }
    }
    if (asked.cause() == Cause.WAITING && frame.decision(connection, actor).period() > 1) {
      remedies.add(
          Size.ACTOR, "Force an update of " + actor.name(), new Command.ForceUpdate(actor.name()));
    }
    if (asked.cause().isDelay()) {
      explainer.proposeNoDelay(remedies, actor, asked.cause());
    }

    if (asked.value() != null) {
      property(actor, asked.value());
    }
    if (asked.call() != null) {
      rpc(actor, asked.call());
    }
    return remedies.sorted();
  }

  /** Proposes remedies for the actor and each of its parents, and returns the last parent. */
  private Actor blocked(Actor first, double farthest) {
    Player player = connection.player();
    Set<Actor> visited = new HashSet<>();
    Actor actor = first;
    while (visited.add(actor)) {
      Decision decision = frame.decision(connection, actor);
      if (decision.dormantOnConnection() || actor.initiallyDormant()) {
        remedies.add(Size.ACTOR, "Flush " + actor.name(), new Command.Flush(actor.name()));
        remedies.wake(actor);
      }
      if (!player.hasLevelOf(actor)) {
        List<String> levels =
            Stream.concat(player.levels().stream(), Stream.ofNullable(actor.def().level()))
                .toList();
        remedies.add(
            Size.CLIENT,
            "Load the level " + actor.def().level() + " on " + player.name(),
            Command.SetClient.of(player.name(), "levels", levels));
      }
      if (decision.isDependent() && actor.relations().parent() != Actor.NONE) {
        actor = frame.world().actor(actor.relations().parent());
      } else if (!decision.inRange() || decision.offer() == null || decision.lingering()) {
        double distance = Math.max(decision.distance(), actor == first ? farthest : 0);
        explainer.proposeRemedies(remedies, actor, decision, distance);
      }
    }
    return actor;
  }

  private void starved(Actor actor) {
    LinkDef link = connection.link();
    if (link.bytesPerSecond() == 0) {
      return;
    }
    for (int times : new int[] {2, 4, 16, 0}) {
      double bytes = Math.ceil(link.bytesPerSecond() * times);
      if (bytes <= 1e9) {
        String description =
            times == 0
                ? "Lift the bandwidth limit of " + connection.name()
                : "Raise the bandwidth of %s to %s bytes per second"
                    .formatted(connection.name(), Names.figure(bytes));
        remedies.add(relink(description, link.loss(), bytes).inFamily("bandwidth"));
      }
    }
    explainer.proposeBetterRank(remedies, actor);
  }

  private void flickering(Actor actor, int gap) {
    int timeout = actor.type().channelTimeout();
    int lifetime = frame.replication().channelLifetime(actor.type());
    explainer.proposeShorterGaps(remedies, actor, frame.decision(connection, actor), gap);
    for (int longer : new int[] {timeout + Math.max(1, gap - lifetime), timeout + 2 * gap}) {
      String description = "Raise the channelTimeout of the class %s to " + longer;
      remedies.add(
          RemedyList.setClass(actor, description, ClassSettings.CHANNEL_TIMEOUT, longer)
              .inFamily("timeout"));
    }
  }

  private void lossy() {
    LinkDef link = connection.link();
    if (link.loss() > 0) {
      remedies.add(
          relink("Take the loss off the link of " + connection.name(), 0, link.bytesPerSecond()));
    }
  }

  private void property(Actor actor, PropertyComparison reading) {
    subobject(actor, reading.subobject(), false);
    if (reading.barred() == Cause.OWNER_ONLY) {
      remedies.giveOwnership(actor);
    } else if (reading.barred() == Cause.SKIP_OWNER) {
      remedies.add(
          Size.DESIGN,
          "Take the owner from " + actor.name(),
          new Command.SetOwner(actor.name(), null));
    }
  }

  private void rpc(Actor actor, RpcEvent call) {
    subobject(actor, call.subobject(), true);
    if (call.kind() != RpcKind.MULTICAST) {
      remedies.giveOwnership(actor);
    }
    if (actor.dormant()) {
      remedies.wake(actor);
    }
    if (!call.reliable()) {
      lossy();
      starved(actor);
    }
    if (call.foundQueueFull()) {
      explainer.proposeEveryTick(remedies, actor, frame.decision(connection, actor));
      if (actor.type().period() > 1) {
        int rate = frame.world().tickRate();
        remedies.add(
            Size.ACTOR,
            "Raise the updateHz of " + actor.name() + " alone to " + rate,
            RemedyList.setActor(actor, "updateHz", (double) rate));
        remedies.add(
            RemedyList.setClass(
                actor,
                "Raise the updateHz of the class %s to " + rate,
                ClassSettings.UPDATE_HZ,
                (double) rate));
      }
    }
    if (call.kind() == RpcKind.MULTICAST) {
      explainer.proposeForMulticast(remedies, actor);
    }
  }

  private void subobject(Actor actor, @Nullable String name, boolean forRpc) {
    Subobject part = name == null ? null : actor.subobject(name);
    if (part == null) {
      return;
    }
    if (!part.isSharedWith(connection.player().netGroups())) {
      netGroups(actor, part);
    }

    if (part.origin() == Subobject.Origin.PLAIN_COPY) {
      List<PropertyDef> properties =
          part.properties().stream().map(RemedyProposer::declaration).toList();
      String array = part.inArray() ? part.holder() : null;
      remedies.add(
          Size.ACTOR,
          "Replace the plain copy " + part.name() + " by a public one",
          new Command.RemoveSubobject(actor.name(), part.name()),
          new Command.AddSubobject(
              actor.name(),
              new SubobjectDef(part.name(), null, array, true, true, true, properties)));
      return;
    }
    Boolean networked = part.networked() ? null : Boolean.TRUE;
    Boolean registered = part.registered() ? null : Boolean.TRUE;
    Boolean routesRpcs = (part.routesRpcs() || !forRpc) ? null : Boolean.TRUE;
    String switches =
        Names.joinPresent(
            " and ",
            networked == null ? "" : "networked",
            registered == null ? "" : "registered",
            routesRpcs == null ? "" : "routesRpcs");
    if (!switches.isEmpty()) {
      remedies.add(
          Size.ACTOR,
          "Switch on " + switches + " for " + part.name(),
          new Command.SetSubobject(
              actor.name(), part.name(), networked, registered, routesRpcs, null));
    }
  }

  private void netGroups(Actor actor, Subobject part) {
    String group = part.netGroups().get(0);
    List<String> groups =
        Stream.concat(connection.player().netGroups().stream(), Stream.of(group)).toList();
    remedies.add(
        Size.CLIENT,
        "Add " + connection.name() + " to the net group " + group,
        Command.SetClient.of(connection.name(), "netGroups", groups));
    remedies.add(
        Size.DESIGN,
        "Take " + part.name() + " out of its net groups",
        new Command.SetSubobject(actor.name(), part.name(), null, null, null, List.of()));
  }

  private static PropertyDef declaration(Property property) {
    boolean always = property.condition() == ReplicationCondition.NONE;
    return new PropertyDef(property.name(), property.base(), always ? null : property.condition());
  }

  private Remedy relink(String description, double loss, double bytesPerSecond) {
    LinkDef old = connection.link();
    LinkDef link =
        new LinkDef(old.latencyMs(), old.jitterMs(), loss, old.reorder(), bytesPerSecond);
    return Remedy.of(
        Size.CLIENT, description, Command.SetClient.of(connection.name(), "link", link));
  }
}
