package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import repscope.frame.Phrase;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.ChainStep.Stage;
import repscope.frame.decision.ChainStep.Status;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FastPathResult;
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
    String own = facts.explainer().explainCopy(facts.connection(), facts.subject(), decision);
    if (own != null) {
      return own;
    }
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
    if (now.presence == Presence.GHOST) {
      add(Stage.ROUTE, Status.STOPPED, "it was destroyed in tick " + facts.subject().destroyedAt());
      add(
          Stage.LINK,
          Status.STOPPED,
          "the client is not told: it has no channel, and no viewer is near ("
              + requireNonNull(now.obstacle).figures()
              + ")");
    } else if (now.decision == null) {
      boolean offline = now.reason == Reason.NOT_CONNECTED;
      add(
          offline ? Stage.LINK : facts.explainer().chainStages().get(0),
          Status.STOPPED,
          requireNonNull(now.obstacle).text());
    } else {
      steps.addAll(
          facts.explainer().explainSteps(facts.connection(), facts.subject(), now.decision));
      if (steps.isEmpty()) {
        steps.add(facts.explainer().explainRoute(facts.subject()));
        nodes();
        filter();
        rank();
      }
      link();
    }
    steps.add(client());
    return List.copyOf(steps);
  }

  private void nodes() {
    for (NodeDecision node : facts.decision().nodes().stream().distinct().toList()) {
      if (node.node().isEmpty()) {
        boolean inNodes = !facts.frame.replication().routing(facts.subject()).nodes().isEmpty();
        add(Stage.NODE, Status.NOT_REACHED, inNodes ? node.detail() : "no node holds it");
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
    String after = "it goes right after " + facts.subject().def().dependsOn();
    if (candidate != null) {
      String rank = Names.figure(candidate.rank());
      String all = Names.figure(facts.connection().candidates().size());
      String score = facts.explainer().explainRank(facts.subject(), candidate);
      add(Stage.RANK, Status.PASSED, "rank %s of %s, with %s".formatted(rank, all, score));
    } else if (!facts.decision().isDependent()) {
      add(Stage.RANK, Status.NOT_REACHED, "not a candidate");
    } else if (now.reason == Reason.PARENT_NOT_SENT || now.reason == Reason.DISTANCE_CULLED) {
      Status status = now.obstacle == null ? Status.WAITING : Status.STOPPED;
      add(Stage.RANK, status, after + ", which was not sent in this tick");
    } else {
      add(Stage.RANK, Status.PASSED, after);
    }
  }

  private void link() {
    Decision decision = facts.decision();
    ConnectionView connection = facts.connection();
    LinkDef link = connection.link();
    String fast = facts.explainer().explainFastPath(connection, facts.subject(), decision);
    String last =
        (decision.lastSent() == 0 ? "" : "; last sent in tick " + decision.lastSent())
            + (fast.isEmpty() ? "" : "; " + fast);
    if (now.reason == Reason.SENT) {
      boolean perfect = link.latencyMs() + link.jitterMs() + link.loss() + link.reorder() == 0;
      String delay = perfect ? "" : "; " + FigureText.delay(link, facts.frame.world().tickRate());
      add(
          Stage.LINK,
          Status.PASSED,
          (decision.forRpc()
                  ? "sent to carry an RPC"
                  : now.hadLastSend ? "sent for the last time" : "sent")
              + delay);
    } else if (now.reason == Reason.STARVED) {
      String starved =
          "starved: this tick's share of %s bytes per second was spent, and %s went unsent"
              .formatted(
                  Names.figure(link.bytesPerSecond()), Names.figure(connection.starvedCount()));
      add(Stage.LINK, Status.STOPPED, starved + last);
    } else if (now.reason == Reason.CLOSING) {
      add(Stage.LINK, Status.WAITING, facts.say(Phrase.NOT_SENT_WHILE_CLOSING));
    } else if (decision.fastPath() == FastPathResult.SENT) {
      add(Stage.LINK, Status.PASSED, "no ordinary send" + last);
    } else {
      boolean open = now.obstacle == null && decision.channel() == ChannelState.OPEN;
      String channel = open ? facts.say(Phrase.OPEN) : channel(facts);
      add(Stage.LINK, Status.NOT_REACHED, "not sent; " + channel + last);
    }
  }

  private ChainStep client() {
    String since = facts.since(hasSince);
    if (!now.has) {
      Status status = now.channel() == ChannelState.OPEN ? Status.WAITING : Status.STOPPED;
      return new ChainStep(Stage.CLIENT, status, facts.client + " has lacked it " + since + ".");
    }
    List<String> differences = now.obstacle == null ? List.of() : facts.differences();
    String listed =
        differences.isEmpty()
            ? ""
            : ": " + String.join("; ", differences.stream().limit(3).toList());
    String copy =
        switch (now.presence) {
          case STALE -> "; its copy is stale";
          case DORMANT -> "; its copy is dormant";
          case FROM_MAP -> "; its copy is the one from the map";
          case GHOST -> "; its copy is a ghost";
          case TORN_OFF -> "; its copy is torn off";
          default -> "";
        };
    boolean current =
        now.presence == Presence.HAS
            || ((now.presence == Presence.DORMANT || now.presence == Presence.TORN_OFF)
                && differences.isEmpty());
    String text = facts.client + " has had it " + since + copy + listed + ".";
    return new ChainStep(Stage.CLIENT, current ? Status.PASSED : Status.WAITING, text);
  }

  private void add(Stage stage, Status status, String clause) {
    steps.add(ChainStep.of(stage, status, clause));
  }
}
