package repscope.unreal.log;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/** How a file's text is stored. Unreal writes UTF-8 or UTF-16; editors add the rest. */
public enum LogEncoding {
  UTF_8("UTF-8", 1, 0),
  UTF_16LE("UTF-16LE", 2, 0),
  UTF_16BE("UTF-16BE", 2, 1),
  UTF_32LE("UTF-32LE", 4, 0),
  UTF_32BE("UTF-32BE", 4, 3);

  /** How many of a file's first bytes {@link #of} wants. */
  public static final int SAMPLE = 4096;

  private static final Charset ANSI = Charset.forName("windows-1252");

  /** Bytes in a code unit. */
  final int width;

  /** Which byte of a code unit holds an ASCII character. */
  final int low;

  private final Charset charset;

  LogEncoding(String charset, int width, int low) {
    this.charset = Charset.forName(charset);
    this.width = width;
    this.low = low;
  }

  /** Goes by the byte order mark, or else by where the zero bytes of ASCII characters fall. */
  static LogEncoding of(byte[] head) {
    for (LogEncoding wide : List.of(UTF_32LE, UTF_32BE, UTF_16LE, UTF_16BE)) {
      byte[] mark = "\uFEFF".getBytes(wide.charset);
      if (head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length)) {
        return wide;
      }
    }
    for (LogEncoding wide : List.of(UTF_32LE, UTF_32BE, UTF_16LE, UTF_16BE)) {
      int ascii = 0;
      for (int at = 0; at + wide.width <= head.length; at += wide.width) {
        ascii += wide.ascii(head, at) > 0 ? 1 : 0;
      }
      if (ascii * 3 > head.length / wide.width) {
        return wide;
      }
    }
    return UTF_8;
  }

  /** The ASCII character in the code unit at this index, or a negative number. */
  int ascii(byte[] bytes, int at) {
    for (int i = 0; i < width; i++) {
      if (i != low && bytes[at + i] != 0) {
        return -1;
      }
    }
    return bytes[at + low];
  }

  /** One line's text. A line that is not UTF-8 is taken as Windows' "ANSI". */
  String decode(byte[] bytes, int length) {
    String text = new String(bytes, 0, length, charset);
    if (this == UTF_8 && text.indexOf('\uFFFD') >= 0) {
      try {
        return charset.newDecoder().decode(ByteBuffer.wrap(bytes, 0, length)).toString();
      } catch (CharacterCodingException notUtf8) {
        return new String(bytes, 0, length, ANSI);
      }
    }
    return text;
  }
}
