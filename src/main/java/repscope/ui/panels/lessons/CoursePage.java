package repscope.ui.panels.lessons;

import static repscope.ui.controls.Controls.paragraph;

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
import repscope.io.file.BadInputException.Fault;
import repscope.lesson.Lesson;
import repscope.ui.controls.Controls;

/** The list of lessons, with the learner's progress and the core path. */
record CoursePage(LessonProgress progress, Consumer<Lesson> take, Consumer<List<Lesson>> forget) {
  private static final int MAX_FAULTS = 10;
  private static final String INTRODUCTION =
      "Predict what a server will do, then make it do what you want. The core path, marked ★, takes about %s minutes.";

  VBox of(List<Lesson> course, List<Lesson> own, Path folder, List<Fault> faults) {
    VBox page = PageElements.page();
    List<Node> parts = page.getChildren();
    List<Lesson> all = Stream.concat(course.stream(), own.stream()).toList();
    int minutes = course.stream().filter(Lesson::core).mapToInt(Lesson::minutes).sum();
    parts.add(paragraph(INTRODUCTION.formatted(minutes)));
    boolean begun = all.stream().anyMatch(lesson -> progress.solved(lesson) > 0);
    Stream<Lesson> coreFirst = Stream.concat(course.stream().filter(Lesson::core), all.stream());
    Lesson next = coreFirst.filter(lesson -> !progress.isFinished(lesson)).findFirst().orElse(null);
    if (next != null) {
      String text = begun ? "Continue: " + next.title() : "Start the course";
      Button go = PageElements.button("lesson-continue", text, () -> take.accept(next));
      go.getStyleClass().addAll(Styles.ACCENT, "first-focus");
      go.setMaxWidth(Double.MAX_VALUE);
      parts.add(go);
    }
    parts.add(rows(course));
    parts.add(paragraph("Your own lessons", "panel-title"));
    parts.add(rows(own));
    faults.stream()
        .limit(MAX_FAULTS)
        .forEach(fault -> parts.add(paragraph(fault.toString(), "lesson-fault")));
    if (faults.size() > MAX_FAULTS) {
      parts.add(paragraph("and " + (faults.size() - MAX_FAULTS) + " more", "lesson-fault"));
    }
    parts.add(paragraph("Open one with File > Open, or put it in " + folder + ".", "muted"));
    if (begun) {
      parts.add(
          PageElements.button("lesson-forget", "Forget my progress", () -> forget.accept(all)));
    }
    return page;
  }

  private Node rows(List<Lesson> lessons) {
    VBox rows = new VBox();
    for (Lesson lesson : lessons) {
      int solved = progress.solved(lesson);
      boolean finished = progress.isFinished(lesson);
      String state =
          solved == 0 ? lesson.minutes() + " min" : solved + " of " + lesson.steps().size();
      String title = lesson.title() + (lesson.core() ? " ★" : "");
      String text = title + "\u00a0· " + state.replace(' ', '\u00a0');
      Button row = PageElements.button(null, text, () -> take.accept(lesson));
      row.setGraphic(new FontIcon(finished ? Feather.CHECK_CIRCLE : Feather.CIRCLE));
      row.getStyleClass().addAll(Styles.FLAT, "lesson-row", finished ? "finished" : "unfinished");
      row.setMaxWidth(Double.MAX_VALUE);
      Controls.named(row, lesson.title() + ", " + state + ". " + lesson.summary());
      rows.getChildren().add(row);
    }
    return rows;
  }
}
