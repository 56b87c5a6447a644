package repscope.ui.panels.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.lesson.Course;
import repscope.lesson.Exercise;
import repscope.lesson.Lesson;
import repscope.lesson.LessonStep;
import repscope.lesson.WindowParts;
import repscope.model.command.Command;
import repscope.replication.registry.GraphPresets;
import repscope.ui.WindowFixture;
import repscope.ui.map.MapView;
import repscope.ui.shell.Layout;
import repscope.ui.shell.Regions;
import repscope.ui.shell.WindowSettings;

class TakingLessonsTest extends WindowFixture {
  @BeforeEach
  void openTheCourse() {
    loadSample("ambush");
    clickOn("#open-lessons");
    settle();
  }

  @Test
  void everyRegionThatALessonPointsAtExistsAndIsInTheManual() throws IOException {
    List<String> regions =
        get(() -> workbench.regions().all().stream().map(Regions.Part::id).toList());
    List<String> points =
        Course.bundled().stream()
            .flatMap(lesson -> lesson.steps().stream())
            .map(LessonStep::point)
            .toList();
    assertThat(regions).containsAll(points);
    assertThat(Files.readString(Path.of("docs/lessons.md")))
        .contains(points.stream().map(id -> "`" + id + "`").toList());
  }

  @Test
  void aLessonIsTakenFromStartToFinishAndRemembered() {
    press("#lesson-continue");
    clickOn("210");
    press("#lessonCheck");
    assertThat(text("#lessonFeedback")).startsWith("Not quite. Adding actors and connections");
    clickOn("2000");
    press("#lessonCheck");
    assertThat(text("#lessonFeedback")).startsWith("Right.");
    assertThat(get(() -> workbench.session().tickProperty().get())).isEqualTo(1);

    press("#lesson-next");
    clickOn("#lessonAnswer").write("3,000").type(KeyCode.ENTER);
    settle();
    assertThat(text("#lessonFeedback")).startsWith("Right.");

    press("#lesson-next");
    press("#lessonCheck");
    assertThat(text("#lessonFeedback"))
        .startsWith("Not yet. The relevancy checks should be at most 0, but are 2,000");
    submit(new Command.SetGraph(GraphPresets.named("lyra")));
    press("#lessonCheck");
    assertThat(text("#lessonFeedback")).startsWith("That works.");

    press("#lesson-next");
    press("#lessonShow");
    assertThat(text("#lessonFeedback")).startsWith("The simulation says: 36.");
    press("#lesson-next");
    assertThat(lookup("C++ sketch, not compiled").queryAll()).isNotEmpty();
    act(() -> lookup("#lesson-enlarge").queryButton().fire());
    TextArea code = lookup(".dialog-pane .lesson-code").queryAs(TextArea.class);
    assertThat(get(code::getHeight)).isGreaterThan(9 * code.getFont().getSize());
    act(() -> code.getScene().getWindow().hide());

    LessonProgress remembered = new LessonProgress(new WindowSettings(home), workbench.notices());
    assertThat(remembered.firstOpen(Course.bundled().get(0))).isEqualTo(3);
    press("#lesson-next");
    assertThat(text("#lesson-continue")).startsWith("Continue: Why the legacy loop");
  }

  @Test
  void aLessonIsTakenByKeyboard() {
    key(KeyCode.ENTER);
    key(KeyCode.ENTER);
    assertThat(text("#lessonFeedback")).startsWith("Not quite.");
    type(KeyCode.DOWN, KeyCode.DOWN);
    key(KeyCode.ENTER);
    assertThat(text("#lessonFeedback")).startsWith("Right.");
    key(KeyCode.ENTER);
    write("3000");
    key(KeyCode.ENTER);
    key(KeyCode.ENTER);
    push(KeyCode.SHIFT, KeyCode.TAB);
    key(KeyCode.ENTER);
    assertThat(focus()).isInstanceOf(ComboBox.class);
    push(KeyCode.SHIFT, KeyCode.F2);
    assertThat(focus().getId()).isEqualTo("lessonCheck");
    key(KeyCode.F2);
    key(KeyCode.F2);
    assertThat(focus().getId()).isEqualTo("lessonCheck");
  }

  @Test
  void spacePressesWhatAKeyHasFocusedAndLeavesTheRunPaused() {
    key(KeyCode.ENTER);
    Node answer = focus();
    key(KeyCode.SPACE);
    assertThat(focus()).isSameAs(answer);
    assertThat(get(() -> workbench.session().runningProperty().get())).isFalse();
  }

