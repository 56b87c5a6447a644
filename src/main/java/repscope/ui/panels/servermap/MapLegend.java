package repscope.ui.panels.servermap;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Label;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.map.MapDetails;
import repscope.ui.map.MapSnapshot;
import repscope.ui.session.Selection;
import repscope.util.Names;

/**
 * Explains the marks on the server map. It shows as much as fits, and the tooltip has the full
 * text.
 */
final class MapLegend {
  private static final String GAP = "  ·  ";

  private final Label label;
  private final Palette palette;
  private List<String> parts = List.of();

  MapLegend(Label label, Palette palette) {
    this.label = Controls.named(label, "");
    this.palette = palette;
    label.widthProperty().addListener((p, was, now) -> Platform.runLater(this::fit));
  }

  void show(MapSnapshot snapshot, Selection.Picked picked, boolean movable) {
    parts = describe(snapshot, picked, movable);
    Controls.named(label, String.join(GAP, parts));
    fit();
  }

  private void fit() {
    int count = parts.size();
    while (count > 0
        && palette.width(String.join(GAP, parts.subList(0, count))) > label.getWidth()) {
      count--;
    }
    label.setText(String.join(GAP, parts.subList(0, count)));
  }

  private static List<String> describe(
      MapSnapshot snapshot, Selection.Picked picked, boolean movable) {
    List<String> parts = new ArrayList<>();
    MapSnapshot.CullRange reach = snapshot.reach();
    boolean coloured = snapshot.held().size() > 0;
    if (coloured) {
      String count = Names.figure(snapshot.held().size());
      parts.add("colour: the " + count + " that " + picked.client() + " has");
    }
    MapSnapshot.DestructionRange ghost = snapshot.ghost();
    MapDetails.Work work = snapshot.details().work();
    if (work != null) {
      parts.add("lines: " + (work.checked() ? "checked" : "gathered") + " for " + work.client());
      if (work.stride() > 1) {
        parts.add("a crowd shows 1 line in " + work.stride());
      }
    } else if (ghost != null) {
      parts.add("circle: destruction distance " + Names.figure(ghost.distance()));
      parts.add("lines: who still has " + picked.actor());
    } else if (reach != null) {
      parts.add("lines: who has " + picked.actor());
      if (reach.cullDistance() > 0) {
        parts.add("circle: cull distance " + Names.figure(reach.cullDistance()));
      }
      if (reach.cells() != null) {
        parts.add("shade: its cells");
      }
    } else if (picked.client() != null && !coloured) {
      parts.add("lines: what " + picked.client() + " has");
    }

    if (snapshot.fogFor() != null) {
      parts.add(0, "grey: out of " + snapshot.fogFor() + "'s sight");
    }
    if (parts.isEmpty()) {
      parts.add("Click an actor to see who has it");
      if (movable) {
        parts.add("drag to move it");
      }
    }
    if (snapshot.mapOnly() > 0) {
      parts.add("not marked: " + Names.figure(snapshot.mapOnly()) + " from its map");
    }
    if (!snapshot.beliefs().isEmpty()) {
      parts.add(1, "crosshair: believed place");
    }
    if (snapshot.eyes().stream().anyMatch(eye -> eye.yaw() != null)) {
      parts.add("cone: where a viewer looks");
    }
    return parts;
  }
}
