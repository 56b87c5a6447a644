package repscope.lesson;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.util.Names;

/** Loads the bundled lessons, in the order of {@code lessons/index.txt}, and a teacher's own. */
public final class Course {
  /** The lessons of a folder, and the faults of those that were refused. */
  public record Shelf(List<Lesson> lessons, List<BadInputException.Fault> faults) {}

  private Course() {}

  public static List<Lesson> bundled() {
    return new String(resource("index.txt"), StandardCharsets.UTF_8)
        .lines()
        .filter(id -> !id.isBlank())
        .map(id -> bundled(id + ".json"))
        .toList();
  }

  /** Reads and verifies a folder's JSON files, sorted by name. The folder need not exist. */
  public static Shelf inFolder(Path folder, Collection<String> regions) {
    List<Lesson> lessons = new ArrayList<>();
    List<BadInputException.Fault> faults = new ArrayList<>();
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      for (Path file : files.filter(Course::isLessonFile).sorted().toList()) {
        try {
          lessons.add(open(file, regions));
        } catch (BadInputException e) {
          faults.addAll(e.faults());
        }
      }
    } catch (IOException e) {
      faults.add(new BadInputException.Fault(folder.toString(), 0, 0, TextFile.reason(e)));
    }
    return new Shelf(List.copyOf(lessons), List.copyOf(faults));
  }

  /** Reads a lesson, and checks that it can be completed. */
  public static Lesson open(Path file, Collection<String> regions) throws BadInputException {
    Lesson lesson = LessonReader.read(file.toAbsolutePath().normalize());
    ExerciseGrader.verify(lesson, regions);
    return lesson;
  }

  private static boolean isLessonFile(Path file) {
    return Names.key(String.valueOf(file.getFileName())).matches("[^.].*\\.jsonc?");
  }

  private static Lesson bundled(String name) {
    try {
      return LessonReader.read(name, resource(name));
    } catch (BadInputException e) {
      throw new IllegalStateException("a bundled lesson is broken: " + e.getMessage(), e);
    }
  }

  private static byte[] resource(String name) {
    try (InputStream in = Course.class.getResourceAsStream("/lessons/" + name)) {
      return requireNonNull(in, "the jar lacks the lesson file " + name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
