package repscope.ui.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static repscope.io.recording.RecordingWriter.EXTENSION;
import static repscope.ui.shell.Menus.Name.FILE;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.io.file.BadInputException;
import repscope.io.recording.OpenedRecording;
import repscope.io.recording.RecordingReader;
import repscope.io.recording.RecordingWriter;
import repscope.io.recording.RegressionScene;
import repscope.io.recording.RunShelf;
import repscope.io.recording.SampleTakes;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Scene;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplayDivergence;
import repscope.sim.replay.ReplaySource;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.FileOpeners;
import repscope.ui.shell.Notices;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Opening and saving recordings, and saving a test. */
public final class RecordingFiles implements SceneDocuments.Recorder {
  /** A recording, with its scene as the document that the rest of the window needs. */
  record Loaded(OpenedRecording opened, SceneDocument document) {
    static Loaded read(Path file) throws BadInputException {
      OpenedRecording opened = RecordingReader.read(file);
      Scene scene = opened.archive().scene();
      return new Loaded(opened, SceneReader.read(stem(scene) + ".json", SceneWriter.json(scene)));
    }
  }

  private final Workbench workbench;
  private final Session session;
  private final SceneDocuments documents;
  private final FileOpeners openers;
  private final BackgroundTasks tasks;
  private final Notices notices;

  /** The file that the run was opened from or saved to, unless it was damaged. */
  private @Nullable Path file;

  private boolean opened;
  private @Nullable ReplayDivergence told;
  private final LatestTask checking;
  private final EarlierRuns earlier;
  private String damage = "";

  public RecordingFiles(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    documents = workbench.documents();
    openers = workbench.openers();
    tasks = workbench.tasks();
    notices = workbench.notices();
    checking = tasks.latest();
    earlier = new EarlierRuns(workbench, this::openEarlier);
    Predicate<String> recognises = head -> RecordingReader.recognises(head.getBytes(UTF_8));
    openers.add(new FileOpener("Recordings", List.of(EXTENSION), recognises, this::open));
    workbench.menus().add(FILE, 220, "Save recording…", "Shortcut+Alt+S", () -> saveAs(() -> {}));
    workbench.menus().add(FILE, 230, "Save as test…", null, this::saveAsTest);
    documents.setRecorder(this);
    session.onLoad(
        scene -> {
          file = null;
          opened = false;
          told = null;
          damage = "";
          checking.cancel();
        });
    session.onPosition(now -> tell(now.archive().take().checksums().divergence()));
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

  @Override
  public void setAside(Runnable then, Runnable failed) {
    earlier.setAside(then, failed);
  }

  @Override
  public boolean addTakes(SampleScenes.Sample sample) {
    RecordingData archive = SampleTakes.of(sample, session.position().archive().scene());
    if (archive != null) {
      session.runningProperty().set(false);
      session.restore(archive, archive.tick(), false);
    }
    return archive != null;
  }

  /**
   * Opens a run that was set aside, where it was left. It is still a sample, and Save asks for a
   * file.
   */
  private void openEarlier(Path from) {
    Consumer<Loaded> replace =
        loaded -> {
          session.runningProperty().set(false);
          documents.loadBundled(
              loaded.document,
              () -> restore(loaded.opened, loaded.opened.archive().tick(), false, () -> {}));
        };
    tasks.run(
        "Opening " + RunShelf.title(from),
        task -> Loaded.read(from),
        loaded -> documents.confirmDiscard(() -> replace.accept(loaded)));
  }

  private void open(Path from) {
    Consumer<Loaded> replace =
        loaded -> show(loaded, false, () -> file = loaded.opened.damage() == null ? from : null);
    tasks.run(
        "Opening " + from.getFileName(),
        task -> Loaded.read(from),
        loaded -> documents.confirmDiscard(() -> replace.accept(loaded)));
  }

  /**
   * Shows the recording, paused. One that was saved at its end starts over, unless it is being
   * recovered.
   */
  void show(Loaded loaded, boolean recovered, Runnable then) {
    session.runningProperty().set(false);
    RecordingData archive = loaded.opened.archive();
    int tick = recovered || archive.tick() < archive.take().end() ? archive.tick() : 0;
    documents.load(loaded.document, null, () -> restore(loaded.opened, tick, recovered, then));
  }

  private void restore(OpenedRecording recording, int tick, boolean recovered, Runnable then) {
    RecordingData archive = recording.archive();
    notices.dismiss();
    opened = true;
    session.restore(archive, tick, recovered);

    if (recording.damage() != null) {
      damage = recording.damage().toString();
      notices.error("Only part of this recording could be opened.", damage);
    }
    session.ask(run -> run.recording().source(), this::prepare);
    then.run();
  }

  /** Replays the take once in the background, which checks it and makes seeking quick. */
  private void prepare(ReplaySource source) {
    double end = source.end();
    checking.run(
        "Checking the recording",
        task -> Optional.ofNullable(source.prepare(tick -> task.progress(tick / end))),
        found -> found.ifPresent(this::tell));
  }

  /** Corrected rules affect every take, so they are reported only once. */
  private void tell(@Nullable ReplayDivergence divergence) {
    if (divergence == null || divergence.equals(told) || (told != null && told.rulesCorrected())) {
      return;
    }
    told = divergence;
    String tick = Names.figure(divergence.tick());
    String title =
        divergence.rulesCorrected()
            ? "RepScope's rules were corrected after this recording was made."
            : "This recording replays differently from tick " + tick + ".";
    String cause =
        divergence.rulesCorrected()
            ? "Its commands play under the corrected rules, so "
                + "the run differs from tick "
                + tick
                + ". Save it again to store the new results.\n"
            : "It is shown as it replays now: " + divergence.message() + ".\n";
    notices.error(title, (cause + damage).strip());
  }

  private void saveAs(Runnable then) {
    String stem = stem(session.position().archive().scene());
    String name = file != null ? file.getFileName().toString() : stem + "." + EXTENSION;
    openers.chooseTarget("Save recording", name).ifPresent(target -> saveTo(target, then));
  }

  void saveTo(Path target, Runnable then) {
    Session.Changes changes = session.changes();
    FrameSource source = session.position().source();
    Consumer<Path> done =
        saved -> {
          if (session.position().source().isOfSameRun(source)) {
            file = saved;
            if (changes.equals(session.changes())) {
              documents.markSaved();
            }
          }
          openers.remember(saved);
          notices.info("Saved " + saved);
          then.run();
        };
    session.ask(
        ActiveRun::archive,
        archive -> tasks.save(target, task -> RecordingWriter.save(target, archive), done));
  }

  private void saveAsTest() {
    session.runningProperty().set(false);
    String name = stem(session.position().archive().scene()) + "-test.json";
    openers.chooseTarget("Save as test", name).ifPresent(this::saveTest);
  }

  void saveTest(Path target) {
    FrameSource source = session.position().source();
    int last = session.position().tick();
    String selected = workbench.selection().actor();
    String text = "Saved %s. It expects what every client has at tick %s, and passes.";
    tasks.save(
        target,
        task -> {
          ReplayProgress progress = tick -> task.progress(tick / (1.0 + last));
          SceneWriter.save(
              target, RegressionScene.of(target.toString(), source, last, selected, progress));
        },
        saved -> notices.info(text.formatted(saved, Names.figure(Math.max(1, last)))));
  }

  /** The scene's name as a file name. */
  private static String stem(Scene scene) {
    String stem =
        Names.key(scene.name()).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
    return stem.isEmpty() ? "run" : stem;
  }
}
