package repscope.analysis.lint;

import java.util.List;
import repscope.frame.advice.LintFinding;
import repscope.model.scene.Scene;
import repscope.replication.ReplicationSystem;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.replication.registry.ReplicationSystems;

/**
 * Finds the known traps in a scene. It runs no tick, so its cost depends only on the scene's size.
 */
public final class Lint {
  private Lint() {}

  /**
   * The findings, errors first. The graph and classes are checked as they are at the start of the
   * scene.
   */
  public static List<LintFinding> check(Scene scene) {
    LintReport findings = new LintReport();
    SceneDryRun dryRun = new SceneDryRun(scene);
    ReplicationSystem system =
        ReplicationSystems.typeOf(scene.graph()).create(scene.graph(), dryRun.world);
    ScriptChecks script = new ScriptChecks(dryRun, findings, system);
    dryRun.play(script::check);
    script.finish();
    new AbilityChecks(dryRun, findings).run();
    new ActorChecks(dryRun, findings).run();
    system.lint(dryRun, findings);
    return findings.sorted();
  }
}
