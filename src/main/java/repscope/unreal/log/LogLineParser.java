package repscope.unreal.log;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Separates the timestamp, category and indentation of a line from its text. */
final class LogLineParser {
  private static final List<String> VERBOSITIES =
      List.of("Display:", "Warning:", "Error:", "Log:", "Verbose:", "VeryVerbose:");

  /** Words before a colon that are part of a dump, and not a log category. */
  private static final Set<String> DUMP_LABELS =
      Set.of(
          "Connection",
          "Child",
          "Cmd",
          "Channel",
          "Settings",
          "DependentActors",
          "IsADependentOf",
          "CullDistance",
          "CullDistSq",
          "ReplicationPeriodFrame",
          "LastPreReplicationFrame",
          "NextReplicationFrameNum");

  /** A server's terminal output has its warnings coloured. */
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]{0,20}[mK]");

  private LogLineParser() {}

  static LogLine parse(long offset, long number, String written, boolean ended) {
    String raw = written.indexOf('\u001B') < 0 ? written : COLOUR.matcher(written).replaceAll("");
    int at = 0;
    while (at < raw.length() && raw.charAt(at) == '\uFEFF') {
      at++;
    }
    int stamp = afterStamps(raw, afterBlanks(raw, at));
    boolean stamped = stamp > afterBlanks(raw, at);
    at = stamped ? stamp : at;
    // An indented word, as in a quoted block, is a category only if it starts with "Log".
    int word = raw.startsWith("Log", afterBlanks(raw, at)) ? afterBlanks(raw, at) : at;
    int category = afterCategory(raw, word);
    String origin = (stamped ? "@" : "") + raw.substring(word, category).strip();
    at = category == word ? at : category;
    int indent = 0;
    for (; at < raw.length() && isBlank(raw.charAt(at)); at++) {
      indent += raw.charAt(at) == '\t' ? 8 : 1;
    }
    int end = raw.length();
    while (end > at && isBlank(raw.charAt(end - 1))) {
      end--;
    }
    String text = raw.substring(at, end);
    if (text.indexOf('\u00A0') >= 0 || text.indexOf('\t') >= 0) {
      text = text.replace('\u00A0', ' ').replace('\t', ' ');
    }
    return new LogLine(offset, number, origin, indent, text, ended, ended || end < raw.length());
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00A0';
  }

  private static int afterBlanks(String raw, int from) {
    int at = from;
    while (at < raw.length() && isBlank(raw.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Skips {@code [2026.03.14-09.26.53:589][412]}, and other timestamp formats. */
  private static int afterStamps(String raw, int from) {
    int at = from;
    for (int stamps = 0; stamps < 2 && raw.startsWith("[", at); stamps++) {
      int end = at + 1;
      while (end < raw.length() && isOfStamp(raw.charAt(end))) {
        end++;
      }
      if (end == at + 1 || !raw.startsWith("]", end)) {
        break;
      }
      at = end + 1;
    }
    return at;
  }

  private static int afterCategory(String raw, int from) {
    int at = from;
    while (at < raw.length() && isOfWord(raw.charAt(at))) {
      at++;
    }
    int end = at == from || !raw.startsWith(":", at) ? -1 : afterColon(raw, at + 1);
    if (end < 0
        || (!raw.startsWith("Log", from) && DUMP_LABELS.contains(raw.substring(from, at)))) {
      return from;
    }
    for (String verbosity : VERBOSITIES) {
      if (raw.startsWith(verbosity, end)) {
        return Math.max(end, afterColon(raw, end + verbosity.length()));
      }
    }
    return end;
  }

  private static int afterColon(String raw, int at) {
    return at == raw.length() ? at : isBlank(raw.charAt(at)) ? at + 1 : -1;
  }

  private static boolean isOfStamp(char c) {
    return (c >= '0' && c <= ':') || c == '.' || c == '-' || c == ' ';
  }

  private static boolean isOfWord(char c) {
    return (c >= 'a' && c <= 'z') || c == '_' || Character.isLetterOrDigit(c);
  }
}
