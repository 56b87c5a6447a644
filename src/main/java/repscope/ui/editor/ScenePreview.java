package repscope.ui.editor;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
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
import repscope.ui.session.Selection.Picked;
import repscope.ui.shell.Workbench;

/**
 * The running scene beside the form: its graph, and its map with lines for the actor or client
 * being edited.
 */
final class ScenePreview {
  private ScenePreview() {}

  static List<Node> panels(
      Workbench workbench, EditorModel model, DiagramPanel diagram, Consumer<String> remover) {
    diagram.setOnPick(box -> open(model, box.kind(), box.title()));
    Selection selection = workbench.selection();
    MapView map = new MapView(workbench.palette(), selection, null);
    map.setId("editor-map");
    new OutlineTool(model, map, remover);
    workbench.query(
        map, frame -> MapCapture.server(frame, selection.actor(), selection.client()), map::show);
    workbench
        .session()
        .onLoad(
            scene -> {
              map.setFraming(AutoFraming.of(scene, map));
              // The map stays still while it is drawn on.
              if (!model.section().isDrawn() || !model.isSourceOf(scene)) {
                map.show(MapSnapshot.EMPTY);
                map.fit();
              }
            });
    Label legend = Controls.label("", "note");
    Runnable explain =
        () ->
            legend.setText(
                model.section().isDrawn()
                    ? "drag: draw or move · Shift: always draw · right button: pan"
                    : legend(selection.get()));
    selection.pickedProperty().subscribe(now -> explain.run());
    model.onChange(explain);
    BooleanProperty drawing = new SimpleBooleanProperty();
    drawing.subscribe(map::fit);
    model.onChange(() -> drawing.set(model.section().isDrawn()));
    ObjectProperty<Picked> edited = new SimpleObjectProperty<>(new Picked(null, null));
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
    model.onChange(() -> edited.set(edited(model)));
    return List.of(diagram.root(), Controls.titled("Server map", map, legend));
  }

  private static void open(EditorModel model, ActorFlow.Kind kind, String title) {
    EditorSection other =
        kind == ActorFlow.Kind.CLASS ? EditorSection.CLASSES : EditorSection.CLIENTS;
    model.open(kind == ActorFlow.Kind.NODE ? EditorSection.NODES : other);
    model.items().stream()
        .filter(item -> item.title().equals(title) && !item.pointer().equals("/graph"))
        .findFirst()
        .ifPresent(item -> model.show(item.pointer()));
  }

  private static String legend(Picked picked) {
    String client = picked.client() == null ? "" : "lines: what " + picked.client() + " has";
    return picked.actor() == null ? client : "lines: who has " + picked.actor();
  }

  private static Picked edited(EditorModel model) {
    String item = model.item();
    String name = item == null ? null : model.draft().json().at(item).path("name").textValue();
    return new Picked(
        model.section() == EditorSection.ACTORS ? name : null,
        model.section() == EditorSection.CLIENTS ? name : null);
  }
}
