package repscope.analysis.why;

import java.util.List;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.fixes.VerifiedFix;
import repscope.frame.CommandHistory;
import repscope.frame.decision.ChainStep;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;

/** An answer with its tried fixes. */
record Told(WhyAnswer answer, FixResults results) {
  static Told ask(Scene scene, int tick, WhyQuestion question) {
    Simulation sim = new Simulation(scene);
    WhyAnswer answer =
        RelevancyTracker.following(
                new Playback(sim, CommandHistory.EMPTY), tick, question.client(), question.actor())
            .answer(sim, question);
    return new Told(answer, FixSearch.find(sim, answer));
  }

  List<String> fixes() {
    return results.fixes().stream().map(VerifiedFix::description).toList();
  }

  /** The text of the stage's first step. */
  String step(ChainStep.Stage stage) {
    return answer.steps().stream()
        .filter(step -> step.stage() == stage)
        .findFirst()
        .orElseThrow()
        .text();
  }
}
