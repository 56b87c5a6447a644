package repscope.explain.lint;

import java.util.List;
import repscope.sim.Scene;

/**
 * Finds the known traps in a scene. It runs no tick, so it takes time by the scene's size alone.
 */
public final class Lint {
  private Lint() {}

  /** The findings, errors first. The graph and classes are judged as the scene starts with them. */
  public static List<LintFinding> check(Scene scene) {
    Findings findings = new Findings();
    Rehearsal rehearsal = new Rehearsal(scene);
    ScriptChecks script = new ScriptChecks(rehearsal, findings);
    rehearsal.play(script::check);
    script.finish();
    new AbilityChecks(rehearsal, findings).run();
    new ActorChecks(rehearsal, findings).run();
    if (!scene.graph().isLegacy()) {
      new RoutingChecks(rehearsal, findings).run();
      new GridChecks(rehearsal, findings).run();
      new PaceChecks(rehearsal, findings).run();
      new HidingChecks(rehearsal, findings).run();
    }
    return findings.sorted();
  }
}
