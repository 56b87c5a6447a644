package repscope.ui.panels.lessons;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import repscope.lesson.Lesson;
import repscope.ui.shell.Notices;
import repscope.ui.shell.WindowSettings;

/** Which steps the learner has solved. Each is written at once, so that a crash loses none. */
final class LessonProgress {
  private final WindowSettings settings;
  private final Notices notices;

  LessonProgress(WindowSettings settings, Notices notices) {
    this.settings = settings;
    this.notices = notices;
  }

  boolean isSolved(Lesson lesson, int step) {
    return Boolean.parseBoolean(settings.get(key(lesson, step), ""));
  }

  int solved(Lesson lesson) {
    return (int) steps(lesson, true).count();
  }

  boolean isFinished(Lesson lesson) {
    return solved(lesson) == lesson.steps().size();
  }

  /** The first step that is not solved, or the first of all. */
  int firstOpen(Lesson lesson) {
    return steps(lesson, false).findFirst().orElse(0);
  }

  void solve(Lesson lesson, int step) {
    settings.put(key(lesson, step), true);
    save();
  }

  void forget(List<Lesson> lessons) {
    for (Lesson lesson : lessons) {
      steps(lesson, true).forEach(step -> settings.put(key(lesson, step), false));
    }
    save();
  }

  private IntStream steps(Lesson lesson, boolean solved) {
    return IntStream.range(0, lesson.steps().size()).filter(i -> isSolved(lesson, i) == solved);
  }

  private void save() {
    try {
      settings.save();
    } catch (IOException e) {
      notices.error("Your progress could not be saved.", e);
    }
  }

  private static String key(Lesson lesson, int step) {
    return "lesson." + lesson.file() + "." + (step + 1);
  }
}
