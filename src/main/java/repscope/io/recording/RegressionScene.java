package repscope.io.recording;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;
import repscope.sim.replay.ExpectationCapture;
import repscope.sim.replay.Playback;

/** Turns a take, up to one of its ticks, into a scene that passes {@code repscope run}. */
public final class RegressionScene {
  private RegressionScene() {}

  /**
   * The scene, with the commands up to the tick as its script and the state in that tick as its
   * expectations. It is checked by reading and running it.
   *
   * @param first an actor that must not be left out, or null
   */
  public static JsonNode of(
      String fileName,
      FrameSource source,
      int tick,
      @Nullable String first,
      ReplayProgress progress)
      throws BadInputException {
    // Expectations begin at tick 1.
    int at = Math.max(1, tick);
    List<Expectation> seen = ExpectationCapture.of(source.at(at, progress).frame(), first);
    Scene wanted = source.history().upTo(at).addedTo(source.scene());
    Scene test = withoutRejectedSteps(fileName, wanted.withScript(wanted.script(), seen));
    if (test.expect().isEmpty()) {
      throw new BadInputException(
          fileName, 0, "there is nothing to expect, since no client is connected in tick " + at);
    }
    ExpectationChecker checker = new ExpectationChecker(test.expect());
    Playback playback = new Playback(new Simulation(test), CommandHistory.EMPTY);
    playback.runTo(
        at,
        reached -> {
          checker.observe(playback.frame());
          progress.reached(reached);
        });
    if (!checker.failures().isEmpty()) {
      throw unwritable(fileName, checker.failures().get(0).message());
    }
    return SceneWriter.json(test);
  }

  /**
   * Removes the steps that a scene file would reject, such as a failed live command that names an
   * unknown actor. Each step is put on its own line, so the line of a fault identifies the step.
   */
  private static Scene withoutRejectedSteps(String fileName, Scene scene) throws BadInputException {
    ObjectNode rest = SceneWriter.json(scene);
    rest.remove("script");
    String otherFields = JsonText.compact(rest).substring(1);
    List<String> steps =
        scene.script().stream().map(step -> JsonText.compact(SceneWriter.json(step))).toList();
    while (true) {
      String text = "{\"script\":[\n" + String.join(",\n", steps) + "\n]," + otherFields;
      try {
        return SceneReader.read(fileName, text.getBytes(StandardCharsets.UTF_8)).scene();
      } catch (BadInputException e) {
        Set<Integer> refused =
            e.faults().stream().map(fault -> fault.line() - 2).collect(Collectors.toSet());
        List<String> left =
            IntStream.range(0, steps.size())
                .filter(index -> !refused.contains(index))
                .mapToObj(steps::get)
                .toList();
        if (left.size() == steps.size()) {
          throw unwritable(fileName, e.firstCause());
        }
        steps = left;
      }
    }
  }

  private static BadInputException unwritable(String fileName, String cause) {
    return new BadInputException(fileName, 0, "the run cannot be written as a scene: " + cause);
  }
}
