package repscope.ui.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/**
 * Makes a GIF by showing each tick of a clip in the window, and taking its picture. Use it on the
 * window's thread.
 */
public final class GifExport {
  private static final int MAX_STEP = 30;

  private final Workbench workbench;
  private final Session session;
  private final Screenshots pictures;

  public GifExport(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    pictures = new Screenshots(workbench);
  }

  /**
   * Writes the file atomically, as a task with progress and cancel, and then runs the action. The
   * run is left paused at the tick that it showed.
   */
  public void save(GifClip clip, Path file, Runnable saved) {
    session.runningProperty().set(false);
    pictures.whenShown(clip.region(), part -> start(clip, part, file, saved));
  }

  private void start(GifClip clip, Regions.Part part, Path file, Runnable saved) {
    TimelinePosition start = session.position();
    List<GifClip.Still> frames = clip.frames(start.source().scene().tickRate());
    BackgroundTask.Work<Integer> work =
        task -> {
          byte[] bytes = encode(part, start, frames, task);
          task.progress(1);
          Screenshots.write(file, bytes);
          return bytes.length;
        };
    Consumer<Integer> done =
        size -> {
          String count = UiText.count(frames.size(), "frame");
          String kilobytes = Names.figure(Math.ceil(size / 1000.0));
          workbench.notices().info("Saved %s: %s, %s kB.".formatted(file, count, kilobytes));
          saved.run();
        };
    BackgroundTask making = workbench.tasks().run("Making " + file.getFileName(), work, done);
    making.whenStopped(
        () -> {
          if (isCurrentRun(start)) {
            session.seek(start.tick());
          }
        });
  }

  private byte[] encode(
      Regions.Part part, TimelinePosition start, List<GifClip.Still> frames, BackgroundTask task)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    BufferedImage first = capture(part, start, frames.get(0).tick(), task);
    try (GifWriter gif = new GifWriter(bytes, first.getWidth(), first.getHeight())) {
      for (int i = 0; i < frames.size(); i++) {
        task.progress((double) i / frames.size());
        GifClip.Still still = frames.get(i);
        gif.add(i == 0 ? first : capture(part, start, still.tick(), task), still.hundredths());
      }
    }
    return bytes.toByteArray();
  }

  /** Waits for the window to show the tick. */
  private BufferedImage capture(
      Regions.Part part, TimelinePosition start, int tick, BackgroundTask task) throws IOException {
    CompletableFuture<Optional<BufferedImage>> shot = new CompletableFuture<>();
    Platform.runLater(
        () -> {
          if (!isCurrentRun(start)) {
            shot.complete(Optional.empty());
            return;
          }
          int ahead = tick - session.position().tick();
          // Stepping updates the meters and charts, which a seek resets. But stepping would also
          // run waiting commands.
          if (ahead > 0 && ahead <= MAX_STEP && session.waiting().isEmpty()) {
            session.step(ahead);
          } else {
            session.seek(tick);
          }
          pictures.whenDrawn(() -> shot.complete(pictureAt(part.node(), start, tick)));
        });
    String flaw = "the window stopped showing the run; do not use it until the export is done";
    return task.await(shot).orElseThrow(() -> new IOException(flaw));
  }

  private boolean isCurrentRun(TimelinePosition start) {
    return session.position().source().isOfSameRun(start.source());
  }

  /** The node's picture, unless the window has stopped showing it at this tick of the run. */
  private Optional<BufferedImage> pictureAt(Node node, TimelinePosition start, int tick) {
    if (!isCurrentRun(start) || session.position().tick() != tick || !Controls.isShowing(node)) {
      return Optional.empty();
    }
    // The export's own progress bar does not belong in a picture of the whole window.
    Set<Node> buttons = node.lookupAll("#cancel-task");
    buttons.forEach(button -> button.getParent().setOpacity(0));
    BufferedImage image = pictures.take(node);
    buttons.forEach(button -> button.getParent().setOpacity(1));
    return Optional.of(image);
  }
}
