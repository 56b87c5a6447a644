package repscope.unreal.log;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.TextEncoding;

/** Bytes that can be read more than once, from any offset: a file, or pasted text. */
public final class LogSource {
  private final String name;
  private final @Nullable Path file;
  private final byte[] bytes;

  private final boolean keepsText;

  private LogSource(String name, @Nullable Path file, byte[] bytes, boolean keepsText) {
    this.keepsText = keepsText;
    this.name = name;
    this.file = file;
    this.bytes = bytes;
  }

  public static LogSource of(Path file) {
    return new LogSource(file.toString(), file, new byte[0], true);
  }

  public static LogSource of(String name, String text) {
    return of(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public static LogSource of(String name, byte[] bytes) {
    return new LogSource(name, null, bytes, true);
  }

  /** This log, read so that its dumps have line numbers in place of text that is not understood. */
  public LogSource withoutText() {
    return new LogSource(name, file, bytes, false);
  }

  boolean keepsText() {
    return keepsText;
  }

  /** The name shown in messages. */
  public String name() {
    return name;
  }

  /** The name without folders, for use in scenes. Folders may contain a user's name. */
  public String shortName() {
    return file == null ? name : String.valueOf(file.getFileName());
  }

  /** Null for pasted text. */
  public @Nullable Path file() {
    return file;
  }

  public long size() throws IOException {
    return file == null ? bytes.length : Files.size(regular(file));
  }

  /** UTF-8, UTF-16 or UTF-32. {@link LogLineReader} handles the lines that are not valid UTF-8. */
  Charset encoding() throws IOException {
    // A log that was emptied while the server wrote to it starts with zeros, so its end is used.
    boolean emptied = Arrays.equals(read(0, 4), new byte[4]);
    long from = emptied ? Math.max(0, size() - TextEncoding.SAMPLE_BYTES) / 4 * 4 : 0;
    return TextEncoding.ofFile(read(from, TextEncoding.SAMPLE_BYTES));
  }

  InputStream open(long offset) throws IOException {
    if (file == null) {
      int from = (int) Math.min(offset, bytes.length);
      return new ByteArrayInputStream(bytes, from, bytes.length - from);
    }
    return Channels.newInputStream(FileChannel.open(regular(file)).position(offset));
  }

  byte[] read(long offset, int count) throws IOException {
    try (InputStream in = open(offset)) {
      return in.readNBytes(count);
    }
  }

  public BadInputException unreadable(IOException cause) {
    String why =
        cause instanceof NoSuchFileException
            ? "there is no such file"
            : cause instanceof AccessDeniedException
                ? "you may not read this file"
                : "cannot be read: " + cause.getMessage();
    return new BadInputException(name, 0, why);
  }

  private static Path regular(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(
          Files.isDirectory(file)
              ? "it is a folder"
              : "it is a pipe or a device; save its text to a file first");
    }
    return file;
  }
}
