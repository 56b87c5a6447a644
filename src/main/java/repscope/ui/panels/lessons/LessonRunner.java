package repscope.ui.panels.lessons;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.TrialRun;
import repscope.io.scene.SceneDocument;
import repscope.lesson.Exercise;
import repscope.lesson.ExerciseGrader;
import repscope.lesson.Lesson;
import repscope.lesson.LessonStep;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.ui.controls.Focus;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Regions;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/** Controls the window for a lesson: sets up a step, grades it, and shows the outcome. */
final class LessonRunner {
  private final BackgroundTasks tasks;
  private final SceneDocuments documents;
  private final Regions regions;
  private final Session session;

  /** The scene last set up. The editor's changes keep its name. */
  private @Nullable Scene scene;

  /** Counts the steps set up, so that an answer that comes late is not applied to the next one. */
  private int setUps;

  LessonRunner(Workbench workbench) {
    tasks = workbench.tasks();
    documents = workbench.documents();
    regions = workbench.regions();
    session = workbench.session();
  }

  /**
   * Loads the step's scene and pauses at its start. It asks before discarding changes, unless the
   * open scene is a lesson's.
   */
  void setUp(Lesson lesson, LessonStep step, Runnable then) {
    Runnable read =
        () -> {
          setUps++;
          tasks.run(
              "Setting up the step",
              task -> lesson.sceneOf(step),
              unlessSuperseded(document -> load(document, step, then)));
        };
    if (isOnLessonScene()) {
      read.run();
    } else {
      documents.confirmDiscard(read);
    }
  }

  void pointAt(@Nullable LessonStep step) {

    regions.pointAt(step != null && regions.find(step.point()).isPresent() ? step.point() : null);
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

  /** Goes to the tick that the question is about, without the learner's changes. */
  void showOutcome(Lesson lesson, LessonStep step, Exercise.Prediction prediction) {
    int ticks = prediction.tick() - session.tickProperty().get();
    if (ticks >= 0
        && !session.runningProperty().get()
        && !documents.unsavedProperty().get()
        && documents.current().document().scene().equals(scene)) {
      session.step(ticks);
    } else {
      setUp(lesson, step, () -> session.step(prediction.tick() - step.start()));
    }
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

  void showSolution(Lesson lesson, LessonStep step, Exercise.Action action, Runnable then) {
    setUp(
        lesson,
        step,
        () -> {
          action.solution().forEach(session::submit);
          playTrial(step, action);
          then.run();
        });
  }

  private TrialRun copyOfRun() {
    return session.await(run -> requireNonNull(run.frame().copyForTrial()));
  }

  private void load(SceneDocument document, LessonStep step, Runnable then) {
    Consumer<Runnable> goOn = unlessSuperseded(Runnable::run);
    Runnable select =
        () -> {
          session.selection().select(step.actor(), step.client());
          session.whenSettled(() -> goOn.accept(then));
        };
    Runnable start =
        () -> {
          session.step(step.start());
          session.whenSettled(() -> goOn.accept(select));
        };
    session.runningProperty().set(false);
    session.dropWaiting();
    documents.load(
        document,
        null,
        () -> {
          scene = document.scene();
          goOn.accept(start);
        });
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
