package repscope.ui.editor;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import repscope.ui.controls.Controls;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;
import repscope.ui.map.AutoFraming;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapView;
import repscope.ui.panels.diagram.ActorFlow;
import repscope.ui.panels.diagram.DiagramPanel;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;

/**
 * The running scene beside the form: its graph, and its map with lines for the actor or client
 * being edited.
 */
final class ScenePreview {
  private final List<Node> panels;

  ScenePreview(Workbench workbench, EditorModel model, DiagramPanel diagram) {
    diagram.setOnPick(
        box -> {
          model.open(
              box.kind() == ActorFlow.Kind.NODE
                  ? EditorSection.NODES
                  : box.kind() == ActorFlow.Kind.CLASS
                      ? EditorSection.CLASSES
                      : EditorSection.CLIENTS);
          model.items().stream()
              .filter(item -> item.title().equals(box.title()) && !item.pointer().equals("/graph"))
              .findFirst()
              .ifPresent(item -> model.show(item.pointer()));
        });
    Selection selection = workbench.selection();
    MapView map = new MapView(workbench.palette(), selection, null);
    map.setId("editor-map");
    workbench.query(
        map,
        simulation -> MapCapture.server(simulation, selection.actor(), selection.client()),
        map::show);
    workbench
        .session()
        .onLoad(
            scene -> {
              map.setFraming(AutoFraming.of(scene, map));
              map.show(MapSnapshot.EMPTY);
              map.fit();
            });
    Label legend = Controls.label("", "note");
    selection
        .pickedProperty()
        .subscribe(
            now ->
                legend.setText(
                    now.actor() != null
                        ? "lines: who has " + now.actor()
                        : now.client() != null ? "lines: what " + now.client() + " has" : ""));
    ObjectProperty<Selection.Picked> edited =
        new SimpleObjectProperty<>(new Selection.Picked(null, null));
    Runnable select =
        () -> {
          if (map.getScene() != null
              && (edited.get().actor() != null || edited.get().client() != null)) {
            selection.select(edited.get().actor(), edited.get().client());
          }
        };
    edited.addListener((p, was, now) -> select.run());
    // Each edit reloads the scene, which resets the selection.
    workbench
        .documents()
        .currentProperty()
        .addListener(
            (p, was, now) -> {
              if (model.isSourceOf(now.document().scene())) {
                select.run();
              }
            });
    model.onChange(
        () -> {
          String name =
              model.item() == null
                  ? null
                  : model.draft().json().at(model.item()).path("name").textValue();
          edited.set(
              new Selection.Picked(
                  model.section() == EditorSection.ACTORS ? name : null,
                  model.section() == EditorSection.CLIENTS ? name : null));
        });
    panels = List.of(diagram.root(), Controls.titled("Server map", map, legend));
  }

  List<Node> panels() {
    return panels;
  }
}
