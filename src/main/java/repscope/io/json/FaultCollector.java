package repscope.io.json;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.io.file.JsonText;
import repscope.model.format.FormatLimits;
import repscope.util.Names;

/** Collects what is wrong with one file, so that all of it is reported at once. */
public final class FaultCollector {
  private static final int MAX_SHOWN = 1_000;
  private static final int MAX_LISTED = 12;
  private static final int MAX_QUOTED = 60;
  private static final int ALWAYS_COMPARED = 40;

  private final String file;
  private final boolean forForm;
  private final List<Fault> found = new ArrayList<>();

  /** The first fault for each limit that was passed. */
  private final Map<String, Fault> overLimit = new LinkedHashMap<>();

  /** Whether a part of the file was not read, because it is over a limit. */
  private boolean skipped;

  private int unshown;

  /** Pairs of letters left to compare, so that many faults among many names are refused quickly. */
  private long effort = 50_000_000;

  public FaultCollector(String file) {
    this(file, false);
  }

  /** {@code forForm} is for a user who typed into a form, and so sees neither lines nor JSON. */
  public FaultCollector(String file, boolean forForm) {
    this.file = file;
    this.forForm = forForm;
  }

  public boolean isForForm() {
    return forForm;
  }

  /** Reports a name that is declared for the second time. */
  public void addDuplicate(LocatedJson place, String name, LocatedJson first) {
    String holder = forForm ? "another" : "line " + first.line();
    String cause = "duplicate name %s: %s has it already, and letter case does not count";
    add(place, cause.formatted(quote(name), holder));
  }

  /** A collector that keeps nothing and spends no time on suggestions. */
  public static FaultCollector ignored() {
    FaultCollector faults = new FaultCollector("");
    faults.unshown = 1;
    return faults;
  }

  public void add(LocatedJson place, String cause) {
    if (unshown > 0 || found.size() == MAX_SHOWN) {
      unshown++;
    } else {
      found.add(new Fault(file, place.line(), place.column(), cause));
    }
  }

  /** Throws the faults in the order of the file, if there are any. */
  public void check() throws BadInputException {
    if (skipped) {
      found.clear();
      found.addAll(overLimit.values());
      unshown = 0;
    }
    if (found.isEmpty()) {
      return;
    }
    found.sort(Comparator.comparingInt(Fault::line).thenComparingInt(Fault::column));
    if (unshown > 0) {
      found.add(new Fault(file, 0, "and " + Names.figure(unshown) + " more errors"));
    }
    throw new BadInputException(found);
  }

  /** The end of a message about an unknown word: the nearest valid one, or the choices. */
  public String advice(String word, Collection<String> valid) {
    String nearest = nearest(word, valid);
    if (nearest == null) {
      return valid.isEmpty() ? "; the scene has none" : "";
    }
    if (isMisspelling(word, nearest)) {
      return "; did you mean " + quote(nearest) + "?";
    }
    boolean listed = valid.size() > 1 && valid.size() <= MAX_LISTED;
    String choices = listed ? " (choose from " + String.join(", ", valid) + ")" : "";
    return "; the nearest is " + quote(nearest) + choices;
  }

  public @Nullable String nearest(String word, Collection<String> valid) {
    if (unshown > 0 || skipped || word.length() > FormatLimits.NAME_LENGTH * 2) {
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
  public static boolean isMisspelling(String word, String meant) {
    return distance(word, meant) <= Math.min(meant.length() - 1, Math.max(2, meant.length() / 3));
  }

  /** The user's text in quotes, on one line, and cut short if it is long. */
  public static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > MAX_QUOTED;
    String shown = cut ? text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED)) + "..." : text;
    return JsonText.compact(TextNode.valueOf(shown));
  }

  private static int distance(String a, String b) {
    return LevenshteinDistance.getDefaultInstance().apply(Names.key(a), Names.key(b));
  }

  /** Adds a fault, unless the same limit was already passed elsewhere. */
  public void addOverLimit(LocatedJson place, String limit, String cause) {
    if (overLimit.putIfAbsent(limit, new Fault(file, place.line(), place.column(), cause))
        == null) {
      add(place, cause);
    }
  }

  /**
   * As {@link #addOverLimit}, for a part that is then not read. Each use of a name that it declares
   * would look wrong, so only passed limits are reported.
   */
  public void addSkipped(LocatedJson place, String limit, String cause) {
    skipped = true;
    addOverLimit(place, limit, cause);
  }
}
