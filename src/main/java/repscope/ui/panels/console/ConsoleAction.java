package repscope.ui.panels.console;

import repscope.analysis.why.WhyQuestion;
import repscope.model.command.Command;

/** What the window should do about a console line. */
sealed interface ConsoleAction {

  record Print(String text) implements ConsoleAction {}

  record Refuse(String cause) implements ConsoleAction {}

  /** Queue a command for the next tick. */
  record Submit(Command command) implements ConsoleAction {}

  /** Answer a question, which takes a replay. */
  record Ask(WhyQuestion question) implements ConsoleAction {}

  /** Pause, and run so many ticks. */
  record Advance(int ticks) implements ConsoleAction {}

  record Play(boolean running) implements ConsoleAction {}

  record Clear() implements ConsoleAction {}
}
