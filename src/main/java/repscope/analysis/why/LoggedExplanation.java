package repscope.analysis.why;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.ChainStep.Stage;
import repscope.frame.decision.ChainStep.Status;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.util.Names;

/**
 * Answers a question from a log, which has the results of the server's decisions and few of their
 * causes.
 */
final class LoggedExplanation {
  private final Frame frame;
  private final LoggedObservation now;
  private final LoggedHistory history;
  private final @Nullable ConnectionView connection;
  private final @Nullable Actor actor;
  private final String client;
  private final String name;

  LoggedExplanation(
      Frame frame, LoggedObservation now, LoggedHistory history, WhyQuestion question) {
    this.frame = frame;
    this.now = now;
    this.history = history;
    connection = frame.connection(question.client());
    actor = frame.world().find(question.actor());
    client = connection == null ? question.client() : connection.name();
    name = actor == null ? question.actor() : actor.name();
  }

  WhyAnswer answer(WhyQuestion question, @Nullable PropertyComparison value) {
    Cause cause =
        now.presence() == Presence.GHOST
            ? Cause.GHOST
            : now.presence() == Presence.TORN_OFF
                ? Cause.TORN_OFF
                : history.waitsForTurn() ? Cause.WAITING : now.reason().cause();
    String sentence = Names.joinPresent(" ", ofActor(), history.sentence());
    if (question.topic() != WhyQuestion.Topic.ACTOR) {
      cause = Cause.NOT_IN_LOG;
      sentence = ofDetail(question, value) + " " + sentence;
    }
    return new WhyAnswer(
        new WhyQuestion(client, name, question.topic(), question.name(), question.want()),
        now.tick(),
        now.presence().isCopy(),
        now.presence(),
        history.waitsForTurn() ? Reason.NOT_ITS_TURN : now.reason(),
        cause,
        history.since(),
        sentence,
        steps(),
        frame.replication().explainer().chainStages(),
        value,
        null,
        0,
        question.want() == WhyQuestion.Want.LACKS,
        "");
  }

  private String ofActor() {
    String event =
        actor == null && now.reason() == Reason.NOT_IN_LOG
            ? "the log has not named it yet"
            : now.event();
    String inFrame =
        event.isEmpty() ? "" : " In frame " + Names.figure(now.tick()) + " " + event + ".";
    return switch (now.presence()) {
          case HAS -> client + " has " + name + ".";
          case LACKS -> client + " lacks " + name + ".";
          case STALE -> client + " has a stale copy of " + name + ".";
          case DORMANT -> client + " has a dormant copy of " + name + ".";
          case FROM_MAP -> client + " has the map's copy of " + name + ".";
          case GHOST -> client + " has a ghost of " + name + ".";
          case TORN_OFF -> client + " has a torn-off copy of " + name + ".";
          case UNKNOWN ->
              Boolean.FALSE.equals(now.holds())
                  ? client
                      + " is not being sent "
                      + name
                      + ", and the log cannot tell whether it keeps an old copy."
                  : "The log cannot tell whether " + client + " has " + name + ".";
        }
        + inFrame;
  }

  private String ofDetail(WhyQuestion question, @Nullable PropertyComparison value) {
    if (value == null || connection == null || !connection.has(FrameData.PROPERTIES)) {
      return "The log does not tell what became of " + question.name() + ".";
    }
    return "%s is %s on the server, and %s on %s."
        .formatted(value.path(), shown(value.server()), shown(value.client()), client);
  }

  private static String shown(@Nullable Value value) {
    return value == null ? "not there" : value.show();
  }

  private List<ChainStep> steps() {
    List<ChainStep> steps = new ArrayList<>();
    if (connection != null && actor != null) {
      if (frame.has(FrameData.TREE)) {
        List<String> nodes = frame.replication().routing(actor).nodes();
        steps.add(
            nodes.isEmpty()
                ? ChainStep.of(Stage.ROUTE, Status.NOT_REACHED, "no list of the tree names it")
                : ChainStep.of(
                    Stage.ROUTE,
                    Status.PASSED,
                    "it is in "
                        + String.join(", ", nodes.subList(0, Math.min(4, nodes.size())))
                        + (nodes.size() > 4 ? " and " + (nodes.size() - 4) + " more" : "")));
      }
      Decision decision = frame.decision(connection, actor);
      Status ofNodes =
          now.gathered()
              ? Status.PASSED
              : history.waitsForTurn()
                  ? Status.WAITING
                  : now.notGathered() ? Status.STOPPED : Status.NOT_REACHED;
      decision.nodes().forEach(node -> steps.add(ChainStep.of(Stage.NODE, ofNodes, node.clause())));
      if (now.passed() || now.skipped()) {
        steps.add(
            ChainStep.of(
                Stage.FILTER,
                now.passed()
                    ? Status.PASSED
                    : now.reason().isWaiting() ? Status.WAITING : Status.STOPPED,
                now.passed() ? "it passed the filter" : now.event()));
      }
      Candidate candidate = decision.candidate();
      if (candidate != null) {
        steps.add(
            ChainStep.of(
                Stage.RANK,
                now.reason() == Reason.SENT ? Status.PASSED : Status.STOPPED,
                "number %s of %s (%s): %s"
                    .formatted(
                        candidate.rank(),
                        connection.candidates().size(),
                        frame.replication().explainer().explainRank(actor, candidate),
                        now.event())));
      }
    }
    steps.add(
        now.presence() == Presence.UNKNOWN
            ? ChainStep.of(
                Stage.CLIENT, Status.NOT_REACHED, "the log does not tell what the client has")
            : ChainStep.of(
                Stage.CLIENT,
                now.presence().isCopy() ? Status.PASSED : Status.STOPPED,
                now.exact()
                    ? now.presence().isCopy() ? "the client has a copy" : "the client has no copy"
                    : now.presence() == Presence.LACKS
                        ? "it has no channel"
                        : now.presence() == Presence.DORMANT
                            ? "it is dormant on this connection"
                            : "the server has a channel open for it"));
    return List.copyOf(steps);
  }
}
