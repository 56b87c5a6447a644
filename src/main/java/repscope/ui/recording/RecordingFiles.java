package repscope.ui.recording;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameSource;
import repscope.io.file.BadInputException;
import repscope.io.recording.OpenedRecording;
import repscope.io.recording.RecordingReader;
import repscope.io.recording.RecordingWriter;
import repscope.io.recording.RegressionScene;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplayDivergence;
import repscope.sim.replay.ReplaySource;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.Menus;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Opening and saving recordings, and saving a test. */
public final class RecordingFiles implements SceneDocuments.Recorder {
  /**
   * A recording with its scene as a document, which is how the rest of the window knows a scene.
   */
  record Loaded(OpenedRecording opened, SceneDocument document) {
    static Loaded read(Path file) throws BadInputException {
      OpenedRecording opened = RecordingReader.read(file);
      Scene scene = opened.archive().scene();
      return new Loaded(opened, SceneReader.read(stem(scene) + ".json", SceneWriter.json(scene)));
    }
  }

  private final Workbench workbench;
  private final Session session;

  /** The file that the run was opened from or saved to, unless it was damaged. */
  private @Nullable Path file;

  private boolean opened;
  private @Nullable ReplayDivergence told;
  private final LatestTask checking;
  private String damage = "";

  public RecordingFiles(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    checking = workbench.tasks().latest();

    workbench
        .openers()
        .add(
            new FileOpener(
                "Recordings",
                List.of(RecordingWriter.EXTENSION),
                head -> RecordingReader.recognises(head.getBytes(StandardCharsets.UTF_8)),
                this::open));
    workbench
        .menus()
        .add(Menus.Name.FILE, 220, "Save recording…", "Shortcut+Alt+S", () -> saveAs(() -> {}));
    workbench
        .menus()
        .add(
            Menus.Name.FILE,
            230,
            "Save as test…",
            null,
            () -> {
              session.runningProperty().set(false);
              workbench
                  .openers()
                  .chooseTarget(
                      "Save as test", stem(session.position().archive().scene()) + "-test.json")
                  .ifPresent(this::saveTest);
            });
    workbench.documents().setRecorder(this);
    session.onLoad(
        scene -> {
          file = null;
          opened = false;
          told = null;
          damage = "";
          checking.cancel();
        });
    session
        .positionProperty()
        .addListener((p, was, now) -> tell(now.archive().take().checksums().divergence()));
  }

  @Override
  public boolean isRecording() {
    return opened || file != null || session.position().archive().takes().size() > 1;
  }

  @Override
  public @Nullable Path file() {
    return file;
  }

  @Override
  public void save(Runnable then) {
    if (file == null) {
      saveAs(then);
    } else {
      saveTo(file, then);
    }
  }

  private void open(Path from) {
    workbench
        .tasks()
        .run(
            "Opening " + from.getFileName(),
            task -> Loaded.read(from),
            loaded ->
                workbench
                    .documents()
                    .confirmDiscard(
                        () ->
                            show(
                                loaded,
                                false,
                                () -> file = loaded.opened.damage() == null ? from : null)));
  }

  /**
   * Shows the recording, paused. One that was saved at its end starts over, unless it is being
   * recovered.
   */
  void show(Loaded loaded, boolean recovered, Runnable then) {
    RecordingData archive = loaded.opened.archive();
    session.runningProperty().set(false);
    workbench
        .documents()
        .load(
            loaded.document,
            null,
            () -> {
              workbench.notices().dismiss();
              opened = true;
              session.restore(
                  archive,
                  recovered || archive.tick() < archive.take().end() ? archive.tick() : 0,
                  recovered);
              workbench.layout().reveal("timeline");
              BadInputException.Fault fault = loaded.opened.damage();
              if (fault != null) {
                damage = fault.toString();
                workbench.notices().error("Only part of this recording could be opened.", damage);
              }
              session.ask(run -> run.recording().source(), this::prepare);
              then.run();
            });
  }

  /** Replays the take once in the background, which checks it and makes seeking quick. */
  private void prepare(ReplaySource source) {
    checking.run(
        "Checking the recording",
        task ->
            Optional.ofNullable(
                source.prepare(tick -> task.progress(tick / (double) source.end()))),
        found -> tell(found.orElse(null)));
  }

  private void tell(@Nullable ReplayDivergence divergence) {
    if (divergence != null && !divergence.equals(told)) {
      told = divergence;
      workbench
          .notices()
          .error(
              "This recording replays differently from tick "
                  + Names.figure(divergence.tick())
                  + ".",
              ("It is shown as it replays now: " + divergence.message() + ".\n" + damage).strip());
    }
  }

  void saveAs(Runnable then) {
    String name =
        file != null
            ? file.getFileName().toString()
            : stem(session.position().archive().scene()) + "." + RecordingWriter.EXTENSION;
    workbench
        .openers()
        .chooseTarget("Save recording", name)
        .ifPresent(target -> saveTo(target, then));
  }

  void saveTo(Path target, Runnable then) {
    int revision = session.revisionProperty().get();
    List<Command> waiting = List.copyOf(session.waiting());
    FrameSource source = session.position().source();
    session.ask(
        ActiveRun::archive,
        archive ->
            workbench
                .tasks()
                .run(
                    "Saving " + target.getFileName(),
                    task -> {
                      RecordingWriter.save(target, archive);
                      return target;
                    },
                    saved -> {
                      if (session.position().source().isOfSameRun(source)) {
                        file = saved;
                        if (revision == session.revisionProperty().get()
                            && waiting.equals(session.waiting())) {
                          workbench.documents().markSaved();
                        }
                      }
                      workbench.openers().remember(saved);
                      workbench.notices().info("Saved " + saved);
                      then.run();
                    }));
  }

  void saveTest(Path target) {
    TimelinePosition position = session.position();
    String selected = workbench.selection().actor();
    workbench
        .tasks()
        .run(
            "Saving " + target.getFileName(),
            task -> {
              SceneWriter.save(
                  target,
                  RegressionScene.of(
                      target.toString(),
                      position.source(),
                      position.tick(),
                      selected,
                      tick -> task.progress(tick / (1.0 + position.tick()))));
              return target;
            },
            saved ->
                workbench
                    .notices()
                    .info(
                        "Saved "
                            + saved
                            + ". It expects what every client has at tick "
                            + Names.figure(Math.max(1, position.tick()))
                            + ", and passes."));
  }

  /** The scene's name as a file name. */
  private static String stem(Scene scene) {
    String stem =
        Names.key(scene.name()).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
    return stem.isEmpty() ? "run" : stem;
  }
}
