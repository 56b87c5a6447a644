package repscope.lesson;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.scene.SpellingHints;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.util.CommandException;

/** Plays a lesson, to check that it can be completed and that what it says is true. */
public final class LessonVerifier {
  private final Lesson lesson;
  private final LessonStep step;
  private final Scene scene;

  private LessonVerifier(Lesson lesson, LessonStep step) throws BadInputException {
    this.lesson = lesson;
    this.step = step;
    scene = lesson.sceneOf(step).scene();
  }

  /** Rejects the lesson at its first fault. */
  public static void verify(Lesson lesson, WindowParts window) throws BadInputException {
    for (LessonStep step : lesson.steps()) {
      LessonVerifier verifier = new LessonVerifier(lesson, step);
      verifier.checkName("panel", step.view().panel(), window.panels());
      verifier.checkName("region", step.point(), window.regions());
      try {
        verifier.play();
      } catch (CommandException e) {
        throw verifier.fault(step.line(), "this step's scene cannot start: " + e.getMessage());
      }
    }
  }

  private void checkName(String kind, @Nullable String name, Collection<String> known)
      throws BadInputException {
    if (name != null && !known.contains(name)) {
      throw fault(
          step.line(), "unknown " + kind + " \"" + name + "\"" + SpellingHints.on(name, known));
    }
  }

  private void play() throws BadInputException {
    Simulation sim = new Simulation(scene);
    if (step.exercise() instanceof Exercise.Action action) {
      sim.runTo(step.start());
      play(sim, action);
      return;
    }
    if (step.exercise() instanceof Exercise.Prediction prediction) {
      play(prediction);
    }
    check(step.claims(), scene, 0);
  }

  private void play(Exercise.Prediction prediction) throws BadInputException {
    String answer = ExerciseGrader.answer(scene, step.start(), prediction);
    if (!prediction.choices().isEmpty()
        && prediction.choices().stream()
            .noneMatch(choice -> ExerciseGrader.agree(choice, answer))) {
      throw fault(
          step.line(), "the simulation's answer, \"" + answer + "\", is not among the choices");
    }
    for (Exercise.WrongAnswer wrong : prediction.wrong()) {
      if (wrong.answer() != null && ExerciseGrader.agree(wrong.answer(), answer)) {
        throw fault(
            wrong.line(),
            "\"" + answer + "\" is listed as wrong, but it is the simulation's answer");
      }
    }
  }

  private void play(Simulation atStart, Exercise.Action action) throws BadInputException {
    if (ExerciseGrader.faults(atStart.copy(), List.of(), step.start(), action).isEmpty()) {
      throw fault(step.line(), "the goal is reached by doing nothing");
    }
    List<String> missed =
        ExerciseGrader.faults(atStart.copy(), action.solution(), step.start(), action);
    if (!missed.isEmpty()) {
      throw fault(step.line(), "the solution does not reach the goal: " + missed.get(0));
    }
    check(step.claims(), sceneWith(action.solution(), action), step.start());
    for (Exercise.WrongSolution wrong : action.wrong()) {
      if (ExerciseGrader.faults(atStart.copy(), wrong.commands(), step.start(), action).isEmpty()) {
        throw fault(wrong.line(), "this wrong solution reaches the goal");
      }
      check(wrong.claims(), sceneWith(wrong.commands(), action), step.start());
    }
  }

  /** The scene in which these commands are given at the step's start, and the trial follows. */
  private Scene sceneWith(List<Command> commands, Exercise.Action action) {
    List<ScriptStep> script = new ArrayList<>(scene.script());
    commands.forEach(command -> script.add(new ScriptStep(step.start() + 1, command)));
    action
        .trial()
        .forEach(each -> script.add(new ScriptStep(step.start() + each.tick(), each.command())));
    script.sort(Comparator.comparingInt(ScriptStep::tick));
    return scene.withScript(script, List.of());
  }

  private void check(List<Claim> claims, Scene run, int offset) throws BadInputException {
    for (Claim claim : claims) {
      String found =
          ExerciseGrader.measure(run, step.start(), claim.measure(), offset + claim.tick());
      if (!ExerciseGrader.agree(claim.value(), found)) {
        throw fault(
            claim.line(),
            "the claim is \"" + claim.value() + "\", but the simulation gives \"" + found + "\"");
      }
    }
  }

  private BadInputException fault(int line, String cause) {
    return new BadInputException(lesson.file(), line, cause);
  }
}
