package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.ChainStep.Stage;
import repscope.frame.decision.ChainStep.Status;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.world.LinkDef;
import repscope.util.Names;

/** Builds the chain of steps: what each stage did with the actor in the latest tick. */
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

  /** The state of the actor's channel, as a clause. */
  static String channel(AnswerContext facts) {
    Decision decision = facts.decision();
    Integer closeTick = decision.closeTick();
    if (decision.channel() == ChannelState.CLOSING) {
      return "its channel is closing";
    }
    if (decision.channel() == ChannelState.NONE) {
      return facts.now.presence == Presence.STALE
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
    return decision.isDependent()
        ? "its channel stays open as long as its parent's"
        : "its channel stays open while it is relevant";
  }

  List<ChainStep> steps() {
    if (now.decision == null) {
      boolean offline = now.reason == Reason.NOT_CONNECTED;
      add(offline ? Stage.LINK : Stage.ROUTE, Status.STOPPED, requireNonNull(now.obstacle).text());
    } else {
      steps.add(facts.explainer().explainRoute(facts.subject()));
      nodes();
      filter();
      rank();
      link();
    }
    client();
    return List.copyOf(steps);
  }

  private void nodes() {
    for (NodeDecision node : facts.decision().nodes().stream().distinct().toList()) {
      if (node.node().isEmpty()) {
        add(Stage.NODE, Status.NOT_REACHED, "no node holds it");
      } else {
        Status status =
            node.withheld() == null
                ? Status.PASSED
                : node.offers() ? Status.WAITING : Status.STOPPED;
        steps.add(new ChainStep(Stage.NODE, status, node.node() + " " + node.detail() + "."));
      }
    }
  }

  private void filter() {
    Decision decision = facts.decision();
    if (decision.candidate() == null && decision.dormantOnConnection()) {
      add(
          Stage.FILTER,
          Status.STOPPED,
          "it is dormant on this connection, until a flush or a wake");
    } else {
      steps.add(facts.explainer().explainFilter(facts.connection(), facts.subject(), decision));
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
    } else if (facts.decision().isDependent()) {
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
    ConnectionView connection = facts.connection();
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
                      : "; " + FigureText.delay(link, facts.frame.world().tickRate())));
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
                  + (now.obstacle == null && decision.channel() == ChannelState.OPEN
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
              now.channel() == ChannelState.OPEN ? Status.WAITING : Status.STOPPED,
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
    steps.add(ChainStep.of(stage, status, clause));
  }
}
