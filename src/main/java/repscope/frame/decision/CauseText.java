package repscope.frame.decision;

/**
 * A cause with its explanation.
 *
 * @param key distinguishes two causes of one kind, such as two hiding tags; it must not contain a
 *     figure that changes in each tick
 * @param figures the text that follows in brackets, or empty
 */
public record CauseText(Cause cause, String key, String text, String figures) {
  public static CauseText of(Cause cause, String text) {
    return new CauseText(cause, "", text, "");
  }

  /** The text with a phrase such as ", since tick 9", and then the figures. */
  public String with(String since) {
    String head = text + since;
    if (figures.isEmpty()) {
      return head;
    }
    return head.endsWith(")") ? head + "; " + figures : head + " (" + figures + ")";
  }
}
