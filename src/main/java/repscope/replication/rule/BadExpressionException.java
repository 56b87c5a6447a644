package repscope.replication.rule;

/** An expression that has a syntax or type error, or is past a limit. */
public final class BadExpressionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;
  private final int offset;

  BadExpressionException(String cause, int offset) {
    super(cause);
    this.offset = offset;
  }

  /** The index of the character at which the error is. */
  public int offset() {
    return offset;
  }
}
