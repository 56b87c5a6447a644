package repscope.replication.rule;

import org.apache.commons.lang3.StringUtils;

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

  /** The cause and its place in the expression, for a field that has no line numbers. */
  public String describeIn(String text) {
    String rest =
        text.substring(Math.min(offset, text.length())).strip().lines().findFirst().orElse("");
    return (rest.isEmpty() ? "at the end" : "at \"" + StringUtils.abbreviate(rest, 20) + "\"")
        + ": "
        + getMessage();
  }
}
