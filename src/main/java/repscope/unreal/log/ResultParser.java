package repscope.unreal.log;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.Redaction;
import repscope.util.Names;

/** Reads the skipped and passed actors that {@code PrintAll} lists for one connection. */
final class ResultParser {
  private static final int COLUMN = 40;

  /** After the name, a Test or Shipping build prints a native class and a score. */
  private static final Pattern SHIPPING =
      Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_]*+) ++(-?\\d++\\.\\d{4})");

  private static final Pattern PADDING = Pattern.compile(" {2,}");
  private static final Pattern KNOWN_REASON = Pattern.compile("Dist Culled.*|Dormant|Not ready.*");
  private static final Pattern SCORE =
      Pattern.compile("(?i)(-?\\d++(?:\\.\\d++)?(?:e[+-]?\\d++)?|-?inf|-?nan\\S*+)(?: ++(\\(.*))?");
  private static final Pattern CULLED = Pattern.compile("Dist Culled (\\d{1,12}(?:\\.\\d++)?)");
  private static final Pattern DISTANCE = Pattern.compile("\\(Dist: (\\d{1,12}(?:\\.\\d++)?) ");
  private static final Pattern STARVED = Pattern.compile("\\(Starved (\\d{1,9})\\)");

  /** The engine's own words and figures, which need no search for addresses. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?:Dist Culled|Dormant|Not ready \\(|frames left|\\((?:Dist:|FramesLastRep:|Starved)|\\d{1,9}(?:\\.\\d{1,4})?(?![.\\d])|[ |)])*+");

  private static final Pattern FIGURES =
      Pattern.compile("\\((?:Dist:|FramesLastRep:|Starved) [\\d. |]++\\)");

  private ResultParser() {}

  /** A game's custom reason is accepted only where a row is expected, and in the right column. */
  static boolean isSkipped(String text, boolean expected) {
    String rest = rest(text);
    return KNOWN_REASON.matcher(rest).matches()
        || (expected
            && !rest.isEmpty()
            && text.length() - rest.length() > COLUMN
            && LogLine.isName(actor(text)));
  }

  static boolean isPassed(String text, boolean expected) {
    String rest = rest(text);
    if (expected && SHIPPING.matcher(rest).matches()) {
      return LogLine.isName(actor(text));
    }
    return SCORE.matcher(rest).matches()
        && (rest.contains("(Dist:")
            || rest.contains("(FramesLastRep:")
            || (expected && (rest.contains(".") || text.contains("  "))));
  }

  static List<Dump.Skipped> skipped(List<LogLine> lines, boolean keepsText) {
    List<Dump.Skipped> rows = new ArrayList<>();
    for (LogLine line : lines) {
      String reason = clean(rest(line.text()));
      if (line.ended() || reason.matches("Dormant|.*\\)|.*\\.\\d\\d")) {
        rows.add(
            new Dump.Skipped(
                Redaction.name(actor(line.text())),
                keepsText ? reason : understood(reason, line),
                figure(CULLED, reason)));
      }
    }
    return List.copyOf(rows);
  }

  static List<Dump.Passed> passed(List<LogLine> lines, boolean keepsText) {
    List<Dump.Passed> rows = new ArrayList<>();
    for (LogLine line : lines) {
      Matcher row = SCORE.matcher(rest(line.text()));
      if (row.matches()
          && (line.whole() || row.group(2) != null || row.group(1).matches(".*\\.\\d{4}"))) {
        String detail =
            row.group(2) == null ? "" : clean(PADDING.matcher(row.group(2)).replaceAll(" "));
        Double starved = figure(STARVED, detail);
        String actor = Redaction.name(actor(line.text()));
        int frames = starved == null ? 0 : starved.intValue();
        rows.add(
            new Dump.Passed(
                actor,
                score(row.group(1)),
                figure(DISTANCE, detail),
                frames,
                keepsText
                    ? detail
                    : FIGURES
                        .matcher(detail)
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.joining(" ")),
                null));
      } else {
        Matcher brief = SHIPPING.matcher(rest(line.text()));
        if (brief.matches()) {
          rows.add(
              new Dump.Passed(
                  Redaction.name(actor(line.text())),
                  score(brief.group(2)),
                  null,
                  0,
                  "",
                  Redaction.name(brief.group(1))));
        }
      }
    }
    return List.copyOf(rows);
  }

  private static String clean(String text) {
    return PLAIN.matcher(text).matches() ? text : Redaction.clean(text);
  }

  private static double score(String text) {
    return switch (Names.key(text)) {
      case "inf" -> Double.POSITIVE_INFINITY;
      case "-inf" -> Double.NEGATIVE_INFINITY;
      default -> Names.key(text).contains("nan") ? Double.NaN : Double.parseDouble(text);
    };
  }

  private static @Nullable Double figure(Pattern pattern, String text) {
    Matcher found = pattern.matcher(text);
    return found.find() ? Double.valueOf(found.group(1)) : null;
  }

  private static String actor(String text) {
    return text.substring(0, text.indexOf(' '));
  }

  private static String rest(String text) {
    int space = text.length() > LogLine.SHORT ? -1 : text.indexOf(' ');
    return space < 0 ? "" : text.substring(space).strip();
  }

  private static String understood(String reason, LogLine line) {
    String known = new Dump.Skipped("", reason, null).understoodReason();
    return known != null ? known : Dump.LINE + line.number();
  }
}
