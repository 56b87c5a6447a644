package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.Phrase;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Presence;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.ui.controls.UiText;
import repscope.ui.map.PresenceMark;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.ui.summary.RecordedPlace;
import repscope.util.Names;

/**
 * What the engine knows of an actor that no control changes: its recorded place, its part in the
 * map, and its state on one connection.
 */
record ReplicationFacts(List<Fact> facts) {
  /** One line and its tooltip. */
  record Fact(String id, String text, String help) {}

  static ReplicationFacts read(Frame frame, Actor actor, @Nullable Player client) {
    List<Fact> facts = new ArrayList<>();
    place(frame, actor, facts);
    if (actor.def().placed()) {
      map(frame, actor, facts);
    }
    if (actor.tornOff()) {
      facts.add(
          new Fact(
              "torn-off",
              "Torn off in tick " + actor.tornOffAt(),
              frame.say(Phrase.TORN_OFF_HELP)));
    }
    ConnectionView connection = client == null ? null : frame.connection(client.name());
    if (connection != null) {
      onConnection(frame, actor, connection, facts);
    }
    return new ReplicationFacts(List.copyOf(facts));
  }

  void addTo(Sheet sheet) {
    facts.forEach(fact -> sheet.line("fact-" + fact.id(), fact.text(), fact.help(), "copy-absent"));
  }

  private static void place(Frame frame, Actor actor, List<Fact> facts) {
    RecordedPlace wrong = RecordedPlace.ifWrong(frame, actor);
    String help = frame.say(Phrase.PLACE_HELP);
    String text =
        !RecordedPlace.isUsed(frame, actor)
            ? "not in use"
            : !frame.replication().hasRecordedLocation(actor)
                ? "none, so 0, 0"
                : wrong == null ? "its true place" : SheetValueText.show(wrong.at());
    facts.add(
        new Fact(
            "place", "Recorded place: " + text, wrong == null ? help : help + " " + wrong.cause()));
  }

  private static void map(Frame frame, Actor actor, List<Fact> facts) {
    String fixed = " It is part of the map; change it in the editor.";
    facts.add(
        new Fact(
            "loadOnClient",
            "loadOnClient: " + (actor.loadsOnClient() ? "yes" : "no"),
            frame.say(Phrase.LOAD_ON_CLIENT_HELP) + fixed));
    String state =
        actor.initiallyDormant() ? "until a flush" : actor.def().initialDormancy() ? "ended" : "no";
    facts.add(
        new Fact(
            "initialDormancy",
            "initialDormancy: " + state,
            frame.say(Phrase.INITIAL_DORMANCY_HELP) + fixed));
  }

  private static void onConnection(
      Frame frame, Actor actor, ConnectionView connection, List<Fact> facts) {
    Decision decision = frame.decision(connection, actor);
    Presence presence = frame.presence(connection, actor);
    String lingers = decision.lingering() ? " " + frame.say(Phrase.LINGERS_HELP) : "";
    facts.add(
        new Fact(
            "presence",
            "On "
                + connection.name()
                + ": "
                + (decision.lingering() ? "lingering" : UiText.of(presence)),
            PresenceMark.meaning(decision.lingering() ? Presence.HAS : presence) + lingers));
    facts.add(
        new Fact(
            "period",
            frame.say(Phrase.PERIOD) + ": " + UiText.count(decision.period(), "tick"),
            frame
                .say(Phrase.PERIOD_HELP)
                .formatted(
                    connection.name(),
                    actor.def().updateHz() == null ? "Its class has" : "Its own updateHz gives",
                    actor.type().period())));
    frame
        .replication()
        .explainer()
        .factsOn(connection, actor, decision)
        .forEach(
            (name, text) ->
                facts.add(new Fact(Names.key(name), name + ": " + text, name + ": " + text)));
    if (actor.type().fastShared()
        && frame.replication().explainer().chainStages().contains(ChainStep.Stage.NODE)) {
      FastPathResult fast = decision.fastPath();
      facts.add(
          new Fact(
              "fast-path",
              "Fast path: " + (fast == null ? "not returned" : UiText.of(fast)),
              fast == null
                  ? "No node returned it for the fast path in this tick."
                  : "In this tick, " + fast.clause() + "."));
    }
  }
}
