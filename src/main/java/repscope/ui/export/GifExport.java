package repscope.ui.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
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
    pictures.whenShown(
        clip.region(),
        part -> {
          TimelinePosition start = session.position();
          List<GifClip.Still> frames = clip.frames(start.source().scene().tickRate());
          BackgroundTask making =
              workbench
                  .tasks()
                  .run(
                      "Making " + file.getFileName(),
                      task -> {
                        byte[] bytes = encode(part, start, frames, task);
                        task.progress(1);
                        Screenshots.write(file, bytes);
                        return bytes.length;
                      },
                      size -> {
                        workbench
                            .notices()
                            .info(
                                "Saved "
                                    + file
                                    + ": "
                                    + UiText.count(frames.size(), "frame")
                                    + ", "
                                    + Names.figure(Math.ceil(size / 1000.0))
                                    + " kB.");
                        saved.run();
                      });
          making.whenStopped(
              () -> {
                if (isCurrentRun(start)) {
                  session.seek(start.tick());
                }
              });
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
        gif.add(
            i == 0 ? first : capture(part, start, frames.get(i).tick(), task),
            frames.get(i).hundredths());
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
          pictures.whenDrawn(
              () ->
                  shot.complete(
                      isCurrentRun(start)
                              && session.position().tick() == tick
                              && Controls.isShowing(part.node())
                          ? Optional.of(withoutProgress(part.node()))
                          : Optional.empty()));
        });
    return task.await(shot)
        .orElseThrow(
            () ->
                new IOException(
                    "the window stopped showing the run; leave it alone until the export is done"));
  }

  private boolean isCurrentRun(TimelinePosition start) {
    return session.position().source().isOfSameRun(start.source());
  }

  /** The export's own progress bar does not belong in a picture of the whole window. */
  private BufferedImage withoutProgress(Node node) {
    Set<Node> buttons = node.lookupAll("#cancel-task");
    buttons.forEach(button -> button.getParent().setOpacity(0));
    BufferedImage image = pictures.take(node);
    buttons.forEach(button -> button.getParent().setOpacity(1));
    return image;
  }
}
