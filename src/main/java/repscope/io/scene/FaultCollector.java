package repscope.io.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.util.Names;

/** Collects what is wrong with one file, so that all of it is reported at once. */
final class FaultCollector {
  private static final int MOST_SHOWN = 1_000;
  private static final int MOST_LISTED = 12;
  private static final int MOST_QUOTED = 60;
  private static final int ALWAYS_COMPARED = 40;

  private final String file;
  private final List<BadInputException.Fault> found = new ArrayList<>();
  private int unshown;

  /** Pairs of letters left to compare, so that many faults among many names are refused quickly. */
  private long effort = 50_000_000;

  FaultCollector(String file) {
    this.file = file;
  }

  /** A collector that keeps nothing and spends no time on suggestions. */
  static FaultCollector ignored() {
    FaultCollector faults = new FaultCollector("");
    faults.unshown = 1;
    return faults;
  }

  void add(LocatedJson place, String cause) {
    if (unshown > 0 || found.size() == MOST_SHOWN) {
      unshown++;
    } else {
      found.add(new BadInputException.Fault(file, place.line(), place.column(), cause));
    }
  }

  /** Throws the faults in the order of the file, if there are any. */
  void check() throws BadInputException {
    if (found.isEmpty()) {
      return;
    }
    found.sort(
        Comparator.comparingInt(BadInputException.Fault::line)
            .thenComparingInt(BadInputException.Fault::column));
    if (unshown > 0) {
      found.add(
          new BadInputException.Fault(file, 0, 0, "and " + Names.figure(unshown) + " more errors"));
    }
    throw new BadInputException(found);
  }

  /** The end of a message about an unknown word: the nearest valid one, or the choices. */
  String advice(String word, Collection<String> valid) {
    String nearest = nearest(word, valid);
    if (nearest == null) {
      return valid.isEmpty() ? "; the scene has none" : "";
    }
    if (isSlip(word, nearest)) {
      return "; did you mean " + quote(nearest) + "?";
    }
    return "; the nearest is "
        + quote(nearest)
        + (valid.size() > 1 && valid.size() <= MOST_LISTED
            ? " (choose from " + String.join(", ", valid) + ")"
            : "");
  }

  @Nullable String nearest(String word, Collection<String> valid) {
    if (unshown > 0 || word.length() > SceneLimits.NAME_LENGTH * 2) {
      return null;
    }
    String best = null;
    int least = Integer.MAX_VALUE;
    for (String candidate : valid) {
      effort -= (long) word.length() * candidate.length();
      if (effort < 0 && valid.size() > ALWAYS_COMPARED) {
        return null;
      }
      int distance = distance(word, candidate);
      if (distance < least) {
        least = distance;
        best = candidate;
      }
    }
    return best;
  }

  /** Whether the word looks like a mistyping of the other. */
  static boolean isSlip(String word, String meant) {
    return distance(word, meant) <= Math.min(meant.length() - 1, Math.max(2, meant.length() / 3));
  }

  /** The user's text in quotes, on one line, and cut short if it is long. */
  static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > MOST_QUOTED;
    return JsonText.compact(
        ObjectWriter.JSON.textNode(
            cut ? text.substring(0, text.offsetByCodePoints(0, MOST_QUOTED)) + "..." : text));
  }

  private static int distance(String a, String b) {
    return LevenshteinDistance.getDefaultInstance().apply(Names.key(a), Names.key(b));
  }
}
