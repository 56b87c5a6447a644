package repscope.analysis.lint;

/** How bad a trap is. */
public enum LintLevel {
  /** Something can never work as the scene stands. */
  ERROR,
  /** Something works in a way that is seldom meant. */
  WARNING
}
