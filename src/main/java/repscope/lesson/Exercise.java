package repscope.lesson;

import java.util.List;
import java.util.stream.IntStream;
import repscope.sim.Command;
import repscope.sim.Expectation;
import repscope.sim.Step;

/** What a step asks of the learner. */
public sealed interface Exercise {
  String ask();

  /**
   * A question about a tick. It holds no answer: {@link Examiner#answer} runs the scene for one.
   *
   * @param choices none when the answer is typed
   */
  record Prediction(String ask, Measure measure, int tick, List<String> choices)
      implements Exercise {}

  /**
   * Something to bring about, by any means. Its ticks count from the moment of checking.
   *
   * @param trial commands that put the learner's work to the test
   * @param how the solution in words
   */
  record Action(
      String ask,
      List<Step> trial,
      List<Expectation> expect,
      List<Limit> limits,
      String how,
      List<Command> solution)
      implements Exercise {
    /** How long the check runs. */
    public int ticks() {
      return IntStream.concat(
              expect.stream().mapToInt(Expectation::until), limits.stream().mapToInt(Limit::tick))
          .max()
          .orElse(0);
    }

    /** The trial's commands for one of those ticks. */
    public List<Command> trialAt(int tick) {
      return trial.stream().filter(step -> step.tick() == tick).map(Step::command).toList();
    }
  }

  /** Bounds on a measure that is a count. */
  record Limit(Measure measure, int tick, int atLeast, int atMost) {}
}
