package repscope.lesson;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.TrialRun;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.io.scene.SpellingHints;
import repscope.model.command.Command;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;
import repscope.util.CommandException;
import repscope.util.FullWidth;
import repscope.util.Names;

/** Grades predictions and actions by running the simulation. */
public final class ExerciseGrader {
  private ExerciseGrader() {}

  /** The correct answer. Cumulative measures count from the tick after the step's start. */
  public static String answer(Scene scene, int start, Exercise.Prediction prediction) {
    Simulation sim = new Simulation(scene);
    sim.runTo(start);
    MeasureRecorder recorder = new MeasureRecorder(prediction.measure());
    while (sim.tick() < prediction.tick()) {
      sim.step();
      recorder.observe(sim);
    }
    return recorder.read(sim);
  }

  /** Whether two answers are equal, ignoring letter case, outer spaces and number format. */
  public static boolean agree(String given, String answer) {
    BigDecimal a = number(given);
    BigDecimal b = number(answer);
    return (a != null && b != null)
        ? a.compareTo(b) == 0
        : Names.same(given.strip(), answer.strip());
  }

  /**
   * The reasons why the learner's run misses the goal. Empty if the goal is reached.
   *
   * @param sim a copy of that run, which this method advances
   * @param waiting the learner's commands that have not run yet
   */
  public static List<String> faults(
      TrialRun sim, List<Command> waiting, int start, Exercise.Action action) {
    List<Command> live = new ArrayList<>(waiting);
    // A run that was restarted or edited must first reach the situation that the step describes.
    while (sim.tick() < start) {
      sim.step(List.copyOf(live));
      live.clear();
    }
    ExpectationChecker checker = new ExpectationChecker(List.of());
    List<MeasureRecorder> recorders =
        action.limits().stream().map(limit -> new MeasureRecorder(limit.measure())).toList();
    List<Expectation> open = new ArrayList<>(action.expect());
    Set<String> faults = new LinkedHashSet<>();
    for (int tick = 1; tick <= action.ticks(); tick++) {
      live.addAll(action.trialAt(tick));
      sim.step(List.copyOf(live));
      live.clear();
      checker.observe(sim);
      for (Expectation expectation : List.copyOf(open)) {
        if (tick >= expectation.tick() && tick <= expectation.until()) {
          List<String> found = checker.faults(expectation, sim);
          faults.addAll(found);
          if (!found.isEmpty()) {
            open.remove(expectation);
          }
        }
      }
      for (int i = 0; i < recorders.size(); i++) {
        recorders.get(i).observe(sim);
        if (action.limits().get(i).tick() == tick) {
          check(action.limits().get(i), Long.parseLong(recorders.get(i).read(sim)), faults);
        }
      }
    }
    return List.copyOf(faults);
  }

  /**
   * Plays every step of a lesson, and rejects the lesson if a step cannot be completed.
   *
   * @param regions the names of the parts of the window
   */
  public static void verify(Lesson lesson, Collection<String> regions) throws BadInputException {
    List<Fault> faults = new ArrayList<>();
    for (LessonStep step : lesson.steps()) {
      Consumer<String> fault = cause -> faults.add(new Fault(lesson.file(), step.line(), cause));
      if (!regions.contains(step.point())) {
        String hint = SpellingHints.on(step.point(), regions);
        fault.accept("unknown region \"" + step.point() + "\"" + hint);
      }
      try {
        verify(lesson.sceneOf(step).scene(), step, fault);
      } catch (CommandException e) {
        fault.accept("this step's scene cannot start: " + e.getMessage());
      }
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(faults);
    }
  }

  private static void verify(Scene scene, LessonStep step, Consumer<String> fault) {
    if (step.exercise() instanceof Exercise.Prediction prediction) {
      String answer = answer(scene, step.start(), prediction);
      if (!prediction.choices().isEmpty()
          && prediction.choices().stream().noneMatch(choice -> agree(choice, answer))) {
        fault.accept("the simulation's answer, \"" + answer + "\", is not among the choices");
      }
    } else if (step.exercise() instanceof Exercise.Action action) {
      Simulation sim = new Simulation(scene);
      sim.runTo(step.start());
      if (faults(sim.copy(), List.of(), step.start(), action).isEmpty()) {
        fault.accept("the goal is reached by doing nothing");
      }
      faults(sim, action.solution(), step.start(), action)
          .forEach(cause -> fault.accept("the solution does not reach the goal: " + cause));
    }
  }

  private static void check(Exercise.Limit limit, long count, Set<String> faults) {
    if (count < limit.atLeast() || count > limit.atMost()) {
      String bound =
          count < limit.atLeast()
              ? "at least " + Names.figure(limit.atLeast())
              : "at most " + Names.figure(limit.atMost());
      String actual = Names.figure((double) count);
      faults.add(limit.measure().subject() + " should be " + bound + ", but are " + actual);
    }
  }

  private static @Nullable BigDecimal number(String text) {
    String digits = FullWidth.narrow(text).strip().replaceAll("(?<=\\d)[, ](?=\\d{3}(?!\\d))", "");
    return digits.matches("-?\\d{1,30}(\\.\\d{1,30})?") ? new BigDecimal(digits) : null;
  }
}
