package repscope.ui.panels.lessons;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.TrialRun;
import repscope.io.scene.SceneDocument;
import repscope.lesson.Exercise;
import repscope.lesson.ExerciseGrader;
import repscope.lesson.Lesson;
import repscope.lesson.LessonStep;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.ui.controls.Focus;
import repscope.ui.controls.Palette;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Layout;
import repscope.ui.shell.PanelArrangement;
import repscope.ui.shell.Regions;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.WindowLayout;
import repscope.ui.shell.Workbench;

/** Controls the window for a lesson: sets up a step, grades it, and shows the outcome. */
final class LessonRunner {
  private final BackgroundTasks tasks;
  private final SceneDocuments documents;
  private final Regions regions;
  private final Session session;
  private final WindowLayout layout;
  private final Palette palette;
  private final AnswerGuard guard;

  /** A step's scene, with its set-up if it asks a question. */
  private record Prepared(SceneDocument document, @Nullable SetUpView setUp) {}

  /** The scene last set up. The editor's changes keep its name. */
  private @Nullable Scene scene;

  /** Counts the steps set up, so that an answer that comes late is not applied to the next one. */
  private int setUps;

  LessonRunner(Workbench workbench) {
    tasks = workbench.tasks();
    documents = workbench.documents();
    regions = workbench.regions();
    session = workbench.session();
    layout = workbench.layout();
    palette = workbench.palette();
    guard = new AnswerGuard(workbench);
  }

  /**
   * Loads the step's scene and pauses at its start. A question's run stays at tick 0, behind its
   * set-up.
   */
  void setUp(Lesson lesson, LessonStep step, Runnable then) {
    prepare(
        task -> {
          SceneDocument document = lesson.sceneOf(step);
          return new Prepared(
              document,
              step.exercise() instanceof Exercise.Prediction prediction
                  ? SetUpView.of(document.scene(), step, prediction)
                  : null);
        },
        prepared -> {
          SetUpView setUp = prepared.setUp();
          if (setUp == null) {
            load(
                prepared.document(),
                step,
                step.start(),
                () -> {
                  guard.guard(null, step.exercise() != null);
                  arrange(step, then);
                });
          } else {
            guard.guard(setUp.node(palette), false);
            load(prepared.document(), step, 0, then);
          }
        });
  }

  /** Gives the window back: the step is answered, solved or left. */
  void release() {
    guard.release();
  }

  void setLessonInView(boolean inView) {
    guard.setLessonInView(inView);
  }

  /** Forgets the work in progress, so that a step that was left does not take the window again. */
  void leave() {
    setUps++;
    release();
    pointAt(null);
  }

  /** It asks before discarding changes, unless the open scene is a lesson's. */
  private void prepare(BackgroundTask.Work<Prepared> work, Consumer<Prepared> then) {
    Runnable read =
        () -> {
          setUps++;
          tasks.run("Setting up the step", work, unlessSuperseded(then));
        };
    if (isOnLessonScene()) {
      read.run();
    } else {
      documents.confirmDiscard(read);
    }
  }

  /** Shows the step's layout and panel. A teacher who is presenting stays in Present. */
  private void arrange(LessonStep step, Runnable then) {
    PanelArrangement arrangement = layout.arrangement();
    LessonStep.View view = step.view();
    if (view.layout() != null && arrangement.layout() != Layout.PRESENT) {
      Layout.named(view.layout()).ifPresent(arrangement::use);
    }
    // The previous step's tab may draw over the map, which this step may point at.
    arrangement.showFirstTabs();
    if (view.panel() != null) {
      layout.panel(view.panel()).show();
      if (view.fill()) {
        arrangement.fill(view.panel());
      }
    }
    // A section of a panel can be scrolled to only when the panel has its contents.
    layout.layOutNow();
    Consumer<Runnable> goOn = unlessSuperseded(Runnable::run);
    session.whenSettled(
        () ->
            goOn.accept(
                () -> {
                  pointAt(step);
                  then.run();
                }));
  }

