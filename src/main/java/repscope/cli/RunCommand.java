package repscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import repscope.analysis.quality.BudgetCheck;
import repscope.analysis.quality.Miss;
import repscope.analysis.quality.QualityMeter;
import repscope.analysis.why.LastingCauses;
import repscope.io.file.BadInputException;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;
import repscope.model.world.Problem;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;

@Command(
    name = "run",
    description = "Run scenes, and report each expectation or budget that they miss.")
final class RunCommand extends Subcommand {
  private static final int MAX_NOTES = 20;

  @Parameters(paramLabel = "SCENE", arity = "1..*", description = "Scene files.")
  private List<Path> files = new ArrayList<>();

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() {
    int passed = 0;
    int failed = 0;
    for (Path file : files) {
      try {
        Scene scene = SceneCommand.read(file, FormatLimits.TICKS, err()).asScene();
        if (passes(file, graph.applyTo(scene))) {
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
      formatLine(
          "%d passed, %d failed%s", passed, failed, refused > 0 ? ", " + refused + " refused" : "");
    }
    return refused > 0 ? Cli.BAD_INPUT : failed > 0 ? Cli.FOUND : Cli.OK;
  }

  private boolean passes(Path file, Scene scene) {
    Budget budget = scene.budget();
    if (budget == null) {
      return meetsExpectations(file, scene);
    }
    boolean expected = scene.expect().isEmpty() || meetsExpectations(file, scene);
    return meetsBudget(file, scene, budget) && expected;
  }

  private boolean meetsBudget(Path file, Scene scene, Budget budget) {
    Simulation sim = new Simulation(scene);
    QualityMeter meter = new QualityMeter(sim);
    BudgetCheck check = new BudgetCheck(budget, meter);
    int last = budget.ticksIn(scene);
    try (ProgressLine progress = new ProgressLine(err())) {
      while (sim.tick() < last) {
        sim.step();
        meter.observe(sim);
        check.observe(sim);
        progress.progress((double) sim.tick() / last);
      }
    }
    List<Miss> misses = check.misses();
    formatLine(
        misses.isEmpty()
            ? "ok   %s: the budget held in %s"
            : "FAIL %s: the budget was missed in %s",
        file,
        count(last, "tick"));
    misses.forEach(miss -> formatLine("  %s:%d: %s", file, budget.line(), miss.message()));
    return misses.isEmpty();
  }

  private boolean meetsExpectations(Path file, Scene scene) {
    if (scene.expect().isEmpty()) {
      printLine("ok   " + file + ": the scene has no expectations, so nothing was checked");
      return true;
    }
    Simulation sim = new Simulation(scene);
    LastingCauses causes = new LastingCauses();
    ExpectationChecker checker = new ExpectationChecker(scene.expect(), causes::codeOf);
    List<Problem> failedSteps = new ArrayList<>();
    int last = ExpectationChecker.lastTick(scene);
    try (ProgressLine progress = new ProgressLine(err())) {
      while (sim.tick() < last) {
        sim.step();
        progress.reached(sim.tick(), last);
        checker.observe(sim);
        sim.problems().at(sim.tick()).stream()
            .filter(problem -> problem.code() == Problem.Code.STEP_FAILED)
            .limit(MAX_NOTES - failedSteps.size())
            .forEach(failedSteps::add);
      }
    }
    List<ExpectationChecker.Failure> failures =
        causes.isAsked()
            ? explained(scene, causes, checker.failures().get(checker.failures().size() - 1).tick())
            : checker.failures();
    long broken = failures.stream().map(ExpectationChecker.Failure::expectation).distinct().count();
    String checked = count(scene.expect().size(), "expectation");
    if (broken == 0) {
      formatLine("ok   %s: %s held in %s", file, checked, count(last, "tick"));
    } else {
      formatLine("FAIL %s: %d of %s failed in %s", file, broken, checked, count(last, "tick"));
    }
    for (ExpectationChecker.Failure each : failures) {
      formatLine(
          "  %s:%d: tick %d: %s", file, each.expectation().line(), each.tick(), each.message());
    }
    failedSteps.forEach(step -> formatLine("  note: tick %d: %s", step.tick(), step.message()));
    return broken == 0;
  }

  /** The failures up to the tick once more, with the lasting cause of each. */
  private List<ExpectationChecker.Failure> explained(Scene scene, LastingCauses causes, int last) {
    Simulation sim = new Simulation(scene);
    ExpectationChecker checker = new ExpectationChecker(scene.expect(), causes::codeOf);
    causes.observe(sim);
    try (ProgressLine progress = new ProgressLine(err()).stage("Finding causes")) {
      while (sim.tick() < last) {
        sim.step();
        causes.observe(sim);
        checker.observe(sim);
        progress.reached(sim.tick(), last);
      }
    }
    return checker.failures();
  }
}
