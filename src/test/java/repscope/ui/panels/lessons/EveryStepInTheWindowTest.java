package repscope.ui.panels.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.testfx.matcher.control.LabeledMatchers.hasText;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import repscope.lesson.Course;
import repscope.lesson.Exercise;
import repscope.lesson.Lesson;
import repscope.lesson.LessonStep;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;
import repscope.ui.map.MapView;
import repscope.ui.shell.Layout;

/** Opens every step of the course at 1280 by 720. */
class EveryStepInTheWindowTest extends WindowFixture {
  /** What may be on the screen while a question is open. */
  private static final String HARMLESS =
      "#area-side, #set-up, .menu-bar, .main-toolbar, .hint-line, .focus-ring, .split-pane-divider";

  private static final Set<String> LEAVING =
      Set.of("Open…", "Quit", "Lessons", "Full screen", "Dark theme", "Present");

  @Test
  void noStepShowsItsAnswerAndEachShowsItsPoint() {
    loadSample("ambush");
    SoftAssertions softly = new SoftAssertions();
    List<KeyCombination> shortcuts =
        get(
            () ->
                workbench.menus().items().stream()
                    .filter(
                        item -> item.getAccelerator() != null && !LEAVING.contains(item.getText()))
                    .map(MenuItem::getAccelerator)
                    .toList());
    assertThat(shortcuts).contains(KeyCombination.valueOf("Period"));
    act(() -> workbench.layout().arrangement().openInOwnWindow("cost"));
    for (Lesson lesson : Course.bundled()) {
      act(() -> workbench.openers().open(Path.of("lessons", lesson.file())));
      for (LessonStep step : lesson.steps()) {
        settleUntil(() -> lookup("#lessonSay").match(hasText(step.say())).tryQuery().isPresent());
        String where = lesson.file() + ":" + step.line();
        assertThat(text("#lessonSay")).isEqualTo(step.say());
        if (step.exercise() instanceof Exercise.Prediction) {
          assertThat(get(this::unexpectedNodes)).as(where).isEmpty();
          assertThat(
                  get(
                      () ->
                          lookup("#set-up-map")
                              .queryAs(MapView.class)
                              .snapshot()
                              .geometry()
                              .walls()))
              .as(where)
              .isEqualTo(get(() -> workbench.session().sceneProperty().get().walls()));
          assertThat(
                  get(() -> List.copyOf(workbench.stage().getScene().getAccelerators().keySet())))
              .as(where)
              .filteredOn(shortcuts::contains)
              .containsExactly(KeyCombination.valueOf("Shift+F2"));
          act(
              () ->
                  Event.fireEvent(
                      workbench.stage().getScene().getRoot(),
                      new KeyEvent(
                          KeyEvent.KEY_PRESSED,
                          "",
                          "",
                          KeyCode.SPACE,
                          false,
                          false,
                          false,
                          false)));
          assertThat(get(() -> workbench.session().runningProperty().get())).isFalse();
          assertThat(get(() -> workbench.session().tickProperty().get())).as(where).isZero();
          act(() -> lookup("#lessonShow").queryButton().fire());
          settleUntil(() -> lookup("#lessonFeedback").query().isVisible());
        } else if (step.exercise() != null) {
          assertThat(get(() -> workbench.session().fixesOfferedProperty().get()))
              .as(where)
              .isFalse();
          assertThat(lookup(".why-fix").match(Controls::isShowing).queryAll()).as(where).isEmpty();
        }
        softly.check(() -> assertPointIsInView(step, where));
        act(() -> lookup("#lesson-next").queryButton().fire());
      }
    }
    softly.assertAll();
  }

  private void assertPointIsInView(LessonStep step, String where) {
    assertThat(get(() -> workbench.layout().arrangement().layout()))
        .as(where)
        .isEqualTo(Layout.named(step.view().layout()).orElseThrow());
    assertThat(get(() -> workbench.layout().arrangement().isInView(step.view().panel())))
        .as(where)
        .isTrue();
    Node part = get(() -> workbench.regions().get(step.point()).node());
    Bounds whole = get(() -> part.localToScene(part.getLayoutBounds()));
    Bounds seen = get(() -> visiblePart(part));
    assertThat(get(() -> Controls.isShowing(part))).as(where).isTrue();
    assertThat(seen.getWidth()).as(where).isGreaterThan(100).isGreaterThan(whole.getWidth() - 2);
    assertThat(seen.getHeight())
        .as(where)
        .isGreaterThan(10)
        .isGreaterThan(Math.min(150, whole.getHeight() - 2));
  }

  private static Bounds visiblePart(Node node) {
    Bounds seen = node.localToScene(node.getLayoutBounds());
    for (Node above = node.getParent(); above != null; above = above.getParent()) {
      if (above.getClip() == null && above.getParent() != null) {
        continue;
      }
      Bounds box = above.localToScene(above.getLayoutBounds());
      double x = Math.max(seen.getMinX(), box.getMinX());
      double y = Math.max(seen.getMinY(), box.getMinY());
      seen =
          new BoundingBox(
              x,
              y,
              Math.min(seen.getMaxX(), box.getMaxX()) - x,
              Math.min(seen.getMaxY(), box.getMaxY()) - y);
    }
    return seen;
  }

  /** The text and the drawings in any window that are outside the harmless parts. */
  private List<String> unexpectedNodes() {
    List<String> found = new ArrayList<>();
    for (Window window : Window.getWindows()) {
      Parent root = window.getScene().getRoot();
      collect(
          root,
          Stream.of(HARMLESS.split(", "))
              .flatMap(query -> root.lookupAll(query).stream())
              .collect(Collectors.toSet()),
          found);
    }
    found.removeIf(text -> text.startsWith("This panel comes back"));
    return found;
  }

  private static void collect(Node node, Set<Node> harmless, List<String> found) {
    if (!node.isVisible() || harmless.contains(node)) {
      return;
    }
    if (node instanceof Canvas) {
      found.add("a drawing in " + node.getParent());
    } else if (node instanceof Text text && !text.getText().isEmpty()) {
      found.add(text.getText());
    } else if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> collect(child, harmless, found));
    }
  }

  /** Setting a step up goes back and forth between the threads several times. */
  private void settleUntil(Callable<Boolean> done) {
    for (int round = 0; round < 20 && !get(done); round++) {
      settle();
    }
    settle();
  }
}