  void pointAt(@Nullable LessonStep step) {
    boolean visible = step != null && !layout.isCovered() && regions.find(step.point()).isPresent();
    regions.pointAt(visible ? requireNonNull(step).point() : null);
  }

  /** Points at the step's region, and puts the focus on its first control if it has one. */
  void goTo(LessonStep step) {
    pointAt(step);
    regions.find(step.point()).ifPresent(part -> Focus.first(part.node()));
  }

  String regionOf(LessonStep step) {
    return regions.find(step.point()).map(Regions.Part::title).orElse(step.point());
  }

  void answer(
      Lesson lesson, LessonStep step, Exercise.Prediction prediction, Consumer<String> then) {
    tasks.run(
        "Running the scene",
        task -> ExerciseGrader.answer(lesson.sceneOf(step).scene(), step.start(), prediction),
        unlessSuperseded(then));
  }

  /** Opens the panels at a tick of the step's own run, without the learner's changes. */
  void showOutcome(Lesson lesson, LessonStep step, int tick, Runnable then) {
    prepare(
        task -> new Prepared(lesson.sceneOf(step), null),
        prepared ->
            load(
                prepared.document(),
                step,
                tick,
                () -> {
                  release();
                  arrange(step, then);
                }));
  }

  /** Grades a copy of the current run, including the waiting commands. */
  void check(LessonStep step, Exercise.Action action, Consumer<List<String>> then) {
    if (!isOnLessonScene()) {
      then.accept(List.of("Another scene is open. Press Reset to load the lesson's scene again"));
      return;
    }
    Consumer<List<String>> marked = unlessSuperseded(then);
    session.runningProperty().set(false);
    session.whenSettled(
        () -> {
          List<Command> waiting = List.copyOf(session.waiting());
          tasks.run(
              "Checking",
              task -> ExerciseGrader.faults(copyOfRun(), waiting, step.start(), action),
              marked);
        });
  }

  /** Plays in the window what the check played on its copy. */
  void playTrial(LessonStep step, Exercise.Action action) {
    session.step(Math.max(0, step.start() - session.tickProperty().get()));
    for (int tick = 1; tick <= action.ticks(); tick++) {
      action.trialAt(tick).forEach(session::submit);
      session.step(1);
    }
  }

  /** Sets the step up again, and plays these commands with the trial. */
  void play(
      Lesson lesson,
      LessonStep step,
      Exercise.Action action,
      List<Command> commands,
      Runnable then) {
    setUp(
        lesson,
        step,
        () -> {
          commands.forEach(session::submit);
          playTrial(step, action);
          then.run();
        });
  }

  /** Finds the listed wrong solution that the learner has tried, if any. */
  void recognise(Exercise.Action action, Consumer<Optional<Exercise.WrongSolution>> then) {
    session.ask(
        run ->
            ExerciseGrader.recognise(
                action, run.commandsWithWaiting().stream().map(ScriptStep::command).toList()),
        unlessSuperseded(then));
  }

  private TrialRun copyOfRun() {
    return session.await(run -> requireNonNull(run.frame().copyForTrial()));
  }

  private void load(SceneDocument document, LessonStep step, int tick, Runnable then) {
    Consumer<Runnable> goOn = unlessSuperseded(Runnable::run);
    Runnable select =
        () -> {
          session.selection().select(step.actor(), step.client());
          session.whenSettled(() -> goOn.accept(then));
        };
    Runnable start =
        () -> {
          session.step(tick);
          session.whenSettled(() -> goOn.accept(select));
        };
    session.runningProperty().set(false);
    session.dropWaiting();
    scene = document.scene();
    documents.loadBundled(document, () -> goOn.accept(start));
  }

  private <T> Consumer<T> unlessSuperseded(Consumer<T> then) {
    int asked = setUps;
    return result -> {
      if (asked == setUps) {
        then.accept(result);
      }
    };
  }

  boolean isOnLessonScene() {
    SceneDocuments.Open open = documents.currentProperty().get();
    return scene != null
        && open != null
        && open.file() == null
        && open.document().scene().name().equals(scene.name());
  }
}
