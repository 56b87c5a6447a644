package repscope.analysis.lint;

import org.jspecify.annotations.Nullable;

/**
 * One trap. Actors of one class that fall into it in the same way share a finding.
 *
 * @param pointer the place in the scene's file, as a JSON Pointer such as {@code /actors/2}
 * @param actor the first actor that it concerns, if any
 * @param count how many actors it concerns
 */
public record LintFinding(
    LintCode code,
    String pointer,
    String message,
    String remedy,
    @Nullable String actor,
    int count) {
  public LintLevel level() {
    return code.level();
  }
}
