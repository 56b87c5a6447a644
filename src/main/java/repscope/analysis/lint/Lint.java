package repscope.analysis.lint;

import java.util.List;
import repscope.model.scene.Scene;

/**
 * Finds the known traps in a scene. It runs no tick, so it takes time by the scene's size alone.
 */
public final class Lint {
  private Lint() {}

  /** The findings, errors first. The graph and classes are judged as the scene starts with them. */
  public static List<LintFinding> check(Scene scene) {
    LintReport findings = new LintReport();
    SceneDryRun dryRun = new SceneDryRun(scene);
    ScriptChecks script = new ScriptChecks(dryRun, findings);
    dryRun.play(script::check);
    script.finish();
    new AbilityChecks(dryRun, findings).run();
    new ActorChecks(dryRun, findings).run();
    if (!scene.graph().isLegacy()) {
      new RoutingChecks(dryRun, findings).run();
      new GridChecks(dryRun, findings).run();
      new UpdateRateChecks(dryRun, findings).run();
      new HidingChecks(dryRun, findings).run();
    }
    return findings.sorted();
  }
}
