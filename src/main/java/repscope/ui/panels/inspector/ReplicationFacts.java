package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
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
      map(actor, facts);
    }
    if (actor.tornOff()) {
      facts.add(
          new Fact(
              "torn-off",
              "Torn off in tick " + actor.tornOffAt(),
              "It is in no node. Each open channel gets one more send"));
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
    String help = "The cull, the score and the fast path measure from this place.";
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

  private static void map(Actor actor, List<Fact> facts) {
    String fixed = " It is part of the map; change it in the editor.";
    facts.add(
        new Fact(
            "loadOnClient",
            "loadOnClient: " + (actor.loadsOnClient() ? "yes" : "no"),
            "Whether a client has it before any channel opens." + fixed));
    String state =
        actor.initiallyDormant() ? "until a flush" : actor.def().initialDormancy() ? "ended" : "no";
    facts.add(
        new Fact(
            "initialDormancy",
            "initialDormancy: " + state,
            "Whether it is in no node until its first flush, forced update or wake." + fixed));
  }

  private static void onConnection(
      Frame frame, Actor actor, ConnectionView connection, List<Fact> facts) {
    Decision decision = frame.decision(connection, actor);
    Presence presence = frame.presence(connection, actor);
    String lingers =
        decision.lingering()
            ? " It is no longer relevant, but the legacy driver sends it for five more seconds."
            : "";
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
            "Period there: " + UiText.count(decision.period(), "tick"),
            "The ticks between its sends to "
                + connection.name()
                + (actor.def().updateHz() == null
                    ? ". Its class has "
                    : ". Its own updateHz gives ")
                + actor.type().period()
                + "; a grid with spatialFrequency sets it by distance and direction."));
    if (actor.type().fastShared()) {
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
