package repscope.io.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** Reads the files inside the jar. */
public final class BundledFiles {
  private BundledFiles() {}

  public static byte[] bytes(String path) {
    try (InputStream in = BundledFiles.class.getResourceAsStream(path)) {
      return requireNonNull(in, "the jar lacks " + path).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(String path) {
    return new String(bytes(path), StandardCharsets.UTF_8);
  }

  /** The ids that a folder's {@code index.txt} lists. The folder's path ends in a slash. */
  public static Stream<String> index(String folder) {
    return text(folder + "index.txt").lines().filter(id -> !id.isBlank());
  }
}
