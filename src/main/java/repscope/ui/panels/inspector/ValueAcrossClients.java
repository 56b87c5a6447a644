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
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * A property's value on the server and on the clients. With many clients, those with the same value
 * share a line.
 */
record ValueAcrossClients(Property property, List<Group> groups) {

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

  record Held(Match match, String text) {}

  /** The clients that have the same value. */
  record Group(Held held, List<String> clients) {
    /**
     * A list of names comes last, so that a narrow inspector truncates the names and not the value.
     */
    String line() {
      String who = names(clients, MAX_NAMED);
      String text = clients.size() == 1 ? who + ": " + held.text : held.text + ": " + who;
      return held.match.sign + " " + text;
    }
  }

  /**
   * Compares a property of the actor, or of one of its subobjects. The selected client comes first.
   */
  static ValueAcrossClients of(
      Frame frame,
      Actor actor,
      @Nullable Subobject part,
      Property property,
      @Nullable String selected) {
    List<ConnectionView> connections = new ArrayList<>(frame.connections());
    boolean apart = connections.size() <= MAX_APART;
    if (!apart) {
      connections.sort(
          Comparator.comparing(connection -> !Names.same(connection.name(), selected)));
    }
    Map<Object, Group> groups = new LinkedHashMap<>();
    for (ConnectionView connection : connections) {
      Held held = held(frame, connection, actor, part, property);
      Object key = apart ? connection.name() : held;
      groups
          .computeIfAbsent(key, unused -> new Group(held, new ArrayList<>()))
          .clients()
          .add(connection.name());
    }
    return new ValueAcrossClients(property, List.copyOf(groups.values()));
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
    boolean outside = part != null && !part.isSharedWith(connection.player().netGroups());
    if (part != null && copy == null) {
      return new Held(Match.ABSENT, outside ? "not in its net groups" : "lacks the subobject");
    }
    Value value = copy == null ? replica.value(property.name()) : copy.value(property.name());
    if (value == null) {
      boolean allowed =
          property.condition().allows(actor.connection() == connection.player().index());
      return new Held(Match.ABSENT, allowed ? "not received" : "withheld");
    }
    Presence presence = frame.presence(connection, actor);
    String note = presence != Presence.HAS ? UiText.of(presence) : outside ? "left the group" : "";
    String text = SheetValueText.show(value) + (note.isEmpty() ? "" : " (" + note + ")");
    return new Held(value.equals(property.value()) ? Match.SAME : Match.DIFFERS, text);
  }

  /** Adds the field for the server's value, and a line for each group of clients. */
  void fill(Sheet sheet, String actor, @Nullable String subobject) {
    String name = property.name();
    String id = "property/" + (subobject == null ? "" : subobject + "/") + name;
    sheet.typed(
        new Caption(id, name, name + " on the server"),
        SheetValueText.show(property.value()),
        text -> new Command.SetProperty(actor, subobject, name, SheetValueText.value(text)));
    if (property.condition() != ReplicationCondition.NONE) {
      String condition = EnumCodes.of(property.condition());
      sheet.line(id + "/condition", condition, "Its replication condition", "copy-absent");
    }
    if (!property.base().equals(property.value())) {
      String base = SheetValueText.show(property.base()) + " without running abilities";
      sheet.line(id + "/base", base, "Typing a value sets this one", "copy-absent");
    }
    for (int i = 0; i < Math.min(MAX_GROUPS, groups.size()); i++) {
      Group group = groups.get(i);
      String style = "copy-" + UiText.of(group.held().match());
      sheet.line(id + "/" + i, group.line(), names(group.clients(), MAX_IN_TOOLTIP), style);
    }
    if (groups.size() > MAX_GROUPS) {
      int rest = groups.stream().skip(MAX_GROUPS).mapToInt(group -> group.clients().size()).sum();
      String more = "… and " + UiText.count(rest, "more client") + "; select one to see it";
      sheet.line(id + "/rest", more, "", "copy-absent");
    }
  }

  private static String names(List<String> clients, int most) {
    int named = clients.size() <= most ? clients.size() : most - 1;
    int rest = clients.size() - named;
    return String.join(", ", clients.subList(0, named))
        + (rest == 0 ? "" : " and " + rest + " more");
  }
}
