package repscope.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Expectation;

/** What a step asks of the learner. */
public sealed interface Exercise {
  String ask();

  /**
   * A question about a tick. The answer is not stored: {@link ExerciseGrader#answer} runs the scene
   * to find it.
   *
   * @param choices none when the answer is typed
   * @param showTick the tick that the window goes to after a right answer
   */
  record Prediction(
      String ask,
      LessonMeasure measure,
      int tick,
      List<String> choices,
      int showTick,
      List<WrongAnswer> wrong)
      implements Exercise {
    /** What the lesson says about this wrong answer, if anything. */
    public Optional<WrongAnswer> explanationOf(String given) {
      return wrong.stream()
          .filter(each -> each.answer() != null && ExerciseGrader.agree(given, each.answer()))
          .findFirst()
          .or(() -> wrong.stream().filter(each -> each.answer() == null).findFirst());
    }
  }

  /**
   * What a wrong answer teaches.
   *
   * @param answer null for every wrong answer that has no entry of its own
   * @param tick the tick that shows what really happens
   */
  record WrongAnswer(int line, @Nullable String answer, String tempting, String really, int tick) {}

  /**
   * A tempting change that does not reach an action's goal.
   *
   * @param how the change in words
   * @param really what it does instead
   */
  record WrongSolution(
      int line, String how, List<Command> commands, String really, List<Claim> claims) {}

  /**
   * A goal that the learner may reach in any way. Its ticks count from the start of the check.
   *
   * @param trial commands that run during the check, to test the learner's work
   * @param how the solution in words
   */
  record Action(
      String ask,
      List<ScriptStep> trial,
      List<Expectation> expect,
      List<Limit> limits,
      String how,
      List<Command> solution,
      List<WrongSolution> wrong)
      implements Exercise {
    /** The number of ticks for which the check runs. */
    public int ticks() {
      return IntStream.concat(
              expect.stream().mapToInt(Expectation::until), limits.stream().mapToInt(Limit::tick))
          .max()
          .orElse(0);
    }

    /** The trial's commands for one tick of the check. */
    public List<Command> trialAt(int tick) {
      return trial.stream().filter(step -> step.tick() == tick).map(ScriptStep::command).toList();
    }
  }

  /** Bounds on a measure that is a count. */
  record Limit(LessonMeasure measure, int tick, int atLeast, int atMost) {}
}
