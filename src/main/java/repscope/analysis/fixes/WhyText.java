package repscope.analysis.fixes;

import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.decision.ChainStep;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** An answer as plain text, for the command line, the console and the clipboard. */
public final class WhyText {
  private WhyText() {}

  /** The sentence and the chain, each line ended by a newline. */
  public static String of(WhyAnswer answer) {
    StringBuilder text = new StringBuilder(answer.sentence());
    text.append("\n\nIn tick " + answer.tick() + " (" + answer.reason().code() + "):\n");
    int width =
        answer.stages().stream().mapToInt(stage -> stage.name().length()).max().orElseThrow();
    for (ChainStep step : answer.steps()) {
      String mark =
          switch (step.status()) {
            case PASSED -> "ok";
            case WAITING -> "wait";
            case STOPPED -> "STOP";
            case NOT_REACHED -> "-";
          };
      text.append(
          "  %s %-4s %s\n"
              .formatted(
                  StringUtils.rightPad(EnumCodes.of(step.stage()), width), mark, step.text()));
    }
    return text.toString();
  }

  /**
   * The same with the fixes. The caller formats their steps, and says how to make each in Unreal.
   */
  public static String of(
      WhyAnswer answer,
      FixResults results,
      Function<ScriptStep, String> spelling,
      Function<VerifiedFix, String> inUnreal) {
    StringBuilder text = new StringBuilder(of(answer));
    String note = results.note(answer);
    if (!note.isEmpty()) {
      text.append('\n').append(note).append('\n');
    }
    if (!results.fixes().isEmpty()) {
      text.append(
          "\nFixes"
              + (answer.unwanted() ? " that take it away" : "")
              + ", each tried on a copy of the run:\n");
    }
    for (VerifiedFix fix : results.fixes()) {
      text.append("  " + fix.description() + ". " + proof(answer, fix) + "\n");
      text.append("    " + price(answer, fix) + "\n");
      fix.steps().stream()
          .filter(step -> !(step.command() instanceof Command.SetGraph))
          .forEach(step -> text.append("    ").append(spelling.apply(step)).append('\n'));
      text.append(inUnreal.apply(fix));
    }
    return text.toString();
  }

  /** What the fix's trial showed, as a sentence. */
  public static String proof(WhyAnswer answer, VerifiedFix fix) {
    if (answer.question().topic() == WhyQuestion.Topic.RPC && !answer.cause().passes()) {
      return "Later calls arrived.";
    }
    return "It worked in tick "
        + fix.worksAt()
        + (fix.until() == null ? "." : ", until tick " + fix.until() + ".");
  }

  /** What the fix costs, and what limits it, as sentences. */
  public static String price(WhyAnswer answer, VerifiedFix fix) {
    String limit =
        switch (fix.durability()) {
          case WITH_HOLDER, SAME_RANGE -> "It keeps the two together.";
          case ANYWHERE -> "";
          case WITHIN_RANGE -> "It holds only at about this distance.";
          case UNTIL_MOVED -> "It holds only until something moves.";
          case LAST_RESORT -> "A last resort: it changes much more than this actor.";
        };
    return Names.joinPresent(" ", fix.cost().describe(answer.question().client()), limit);
  }
}
