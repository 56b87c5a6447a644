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
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.lesson.Exercise;
import repscope.lesson.ExerciseGrader;
import repscope.lesson.Lesson;
import repscope.lesson.LessonStep;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.util.Names;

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
  @FXML private VBox lessonWrong;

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
    Exercise exercise = step.exercise();
    Controls.showText(lessonAsk, exercise == null ? "" : exercise.ask());
    Controls.show(lessonLook, !(exercise instanceof Exercise.Prediction));
    Controls.show(lessonCheck, exercise != null);
    Controls.show(lessonShow, exercise != null);
    Controls.named(lessonReset, "Set this step up again, without your changes");
    Runnable afterReset =
        () -> {
          Controls.show(lessonFeedback, exercise == null && !step.because().isEmpty());
          Controls.show(lessonWrong, false);
          Controls.show(lessonLook, !(exercise instanceof Exercise.Prediction));
          choices.selectToggle(null);
          lessonAnswer.clear();
          runner.pointAt(step);
        };
    lessonReset.setOnAction(event -> runner.setUp(lesson, step, afterReset));
    if (step.exercise() instanceof Exercise.Prediction prediction) {
      ask(prediction);
    } else if (step.exercise() instanceof Exercise.Action action) {
      ask(action);
    } else if (!step.because().isEmpty()) {
      tell(null, step.because());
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
    if (ExerciseGrader.isRight(prediction, given, answer)) {
      showOutcome(prediction.showTick(), () -> pass("Right."));
      return;
    }
    Exercise.WrongAnswer wrong = prediction.explanationOf(given).orElse(null);
    int tick = wrong == null ? prediction.showTick() : wrong.tick();
    String why =
        wrong == null ? outcome(prediction, answer) : wrong.tempting() + "\n\n" + wrong.really();
    showOutcome(
        tick,
        () ->
            tell(
                WRONG,
                "Not quite. "
                    + why.strip()
                    + "\n\nThe window now shows tick "
                    + Names.figure(tick)
                    + "."));
  }

  private void showOutcome(int tick, Runnable then) {
    runner.showOutcome(
        lesson,
        step,
        tick,
        () -> {
          Controls.show(lessonLook, true);
          then.run();
        });
  }

  private String outcome(Exercise.Prediction prediction, String answer) {
    return "The simulation says: " + prediction.measure().wording(answer) + ". " + step.because();
  }

  private void reveal(Exercise.Prediction prediction, String answer) {
    showOutcome(prediction.showTick(), () -> tell(null, outcome(prediction, answer)));
  }

  private void ask(Exercise.Action action) {
    lessonCheck.getStyleClass().add("first-focus");
    lessonCheck.setOnAction(event -> runner.check(step, action, faults -> grade(action, faults)));
    String done = action.how() + " That is now done; press Reset to do it yourself.";
    lessonShow.setOnAction(
        event -> runner.play(lesson, step, action, action.solution(), () -> tell(null, done)));
    for (Exercise.WrongSolution wrong : action.wrong()) {
      Hyperlink link = Controls.wrapping(new Hyperlink(wrong.how()));
      link.setMnemonicParsing(false);
      link.setOnAction(
          event ->
              runner.play(
                  lesson,
                  step,
                  action,
                  wrong.commands(),
                  () -> tell(WRONG, wrong.how() + " " + wrong.really())));
      lessonWrong.getChildren().add(link);
    }
  }

  private void grade(Exercise.Action action, List<String> faults) {
    if (faults.isEmpty()) {
      runner.release();
      runner.playTrial(step, action);
      Controls.show(lessonWrong, !action.wrong().isEmpty());
      pass("That works.");
    } else {
      String missed =
          "Not yet. " + String.join(". ", faults.stream().limit(MAX_FAULTS).toList()) + ".";
      runner.recognise(
          action,
          known -> tell(WRONG, missed + known.map(wrong -> "\n\n" + wrong.really()).orElse("")));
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
