package repscope.frame.advice;

/** How bad a trap is. */
public enum LintLevel {
  /** Something in the scene can never work. */
  ERROR,
  /** Something works in a way that is rarely intended. */
  WARNING
}