  @Test
  void aCrowdsViewsShareOneZoomFromTheFirstTick() {
    press("#lesson-continue");
    press("#lessonShow");
    assertThat(scaleOf("Red")).isCloseTo(scaleOf("Bot1"), withinPercentage(3));
  }

  @Test
  void theListFollowsTheFocusAndForgettingAsksFirst() {
    act(
        () ->
            new LessonProgress(workbench.settings(), workbench.notices())
                .solve(Course.bundled().get(0), 0));
    key(KeyCode.F2);
    key(KeyCode.F2);
    type(KeyCode.TAB, Course.bundled().size() + 1);
    Node forget = focus();
    assertThat(forget.getId()).isEqualTo("lesson-forget");
    assertThat(get(() -> forget.localToScene(forget.getLayoutBounds()).getMaxY()))
        .isLessThan(workbench.stage().getScene().getHeight());
    key(KeyCode.ENTER);
    assertThat(text("#lesson-continue")).startsWith("Continue");
    act(() -> lookup("Forget").queryButton().fire());
    assertThat(text("#lesson-continue")).isEqualTo("Start the course");
  }

  @Test
  void showMeDoesTheActionAndResetTakesItBack() {
    act(() -> workbench.openers().open(Path.of("lessons/dormancy.json")));
    press("#lessonShow");
    press("#lessonCheck");
    assertThat(text("#lessonFeedback")).startsWith("That works.");
    press("#lessonReset");
    press("#lessonCheck");
    assertThat(text("#lessonFeedback")).startsWith("Not yet.");
    loadSample("ambush");
    press("#lessonCheck");
    assertThat(text("#lessonFeedback")).contains("Another scene is open");
  }

  @Test
  void aTeachersFolderIsListedAndItsFaultsAreShown() throws IOException {
    Path folder = Files.createDirectories(home.resolve("lessons"));
    Files.writeString(
        folder.resolve("good.json"),
        Files.readString(Path.of("lessons/teams.json")).replace("\"Teams\"", "\"Squads\""));
    Files.writeString(
        folder.resolve("bad.json"),
        "{\"scene\": \"ambush\",\n\"lesson\": 5, \"steps\": [{\"say\": \"Look.\"}]}");
    press("#open-lessons");
    press("#open-lessons");
    assertThat(lookup(".lesson-row").queryAllAs(Button.class))
        .anyMatch(row -> row.getText().startsWith("Squads"));
    assertThat(lookup(".lesson-fault").queryAllAs(Label.class))
        .anyMatch(fault -> fault.getText().contains("bad.json:2"));
  }

  @Test
  void theUsersUnsavedSceneIsNotDroppedUnasked() {
    load(get(() -> workbench.documents().current().document()));
    submit(new Command.SetGraph(GraphPresets.named("legacy")));
    press("#lesson-continue");
    assertThat(lookup("Discard").queryAll()).isNotEmpty();
    assertThat(get(() -> workbench.documents().current().document().fileName()))
        .isEqualTo("ambush.json");
  }

  @Test
  void aQuestionSaysWhichTickItIsAbout() {
    press("#lesson-continue");
    assertThat(text("#lessonWhen")).isEqualTo("The answer is read in tick 1.");
    assertThat(get(() -> lookup("#lessonWhen").query().isVisible())).isTrue();
  }

  @Test
  void aWrongAnswerGoesToTheTickThatShowsItAndResetCoversItAgain() {
    act(() -> workbench.openers().open(Path.of("lessons/grid-and-cull.json")));
    settle();
    IntStream.range(0, 4).forEach(i -> press("#lesson-next"));
    clickOn("14");
    press("#lessonCheck");
    assertThat(text("#lessonFeedback")).contains("10 plus 4 is 14", "still has a stale copy");
    assertThat(get(() -> workbench.session().tickProperty().get())).isEqualTo(14);
    assertThat(get(() -> workbench.layout().isCovered())).isFalse();
    press("#lessonReset");
    assertThat(get(() -> workbench.layout().isCovered())).isTrue();
  }

