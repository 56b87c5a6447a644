package repscope.ui.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import repscope.io.scene.SampleScenes;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.ui.Features;
import repscope.ui.controls.Controls;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.ui.shell.WindowSettings;
import repscope.ui.shell.Workbench;

/**
 * Makes the README's moving picture with the window's own export; see {@code
 * scripts/moving-picture.sh}.
 */
public final class MovingPicture {
  private static final int FIRST = 20;
  private static final int HIDE = 66;
  private static final int JOIN = 156;
  private static final int LAST = 220;

  /** The ring points at a control for this many ticks before and after it is used. */
  private static final int POINTING = 22;

  private MovingPicture() {}

  /** Takes the GIF's path, and an empty folder for the window's settings. */
  public static void main(String[] arguments) {
    Platform.startup(() -> open(Path.of(arguments[0]), new WindowSettings(Path.of(arguments[1]))));
  }

  private static void open(Path file, WindowSettings settings) {
    settings.put("width", 1280);
    settings.put("height", 720);
    Workbench workbench = Workbench.build(new Stage(), settings, Features.all());
    workbench.show();
    workbench
        .documents()
        .load(
            requireNonNull(SampleScenes.find("ambush")).load(),
            null,
            () -> {
              Session session = workbench.session();
              GameplayTag invisible = GameplayTag.of("State.Invisible");
              session.submit(new Command.RemoveTag("Scout", invisible));
              session.step(HIDE - 1);
              session.submit(new Command.AddTag("Scout", invisible));
              session.step(JOIN - HIDE);
              session.submit(new Command.SetTeam("Blue1", "Red"));
              session.step(LAST - JOIN + 1);
              session.whenSettled(() -> film(workbench, file));
            });
  }

  private static void film(Workbench workbench, Path file) {
    workbench.selection().select("Scout", null);
    // The hint tells another story, and the countdown of the replay would only distract.
    Controls.show(workbench.regions().find("hint").orElseThrow().node(), false);
    Parent replay = workbench.stage().getScene().lookup("#replay-status").getParent();
    ((Pane) replay.getParent()).getChildren().remove(replay);
    workbench
        .session()
        .tickProperty()
        .addListener(
            (p, was, now) ->
                workbench
                    .regions()
                    .pointAt(
                        Math.abs(now.intValue() - HIDE) <= POINTING
                            ? "tags"
                            : Math.abs(now.intValue() - JOIN) <= POINTING ? "team" : null));
    new GifExport(workbench)
        .save(
            new GifClip("window", new TickRange(FIRST, LAST), 1),
            file,
            () -> {
              System.out.println(workbench.notices().text());
              workbench.stage().close();
            });
  }
}
