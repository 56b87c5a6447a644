package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.analysis.why.ChainStep.Stage;
import repscope.analysis.why.ChainStep.Status;
import repscope.frame.Candidate;
import repscope.frame.Decision;
import repscope.frame.NodeDecision;
import repscope.frame.Presence;
import repscope.frame.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.replication.NetConnection;
import repscope.replication.channel.ActorChannel;
import repscope.replication.graph.ReplicationGraph;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Words what each stage did with the actor in the latest tick. */
final class ChainBuilder {
  private final AnswerContext facts;
  private final TickObservation now;
  private final int hasSince;
  private final List<ChainStep> steps = new ArrayList<>();

  ChainBuilder(AnswerContext facts, int hasSince) {
    this.facts = facts;
    this.hasSince = hasSince;
    now = facts.now;
  }

  /** A finding as a clause that begins with its node. */
  static String said(NodeDecision finding) {
    return finding.node().isEmpty() ? finding.detail() : finding.node() + " " + finding.detail();
  }

  /** The distance, and the limit or what lifts it. */
  static String range(AnswerContext facts) {
    Decision decision = facts.decision();
    ActorClass type = facts.subject().type();
    String away = Names.figure(decision.distance()) + " away; ";
    NodeDecision offer = BlockingCauses.offer(decision);
    if (facts.now.actorId == facts.connection().player().pawn()) {
      return "a client's own pawn is never culled";
    }
    if (type.cullDistance() > 0 && offer != null && offer.sparesCull()) {
      return away + offer.node() + " spares it the distance check";
    }
    if (type.cullDistance() > 0 && type.distancePriority() == 0) {
      return away + "distancePriority 0 turns the distance check off";
    }
    return FigureText.range(decision.distance(), type);
  }

  /** The state of the actor's channel, as a clause. */
  static String channel(AnswerContext facts) {
    Decision decision = facts.decision();
    Integer closeTick = decision.closeTick();
    if (decision.channel() == ActorChannel.State.CLOSING) {
      return "its channel is closing";
    }
    if (decision.channel() == ActorChannel.State.NONE) {
      return decision.presence() == Presence.STALE
          ? "a copy left by dormancy has no channel to close"
          : "it has no channel";
    }
    if (closeTick == null) {
      return "its channel never times out, as "
          + (facts.subject().def().placed()
              ? "it is placed in the map"
              : "its channelTimeout is 0");
    }
    if (closeTick > facts.now.tick) {
      return "its channel times out in tick " + closeTick;
    }
    return BlockingCauses.isDependent(decision)
        ? "its channel stays open as long as its parent's"
        : "its channel stays open while it is relevant";
  }

  List<ChainStep> steps() {
    if (now.decision == null) {
      boolean offline = now.reason == Reason.NOT_CONNECTED;
      add(offline ? Stage.LINK : Stage.ROUTE, Status.STOPPED, requireNonNull(now.obstacle).text());
    } else {
      route();
      nodes();
      filter();
      rank();
      link();
    }
    client();
    return List.copyOf(steps);
  }

