package repscope.lesson;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;

/** Verifies a lesson with no window. */
public final class LessonChecks {
  private LessonChecks() {}

  /** Takes the lesson's own names for the parts of the window. */
  public static void verify(Lesson lesson) throws BadInputException {
    List<String> names =
        lesson.steps().stream()
            .flatMap(step -> Stream.of(step.point(), step.view().panel()))
            .filter(Objects::nonNull)
            .toList();
    LessonVerifier.verify(lesson, new WindowParts(names, names));
  }
}
