package repscope.io.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import repscope.sim.replay.RecordingData;

/**
 * A folder with the latest runs that the user left without saving. Each is an ordinary recording.
 */
public final class RunShelf {
  public static final int CAPACITY = 20;
  private static final String ENDING = "." + RecordingWriter.EXTENSION;
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH.mm.ss", Locale.ROOT);
  private static final int MAX_NAME_LENGTH = 48;

  private final Path folder;

  public RunShelf(Path folder) {
    this.folder = folder;
  }

  /**
   * Writes the run under its scene's name and the time, and deletes the oldest runs over the
   * capacity.
   */
  public Path add(RecordingData archive, LocalDateTime time) throws IOException {
    Files.createDirectories(folder);
    String words = archive.scene().name().replaceAll("[^A-Za-z0-9'-]+", " ");
    String stem =
        (StringUtils.left(words, MAX_NAME_LENGTH).strip() + " " + STAMP.format(time)).strip();
    Path file = folder.resolve(stem + ENDING);
    for (int copy = 2; Files.exists(file); copy++) {
      file = folder.resolve(stem + " (" + copy + ")" + ENDING);
    }
    RecordingWriter.save(file, archive);
    List<Path> others = new ArrayList<>(list());
    others.remove(file);
    for (Path old : others.stream().skip(CAPACITY - 1).toList()) {
      Files.deleteIfExists(old);
    }
    return file;
  }

  /** The runs, newest first. Other files in the folder are left alone. */
  public List<Path> list() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              file ->
                  file.getFileName()
                      .toString()
                      .matches(".*\\d\\d\\.\\d\\d\\.\\d\\d( \\(\\d+\\))?" + Pattern.quote(ENDING)))
          .sorted(
              Comparator.comparingLong((Path file) -> file.toFile().lastModified())
                  .thenComparing(RunShelf::title)
                  .reversed())
          .toList();
    }
  }

  /** The scene's name and the time. */
  public static String title(Path run) {
    String name = run.getFileName().toString();
    return name.substring(0, name.length() - ENDING.length());
  }
}
