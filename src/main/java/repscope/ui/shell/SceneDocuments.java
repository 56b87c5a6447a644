package repscope.ui.shell;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameSource;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.recording.TakeCheck;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.sim.replay.RecordingData;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Dialogs.Choice;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.Session;

/** The open scene: where it came from, whether it has unsaved changes, loading and saving. */
public final class SceneDocuments {
  /**
   * A scene as last loaded or saved, and its file. A sample has no file.
   *
   * @param serial counts the scenes that were loaded. An edit, a restart and a save leave it
   *     unchanged.
   */
  public record Open(
      SceneDocument document, @Nullable Path file, int serial, @Nullable Played played) {
    /** The name of the scene, or of the log that is played. */
    public String name() {
      return played == null ? document.scene().name() : played.name();
    }

    /** The file of the scene, or of the log that is played. */
    public @Nullable Path origin() {
      return played == null ? file : played.file();
    }
  }

  /** A log or a trace that is shown in place of a scene. The open scene is then an empty one. */
  public record Played(String name, @Nullable Path file, Runnable reload) {}

  /** Saves a run as a recording, which keeps all its takes. */
  public interface Recorder {
    /** Whether Save should write one: the run came from one, was saved as one, or has takes. */
    boolean isRecording();

    /** The recording's file, or null. */
    @Nullable Path file();

    void save(Runnable then);

    /** Stores the run of a sample where the user can open it again. */
    void setAside(Runnable then, Runnable failed);

    /**
     * Gives the sample that has just loaded the takes that it comes with. Returns false if it has
     * none.
     */
    boolean addTakes(SampleScenes.Sample sample);
  }

  private static final String MISFITS =
      "The takes are kept, but some of their commands do not fit the edited scene.";

  private final Session session;
  private final Notices notices;
  private final Dialogs dialogs;
  private final FileOpeners openers;
  private final BackgroundTasks tasks;
  private final WindowLayout layout;
  private final BackgroundTasks.LatestTask checkingTakes;
  private final ReadOnlyObjectWrapper<Open> current = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyBooleanWrapper unsaved = new ReadOnlyBooleanWrapper();
  private final StringProperty inFront = new SimpleStringProperty("");
  private final List<Consumer<Scene>> openListeners = new ArrayList<>();
  private BooleanSupplier faultyEdits = () -> false;

  /** What the run started from. Saving adds all commands to this, so none is added twice. */
  private @Nullable SceneDocument base;

  /**
   * The scene as it is stored outside the window, or null. Edits that result in this scene leave
   * nothing to save.
   */
  private @Nullable SceneDocument kept;

  private @Nullable SceneDocument opened;
  private @Nullable Recorder recorder;
  private boolean edited;

  /** Whether the scene came with RepScope and was only played with. Leaving it asks nothing. */
  private boolean bundled;

  /** The sample that the run started from, until it is edited or saved as a scene. */
  private SampleScenes.@Nullable Sample sample;

  private int serial;

  private Session.Changes savedChanges = Session.Changes.NONE;

  SceneDocuments(
      Session session,
      Notices notices,
      Dialogs dialogs,
      FileOpeners openers,
      BackgroundTasks tasks,
      WindowLayout layout) {
    this.session = session;
    this.notices = notices;
    this.dialogs = dialogs;
    this.openers = openers;
    this.tasks = tasks;
    this.layout = layout;
    checkingTakes = tasks.latest();
    session.revisionProperty().addListener((p, was, now) -> review());
    session.waiting().subscribe(this::review);
  }

  /** Null only until the first scene has loaded. */
  public ReadOnlyObjectProperty<Open> currentProperty() {
    return current.getReadOnlyProperty();
  }

  public Open current() {
    return requireNonNull(current.get(), "no scene is loaded");
  }

  public void setRecorder(Recorder next) {
    recorder = next;
  }

  public ReadOnlyBooleanProperty unsavedProperty() {
    return unsaved.getReadOnlyProperty();
  }

