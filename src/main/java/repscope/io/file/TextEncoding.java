package repscope.io.file;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Detects the encoding of text. */
public final class TextEncoding {
  /** The number of bytes that {@link #ofFile} looks at. */
  public static final int SAMPLE_BYTES = 4096;

  /** ICU gives this confidence, or less, to text that could be UTF-16 or UTF-32 only by chance. */
  private static final int CHANCE = 25;

  private static final Charset SHIFT_JIS = Charset.forName("windows-31j");

  /** The bytes of the letters that continue a word in Windows-1252. */
  private static final String LETTERS = "A-Za-z\\x9A\\x9C\\x9E\\xC0-\\xFF";

  /**
   * Kana and common kanji start with a byte from 0x81 to 0x98. Some of those bytes are very rare in
   * Western names. The others, such as Œ and ’, count only where they are not part of a Western
   * word.
   */
  private static final Pattern JAPANESE =
      Pattern.compile(
          "[\\x81-\\x83\\x86-\\x89\\x8B\\x8D\\x8F\\x90\\x98]|[\\x81-\\x98](?<![0-9%1$s].).(?![%1$s])"
              .formatted(LETTERS),
          Pattern.DOTALL);

  private TextEncoding() {}

  /** The Unicode encoding of a file with this start, with or without a byte order mark. */
  @SuppressWarnings("deprecation") // ICU has no other way to limit the candidates.
  public static Charset ofFile(byte[] start) {
    CharsetDetector detector = new CharsetDetector();
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, name.startsWith("UTF-16") || name.startsWith("UTF-32"));
    }
    CharsetMatch best =
        detector.setText(Arrays.copyOf(start, Math.min(start.length, SAMPLE_BYTES))).detect();
    return best != null && best.getConfidence() > CHANCE
        ? Charset.forName(best.getName())
        : StandardCharsets.UTF_8;
  }

  /**
   * The Windows code page of a line that is not UTF-8: Shift-JIS or Windows-1252. ICU is not used,
   * because one name in a line of ASCII is too little for its statistics.
   */
  public static Charset ofLegacyLine(byte[] line) {
    boolean japanese =
        JAPANESE.matcher(new String(line, StandardCharsets.ISO_8859_1)).find()
            && !new String(line, SHIFT_JIS).contains("\uFFFD");
    return japanese ? SHIFT_JIS : Charset.forName("windows-1252");
  }
}
