package repscope.frame.advice;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;

/**
 * One trap. Actors of one class that have the same trap share a finding.
 *
 * @param pointer the place in the scene's file, as a JSON Pointer such as {@code /actors/2}
 * @param actor the first actor that it concerns, if any
 * @param count how many actors it concerns
 * @param change commands that carry out the remedy, or its first choice; empty if none can
 */
public record LintFinding(
    LintRule code,
    String pointer,
    String message,
    String remedy,
    @Nullable String actor,
    int count,
    List<Command> change) {
  public LintLevel level() {
    return code.level();
  }
}
