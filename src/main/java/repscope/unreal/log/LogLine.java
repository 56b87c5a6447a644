package repscope.unreal.log;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.Redaction;

/**
 * A line of a log, without its prefixes. The tests of its shape run on every line of a log, so each
 * starts with a cheap check, and no pattern backtracks over a line that may be megabytes long.
 *
 * @param offset where it starts, in bytes
 * @param origin {@code @} if it has a timestamp, then its category and verbosity. All lines of one
 *     tree have the same origin, which separates them from most unrelated lines
 * @param text without indentation or trailing spaces
 * @param ended false if the file ends within the line, so that its end may be missing
 * @param whole false if its last word may be truncated
 */
public record LogLine(
    long offset,
    long number,
    String origin,
    int indent,
    String text,
    boolean ended,
    boolean whole) {
  /** Only a list of names can be longer than this. */
  public static final int SHORT = 2000;

  static final String CONNECTION = "Connection:";
  static final String CHILD = "Child: ";

  /** The only node name in RepScope's own output that looks like a sentence. */
  private static final String LEGACY = "Legacy driver (no graph)";

  private static final String ACTORS = " Actors]";
  private static final Pattern TRACKING = Pattern.compile("Tracking (\\d{1,9}) dynamic actors?:?");
  private static final Pattern FRAME = Pattern.compile("Replication Frame:? (\\d{1,18})");
  private static final Pattern ROUTE =
      Pattern.compile(
          "(?<class>\\S++) *+(?:\\((?<native>[^\\s()]++)\\) *+-?|-)-> *+(?<mapping>[\\w:]++)");
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}\\p{M}_.\\-\\[\\]]*+");
  private static final Pattern TITLE =
      Pattern.compile(
          "[\\p{L}\\p{N}_/][^ :=,]*+(?: [\\p{Lu}\\p{Lo}\\p{N}\\[][^ :=,]*+){0,4}(?: ?\\([^()]*+\\))?");
  private static final Pattern NUMBERED = Pattern.compile("\\S*_\\d++(?: .*)?");

  /** The index of {@code [2 Actors]} in a list line, or -1 if the line is not a list. */
  int countStart() {
    int end = text.indexOf(ACTORS);
    int at = end;
    while (at > 0 && end - at < 9 && text.charAt(at - 1) >= '0' && text.charAt(at - 1) <= '9') {
      at--;
    }
    return at > 0 && at < end && at < SHORT && text.charAt(at - 1) == '[' ? at - 1 : -1;
  }

  boolean isList() {
    return countStart() >= 0;
  }

  /** The count of a {@code Tracking 2 dynamic actors:} line, or -1. */
  int tracking() {
    return text.startsWith("Tracking ") ? (int) number(TRACKING.matcher(text)) : -1;
  }

  /** The frame of a {@code PrintAll} banner, or -1. */
  long frame() {
    return text.startsWith("Replication Frame") ? number(FRAME.matcher(text)) : -1;
  }

  /** The count of a {@code [3 Skipped Actors]} line, or -1; the word is Skipped or Passed. */
  int heading(String word) {
    if (!text.endsWith(ACTORS) || text.length() > SHORT) {
      return -1;
    }
    int open = text.lastIndexOf('[');
    int space = text.indexOf(' ', open);
    String digits = open < 0 || space < 0 ? "" : text.substring(open + 1, space);
    return text.endsWith(" " + word + ACTORS) && digits.matches("\\d{1,9}")
        ? Integer.parseInt(digits)
        : -1;
  }

  boolean isInfoHeading() {
    return text.startsWith("GlobalInfo for ")
        || text.startsWith("ConnectionInfo for ")
        || text.startsWith("ClassInfo for ");
  }

  /** A routing line's groups {@code class}, {@code mapping} and perhaps {@code native}, or null. */
  @Nullable Matcher route() {
    if (text.length() > SHORT || !text.contains("->")) {
      return null;
    }
    Matcher route = ROUTE.matcher(text);
    return route.matches() ? route : null;
  }

  /** Whether it is one word that could name an object. */
  public static boolean isName(String text) {
    return text.length() < SHORT && NAME.matcher(text).matches();
  }

  /** Whether it is named as Unreal and games name their nodes, as in {@code MyGraphNode_Team_0}. */
  boolean isEngineNode() {
    return text.contains("GraphNode") && isName(text) && isNumbered();
  }

  /** Whether the first word is numbered like an Unreal object, as in {@code Crew_0 (Team 1)}. */
  boolean isNumbered() {
    return text.length() < SHORT && NUMBERED.matcher(text).matches();
  }

  boolean isConnection() {
    return text.startsWith(CONNECTION) && text.length() < SHORT;
  }

  /** Whether it reads as the name of a node, and not as a sentence. */
  boolean isTitle() {
    return text.length() < SHORT
        && (text.startsWith(CHILD)
            || text.equals(LEGACY)
            || isConnection()
            || (!text.endsWith(".") && !text.endsWith("!") && TITLE.matcher(text).matches()));
  }

  /** Whether it is a separator line, a Markdown code fence, or dots that replace omitted lines. */
  boolean isFiller() {
    return text.isEmpty()
        || (!Character.isLetter(text.charAt(0)) && StringUtils.containsOnly(text, "=-`.…"));
  }

  /** The start of a text that should be short, without addresses and account ids. */
  public static String excerpt(String text) {
    return Redaction.clean(StringUtils.left(text, SHORT));
  }

  private static long number(Matcher matcher) {
    return matcher.matches() ? Long.parseLong(matcher.group(1)) : -1;
  }

  /** Whether it is the note that RepScope prints under one of Iris's groups. */
  boolean isGroupNote() {
    return indent > 0 && (text.startsWith("Includes when ") || text.startsWith("Excludes when "));
  }
}
