package repscope.ui.panels.lessons;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.io.file.BadInputException;
import repscope.lesson.Course;
import repscope.lesson.Lesson;
import repscope.lesson.LessonReader;
import repscope.lesson.LessonStep;
import repscope.lesson.WindowParts;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Focus;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Panel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;

/** The lessons panel, with three kinds of page: the course, a step, and what to write in Unreal. */
public final class LessonsPanel implements Panel {
  private final Workbench workbench;
  private final LessonProgress progress;
  private final LessonRunner runner;

  private final BackgroundTasks tasks;
  private final BorderPane root;
  @FXML private ScrollPane scroll;
  @FXML private HBox footer;
  @FXML private Label place;
  @FXML private Button back;
  @FXML private Button next;
  private List<Lesson> bundled = List.of();

  /** A teacher's lessons, by file. */
  private final Map<String, Lesson> own = new LinkedHashMap<>();

  private @Nullable LessonStep showing;

  public static void install(Workbench workbench) {
    PanelHandle<LessonsPanel> panel = workbench.addPanel("lessons", "Lessons", LessonsPanel::new);
    ToggleButton button = new ToggleButton("Lessons", new FontIcon(Feather.BOOK_OPEN));
    button.setId("open-lessons");
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.selectedProperty().bindBidirectional(panel.openProperty());
    Controls.named(button, "Lessons: learn replication graphs step by step (F2)");
    workbench.layout().addToolbar(950, button);
    Menus menus = workbench.menus();
    menus.addSwitch(Menus.Name.HELP, 50, "Lessons", "F2", panel.openProperty());
    menus.add(Menus.Name.HELP, 51, "Go to the lesson", "Shift+F2", () -> panel.show().focus());
    Consumer<Path> open = file -> panel.get().openFile(file, panel::show);
    AddStepDialog adding = new AddStepDialog(workbench, open);
    menus.add(Menus.Name.FILE, 290, "Add this moment as a step…", null, adding::show);

    List<String> extensions = List.of("json", "jsonc");
    workbench.openers().add(new FileOpener("Lessons", extensions, LessonReader::recognises, open));
  }

  private LessonsPanel(Workbench workbench) {
    this.workbench = workbench;
    progress = new LessonProgress(workbench.settings(), workbench.notices());
    runner = new LessonRunner(workbench);
    tasks = workbench.tasks();
    root = (BorderPane) Fxml.load("lessons", this);
    Button course =
        Controls.iconButton("lesson-course", Feather.LIST, "All lessons", this::showCourse);
    footer.getChildren().add(0, course);
    Input.pageKeys(scroll, root);
    Focus.followArrowKeys(root);
    workbench.documents().currentProperty().addListener((p, was, now) -> sceneChanged());
    workbench
        .layout()
        .sceneShowingProperty()
        .addListener(
            (p, was, now) -> {
              // A file that was opened, such as a log, must not stay behind a question.
              if (!now && workbench.layout().isCovered()) {
                showCourse();
              }
            });
  }

  @Override
  public Node root() {
    return root;
  }

  @Override
  public void openChanged(boolean open) {
    if (open && (showing == null || !runner.isOnLessonScene())) {
      showCourse();
    }
    runner.setLessonInView(open);
    runner.pointAt(open ? showing : null);
    if (open) {
      focus();
    }
  }

  private void sceneChanged() {
    if (showing != null && !runner.isOnLessonScene()) {
      runner.release();
      runner.pointAt(null);
    }
  }

  private void openFile(Path file, Runnable show) {
    WindowParts window = partsOf(workbench);
    tasks.run(
        "Opening " + file.getFileName(),
        task -> Course.open(file, window),
        lesson -> {
          workbench.notices().dismiss();
          own.put(lesson.file(), lesson);
          show.run();
          resume(lesson);
        });
  }

  private void showCourse() {
    if (bundled.isEmpty()) {
      bundled = Course.bundled();
    }
    Path folder = folderOf(workbench);
    Node first = list(folder, List.of());
    WindowParts window = partsOf(workbench);
    tasks.run(
        "Reading your lessons",
        task -> Course.inFolder(folder, window),
        found -> {
          found.lessons().forEach(lesson -> own.put(lesson.file(), lesson));
          if (scroll.getContent() == first
              && !(found.lessons().isEmpty() && found.faults().isEmpty())) {
            list(folder, found.faults());
          }
        });
  }

  private Node list(Path folder, List<BadInputException.Fault> faults) {
    CoursePage course = new CoursePage(progress, this::resume, this::forget);
    Node page = course.of(bundled, List.copyOf(own.values()), folder, faults);
    turnTo(page, null);
    root.setBottom(null);
    return page;
  }

  private void forget(List<Lesson> lessons) {
    Runnable forget =
        () -> {
          progress.forget(lessons);
          showCourse();
        };
    String question = "Mark every step of every lesson as unsolved? This cannot be undone.";
    workbench.dialogs().ask("Forget my progress", question, new Dialogs.Choice("Forget", forget));
  }

  private void resume(Lesson lesson) {
    show(lesson, progress.firstOpen(lesson));
  }

  /**
   * The page after the last step is the one on Unreal, if the lesson has one. Before the first page
   * and after the last is the course.
   */
  private void show(Lesson lesson, int index) {
    if (index < 0 || index >= pages(lesson)) {
      showCourse();
    } else if (index < lesson.steps().size()) {
      runner.setUp(lesson, lesson.steps().get(index), () -> showStep(lesson, index));
    } else {
      navigate(lesson, index, "In Unreal");
      turnTo(UnrealPage.of(lesson, progress.solved(lesson), workbench.dialogs()), null);
    }
  }

  private static int pages(Lesson lesson) {
    return lesson.steps().size() + (lesson.unreal() == null ? 0 : 1);
  }

  private void showStep(Lesson lesson, int index) {
    LessonStep step = lesson.steps().get(index);
    Runnable solved =
        () -> {
          progress.solve(lesson, index);
          next.getStyleClass().add(Styles.ACCENT);
          next.requestFocus();
        };
    StepPage page = new StepPage(lesson, step, runner, solved, this::scrollToEnd);
    if (step.exercise() == null) {
      progress.solve(lesson, index);
    }
    String mark = progress.isSolved(lesson, index) ? " ✓" : "";
    navigate(lesson, index, (index + 1) + " of " + lesson.steps().size() + mark);
    turnTo(page.root, step);
  }

  private void scrollToEnd() {
    scroll.applyCss();
    scroll.layout();
    scroll.setVvalue(1);
  }

  private void navigate(Lesson lesson, int index, String where) {
    place.setText(where);
    back.setOnAction(event -> show(lesson, index - 1));
    next.setText(index == pages(lesson) - 1 ? "Finish" : "Next");
    next.getStyleClass().removeAll(Styles.ACCENT);
    next.setOnAction(event -> show(lesson, index + 1));
    root.setBottom(footer);
  }

  private void turnTo(Node page, @Nullable LessonStep step) {
    showing = step;
    if (step == null) {
      runner.leave();
    }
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

  static WindowParts partsOf(Workbench workbench) {
    return new WindowParts(
        workbench.regions().all().stream().map(Regions.Part::id).toList(),
        workbench.layout().layoutPanels().stream().map(PanelHandle::id).toList());
  }

  static Path folderOf(Workbench workbench) {
    return workbench.settings().folder().resolve("lessons");
  }
}
