package repscope.ui.panels.subobjects;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.SubobjectComparison;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Subobject;
import repscope.ui.controls.UiText;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.ui.session.SelectedObjects;
import repscope.ui.session.Selection;
import repscope.ui.summary.ClientSummary;

/**
 * One actor's subobjects against the clients, as the texts of a table.
 *
 * @param actor null if no living actor is selected
 * @param note what the table leaves out, or empty
 */
record SubobjectTable(
    @Nullable String actor, List<ClientSummary> clients, List<Row> rows, String note) {
  private static final int MAX_CLIENTS = 6;
  private static final int MAX_ROWS = 40;
  private static final int MAX_VALUES = 8;

  /** How a client's copy compares with the server's subobject. */
  enum Match {
    SAME,
    DIFFERS,
    ABSENT
  }

  /** A client's values, one on each line, and the reason for a gap. */
  record Cell(Match match, String values, String gap) {}

  /**
   * A subobject, where its outer holds it, its values on the server, and a cell for each client.
   */
  record Row(String name, String holder, String server, List<Cell> cells) {}

  static SubobjectTable read(Frame frame, Selection.Picked picked) {
    Actor actor = SelectedObjects.actor(frame, picked);
    if (actor == null) {
      return new SubobjectTable(null, List.of(), List.of(), "");
    }
    List<ConnectionView> shown = new ArrayList<>(frame.connections());
    if (shown.size() > MAX_CLIENTS) {
      shown.sort(
          Comparator.comparing((ConnectionView each) -> !each.name().equals(picked.client()))
              .thenComparing(each -> each.player().index() != actor.connection())
              .thenComparing(each -> each.client().replica(actor.id()) == null));
      shown.subList(MAX_CLIENTS, shown.size()).clear();
    }
    Set<String> all = new LinkedHashSet<>();
    actor.subobjects().forEach(part -> all.add(part.name()));
    shown.stream()
        .map(each -> each.client().replica(actor.id()))
        .filter(Objects::nonNull)
        .forEach(copy -> copy.subobjects().forEach(part -> all.add(part.name())));
    List<String> names = all.stream().limit(MAX_ROWS).toList();
    List<List<SubobjectComparison>> columns =
        names.isEmpty()
            ? List.of()
            : shown.stream()
                .map(each -> SubobjectComparison.of(frame, each, actor, names))
                .toList();
    List<Row> rows = new ArrayList<>();
    for (String name : names) {
      int index = rows.size();
      rows.add(
          row(
              name,
              actor.subobject(name),
              columns.stream().map(column -> cell(column.get(index))).toList()));
    }
    int otherClients = frame.connections().size() - shown.size();
    String note =
        (all.size() > names.size()
                ? "Not shown: " + UiText.count(all.size() - names.size(), "more subobject") + ". "
                : "")
            + (otherClients > 0
                ? "Not shown: "
                    + UiText.count(otherClients, "more client")
                    + ". Select one to see it."
                : "");
    return new SubobjectTable(
        actor.name(),
        shown.stream().map(each -> requireNonNull(ClientSummary.of(frame, each.name()))).toList(),
        List.copyOf(rows),
        note.strip());
  }

  private static Row row(String name, @Nullable Subobject part, List<Cell> cells) {
    if (part == null) {
      return new Row(name, "", "removed", cells);
    }
    String holder =
        part.inArray()
            ? "in " + part.holder() + "[]"
            : part.holder().equals(name) ? "" : "in " + part.holder();
    return new Row(
        name,
        holder,
        lines(
            part.properties().stream()
                .map(property -> property.name() + " " + SheetValueText.show(property.value()))
                .toList()),
        cells);
  }

  private static Cell cell(SubobjectComparison copy) {
    if (!copy.held()) {
      return new Cell(Match.ABSENT, "", "○ " + copy.gap());
    }
    boolean differs =
        copy.values().stream()
            .anyMatch(
                value -> value.differs() && (value.client() != null || value.barred() == null));
    return new Cell(
        differs ? Match.DIFFERS : Match.SAME,
        copy.values().isEmpty()
            ? "= has it"
            : lines(copy.values().stream().map(SubobjectTable::line).toList()),
        copy.gap());
  }

  private static String line(PropertyComparison reading) {
    String name = reading.path().substring(reading.path().indexOf('/') + 1);
    Value value = reading.client();
    Cause barred = reading.barred();
    if (value == null) {
      return "○ "
          + name
          + ": "
          + (barred == null || barred == Cause.INITIAL_ONLY ? "not received" : UiText.of(barred));
    }
    return (reading.differs() ? "≠ " : "= ")
        + name
        + " "
        + SheetValueText.show(value)
        + (reading.differs() && barred != null ? " (" + UiText.of(barred) + ")" : "");
  }

  private static String lines(List<String> all) {
    return all.stream().limit(MAX_VALUES).collect(Collectors.joining("\n"))
        + (all.size() > MAX_VALUES ? "\n… and " + (all.size() - MAX_VALUES) + " more" : "");
  }
}
