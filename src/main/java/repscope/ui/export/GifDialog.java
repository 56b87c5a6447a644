package repscope.ui.export;

import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import repscope.ui.controls.DialogForm;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;

/** Asks what a GIF should show, and where it goes. */
final class GifDialog {
  private static final int MAX_FRAMES = 3000;
  private static final int DEFAULT_SECONDS = 5;
  private static final List<String> SPEEDS = List.of("0.1×", "0.25×", "0.5×", "1×", "2×", "4×");

  private GifDialog() {}

  /** Starts from the timeline's loop, or else the last few seconds. */
  static void show(Workbench workbench, String region) {
    Session session = workbench.session();
    session.runningProperty().set(false);
    TimelinePosition now = session.position();
    int tickRate = now.source().scene().tickRate();
    TickRange range =
        Objects.requireNonNullElse(
            session.loopProperty().get(),
            TickRange.between(now.tick() - DEFAULT_SECONDS * tickRate, now.tick()));
    List<Regions.Part> parts = workbench.regions().all();
    DialogForm form = new DialogForm();
    ComboBox<String> part =
        form.choice(
            "Of",
            parts.stream().map(Regions.Part::title).toList(),
            workbench.regions().find(region).orElseThrow().title());
    TextField from = form.text("From tick", String.valueOf(range.from()));
    TextField to = form.text("To tick", String.valueOf(range.to()));
    ComboBox<String> speed = form.choice("Speed", SPEEDS, "1×");
    workbench
        .dialogs()
        .form(
            "Save an animated GIF",
            "Save…",
            form.root(),
            () -> {
              int first = tick(from);
              int last = tick(to);
              int end = session.position().archive().take().end();
              if (end == 0) {
                return "No tick has run yet. Run the scene first.";
              }
              if (first < 0 || last <= first || last > end) {
                return "Give two ticks from 0 to " + end + ", the earlier one first.";
              }
              GifClip clip =
                  new GifClip(
                      parts.get(part.getItems().indexOf(part.getValue())).id(),
                      new TickRange(first, last),
                      Double.parseDouble(speed.getValue().replace("×", "")));
              if (clip.frames(tickRate).size() > MAX_FRAMES) {
                return "That is over "
                    + UiText.count(MAX_FRAMES, "frame")
                    + ". Choose fewer ticks or a higher speed.";
              }
              Platform.runLater(
                  () ->
                      workbench
                          .openers()
                          .chooseTarget("Save an animated GIF", clip.region() + ".gif")
                          .ifPresent(file -> new GifExport(workbench).save(clip, file, () -> {})));
              return null;
            });
  }

  private static int tick(TextField field) {
    String digits = field.getText().strip().replaceAll("[, ](?=\\d{3})", "");
    return digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : -1;
  }
}
