package repscope.ui.shell;

import repscope.model.scene.SceneView;
import repscope.util.EnumCodes;

/** Shows the layout and the panel that a scene names, when the user opens it. */
public final class SceneViewFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench
        .documents()
        .onOpened(
            scene -> {
              SceneView.Layout layout = scene.view().layout();
              SceneView.Panel panel = scene.view().panel();
              workbench
                  .layout()
                  .arrangement()
                  .visit(
                      layout == null ? null : Layout.valueOf(layout.name()),
                      panel == null ? null : idOf(panel));
            });
  }

  static String idOf(SceneView.Panel panel) {
    return panel == SceneView.Panel.SUBOBJECTS ? "subobject-table" : EnumCodes.of(panel);
  }
}
