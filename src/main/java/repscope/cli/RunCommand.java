package repscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneLimits;
import repscope.model.scene.Scene;
import repscope.model.world.Problem;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;

/** {@code repscope run}. */
@Command(
    name = "run",
    description = "Run scenes to their last expectation, and report each that fails.")
final class RunCommand extends Subcommand {
  private static final int MOST_NOTES = 20;

  @Parameters(paramLabel = "SCENE", arity = "1..*", description = "Scene files.")
  private List<Path> files = new ArrayList<>();

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() {
    int passed = 0;
    int failed = 0;
    for (Path file : files) {
      try {
        if (passes(
            file, graph.applyTo(SceneOrRecording.read(file, SceneLimits.TICKS, err()).asScene()))) {
          passed++;
        } else {
          failed++;
        }
      } catch (BadInputException e) {
        err().println(e.getMessage());
      }
      out().flush();
    }
    int refused = files.size() - passed - failed;
    if (files.size() > 1) {
      say(
          passed
              + " passed, "
              + failed
              + " failed"
              + (refused > 0 ? ", " + refused + " refused" : ""));
    }
    return refused > 0 ? Cli.BAD_INPUT : failed > 0 ? Cli.FOUND : Cli.OK;
  }

  private boolean passes(Path file, Scene scene) {
    if (scene.expect().isEmpty()) {
      say("ok   " + file + ": the scene has no expectations, so nothing was checked");
      return true;
    }
    Simulation sim = new Simulation(scene);
    ExpectationChecker checker = new ExpectationChecker(scene.expect());
    List<Problem> failedSteps = new ArrayList<>();
    int last = ExpectationChecker.lastTick(scene);
    while (sim.tick() < last) {
      sim.step();
      checker.observe(sim);
      sim.problems().at(sim.tick()).stream()
          .filter(problem -> problem.code() == Problem.Code.STEP_FAILED)
          .limit(MOST_NOTES - failedSteps.size())
          .forEach(failedSteps::add);
    }
    List<ExpectationChecker.Failure> failures = checker.failures();
    long broken = failures.stream().map(ExpectationChecker.Failure::expectation).distinct().count();
    String checked = count(scene.expect().size(), "expectation");
    say(
        (broken == 0
                ? "ok   " + file + ": " + checked + " held"
                : "FAIL " + file + ": " + broken + " of " + checked + " failed")
            + " in "
            + count(last, "tick"));
    failures.forEach(
        failure ->
            say(
                "  "
                    + file
                    + ":"
                    + failure.expectation().line()
                    + ": tick "
                    + failure.tick()
                    + ": "
                    + failure.message()));
    failedSteps.forEach(
        problem -> say("  note: tick " + problem.tick() + ": " + problem.message()));
    return broken == 0;
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