  /** Runs the scene and shows it, without asking; see {@link #confirmDiscard}. */
  public void load(SceneDocument document, @Nullable Path file) {
    load(document, file, () -> {});
  }

  /** As {@link #load(SceneDocument, Path)}, and runs the action if the scene loaded. */
  public void load(SceneDocument document, @Nullable Path file, Runnable then) {
    session.load(
        document.scene(),
        () -> {
          opened(document, file, null);
          layout.showScene();
          then.run();
        },
        failure(document));
  }

  /** Shows a log or a trace at the tick, without asking. It never has anything to save. */
  public void play(Played played, FrameSource source, int tick, Runnable then) {
    SceneDocument empty = emptyScene();
    session.play(
        source,
        tick,
        () -> {
          opened(empty, null, played);
          layout.showScene();
          then.run();
        },
        fault -> notices.error("Showing " + played.name() + " failed.", fault));
  }

  private static SceneDocument emptyScene() {
    try {
      return SceneReader.read(
          "empty.json", "{\"clients\": [{\"name\": \"None\"}]}".getBytes(StandardCharsets.UTF_8));
    } catch (BadInputException e) {
      throw new IllegalStateException(e);
    }
  }

  private void opened(SceneDocument document, @Nullable Path file, @Nullable Played played) {
    serial++;
    checkingTakes.cancel();
    bundled = false;
    sample = null;
    kept = document;
    opened = document;
    started(new Open(document, file, serial, played), false);
  }

  /**
   * As {@link #load}, for a scene that came with RepScope. Its run is set aside, with no question,
   * when the user leaves it.
   */
  public void loadBundled(SceneDocument document, Runnable then) {
    load(
        document,
        null,
        () -> {
          bundled = true;
          then.run();
        });
  }

  /** Loads a sample without asking. It starts running, unless it comes with takes. */
  public void loadSample(SampleScenes.Sample next, SceneDocument document, Runnable then) {
    loadBundled(
        document,
        () -> {
          sample = next;
          notices.dismiss();
          session.runningProperty().set(recorder == null || !recorder.addTakes(next));
          announce();
          then.run();
        });
  }

  /** Calls the listener when the user has opened a scene file or a sample. */
  public void onOpened(Consumer<Scene> listener) {
    openListeners.add(listener);
  }

  private void announce() {
    openListeners.forEach(listener -> listener.accept(current().document().scene()));
  }

  /** Runs a changed version of {@link #withEditable}'s scene. The workspace and the takes stay. */
  public void edit(SceneDocument document) {
    if (recorder != null && recorder.isRecording()) {
      // A recovered run's scene may never have been saved.
      kept = null;
    }
    boolean differs = kept == null || !kept.holdsTheSameAs(document);
    Path file = current().file();
    session.loadEdited(
        document.scene(),
        () -> {
          bundled = false;
          sample = null;
          started(document, file, differs);
          checkTakes();
        },
        failure(document));
  }

  /** An edit may remove or rename something that a take's command names. */
  private void checkTakes() {
    RecordingData archive = session.position().archive();
    if (archive.hasBranches()) {
      checkingTakes.run(
          "Checking the takes",
          task -> TakeCheck.misfits(archive),
          misfits -> {
            if (misfits.isEmpty()) {
              notices.withdraw(MISFITS);
            } else {
              notices.error(MISFITS, String.join("\n", misfits));
            }
          });
    }
  }

  /** Call this when another program has changed the open scene's file. */
  public void fileChanged() {
    kept = null;
  }

  /** Reads a scene file and runs it. If the file is invalid, the open scene is unchanged. */
  public void open(Path file) {
    tasks.run(
        "Opening " + file.getFileName(),
        task -> SceneReader.read(file),
        document -> confirmDiscard(() -> loadAndRun(document, file)));
  }

