package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.model.command.Command;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.ui.controls.UiText;
import repscope.ui.panels.inspector.sheet.SheetItem;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * A property's value on the server and on the clients. With many clients, those with the same value
 * share a line.
 */
record ValueAcrossClients(
    String name, Value value, Value base, ReplicationCondition condition, List<Group> groups) {
  /** Sections show this many properties, or subobjects, and count the rest. */
  static final int MAX_SHOWN = 40;

  /**
   * Up to this many clients each have their own line, so that rows do not move as their values
   * change.
   */
  private static final int MAX_APART = 4;

  private static final int MAX_GROUPS = 6;
  private static final int MAX_NAMED = 3;
  private static final int MAX_IN_TOOLTIP = 100;

  /**
   * How a client's value compares with the server's, with a symbol that shows it without colour.
   */
  enum Match {
    DIFFERS("≠"),
    SAME("="),
    ABSENT("○");

    final String sign;

    Match(String sign) {
      this.sign = sign;
    }
  }

  /** The clients that have the same value. */
  record Group(Match match, String held, List<String> clients) {
    /**
     * A list of names comes last, so that a narrow inspector truncates the names and not the value.
     */
    String line() {
      String who = names(clients, MAX_NAMED);
      return match.sign + " " + (clients.size() == 1 ? who + ": " + held : held + ": " + who);
    }
  }

  private record Held(Match match, String text) {}

  /**
   * Compares a property of the actor, or of one of its subobjects. The selected client comes first.
   */
  static ValueAcrossClients of(
      Frame frame,
      Actor actor,
      @Nullable Subobject part,
      Property property,
      @Nullable String selected) {
    if (frame.connections().size() <= MAX_APART) {
      return of(
          property,
          frame.connections().stream()
              .map(
                  connection -> {
                    Held held = held(frame, connection, actor, part, property);
                    return new Group(held.match(), held.text(), List.of(connection.name()));
                  })
              .toList());
    }
    Map<Held, List<String>> byHeld = new LinkedHashMap<>();
    frame.connections().stream()
        .sorted(Comparator.comparing(connection -> !Names.same(connection.name(), selected)))
        .forEach(
            connection ->
                byHeld
                    .computeIfAbsent(
                        held(frame, connection, actor, part, property), key -> new ArrayList<>())
                    .add(connection.name()));
    return of(
        property,
        byHeld.entrySet().stream()
            .map(
                group ->
                    new Group(
                        group.getKey().match(),
                        group.getKey().text(),
                        List.copyOf(group.getValue())))
            .toList());
  }

  private static ValueAcrossClients of(Property property, List<Group> groups) {
    return new ValueAcrossClients(
        property.name(), property.value(), property.base(), property.condition(), groups);
  }

  private static Held held(
      Frame frame,
      ConnectionView connection,
      Actor actor,
      @Nullable Subobject part,
      Property property) {
    ReplicaView replica = connection.client().replica(actor.id());
    if (replica == null) {
      return new Held(Match.ABSENT, "lacks the actor");
    }
    ReplicaView.Part copy = part == null ? null : replica.subobject(part.name());
    if (part != null && copy == null) {
      return new Held(Match.ABSENT, "lacks the subobject");
    }
    Value value = copy == null ? replica.value(property.name()) : copy.value(property.name());
    if (value == null) {
      boolean allowed =
          property.condition().allows(actor.connection() == connection.player().index());
      return new Held(Match.ABSENT, allowed ? "not received" : "withheld");
    }
    Presence presence = frame.presence(connection, actor);
    return new Held(
        value.equals(property.value()) ? Match.SAME : Match.DIFFERS,
        SheetValueText.show(value)
            + (presence == Presence.STALE || presence == Presence.DORMANT
                ? " (" + UiText.of(presence) + ")"
                : ""));
  }

  /** The field for the server's value, and a line for each group of clients. */
  List<SheetItem> items(String actor, @Nullable String subobject) {
    String id = "property/" + (subobject == null ? "" : subobject + "/") + name;
    List<SheetItem> items = new ArrayList<>();
    items.add(
        new SheetItem.Typed(
            id,
            name,
            name + " on the server",
            SheetValueText.show(value),
            text -> new Command.SetProperty(actor, subobject, name, SheetValueText.value(text))));
    if (condition != ReplicationCondition.NONE) {
      items.add(
          new SheetItem.Line(
              id + "/condition",
              EnumCodes.of(condition),
              "Its replication condition",
              "copy-absent"));
    }
    if (!base.equals(value)) {
      items.add(
          new SheetItem.Line(
              id + "/base",
              SheetValueText.show(base) + " without running abilities",
              "Typing a value sets this one",
              "copy-absent"));
    }
    for (int i = 0; i < Math.min(MAX_GROUPS, groups.size()); i++) {
      Group group = groups.get(i);
      items.add(
          new SheetItem.Line(
              id + "/" + i,
              group.line(),
              names(group.clients(), MAX_IN_TOOLTIP),
              "copy-" + UiText.of(group.match())));
    }
    if (groups.size() > MAX_GROUPS) {
      int rest = groups.stream().skip(MAX_GROUPS).mapToInt(group -> group.clients().size()).sum();
      items.add(
          new SheetItem.Line(
              id + "/rest",
              "… and " + UiText.count(rest, "more client") + "; select one to see it",
              "",
              "copy-absent"));
    }
    return items;
  }

  /** A line that counts what is not shown, if anything. */
  static List<SheetItem> overflow(String id, int total, String plural) {
    return total <= MAX_SHOWN
        ? List.of()
        : List.of(
            SheetItem.Line.note(
                id,
                "The first "
                    + MAX_SHOWN
                    + " of "
                    + Names.figure(total)
                    + " "
                    + plural
                    + " are shown."));
  }

  private static String names(List<String> clients, int most) {
    return clients.size() <= most
        ? String.join(", ", clients)
        : String.join(", ", clients.subList(0, most - 1))
            + " and "
            + (clients.size() - most + 1)
            + " more";
  }
}
