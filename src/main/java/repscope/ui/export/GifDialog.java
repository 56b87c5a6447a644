package repscope.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.DialogForm;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;
import repscope.util.FullWidth;

/** Asks what a GIF should show, and where it goes. */
final class GifDialog {
  private static final String TITLE = "Save an animated GIF";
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
    TickRange recent =
        TickRange.between(
            Math.max(now.source().start(), now.tick() - DEFAULT_SECONDS * tickRate), now.tick());
    TickRange range = Objects.requireNonNullElse(session.loopProperty().get(), recent);
    List<Regions.Part> parts = workbench.regions().all();
    DialogForm form = new DialogForm();
    List<String> titles = parts.stream().map(Regions.Part::title).toList();
    ComboBox<String> part = form.choice("Of", titles, workbench.regions().get(region).title());
    TextField from = form.text("From tick", String.valueOf(range.from()));
    TextField to = form.text("To tick", String.valueOf(range.to()));
    ComboBox<String> speed = form.choice("Speed", SPEEDS, "1×");
    Supplier<@Nullable String> submit =
        () -> {
          int first = tick(from);
          int last = tick(to);
          int end = session.position().source().end();
          int start = session.position().source().start();
          if (end == 0) {
            return "No tick has run yet. Run the scene first.";
          }
          if (first < start || last <= first || last > end) {
            return "Give two ticks from " + start + " to " + end + ", the earlier one first.";
          }
          String id = parts.get(titles.indexOf(part.getValue())).id();
          double factor = Double.parseDouble(speed.getValue().replace("×", ""));
          GifClip clip = new GifClip(id, new TickRange(first, last), factor);
          if (clip.frames(tickRate).size() > MAX_FRAMES) {
            String limit = UiText.count(MAX_FRAMES, "frame");
            return "That is over " + limit + ". Choose fewer ticks or a higher speed.";
          }
          Platform.runLater(() -> saveAs(workbench, clip));
          return null;
        };
    workbench.dialogs().form(TITLE, "Save…", form.root(), submit);
  }

  private static void saveAs(Workbench workbench, GifClip clip) {
    Optional<Path> target = workbench.openers().chooseTarget(TITLE, clip.region() + ".gif");
    target.ifPresent(file -> new GifExport(workbench).save(clip, file, () -> {}));
  }

  private static int tick(TextField field) {
    String digits = FullWidth.narrow(field.getText()).strip().replaceAll("[, ](?=\\d{3})", "");
    return digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : -1;
  }
}
