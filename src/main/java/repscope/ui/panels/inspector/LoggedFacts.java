package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.session.SelectedObjects;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** What a log or a trace says of the selection, in place of the inspector's controls. */
final class LoggedFacts extends VBox {
  private static final String UNTOLD = "not in the log";
  private static final int MAX_CLIENTS = 12;

  private record Fact(String name, String value) {}

  private record Reading(String title, List<Fact> facts) {}

  private final Label title = Controls.paragraph("", "logged-title");
  private final Label empty = Controls.paragraph("", "empty-note");
  private final GridPane rows = new GridPane();

  LoggedFacts(Workbench workbench) {
    setId("logged-facts");
    rows.getStyleClass().add("logged-facts");
    getChildren().addAll(empty, title, rows);
    workbench.query(this, frame -> read(frame, workbench.selection().get()), this::show);
  }

  private static Reading read(Frame frame, Selection.Picked picked) {
    Actor actor = frame.has(FrameData.GRAPH_DEF) ? null : SelectedObjects.actor(frame, picked);
    if (actor == null) {
      return new Reading(
          picked.actor() != null
              ? picked.actor() + " is not in this frame of the log."
              : "Select an actor to see what the log says of it.",
          List.of());
    }
    List<Fact> facts = new ArrayList<>();
    facts.add(new Fact("Class", actor.hasClass() ? actor.type().name() : UNTOLD));
    facts.add(new Fact("Place", place(actor)));
    double cull = actor.type().cullDistance();
    facts.add(
        new Fact(
            "Cull distance",
            !actor.hasSettings() ? UNTOLD : cull == 0 ? "none" : Names.figure(cull)));
    facts.add(
        new Fact(
            "Period", actor.hasSettings() ? UiText.count(actor.type().period(), "frame") : UNTOLD));
    if (frame.has(FrameData.TREE)) {
      facts.add(
          new Fact(
              "Listed in",
              listed(
                  frame.replication().routing(actor).nodes().stream()
                      .map(UiText::node)
                      .distinct()
                      .toList())));
    }
    if (frame.has(FrameData.TAGS)) {
      facts.add(
          new Fact("Tags", listed(actor.tags().tags().stream().map(GameplayTag::name).toList())));
    }
    if (frame.has(FrameData.ABILITY_NAMES)) {
      facts.add(new Fact("Abilities", listed(frame.abilityNames(actor))));
    }
    actor
        .def()
        .properties()
        .forEach(
            property -> facts.add(new Fact(property.name(), String.valueOf(property.value()))));
    frame.connections().stream()
        .filter(
            connection ->
                frame.connections().size() <= MAX_CLIENTS
                    || connection.name().equals(picked.client()))
        .forEach(
            connection ->
                facts.add(new Fact(connection.name(), standing(frame, connection, actor))));
    return new Reading(actor.name(), facts);
  }

  private static String standing(Frame frame, ConnectionView connection, Actor actor) {
    Presence presence = frame.presence(connection, actor);
    Reason reason = frame.reason(connection, actor);
    String text =
        Names.joinPresent(
            ", ",
            presence == Presence.UNKNOWN ? "" : UiText.of(presence),
            reason == Reason.NOT_IN_LOG || presence == Presence.DORMANT ? "" : UiText.of(reason));
    return text.isEmpty() ? UNTOLD : text;
  }

  private static String listed(List<String> names) {
    return names.isEmpty() ? "none" : String.join(", ", names);
  }

  private static String place(Actor actor) {
    if (!actor.hasPlace()) {
      return UNTOLD;
    }
    List<String> ticks =
        actor.placeTicks().stream().map(tick -> Names.figure(tick.doubleValue())).toList();
    return "x %s  y %s  z %s"
            .formatted(Names.figure(actor.x()), Names.figure(actor.y()), Names.figure(actor.z()))
        + (ticks.isEmpty()
            ? ""
            : (ticks.size() == 1 ? "\nin frame " : "\nestimated from frames ")
                + String.join(" and ", ticks));
  }

  private void show(Reading reading) {
    List<Fact> facts = reading.facts();
    Controls.showText(empty, facts.isEmpty() ? reading.title() : "");
    Controls.showText(title, facts.isEmpty() ? "" : reading.title());
    ObservableList<Node> cells = rows.getChildren();
    cells.remove(Math.min(cells.size(), 2 * facts.size()), cells.size());
    for (int row = 0; row < facts.size(); row++) {
      if (cells.size() == 2 * row) {
        Label name = Controls.label("", "muted");
        name.setMinWidth(USE_PREF_SIZE);
        GridPane.setValignment(name, VPos.TOP);
        rows.addRow(row, name, Controls.paragraph(""));
      }
      ((Label) cells.get(2 * row)).setText(StringUtils.abbreviate(facts.get(row).name(), "…", 22));
      ((Label) cells.get(2 * row + 1)).setText(facts.get(row).value());
    }
  }
}