  /** Loads the scene without asking, and starts running it. */
  private void loadAndRun(SceneDocument document, Path file) {
    load(
        document,
        file,
        () -> {
          notices.dismiss();
          session.runningProperty().set(true);
          announce();
        });
  }

  /** Runs the scene again from tick 0, and offers to bring back the commands that this drops. */
  public void restart() {
    if (current().played() != null || (recorder != null && recorder.isRecording())) {
      // A restart would lose the takes, and a seek to tick 0 shows the same state.
      session.seek(0);
      return;
    }
    Open open = current();
    Consumer<ObjectNode> then = hasNewCommands() ? json -> offerReplay(open, json) : json -> {};
    withCommands(json -> rerun(open.document(), edited, () -> then.accept(json)));
  }

  private void offerReplay(Open open, ObjectNode json) {
    String name = open.document().fileName();
    Runnable replay =
        () ->
            tasks.run(
                "Replaying",
                task -> SceneReader.read(name, json),
                document -> rerun(document, true, () -> {}));
    notices.offer("Restarted without your changes.", "Replay them", replay);
  }

  /** Reads the scene's file again. */
  public void reload() {
    Open open = current();
    Path recording = recorder == null ? null : recorder.file();
    if (open.played() != null) {
      open.played().reload().run();
    } else if (recording != null) {
      openers.open(recording);
    } else if (open.file() != null) {
      open(open.file());
    } else if (sample != null) {
      SampleScenes.Sample same = sample;
      confirmDiscard(
          () ->
              tasks.run(
                  "Opening " + same.name(),
                  task -> same.load(),
                  document -> loadSample(same, document, () -> {})));
    } else if (bundled) {
      confirmDiscard(() -> loadBundled(open.document(), () -> {}));
    } else {
      confirmDiscard(() -> load(open.document(), null));
    }
  }

  /**
   * Runs the action, after asking about any unsaved changes. A sample's run is set aside instead.
   */
  public void confirmDiscard(Runnable action) {
    if (faultyEdits.getAsBoolean()) {
      dialogs.ask(
          "Edits with faults",
          "The editor has edits that cannot be saved until their faults are fixed. Continue without them?",
          new Choice("Drop them", () -> confirmUnsaved(action)));
    } else {
      confirmUnsaved(action);
    }
  }

  /** Sets the test for whether the editor has edits that are in neither the run nor the file. */
  public void setFaultyEdits(BooleanSupplier test) {
    faultyEdits = test;
  }

  private void confirmUnsaved(Runnable action) {
    if (!unsaved.get()) {
      action.run();
    } else if (bundled && recorder != null && recorder.file() == null) {
      recorder.setAside(action, () -> askToSave(action));
    } else {
      askToSave(action);
    }
  }

  private void askToSave(Runnable action) {
    String name = current().document().scene().name();
    String steps = hasNewCommands() ? " Your commands are kept as steps of its script." : "";
    String question =
        recorder != null && recorder.isRecording()
            ? "Save this run of " + name + " first? A recording keeps all its takes."
            : "Save your changes to " + name + " first?" + steps;
    Choice save = new Choice("Save", () -> save(action));
    dialogs.ask("Unsaved changes", question, save, new Choice("Discard", action));
  }

  /** Saves to the scene's file, asking for one if it has none, and then runs the action. */
  public void save(Runnable then) {
    Path file = current().file();
    if (recorder != null && recorder.isRecording()) {
      recorder.save(then);
    } else if (file == null) {
      saveAs(then);
    } else {
      saveTo(file, then);
    }
  }

  public void saveAs(Runnable then) {
    String name = current().document().fileName().replaceFirst(".*[/\\\\]", "");
    openers.chooseTarget("Save scene", name).ifPresent(file -> saveTo(file, then));
  }

  /** Writes the scene, with the user's commands added to its script. */
  public void saveTo(Path file, Runnable then) {
    if (!current().document().hasComments()) {
      write(file, then);
      return;
    }
    dialogs.ask(
        "Comments will be lost",
        "This scene has comments, and %s will be written without them. Everything else is kept."
            .formatted(file.getFileName()),
        new Choice("Save without comments", () -> write(file, then)));
  }

