package repscope.ui.panels.inspector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.decision.Presence;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.ui.controls.UiText;
import repscope.ui.map.PresenceMark;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.ui.session.Selection;
import repscope.util.Names;

/**
 * A destroyed actor, and the clients that still have a copy.
 *
 * @param distance the graph's destruction distance for it; 0 means no limit
 */
record DestroyedSection(String subject, Vec at, double distance, List<Copy> copies)
    implements InspectorSection {
  /** One client's copy. */
  record Copy(String client, Presence presence) {}

  /** The selected actor, if it is destroyed. */
  static @Nullable Actor find(Frame frame, Selection.Picked picked) {
    Actor actor = picked.actor() == null ? null : frame.world().find(picked.actor());
    return actor == null || actor.alive() ? null : actor;
  }

  static DestroyedSection read(Frame frame, Actor actor) {
    List<Copy> copies =
        frame.connections().stream()
            .map(connection -> new Copy(connection.name(), frame.presence(connection, actor)))
            .filter(copy -> copy.presence() != Presence.LACKS)
            .toList();
    return new DestroyedSection(
        actor.name(), actor.at(), frame.replication().destructionDistance(actor), copies);
  }

  @Override
  public void fill(Sheet sheet) {
    if (copies.isEmpty()) {
      sheet.note("destroyed-none", "No client has a copy.");
    }
    copies.stream()
        .limit(Sheet.MAX_SHOWN)
        .forEach(
            copy ->
                sheet.line(
                    "destroyed/" + copy.client(),
                    "On " + copy.client() + ": " + UiText.of(copy.presence()),
                    PresenceMark.meaning(copy.presence()),
                    "copy-differs"));
    sheet.overflow("more-copies", copies.size(), "copies");
    if (copies.stream().anyMatch(copy -> copy.presence() == Presence.GHOST)) {
      sheet.note(
          "destroyed-range",
          "A client is told when one of its viewers is within "
              + Names.figure(distance)
              + " of ("
              + SheetValueText.show(new Vec(at.x(), at.y(), 0))
              + ").");
    }
  }
}
