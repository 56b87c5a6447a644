package repscope.frame.advice;

/** A kind of trap. {@link LintCode} lists the built-in ones; a node type may declare its own. */
public interface LintRule {
  /** The name in output, such as {@code staticMover}. */
  String code();

  default LintLevel level() {
    return LintLevel.WARNING;
  }
}
