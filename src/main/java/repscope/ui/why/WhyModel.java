package repscope.ui.why;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.explain.why.Answer;
import repscope.explain.why.Cause;
import repscope.explain.why.Question;
import repscope.explain.why.Reading;
import repscope.explain.why.Witness;
import repscope.net.Presence;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.ui.session.Selection;
import repscope.ui.session.TickObserver;
import repscope.world.Player;

/**
 * Follows the selection through every tick on the simulation thread, and reads what the panel
 * shows.
 */
final class WhyModel implements TickObserver {
  private static final int MOST_CLIENTS = 12;
  private static final int MOST_TOPICS = 60;

  volatile WhyView.Topic topic = WhyView.Topic.ACTOR;
  volatile boolean running;

  private final Selection selection;
  private @Nullable Following following;

  WhyModel(Selection selection) {
    this.selection = selection;
  }

  @Override
  public void ticked(Simulation simulation, List<Command> live) {
    if (selection.actor() == null) {
      following = null;
    }
    if (following != null) {
      following.observe(simulation);
    }
  }

  @Override
  public void jumped(Simulation simulation) {
    following = null;
  }

  WhyView read(Simulation sim) {
    Selection.Picked picked = selection.get();
    String actor = picked.actor();
    List<String> all = sim.world().players().all().stream().map(Player::name).toList();
    if (actor == null || (all.isEmpty() && picked.client() == null)) {
      following = null;
      return new WhyView.Nothing(
          all.isEmpty()
              ? "Add a client, and select an actor to see why the client has or lacks it."
              : picked.client() == null
                  ? "Select an actor, or a cell of Who has what, to see why a client has or lacks it."
                  : "Select an actor to see why " + picked.client() + " has or lacks it.");
    }
    List<String> clients =
        picked.client() != null
            ? List.of(picked.client())
            : all.stream().limit(MOST_CLIENTS).toList();
    if (following == null
        || !following.isAt(sim)
        || !following.actor.equals(actor)
        || !following.clients.equals(clients)) {
      following = new Following(sim, actor, clients);
    }
    if (picked.client() != null) {
      return full(sim, following, picked.client());
    }
    return new WhyView.Brief(
        following,
        following.witnesses().stream()
            .map(witness -> witness.answer(sim))
            .map(
                answer ->
                    new WhyView.Line(
                        answer.question().client(),
                        answer.cause() == Cause.FLICKERING ? Presence.STALE : answer.presence(),
                        briefly(answer)))
            .toList(),
        all.size() - clients.size());
  }

  /**
   * Where all is well the explanation is a click away, which leaves the room to the clients that
   * need one.
   */
  private static String briefly(Answer answer) {
    return answer.cause() == Cause.DELIVERED
        ? answer.question().client() + " has " + answer.question().actor() + "."
        : answer.sentence();
  }

  private WhyView.Full full(Simulation sim, Following pair, String client) {
    Witness witness = pair.witnesses().get(0);
    Answer ofActor = witness.answer(sim);
    List<WhyView.Topic> topics = new ArrayList<>(List.of(WhyView.Topic.ACTOR));
    for (Reading reading : witness.readings().stream().limit(MOST_TOPICS).toList()) {
      boolean wrong =
          ofActor.has()
              && reading.differs()
              && (reading.barred() != null || ofActor.presence() != Presence.HAS)
              && ofActor.cause() != Cause.FLICKERING;
      topics.add(
          new WhyView.Topic(Question.Topic.PROPERTY, reading.path(), wrong ? "differs" : ""));
    }
    for (String name : witness.rpcNames().stream().limit(MOST_TOPICS).sorted().toList()) {
      Cause cause = witness.answer(sim, Question.rpc(client, pair.actor, name)).cause();
      topics.add(
          new WhyView.Topic(
              Question.Topic.RPC,
              name,
              cause == Cause.DELIVERED || cause.passes() ? "" : "did not arrive"));
    }
    WhyView.Topic asked =
        topics.stream().filter(topic::isSameAs).findFirst().orElse(WhyView.Topic.ACTOR);
    Answer answer =
        asked.kind() == Question.Topic.ACTOR
            ? ofActor
            : witness.answer(sim, new Question(client, pair.actor, asked.kind(), asked.name()));
    return new WhyView.Full(
        pair,
        answer,
        running ? pair.steady(ofActor) : ofActor,
        List.copyOf(topics),
        sim.graphDef());
  }
}
