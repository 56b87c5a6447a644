package repscope.lesson;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.io.file.BundledFiles;
import repscope.io.file.TextFile;
import repscope.io.scene.SceneReader;
import repscope.util.Names;

/** Loads the bundled lessons, in the order of {@code lessons/index.txt}, and a teacher's own. */
public final class Course {
  private static final String FOLDER = "/lessons/";

  /** The lessons of a folder, and the faults of those that were refused. */
  public record Shelf(List<Lesson> lessons, List<Fault> faults) {}

  private Course() {}

  public static List<Lesson> bundled() {
    return BundledFiles.index(FOLDER).map(id -> bundled(id + ".json")).toList();
  }

  /** Reads and verifies a folder's JSON files, sorted by name. The folder need not exist. */
  public static Shelf inFolder(Path folder, WindowParts window) {
    List<Lesson> lessons = new ArrayList<>();
    List<Fault> faults = new ArrayList<>();
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      for (Path file : files.filter(Course::isLessonFile).sorted().toList()) {
        try {
          lessons.add(open(file, window));
        } catch (BadInputException e) {
          if (!isScene(file)) {
            faults.addAll(e.faults());
          }
        }
      }
    } catch (IOException e) {
      faults.add(new Fault(folder.toString(), 0, TextFile.reason(e)));
    }
    return new Shelf(List.copyOf(lessons), List.copyOf(faults));
  }

  /** Reads a lesson, and checks that it can be completed. */
  public static Lesson open(Path file, WindowParts window) throws BadInputException {
    Path path = file.toAbsolutePath().normalize();
    Lesson lesson = LessonReader.read(path.toString(), TextFile.read(path));
    LessonVerifier.verify(lesson, window);
    return lesson;
  }

  private static boolean isLessonFile(Path file) {
    return Names.key(String.valueOf(file.getFileName())).matches("[^.].*\\.jsonc?");
  }

  private static Lesson bundled(String name) {
    try {
      return LessonReader.read(name, BundledFiles.bytes(FOLDER + name));
    } catch (BadInputException e) {
      throw new IllegalStateException("a bundled lesson is broken: " + e.getMessage(), e);
    }
  }

  /** A lesson's scene may lie beside it. */
  private static boolean isScene(Path file) {
    try {
      SceneReader.read(file);
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }
}
