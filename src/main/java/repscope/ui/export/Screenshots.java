package repscope.ui.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.transform.Transform;
import javafx.stage.Window;
import repscope.io.file.AtomicFile;
import repscope.io.file.TextFile;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.shell.Notices;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;

/** Takes pictures of the window's regions. Use it on the window's thread. */
public final class Screenshots {
  private final Workbench workbench;
  private final Notices notices;

  public Screenshots(Workbench workbench) {
    this.workbench = workbench;
    notices = workbench.notices();
  }

  public void copy(String region) {
    whenShown(
        region,
        part -> {
          Clipboard.getSystemClipboard()
              .setContent(Map.of(DataFormat.IMAGE, snapshot(part.node())));
          notices.info("Copied a picture of: " + part.title());
        });
  }

  /** Asks for a file, and saves the region to it. */
  void saveAs(String region) {
    Supplier<Optional<Path>> target =
        () -> workbench.openers().chooseTarget("Save a picture", region + ".png");
    whenShown(region, part -> target.get().ifPresent(file -> save(region, file)));
  }

  /** Writes the region as a PNG file, atomically. */
  public void save(String region, Path file) {
    Consumer<Path> done = saved -> notices.info("Saved " + saved);
    whenShown(
        region,
        part -> {
          BufferedImage image = take(part.node());
          workbench.tasks().save(file, task -> write(file, Regions.png(image)), done);
        });
  }

  /** Brings the region to the front, and runs the action once it shows the current tick. */
  void whenShown(String region, Consumer<Regions.Part> action) {
    Regions.Part part = workbench.regions().get(region);
    part.reveal().run();
    notices.dismiss();
    javafx.scene.Scene window = part.node().getScene();
    if (window != null && window.getFocusOwner() instanceof CanvasPane) {
      // Its focus ring would be in the picture.
      window.getRoot().requestFocus();
    }
    whenDrawn(
        () -> {
          Bounds box = part.node().getLayoutBounds();
          if (Controls.isShowing(part.node()) && box.getHeight() >= 1 && box.getWidth() >= 1) {
            action.accept(part);
          } else {
            notices.error(part.title() + " is not shown now, so there is no picture of it.", "");
          }
        });
  }

  /**
   * Waits twice, because a panel that has just received its size or rows may query the simulation
   * again.
   */
  void whenDrawn(Runnable action) {
    afterLayout(() -> afterLayout(action));
  }

  BufferedImage take(Node node) {
    return Regions.toBufferedImage(snapshot(node));
  }

  /** A failure names the requested file, not the temporary file beside it. */
  static void write(Path file, byte[] bytes) throws IOException {
    try {
      AtomicFile.write(file, bytes);
    } catch (IOException e) {
      throw new IOException(file + ": " + TextFile.reason(e), e);
    }
  }

  private void afterLayout(Runnable action) {
    // A panel may be in a window of its own.
    for (Window window : List.copyOf(Window.getWindows())) {
      Parent root = window.getScene().getRoot();
      root.applyCss();
      root.layout();
    }
    workbench.session().whenSettled(action);
  }

  /** A picture of the node's bounds on the theme's background, at the screen's pixel scale. */
  private WritableImage snapshot(Node node) {
    double scale = Math.max(1, node.getScene().getWindow().getRenderScaleX());
    Bounds box = node.localToParent(node.getLayoutBounds());
    SnapshotParameters settings = new SnapshotParameters();
    settings.setFill(workbench.palette().get(Palette.Ink.SURFACE));
    settings.setTransform(Transform.scale(scale, scale));
    settings.setViewport(
        new javafx.geometry.Rectangle2D(
            box.getMinX() * scale,
            box.getMinY() * scale,
            box.getWidth() * scale,
            box.getHeight() * scale));
    // The buttons that arrange a panel do not belong in a picture of it alone.
    List<Node> buttons =
        node.getStyleClass().contains("area")
            ? List.copyOf(node.lookupAll(".area-header > .button"))
            : List.of();
    buttons.forEach(button -> button.setOpacity(0));
    WritableImage image = node.snapshot(settings, null);
    buttons.forEach(button -> button.setOpacity(1));
    return image;
  }
}