  @Test
  void fixesWaitUntilTheActionIsSolvedAndAKnownMistakeIsExplained() {
    act(() -> workbench.openers().open(Path.of("lessons/broken-cart.json")));
    settle();
    press("#lesson-next");
    assertThat(lookup(".why-fix").queryAll()).isEmpty();
    key(KeyCode.F2);
    assertThat(lookup(".why-fix").queryAll()).isNotEmpty();
    key(KeyCode.F2);
    assertThat(lookup(".why-fix").queryAll()).isEmpty();
    Lesson cart =
        Course.bundled().stream()
            .filter(each -> each.file().equals("broken-cart.json"))
            .findFirst()
            .orElseThrow();
    Exercise.Action action = (Exercise.Action) cart.steps().get(1).exercise();
    action.wrong().get(0).commands().forEach(this::submit);
    press("#lessonCheck");
    assertThat(text("#lessonFeedback"))
        .startsWith("Not yet.")
        .endsWith("Red gets the distant Well.");
    press("#lessonShow");
    press("#lessonCheck");
    assertThat(get(() -> workbench.session().fixesOfferedProperty().get())).isTrue();
  }

  @Test
  void aMomentIsAddedAsAStepAndOpensAsItWas() {
    step(25);
    act(() -> workbench.layout().arrangement().use(Layout.DEBUG));
    menu("Add this moment as a step…");
    act(() -> lookup("#field-say").queryAs(TextField.class).setText("See this."));
    act(() -> lookup("Add").queryButton().fire());
    assertThat(notice()).startsWith("Step 1 was added to " + home.resolve("lessons"));
    act(() -> workbench.layout().arrangement().use(Layout.WATCH));
    step(5);
    press("Open the lesson");
    assertThat(text("#lessonSay")).isEqualTo("See this.");
    assertThat(get(() -> workbench.session().tickProperty().get())).isEqualTo(25);
    assertThat(get(() -> workbench.layout().arrangement().layout())).isEqualTo(Layout.DEBUG);
  }

  @Test
  void aStepIsNotShownOverAnotherScene() {
    press("#lesson-continue");
    press("#lessonShow");
    assertThat(get(() -> lookup(".pointer-ring").query().isVisible())).isTrue();
    press("#lessonReset");
    loadSample("ambush");
    assertThat(get(() -> workbench.layout().isCovered())).isFalse();
    assertThat(get(() -> lookup(".pointer-ring").query().isVisible())).isFalse();
    key(KeyCode.F2);
    key(KeyCode.F2);
    assertThat(lookup("#lessonCheck").queryAll()).isEmpty();
    assertThat(text("#lesson-continue")).isEqualTo("Start the course");
  }

  @Test
  void aNewSceneStartsAtTheTopOfTheInspectorAndAtGather() {
    reveal("graph-settings");
    reveal("stages");
    press("#stage-close");
    ScrollPane inspector =
        get(
            () ->
                (ScrollPane)
                    workbench
                        .regions()
                        .find("inspector")
                        .orElseThrow()
                        .node()
                        .lookup(".scroll-pane"));
    assertThat(get(inspector::getVvalue)).isPositive();
    press("#lesson-continue");
    press("#lessonShow");
    assertThat(get(inspector::getVvalue)).isZero();
    reveal("stages");
    assertThat(get(() -> lookup("#stage-gather").queryAs(ToggleButton.class).isSelected()))
        .isTrue();
  }

  private double scaleOf(String client) {
    return get(() -> lookup("#view-" + client).queryAs(MapView.class).camera().scale());
  }

  private Node focus() {
    settle();
    return get(() -> workbench.stage().getScene().getFocusOwner());
  }

  private void key(KeyCode code) {
    type(code);
    settle();
    settle();
  }

  private void press(String query) {
    clickOn(query);
    // Setting a step up goes back and forth between the threads several times.
    settle();
    settle();
  }

  @Test
  void theFirstReleasesLessonAndRegionNamesStillOpen() throws BadInputException {
    WindowParts window = get(() -> LessonsPanel.partsOf(workbench));
    assertThat(Course.open(Path.of("src/test/resources/release-1/lesson.json"), window).steps())
        .hasSize(6);
    assertThat(window.regions())
        .contains(
            "map",
            "clients",
            "graph",
            "inspector",
            "why",
            "toolbar",
            "graph-chooser",
            "counters",
            "matrix",
            "gathered",
            "stages",
            "timeline",
            "packets",
            "cost",
            "problems",
            "leaks",
            "abilities",
            "breakpoints",
            "console",
            "tags",
            "team",
            "ability-buttons",
            "properties",
            "replication",
            "subobjects",
            "class-settings",
            "client-settings",
            "graph-settings");
  }
}