  private void route() {
    Actor actor = facts.subject();
    if (!(facts.sim.driver() instanceof ReplicationGraph graph)) {
      add(Stage.ROUTE, Status.PASSED, "the legacy driver has no routes; it tests every actor");
      return;
    }
    int index = graph.routeOf(actor);
    if (actor.def().dependsOn() != null) {
      add(
          Stage.ROUTE,
          Status.PASSED,
          "it is not routed, as it depends on " + actor.def().dependsOn());
    } else if (index == ReplicationGraph.NO_ROUTE) {
      add(
          Stage.ROUTE,
          Status.STOPPED,
          "no route matched it when it was routed; its class is " + actor.type().name());
    } else {
      RouteDef route = graph.def().routes().get(index);
      String matches =
          Stream.of(
                  route.className() == null ? "" : "class " + route.className(),
                  route.flag() == null ? "" : EnumCodes.of(route.flag()))
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(", "));
      boolean gridded =
          graph.grids().stream()
              .anyMatch(
                  grid -> route.to().stream().anyMatch(grid.geometry().node()::equalsIgnoreCase));
      add(
          Stage.ROUTE,
          route.to().isEmpty() ? Status.STOPPED : Status.PASSED,
          "route "
              + (index + 1)
              + " ("
              + (matches.isEmpty() ? "everything else" : matches)
              + ") sends it "
              + (route.to().isEmpty() ? "nowhere" : "to " + String.join(" and ", route.to()))
              + (gridded ? " as " + EnumCodes.of(route.as()) : ""));
    }
  }

  private void nodes() {
    for (NodeDecision finding : facts.decision().findings().stream().distinct().toList()) {
      if (finding.node().isEmpty()) {
        add(Stage.NODE, Status.NOT_REACHED, "no node holds it");
      } else {
        Status status =
            finding.withheld() == null
                ? Status.PASSED
                : BlockingCauses.offers(finding) ? Status.WAITING : Status.STOPPED;
        steps.add(new ChainStep(Stage.NODE, status, said(finding) + "."));
      }
    }
  }

  private void filter() {
    Decision decision = facts.decision();
    boolean legacy = facts.sim.graphDef().isLegacy();
    if (decision.candidate() != null) {
      add(
          Stage.FILTER,
          Status.PASSED,
          legacy ? "it is relevant and due" : "it is due and in range (" + range(facts) + ")");
    } else if (decision.dormantOnConnection()) {
      add(
          Stage.FILTER,
          Status.STOPPED,
          "it is dormant on this connection, until a flush or a wake");
    } else if (now.reason == Reason.NOT_DUE && !legacy) {
      add(
          Stage.FILTER,
          Status.WAITING,
          "not due: it was last sent in tick "
              + decision.lastSent()
              + ", and its period is "
              + FigureText.ticks(facts.subject().type().period())
              + (BlockingCauses.isDependent(decision) || decision.inRange()
                  ? ""
                  : ". It is out of range too (" + range(facts) + ")"));
    } else if (BlockingCauses.isDependent(decision)) {
      add(Stage.FILTER, Status.NOT_REACHED, "a dependent actor is not filtered by distance");
    } else if (now.reason == Reason.DISTANCE_CULLED && !legacy) {
      add(Stage.FILTER, Status.STOPPED, "culled: " + range(facts));
    } else {
      add(
          Stage.FILTER,
          Status.NOT_REACHED,
          "not gathered" + (legacy ? "" : " (" + range(facts) + ")"));
    }
  }

  private void rank() {
    Candidate candidate = facts.decision().candidate();
    if (candidate != null) {
      add(
          Stage.RANK,
          Status.PASSED,
          "rank "
              + Names.figure(candidate.rank())
              + " of "
              + Names.figure(facts.connection().candidates().size())
              + ", with score "
              + FigureText.number(candidate.score()));
    } else if (BlockingCauses.isDependent(facts.decision())) {
      add(
          Stage.RANK,
          now.reason == Reason.PARENT_NOT_SENT
              ? (now.obstacle == null ? Status.WAITING : Status.STOPPED)
              : Status.PASSED,
          "it goes right after "
              + facts.subject().def().dependsOn()
              + (now.reason == Reason.PARENT_NOT_SENT ? ", which was not sent in this tick" : ""));
    } else {
      add(Stage.RANK, Status.NOT_REACHED, "not a candidate");
    }
  }

  private void link() {
    Decision decision = facts.decision();
    NetConnection connection = facts.connection();
    LinkDef link = connection.link();
    String last = decision.lastSent() == 0 ? "" : "; last sent in tick " + decision.lastSent();
    switch (now.reason) {
      case SENT ->
          add(
              Stage.LINK,
              Status.PASSED,
              (decision.forRpc() ? "sent to carry an RPC" : "sent")
                  + (link.latencyMs() + link.jitterMs() + link.loss() + link.reorder() == 0
                      ? ""
                      : "; " + FigureText.delay(link, facts.sim.world().tickRate())));
      case STARVED ->
          add(
              Stage.LINK,
              Status.STOPPED,
              "starved: this tick's share of "
                  + Names.figure(link.bytesPerSecond())
                  + " bytes a second was spent, and "
                  + Names.figure(connection.starvedCount())
                  + " went unsent"
                  + last);
      case CLOSING ->
          add(
              Stage.LINK,
              Status.WAITING,
              "not sent: its channel is closing, until the client acknowledges that");
      default ->
          add(
              Stage.LINK,
              Status.NOT_REACHED,
              "not sent; "
                  + (now.obstacle == null && decision.channel() == ActorChannel.State.OPEN
                      ? "its channel is open"
                      : channel(facts))
                  + last);
    }
  }

  private void client() {
    String since = " " + facts.since(hasSince);
    if (!now.has) {
      steps.add(
          new ChainStep(
              Stage.CLIENT,
              now.channel() == ActorChannel.State.OPEN ? Status.WAITING : Status.STOPPED,
              facts.client + " has lacked it" + since + "."));
      return;
    }
    List<String> differences = now.obstacle == null ? List.of() : facts.differences();
    String copy =
        switch (now.presence) {
          case STALE -> "; its copy is stale";
          case DORMANT -> "; its copy is dormant";
          default -> "";
        };
    steps.add(
        new ChainStep(
            Stage.CLIENT,
            now.presence == Presence.HAS
                    || (now.presence == Presence.DORMANT && differences.isEmpty())
                ? Status.PASSED
                : Status.WAITING,
            facts.client
                + " has had it"
                + since
                + copy
                + (differences.isEmpty()
                    ? ""
                    : ": "
                        + String.join(
                            "; ", differences.subList(0, Math.min(3, differences.size()))))
                + "."));
  }

  private void add(Stage stage, Status status, String clause) {
    steps.add(new ChainStep(stage, status, FigureText.sentence(clause)));
  }
}
