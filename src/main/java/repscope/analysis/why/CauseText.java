package repscope.analysis.why;

/**
 * A cause in words.
 *
 * @param key tells apart two causes of one kind, such as two hiding tags; never a figure that
 *     changes each tick
 * @param figures what follows in brackets, or empty
 */
record CauseText(Cause cause, String key, String text, String figures) {
  static CauseText of(Cause cause, String text) {
    return new CauseText(cause, "", text, "");
  }

  /** The text with a phrase such as ", since tick 9", and then the figures. */
  String with(String since) {
    String head = text + since;
    if (figures.isEmpty()) {
      return head;
    }
    return head.endsWith(")") ? head + "; " + figures : head + " (" + figures + ")";
  }
}