  /** Counts the run's commands as saved, as when they were written to a recording. */
  public void markSaved() {
    savedChanges = session.changes();
    review();
  }

  private void write(Path file, Runnable then) {
    Session.Changes changes = session.changes();
    SceneDocument from = base;
    Consumer<SceneDocument> done =
        saved -> {
          if (Objects.equals(base, from)) {
            kept = saved;
            edited = false;
            bundled = false;
            sample = null;
            if (!session.position().archive().hasBranches()) {
              // A scene file holds only the current take.
              savedChanges = changes;
            }
            current.set(new Open(saved, file, serial, null));
            review();
          } else {
            // An edit made meanwhile must not be compared with what the file held before.
            kept = null;
          }
          openers.remember(file);
          notices.info("Saved " + file);
          then.run();
        };
    withCommands(
        json -> tasks.run("Saving " + file.getFileName(), task -> store(file, json), done));
  }

  /** Reads the scene first, so that no file is written that could not be opened. */
  private static SceneDocument store(Path file, ObjectNode json)
      throws BadInputException, IOException {
    byte[] bytes = JsonText.pretty(json).getBytes(StandardCharsets.UTF_8);
    SceneDocument saved = SceneReader.read(file.toString(), bytes);
    SceneWriter.save(file, json);
    return saved;
  }

  /** The scene's JSON with all of the run's commands, even waiting ones, added to its script. */
  public void withCommands(Consumer<ObjectNode> then) {
    SceneDocument from = requireNonNull(base, "no scene is loaded");
    session.ask(
        ActiveRun::commandsWithWaiting, steps -> then.accept(withSteps(from.json(), steps)));
  }

  /**
   * The JSON for the editor. It is {@link #withCommands}'s, unless the run has several takes. Their
   * commands then stay in the takes, because a step of the script would run in all of them.
   */
  public void withEditable(Consumer<ObjectNode> then) {
    SceneDocument from = requireNonNull(base, "no scene is loaded");
    session.ask(
        ActiveRun::archive,
        archive ->
            then.accept(
                archive.hasBranches()
                    ? from.json()
                    : withSteps(from.json(), archive.take().history().steps())));
  }

  private static ObjectNode withSteps(ObjectNode json, List<ScriptStep> steps) {
    if (!steps.isEmpty()) {
      ArrayNode script =
          json.get("script") instanceof ArrayNode old ? old : json.putArray("script");
      steps.forEach(step -> script.add(SceneWriter.json(step)));
    }
    return json;
  }

  /** Runs a version of the open scene from tick 0, with no commands. */
  private void rerun(SceneDocument document, boolean isEdit, Runnable then) {
    Path file = current().file();
    session.load(
        document.scene(),
        () -> {
          started(document, file, isEdit);
          then.run();
        },
        failure(document));
  }

  private void started(SceneDocument document, @Nullable Path file, boolean isEdit) {
    started(new Open(document, file, serial, null), isEdit);
  }

  private void started(Open open, boolean isEdit) {
    base = open.document();
    edited = isEdit;
    savedChanges = Session.Changes.NONE;
    current.set(open);
    review();
  }

  private Consumer<Throwable> failure(SceneDocument document) {
    return fault -> notices.error("Starting " + document.fileName() + " failed.", fault);
  }

  private boolean hasNewCommands() {
    return !session.changes().equals(savedChanges);
  }

  private void review() {
    unsaved.set(edited || hasNewCommands());
  }

  /** The scene as it was opened, before any edit or command. */
  public Scene opened() {
    return requireNonNull(opened, "no scene is loaded").scene();
  }

  /**
   * The names of the files that are shown in front of the run, such as a log with no frames. It is
   * empty when the run itself is shown.
   */
  public StringProperty inFrontProperty() {
    return inFront;
  }
}
