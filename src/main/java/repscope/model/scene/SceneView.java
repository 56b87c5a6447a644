package repscope.model.scene;

import static repscope.model.format.Field.optional;

import org.jspecify.annotations.Nullable;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;

/** Where the window shows a scene's point. It has no effect on a run. */
public record SceneView(@Nullable Layout layout, @Nullable Panel panel) {
  public static final SceneView NONE = new SceneView(null, null);

  /** The layouts that a scene can name. Only the user chooses to present. */
  public enum Layout {
    WATCH,
    DEBUG,
    TUNE
  }

  /** The panels that a layout can hold. */
  public enum Panel {
    GRAPH,
    MAP,
    CLIENTS,
    INSPECTOR,
    WHY,
    MATRIX,
    GATHERED,
    SUBOBJECTS,
    ABILITIES,
    TIMELINE,
    STAGES,
    PACKETS,
    PROBLEMS,
    LEAKS,
    BREAKPOINTS,
    CONSOLE,
    CHANGES,
    COST,
    DIAGRAM,
    COMPARE,
    BUDGET,
    CONVERT
  }

  public static final Shape SHAPE =
      Shape.of(
          SceneView.class,
          "view",
          "a view",
          optional(
                  "layout",
                  FieldType.word("layout", Layout.values()),
                  "The layout that the window opens the scene in.")
              .defaultMeans("the user's"),
          optional(
                  "panel",
                  FieldType.word("panel", Panel.values()),
                  "The panel that shows the scene's point. The window brings it to the front.")
              .defaultMeans("none"));
}
