package repscope.ui.panels.lessons;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.io.file.BadInputException;
import repscope.lesson.Course;
import repscope.lesson.Lesson;
import repscope.lesson.LessonStep;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Dialogs;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;

/** Turns the pages of the side panel: the course, a step, and what to write in Unreal. */
final class LessonsPanel {
  private final Workbench workbench;
  private final LessonProgress marks;
  private final LessonRunner runner;
  private final BooleanProperty open;
  private final BorderPane root = new BorderPane();
  private final ScrollPane scroll = new ScrollPane();
  private final Label place = Controls.label("", "lesson-place");
  private final Button back = new Button("Back");
  private final Button next = new Button("Next");
  private final HBox footer;
  private List<Lesson> bundled = List.of();

  /** A teacher's lessons, by file. */
  private final Map<String, Lesson> own = new LinkedHashMap<>();

  private @Nullable LessonStep showing;

  LessonsPanel(Workbench workbench) {
    this.workbench = workbench;
    marks = new LessonProgress(workbench.settings(), workbench.notices());
    runner = new LessonRunner(workbench);
    back.setId("lesson-back");
    next.setId("lesson-next");
    back.setMinWidth(Region.USE_PREF_SIZE);
    next.setMinWidth(Region.USE_PREF_SIZE);
    footer =
        new HBox(
            Controls.iconButton("lesson-course", Feather.LIST, "All lessons", this::showCourse),
            place,
            Controls.spacer(),
            back,
            next);
    footer.getStyleClass().add("lesson-footer");
    PageScrolling.install(scroll, root, workbench.stage().getScene());
    root.setCenter(scroll);
    root.setMinSize(0, 0);
    open = workbench.layout().addSidePanel("lessons", "Lessons", root);
    open.addListener(
        (p, was, now) -> {
          if (now && (showing == null || !runner.isOnLessonScene())) {
            showCourse();
          }
          runner.pointAt(now ? showing : null);
          if (now) {
            focus();
          }
        });
    workbench
        .documents()
        .currentProperty()
        .addListener(
            (p, was, now) -> {
              if (showing != null && !runner.isOnLessonScene()) {
                runner.pointAt(null);
              }
            });
  }

  /** Opens the panel if it is closed, and gives it the focus. */
  void enter() {
    open.set(true);
    focus();
  }

  BooleanProperty openProperty() {
    return open;
  }

  void openFile(Path file) {
    List<String> regions = regions();
    workbench
        .tasks()
        .run(
            "Opening " + file.getFileName(),
            task -> Course.open(file, regions),
            lesson -> {
              workbench.notices().dismiss();
              own.put(lesson.file(), lesson);
              open.set(true);
              resume(lesson);
            });
  }

  private void showCourse() {
    if (bundled.isEmpty()) {
      bundled = Course.bundled();
    }
    Path folder = workbench.settings().folder().resolve("lessons");
    Node first = list(folder, List.of());
    List<String> regions = regions();
    workbench
        .tasks()
        .run(
            "Reading your lessons",
            task -> Course.inFolder(folder, regions),
            shelf -> {
              shelf.lessons().forEach(lesson -> own.put(lesson.file(), lesson));
              if (scroll.getContent() == first
                  && !(shelf.lessons().isEmpty() && shelf.faults().isEmpty())) {
                list(folder, shelf.faults());
              }
            });
  }

  private Node list(Path folder, List<BadInputException.Fault> faults) {
    Node page =
        CoursePage.of(
            bundled, List.copyOf(own.values()), folder, faults, marks, this::resume, this::forget);
    turnTo(page, null);
    root.setBottom(null);
    return page;
  }

  private void forget(List<Lesson> lessons) {
    workbench
        .dialogs()
        .ask(
            "Forget my progress",
            "Mark every step of every lesson as unsolved? This cannot be undone.",
            new Dialogs.Choice(
                "Forget",
                () -> {
                  marks.forget(lessons);
                  showCourse();
                }));
  }

  private void resume(Lesson lesson) {
    show(lesson, marks.firstOpen(lesson));
  }

  /** The page after the last step is the one on Unreal. */
  private void show(Lesson lesson, int index) {
    int steps = lesson.steps().size();
    if (index < steps) {
      LessonStep step = lesson.steps().get(index);
      runner.setUp(
          lesson,
          step,
          () -> {
            StepPage page =
                new StepPage(
                    lesson,
                    step,
                    runner,
                    () -> {
                      marks.solve(lesson, index);
                      next.getStyleClass().add(Styles.ACCENT);
                      next.requestFocus();
                    });
            // The last step's tab may draw over the map, which this one may point at.
            workbench.layout().tabs().getSelectionModel().selectFirst();
            turnTo(page.root(), step);
            page.setOnFeedback(
                () -> {
                  scroll.applyCss();
                  scroll.layout();
                  scroll.setVvalue(1);
                });
            navigate(
                lesson,
                index,
                (index + 1) + " of " + steps + (marks.isSolved(lesson, index) ? " ✓" : ""));
          });
    } else {
      navigate(lesson, index, "In Unreal");
      turnTo(UnrealPage.of(lesson, marks.solved(lesson), workbench.dialogs()), null);
    }
  }

  private void navigate(Lesson lesson, int index, String where) {
    boolean last = index == lesson.steps().size() - (lesson.unreal() == null ? 1 : 0);
    place.setText(where);
    back.setOnAction(
        event -> {
          if (index == 0) {
            showCourse();
          } else {
            show(lesson, index - 1);
          }
        });
    next.setText(last ? "Finish" : "Next");
    next.getStyleClass().removeAll(Styles.ACCENT);
    next.setOnAction(
        event -> {
          if (last) {
            showCourse();
          } else {
            show(lesson, index + 1);
          }
        });
    root.setBottom(footer);
  }

  private void turnTo(Node page, @Nullable LessonStep step) {
    showing = step;
    scroll.setContent(page);
    scroll.setVvalue(0);
    runner.pointAt(step);
    focus();
  }

  /** Focuses what the learner is likely to want next. */
  private void focus() {
    // A panel that has just been opened is in the window only once its parent has a skin.
    Parent window = workbench.stage().getScene().getRoot();
    if (root.getScene() == null) {
      window.applyCss();
      window.layout();
    }
    scroll.applyCss();
    Stream.of(".first-focus", ".lesson-row")
        .flatMap(query -> Stream.ofNullable(scroll.lookup(query)))
        .findFirst()
        .orElse(next)
        .requestFocus();
  }

  private List<String> regions() {
    return workbench.regions().all().stream().map(Regions.Part::id).toList();
  }
}
