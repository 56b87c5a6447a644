package repscope.ui.console;

import repscope.explain.why.Question;
import repscope.sim.Command;

/** What the window should do about a console line. */
sealed interface Reply {
  /** Print text. */
  record Print(String text) implements Reply {}

  /** Say what is wrong with the line. */
  record Refuse(String cause) implements Reply {}

  /** Queue a command for the next tick. */
  record Submit(Command command) implements Reply {}

  /** Answer a question, which takes a replay. */
  record Ask(Question question) implements Reply {}

  /** Pause, and run so many ticks. */
  record Advance(int ticks) implements Reply {}

  /** Run or pause. */
  record Play(boolean running) implements Reply {}

  /** Empty the output. */
  record Clear() implements Reply {}
}
