package repscope.ui.panels.lessons;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.lesson.Exercise;
import repscope.lesson.ExerciseGrader;
import repscope.lesson.Lesson;
import repscope.lesson.LessonStep;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.shell.Menus;

/** One step: what it says, its question or task, and how the learner did. */
final class StepPage {
  private static final PseudoClass RIGHT = PseudoClass.getPseudoClass("right");
  private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");
  private static final int MAX_FAULTS = 2;

  private final Lesson lesson;
  private final LessonStep step;
  private final LessonRunner runner;
  private final Runnable solved;
  final Parent root;
  private final ToggleGroup choices = new ToggleGroup();
  private final Runnable onFeedback;
  @FXML private Label lessonTitle;
  @FXML private Label lessonSay;
  @FXML private Hyperlink lessonLook;
  @FXML private Label lessonAsk;
  @FXML private Label lessonWhen;
  @FXML private VBox lessonChoices;
  @FXML private TextField lessonAnswer;
  @FXML private Button lessonCheck;
  @FXML private Button lessonShow;
  @FXML private Button lessonReset;
  @FXML private Label lessonFeedback;

  StepPage(
      Lesson lesson, LessonStep step, LessonRunner runner, Runnable solved, Runnable onFeedback) {
    this.onFeedback = onFeedback;
    this.lesson = lesson;
    this.step = step;
    this.runner = runner;
    this.solved = solved;
    root = Fxml.load("lesson-step", this);
    lessonTitle.setText(lesson.title());
    lessonSay.setText(step.say());
    lessonLook.setText("Look at: " + runner.regionOf(step));
    lessonLook.setOnAction(event -> runner.goTo(step));
    lessonAsk.setText(step.exercise().ask());

    Controls.named(lessonReset, "Set this step up again, without your changes");
    Runnable afterReset =
        () -> {
          Controls.show(lessonFeedback, false);
          runner.pointAt(step);
        };
    lessonReset.setOnAction(event -> runner.setUp(lesson, step, afterReset));
    if (step.exercise() instanceof Exercise.Prediction prediction) {
      ask(prediction);
    } else if (step.exercise() instanceof Exercise.Action action) {
      ask(action);
    }
    Controls.show(lessonChoices, !choices.getToggles().isEmpty());
  }

  private void ask(Exercise.Prediction prediction) {
    // The window shows an earlier tick, where the answer may be different.
    lessonWhen.setText("The answer is read in tick " + prediction.tick() + ".");
    Controls.show(
        lessonWhen, !prediction.ask().matches("(?is).*\\btick " + prediction.tick() + "\\b.*"));
    for (String choice : prediction.choices()) {
      RadioButton button = new RadioButton(prediction.measure().wording(choice));
      button.setMnemonicParsing(false);
      button.setWrapText(true);
      button.setUserData(choice);
      button.setToggleGroup(choices);
      Input.onKey(button, KeyCode.ENTER, () -> button.setSelected(true));
      Input.onKey(button, KeyCode.ENTER, lessonCheck::fire);
      lessonChoices.getChildren().add(button);
    }
    boolean typed = prediction.choices().isEmpty();
    Controls.show(lessonAnswer, typed);
    (typed ? lessonAnswer : lessonChoices.getChildren().get(0)).getStyleClass().add("first-focus");
    choices
        .selectedToggleProperty()
        .addListener(
            (p, was, now) -> {
              lessonChoices
                  .getChildren()
                  .forEach(node -> node.getStyleClass().remove("first-focus"));
              if (now instanceof RadioButton chosen) {
                chosen.getStyleClass().add("first-focus");
              }
            });
    lessonAnswer.addEventFilter(KeyEvent.ANY, this::keepRunKeysOut);
    lessonAnswer.setOnAction(event -> lessonCheck.fire());
    lessonCheck.setOnAction(event -> check(prediction));
    lessonShow.setOnAction(
        event -> runner.answer(lesson, step, prediction, answer -> reveal(prediction, answer)));
  }

  private void check(Exercise.Prediction prediction) {
    Toggle chosen = choices.getSelectedToggle();
    String given = chosen == null ? lessonAnswer.getText() : (String) chosen.getUserData();
    if (given.isBlank()) {
      boolean typed = prediction.choices().isEmpty();
      tell(null, typed ? "Type your prediction first." : "Choose an answer first.");
    } else {
      runner.answer(lesson, step, prediction, answer -> grade(prediction, given, answer));
    }
  }

  private void grade(Exercise.Prediction prediction, String given, String answer) {
    if (ExerciseGrader.agree(given, answer)) {
      runner.showOutcome(lesson, step, prediction);
      pass("Right.");
    } else {
      int tick = prediction.tick();
      tell(WRONG, "That is not what happens. Try again, or step to tick " + tick + " and look.");
    }
  }

  private void reveal(Exercise.Prediction prediction, String answer) {
    runner.showOutcome(lesson, step, prediction);
    String outcome = prediction.measure().wording(answer);
    tell(null, "The simulation says: " + outcome + ". " + step.because());
  }

  /**
   * The field gets the focus automatically, so while it is empty, Space and the period key still
   * control the run.
   */
  private void keepRunKeysOut(KeyEvent event) {
    if (!lessonAnswer.getText().isEmpty()) {
      return;
    }
    if (event.getEventType() == KeyEvent.KEY_PRESSED
        && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.PERIOD)) {
      event.consume();
      Menus.shortcut(lessonAnswer.getScene(), event).ifPresent(Runnable::run);
    } else if (event.getEventType() == KeyEvent.KEY_TYPED && event.getCharacter().matches("[ .]")) {
      event.consume();
    }
  }

  private void ask(Exercise.Action action) {
    lessonCheck.getStyleClass().add("first-focus");
    lessonCheck.setOnAction(event -> runner.check(step, action, faults -> grade(action, faults)));
    String done = action.how() + " That is now done; press Reset to do it yourself.";
    lessonShow.setOnAction(
        event -> runner.showSolution(lesson, step, action, () -> tell(null, done)));
  }

  private void grade(Exercise.Action action, List<String> faults) {
    if (faults.isEmpty()) {
      runner.playTrial(step, action);
      pass("That works.");
    } else {
      List<String> first = faults.stream().limit(MAX_FAULTS).toList();
      tell(WRONG, "Not yet. " + String.join(". ", first) + ".");
    }
  }

  private void pass(String praise) {
    tell(RIGHT, praise + " " + step.because());
    solved.run();
  }

  private void tell(@Nullable PseudoClass verdict, String text) {
    lessonFeedback.setText(text.strip());
    lessonFeedback.pseudoClassStateChanged(RIGHT, RIGHT.equals(verdict));
    lessonFeedback.pseudoClassStateChanged(WRONG, WRONG.equals(verdict));
    Controls.show(lessonFeedback, true);
    onFeedback.run();
  }
}
