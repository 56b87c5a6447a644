package repscope.frame;

import java.util.List;
import repscope.model.command.Command;

/**
 * A private copy of a run, on which commands can be tried. A copy has no gathered lists,
 * candidates, reasons or packets until it has been stepped.
 */
public interface TrialRun extends Frame {
  /** Runs the next tick. The commands run after the script's steps. */
  void step(List<Command> commands);

  @Override
  TrialRun copyForTrial();
}
