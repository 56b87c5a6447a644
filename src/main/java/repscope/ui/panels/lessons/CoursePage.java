package repscope.ui.panels.lessons;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.io.file.BadInputException;
import repscope.lesson.Lesson;
import repscope.ui.controls.Controls;

/** The list of lessons, with the learner's progress and the core path. */
final class CoursePage {
  private static final int MAX_FAULTS = 10;

  private CoursePage() {}

  static VBox of(
      List<Lesson> course,
      List<Lesson> own,
      Path folder,
      List<BadInputException.Fault> faults,
      LessonProgress progress,
      Consumer<Lesson> take,
      Consumer<List<Lesson>> forget) {
    VBox page = PageElements.page();
    List<Node> parts = page.getChildren();
    List<Lesson> all = Stream.concat(course.stream(), own.stream()).toList();
    int minutes = course.stream().filter(Lesson::core).mapToInt(Lesson::minutes).sum();
    parts.add(
        Controls.paragraph(
            "Predict what a server will do, then make it do what you want. The core path, marked ★, takes about "
                + minutes
                + " minutes."));
    Stream.concat(course.stream().filter(Lesson::core), all.stream())
        .filter(lesson -> !progress.isFinished(lesson))
        .findFirst()
        .ifPresent(
            lesson -> {
              boolean begun = all.stream().anyMatch(other -> progress.solved(other) > 0);
              Button go =
                  PageElements.button(
                      "lesson-continue",
                      begun ? "Continue: " + lesson.title() : "Start the course",
                      () -> take.accept(lesson));
              go.getStyleClass().addAll(Styles.ACCENT, "first-focus");
              go.setMaxWidth(Double.MAX_VALUE);
              parts.add(go);
            });
    parts.add(rows(course, progress, take));
    parts.add(Controls.paragraph("Your own lessons", "lesson-heading"));
    parts.add(rows(own, progress, take));
    faults.stream()
        .limit(MAX_FAULTS)
        .forEach(fault -> parts.add(Controls.paragraph(fault.toString(), "lesson-fault")));
    if (faults.size() > MAX_FAULTS) {
      parts.add(
          Controls.paragraph("and " + (faults.size() - MAX_FAULTS) + " more", "lesson-fault"));
    }
    parts.add(
        Controls.paragraph(
            "Open one with File > Open, or put it in " + folder + ".", "lesson-place"));
    if (all.stream().anyMatch(lesson -> progress.solved(lesson) > 0)) {
      parts.add(
          PageElements.button("lesson-forget", "Forget my progress", () -> forget.accept(all)));
    }
    return page;
  }

  private static Node rows(List<Lesson> lessons, LessonProgress progress, Consumer<Lesson> take) {
    VBox rows = new VBox();
    for (Lesson lesson : lessons) {
      int solved = progress.solved(lesson);
      boolean finished = progress.isFinished(lesson);
      String state =
          solved == 0 ? lesson.minutes() + " min" : solved + " of " + lesson.steps().size();
      Button row =
          PageElements.button(
              null,
              lesson.title()
                  + (lesson.core() ? " ★" : "")
                  + "\u00a0· "
                  + state.replace(' ', '\u00a0'),
              () -> take.accept(lesson));
      row.setGraphic(new FontIcon(finished ? Feather.CHECK_CIRCLE : Feather.CIRCLE));
      row.getStyleClass().addAll(Styles.FLAT, "lesson-row", finished ? "finished" : "unfinished");
      row.setMaxWidth(Double.MAX_VALUE);
      rows.getChildren()
          .add(Controls.named(row, lesson.title() + ", " + state + ". " + lesson.summary()));
    }
    return rows;
  }
}
