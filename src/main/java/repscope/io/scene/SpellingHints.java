package repscope.io.scene;

import java.util.Collection;
import repscope.io.json.FaultCollector;

/** Suggestions for a mistyped word, in the wording that scene errors use. */
public final class SpellingHints {
  private SpellingHints() {}

  /** The end of a message, such as {@code ; did you mean "grid"?}. */
  public static String on(String word, Collection<String> valid) {
    return new FaultCollector("").advice(word, valid);
  }
}
