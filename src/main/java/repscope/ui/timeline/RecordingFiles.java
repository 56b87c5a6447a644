package repscope.ui.timeline;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import repscope.replay.Archive;
import repscope.replay.Divergence;
import repscope.replay.Reel;
import repscope.scene.BadInput;
import repscope.scene.SceneDocument;
import repscope.scene.SceneReader;
import repscope.scene.SceneWriter;
import repscope.scene.recording.OpenedRecording;
import repscope.scene.recording.RecordingReader;
import repscope.scene.recording.RecordingWriter;
import repscope.scene.recording.TestScene;
import repscope.sim.Command;
import repscope.sim.Scene;
import repscope.ui.session.Position;
import repscope.ui.session.Run;
import repscope.ui.session.Session;
import repscope.ui.shell.Documents;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Opener;
import repscope.ui.shell.Task;
import repscope.ui.shell.Workbench;
import repscope.world.Names;

/** Opening and saving recordings, and saving a test. */
final class RecordingFiles implements Documents.Recorder {
  /**
   * A recording with its scene as a document, which is how the rest of the window knows a scene.
   */
  record Loaded(OpenedRecording opened, SceneDocument document) {
    static Loaded read(Path file) throws BadInput {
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
  private @Nullable Divergence told;
  private @Nullable Task checking;
  private String damage = "";

  RecordingFiles(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
  }

  void install() {
    workbench
        .openers()
        .add(
            new Opener(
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
          if (checking != null) {
            checking.cancel();
          }
        });
    session
        .positionProperty()
        .addListener((p, was, now) -> tell(now.take().checksums().divergence()));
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
    Archive archive = loaded.opened.archive();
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
              BadInput.Fault fault = loaded.opened.damage();
              if (fault != null) {
                damage = fault.toString();
                workbench.notices().error("Only part of this recording could be opened.", damage);
              }
              session.ask(Run::reel, this::prepare);
              then.run();
            });
  }

  /** Replays the take once in the background, which checks it and makes seeking quick. */
  private void prepare(Reel reel) {
    checking =
        workbench
            .tasks()
            .run(
                "Checking the recording",
                task ->
                    Optional.ofNullable(
                        reel.prepare(tick -> task.progress(tick / (double) reel.end()))),
                found -> tell(found.orElse(null)));
  }

  private void tell(@Nullable Divergence divergence) {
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
    Reel reel = session.position().reel();
    session.ask(
        Run::archive,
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
                      if (session.position().reel().isOfSameRun(reel)) {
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
    Position position = session.position();
    String selected = workbench.selection().actor();
    workbench
        .tasks()
        .run(
            "Saving " + target.getFileName(),
            task -> {
              SceneWriter.save(
                  target,
                  TestScene.of(
                      target.toString(),
                      position.reel(),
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

  /** The scene's name as a file's. */
  private static String stem(Scene scene) {
    String stem =
        Names.key(scene.name()).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
    return stem.isEmpty() ? "run" : stem;
  }
}
