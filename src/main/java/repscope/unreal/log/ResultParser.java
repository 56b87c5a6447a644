package repscope.unreal.log;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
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

  private static final Pattern ODD_SCORE =
      Pattern.compile("(?i)-?\\d++(?:\\.\\d++)?e[+-]?\\d++|-?inf|-?nan\\S*+");

  /**
   * What follows the name in a Development build's passed row. The detail is empty, or starts with
   * a bracket.
   */
  private record Scored(String score, String detail) {
    static @Nullable Scored of(String rest) {
      int space = rest.indexOf(' ');
      String score = space < 0 ? rest : rest.substring(0, space);
      String detail = space < 0 ? "" : rest.substring(space + 1).stripLeading();
      return (detail.isEmpty() || detail.charAt(0) == '(')
              && (Figures.isNumber(score) || ODD_SCORE.matcher(score).matches())
          ? new Scored(score, detail)
          : null;
    }
  }

  private ResultParser() {}

  /** A game's custom reason is accepted only where a row is expected, and in the right column. */
  static boolean isSkipped(String text, boolean expected) {
    String rest = rest(text);
    return rest.startsWith("Dist Culled")
        || rest.equals("Dormant")
        || rest.startsWith("Not ready")
        || (expected
            && !rest.isEmpty()
            && text.length() - rest.length() > COLUMN
            && LogLine.isName(actor(text)));
  }

  static boolean isPassed(String text, boolean expected) {
    String rest = rest(text);
    if (expected && !rest.endsWith(")") && SHIPPING.matcher(rest).matches()) {
      return LogLine.isName(actor(text));
    }
    return Scored.of(rest) != null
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
                Figures.after("Dist Culled ", reason)));
      }
    }
    return List.copyOf(rows);
  }

  static List<Dump.Passed> passed(List<LogLine> lines, boolean keepsText) {
    List<Dump.Passed> rows = new ArrayList<>();
    for (LogLine line : lines) {
      Scored row = Scored.of(rest(line.text()));
      if (row != null
          && (line.whole() || !row.detail.isEmpty() || row.score.matches(".*\\.\\d{4}"))) {
        String detail = clean(StringUtils.normalizeSpace(row.detail));
        Double starved = closed("(Starved ", detail);
        String actor = Redaction.name(actor(line.text()));
        int frames = starved == null ? 0 : starved.intValue();
        rows.add(
            new Dump.Passed(
                actor,
                score(row.score),
                closed("(Dist: ", detail),
                frames,
                keepsText ? detail : Figures.known(detail),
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
    return Figures.isPlain(text) ? text : Redaction.clean(text);
  }

  private static double score(String text) {
    if (Figures.isNumber(text)) {
      return Double.parseDouble(text);
    }
    return switch (Names.key(text)) {
      case "inf" -> Double.POSITIVE_INFINITY;
      case "-inf" -> Double.NEGATIVE_INFINITY;
      default -> Names.key(text).contains("nan") ? Double.NaN : Double.parseDouble(text);
    };
  }

  /** The number after a label, unless the text ends within it. */
  private static @Nullable Double closed(String label, String detail) {
    int from = detail.indexOf(label) + label.length();
    return detail.indexOf(' ', from) < 0 && detail.indexOf(')', from) < 0
        ? null
        : Figures.after(label, detail);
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
