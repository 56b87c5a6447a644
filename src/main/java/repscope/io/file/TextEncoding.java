package repscope.io.file;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Detects the encoding of text, with ICU's detector. */
public final class TextEncoding {
  /** The number of bytes that {@link #ofFile} looks at. */
  public static final int SAMPLE_BYTES = 4096;

  /** ICU gives this confidence, or less, to text that could be UTF-16 or UTF-32 only by chance. */
  private static final int CHANCE = 25;

  private static final Pattern LEADING_ASCII = Pattern.compile("^\\p{ASCII}*+");

  private TextEncoding() {}

  /**
   * The Unicode encoding of a file that starts with these bytes, with or without a byte order mark.
   */
  public static Charset ofFile(byte[] start) {
    byte[] sample = Arrays.copyOf(start, Math.min(start.length, SAMPLE_BYTES));
    return matches(sample, "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")
        .filter(match -> match.getConfidence() > CHANCE)
        .map(match -> Charset.forName(match.getName()))
        .findFirst()
        .orElse(StandardCharsets.UTF_8);
  }

  /**
   * The Windows code page of a line that is not UTF-8: Shift-JIS or Windows-1252.
   *
   * <p>ICU's ranking is not used, because it prefers a Western encoding for any line that is mostly
   * ASCII. ICU reports ISO-8859-1 only if no byte is from 0x80 to 0x9F, and all kana and common
   * kanji start with such a byte.
   */
  public static Charset ofLegacyLine(byte[] line) {
    // ICU looks for those bytes only near the start, and a line can be megabytes long.
    String rest =
        LEADING_ASCII.matcher(new String(line, StandardCharsets.ISO_8859_1)).replaceFirst("");
    // ICU reports a Western encoding only if it sees some Western words, which a list of names
    // lacks.
    String words = "the ".repeat(1 + Math.min(rest.length() / 200, 40));
    byte[] sample = (words + rest + "\n").getBytes(StandardCharsets.ISO_8859_1);
    List<String> names =
        matches(sample, "ISO-8859-1", "Shift_JIS").map(CharsetMatch::getName).toList();
    return Charset.forName(
        names.contains("Shift_JIS") && !names.contains("ISO-8859-1")
            ? "windows-31j"
            : "windows-1252");
  }

  /** The candidates that fit the sample, best first. */
  @SuppressWarnings("deprecation") // ICU has no other way to limit the candidates.
  private static Stream<CharsetMatch> matches(byte[] sample, String... candidates) {
    CharsetDetector detector = new CharsetDetector();
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, Arrays.asList(candidates).contains(name));
    }
    return Stream.of(detector.setText(sample).detectAll());
  }
}
