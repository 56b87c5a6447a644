package repscope.ui.panels.why;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Presence;
import repscope.model.command.Command;
import repscope.model.world.Player;
import repscope.ui.panels.why.WhyState.Topic;
import repscope.ui.session.Selection;
import repscope.ui.session.TickObserver;
import repscope.unreal.run.ServerCommand;

/**
 * Follows the selection through every tick on the simulation thread, and reads what the panel
 * shows.
 */
final class WhyModel implements TickObserver {
  private static final int MOST_CLIENTS = 12;
  private static final int MOST_TOPICS = 60;

  volatile Topic topic = Topic.ACTOR;

  /** What the user has said that the client should have; null until they use the switch. */
  volatile WhyQuestion.@Nullable Want want;

  volatile boolean running;

  private final Selection selection;
  private @Nullable SelectionTrackers trackers;

  WhyModel(Selection selection) {
    this.selection = selection;
  }

  @Override
  public void ticked(Frame frame, List<Command> live) {
    if (selection.actor() == null) {
      trackers = null;
    }
    if (trackers != null) {
      trackers.observe(frame);
    }
  }

  @Override
  public void jumped(Frame frame) {
    trackers = null;
  }

  WhyState read(Frame frame) {
    Selection.Picked picked = selection.get();
    String actor = picked.actor();
    List<String> all = frame.world().players().all().stream().map(Player::name).toList();
    if (actor == null || (all.isEmpty() && picked.client() == null)) {
      trackers = null;
      return new WhyState.Nothing(
          all.isEmpty() && !frame.has(FrameData.DECISIONS)
              ? "No connection is in the log up to this frame."
              : all.isEmpty()
                  ? "Add a client, and select an actor to see why the client has or lacks it."
                  : picked.client() == null
                      ? "Select an actor, or a cell of Who has what, to see why a client has or lacks it."
                      : "Select an actor to see why " + picked.client() + " has or lacks it.");
    }
    List<String> clients =
        picked.client() != null
            ? List.of(picked.client())
            : all.stream().limit(MOST_CLIENTS).toList();
    if (trackers == null
        || !trackers.isAt(frame)
        || !trackers.actor.equals(actor)
        || !trackers.clients.equals(clients)) {
      trackers = new SelectionTrackers(frame, actor, clients);
    }
    if (picked.client() != null) {
      return full(frame, trackers, picked.client());
    }
    List<WhyState.Line> lines =
        trackers.trackerList().stream().map(tracker -> line(tracker.answer(frame))).toList();
    return new WhyState.Brief(trackers, lines, all.size() - clients.size());
  }

  /** A client with no problem gets a short line, to leave space for the other clients. */
  private static WhyState.Line line(WhyAnswer answer) {
    WhyQuestion question = answer.question();
    String brief = question.client() + " has " + question.actor() + ".";
    boolean outOfRange =
        answer.isSurplus()
            || (answer.presence() == Presence.HAS
                && (answer.cause() == Cause.DISTANCE_CULLED
                    || answer.cause() == Cause.OUT_OF_SCOPE));
    return new WhyState.Line(
        question.client(),
        outOfRange || answer.cause() == Cause.FLICKERING ? Presence.STALE : answer.presence(),
        answer.cause() == Cause.DELIVERED && !answer.unwanted() ? brief : answer.sentence());
  }

  private WhyState.Full full(Frame frame, SelectionTrackers pair, String client) {
    RelevancyTracker tracker = pair.trackerList().get(0);
    WhyAnswer ofActor = tracker.answer(frame, WhyQuestion.actor(client, pair.actor).wanting(want));
    List<Topic> topics = new ArrayList<>(List.of(Topic.ACTOR));
    for (PropertyComparison reading : tracker.properties().stream().limit(MOST_TOPICS).toList()) {
      boolean wrong =
          ofActor.has()
              && reading.differs()
              && (reading.barred() != null || ofActor.presence() != Presence.HAS)
              && ofActor.cause() != Cause.FLICKERING;
      topics.add(new Topic(WhyQuestion.Topic.PROPERTY, reading.path(), wrong ? "differs" : ""));
    }
    for (String name : tracker.rpcNames().stream().limit(MOST_TOPICS).sorted().toList()) {
      Cause cause = tracker.answer(frame, WhyQuestion.rpc(client, pair.actor, name)).cause();
      String trouble = cause == Cause.DELIVERED || cause.passes() ? "" : "did not arrive";
      topics.add(new Topic(WhyQuestion.Topic.RPC, name, trouble));
    }
    Topic asked = topics.stream().filter(topic::isSameAs).findFirst().orElse(Topic.ACTOR);
    WhyAnswer answer =
        asked.kind() == WhyQuestion.Topic.ACTOR
            ? ofActor
            : tracker.answer(
                frame, new WhyQuestion(client, pair.actor, asked.kind(), asked.name()));
    WhyAnswer chain = running ? pair.steady(ofActor) : ofActor;
    return new WhyState.Full(
        pair,
        answer,
        chain,
        List.copyOf(topics),
        frame.graphDef(),
        ServerCommand.next(frame, client, pair.actor, tracker.loggedHistory().frames()));
  }
}
