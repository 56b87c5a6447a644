package repscope.ui.session;

import java.util.List;
import repscope.frame.Frame;
import repscope.model.command.Command;

/** Sees every tick on the simulation thread, also those that are never drawn. Keep it quick. */
public interface TickObserver {
  /** Called after each tick, with the user's commands that ran in it. */
  void ticked(Frame frame, List<Command> live);

  /** Called when the state was replaced rather than stepped: a load, a restart or a seek. */
  default void jumped(Frame frame) {}
}
