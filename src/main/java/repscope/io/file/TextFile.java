package repscope.io.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import repscope.model.format.FormatLimits;

/** Reads and decodes a text file of limited size. */
public final class TextFile {
  private TextFile() {}

  /** The file's bytes, unless it cannot be read or is over {@link FormatLimits#FILE_BYTES}. */
  public static byte[] read(Path file) throws BadInputException {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file.toString(), 0, "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      checkSize(file.toString(), Files.size(file));
      // A pipe reports no size, so check again after reading.
      byte[] bytes = in.readNBytes(FormatLimits.FILE_BYTES + 1);
      checkSize(file.toString(), bytes.length);
      return bytes;
    } catch (IOException e) {
      throw new BadInputException(file.toString(), 0, "cannot be read: " + reason(e));
    }
  }

  /** Why reading or writing failed, in plain words and without the file's name. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return reason == null ? "input or output failed" : reason;
  }

  /**
   * Decodes UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Other encodings are
   * rejected, because a wrong guess would change names silently.
   */
  public static String decode(String fileName, byte[] bytes) throws BadInputException {
    checkSize(fileName, bytes.length);
    Charset charset = TextEncoding.ofFile(bytes);
    CharBuffer text = CharBuffer.allocate(bytes.length);
    boolean failed = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
    String decoded = text.flip().toString();
    if (failed) {
      int line = (int) (decoded + ".").lines().count();
      throw new BadInputException(
          fileName, line, "this is not " + charset + " text; save the file as UTF-8");
    }
    return decoded.replaceFirst("^\uFEFF++", "");
  }

  private static void checkSize(String fileName, long size) throws BadInputException {
    if (size > FormatLimits.FILE_BYTES) {
      throw new BadInputException(
          fileName, 0, "the file is over the limit of " + (FormatLimits.FILE_BYTES >> 20) + " MB");
    }
  }
}
