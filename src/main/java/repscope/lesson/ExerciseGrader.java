package repscope.lesson;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.frame.TrialRun;
import repscope.io.json.JsonTrees;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;
import repscope.util.FullWidth;
import repscope.util.Names;

/** Grades predictions and actions by running the simulation. */
public final class ExerciseGrader {
  private ExerciseGrader() {}

  /** The correct answer. Cumulative measures count from the tick after the step's start. */
  public static String answer(Scene scene, int start, Exercise.Prediction prediction) {
    return measure(scene, start, prediction.measure(), prediction.tick());
  }

  /** Whether the learner's answer is the correct one, as a value or in the window's words. */
  public static boolean isRight(Exercise.Prediction prediction, String given, String answer) {
    return agree(given, answer) || agree(given, prediction.measure().wording(answer));
  }

  /** The listed wrong solution whose commands are all among the learner's, if there is one. */
  public static Optional<Exercise.WrongSolution> recognise(
      Exercise.Action action, List<Command> made) {
    List<ObjectNode> done = made.stream().map(SceneWriter::json).toList();
    return action.wrong().stream()
        .filter(
            wrong ->
                wrong.commands().stream()
                    .map(SceneWriter::json)
                    .allMatch(
                        command -> done.stream().anyMatch(other -> JsonTrees.same(command, other))))
        .findFirst();
  }

  static String measure(Scene scene, int start, LessonMeasure measure, int tick) {
    Simulation sim = new Simulation(scene);
    sim.runTo(Math.min(start, tick));
    MeasureRecorder recorder = new MeasureRecorder(measure);
    while (sim.tick() < tick) {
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
    ExpectationChecker checker =
        new ExpectationChecker(
            List.of(),
            (frame, client, actor) ->
                StringUtils.uncapitalize(LessonMeasure.wording(frame.reason(client, actor))));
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
