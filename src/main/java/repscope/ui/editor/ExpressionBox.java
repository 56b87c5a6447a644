package repscope.ui.editor;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import repscope.replication.rule.BadExpressionException;
import repscope.replication.rule.RuleExpression;
import repscope.ui.controls.Controls;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.ExpressionCompletion;

/** A field for an expression. Under it are the names that can follow, and what is wrong so far. */
final class ExpressionBox extends VBox {
  private static final int MAX_OFFERED = 12;
  private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");

  final TextArea area = new TextArea();
  private final FlowPane offers = new FlowPane();
  private final Label fault = Controls.paragraph("", "expression-fault");
  private final EditorModel model;
  private final RuleExpression.Kind kind;
  private ExpressionCompletion completion = new ExpressionCompletion(0, List.of());

  /** The choice that Tab takes, or -1 while Tab leaves the field. */
  private int picked = -1;

  ExpressionBox(EditorModel model, RuleExpression.Kind kind, Runnable apply) {
    this.model = model;
    this.kind = kind;
    getStyleClass().add("expression");
    offers.getStyleClass().add("offers");
    area.setWrapText(true);
    area.setPrefRowCount(kind == RuleExpression.Kind.CONDITION ? 4 : 2);
    setMinWidth(0);
    setPrefWidth(40);
    HBox.setHgrow(this, Priority.ALWAYS);
    getChildren().addAll(area, offers, fault);
    area.textProperty().subscribe(this::check);
    area.caretPositionProperty().subscribe(() -> offer(false));
    area.focusedProperty().subscribe(now -> offer(false));
    // The caret has moved past a typed character only after the event.
    area.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (event.isShortcutDown() && event.getCharacter().equals(" ")) {
            event.consume();
          } else if (event.getCharacter().matches("[\\w.'\"\b]")) {
            Platform.runLater(() -> offer(true));
          }
        });
    area.addEventFilter(KeyEvent.KEY_PRESSED, event -> pressed(event, apply));
  }

  private void check(String text) {
    String wrong = "";
    try {
      if (!text.isBlank()) {
        RuleExpression.of(text, kind);
      }
    } catch (BadExpressionException e) {
      wrong = StringUtils.capitalize(e.describeIn(text));
    }
    Controls.showText(fault, wrong);
  }

  private void offer(boolean typing) {
    int caret = Math.min(area.getCaretPosition(), area.getLength());
    completion =
        area.isFocused()
            ? model.draft().complete(area.getText(), caret)
            : new ExpressionCompletion(0, List.of());
    List<String> choices = completion.choices();
    offers.getChildren().setAll(choices.stream().limit(MAX_OFFERED).map(this::chip).toList());
    if (choices.size() > MAX_OFFERED) {
      offers.getChildren().add(Controls.label("+" + (choices.size() - MAX_OFFERED), "note"));
    }
    Controls.show(offers, !choices.isEmpty());
    pick(typing && !choices.isEmpty() ? 0 : -1);
  }

  private Label chip(String choice) {
    Label chip = Controls.label(choice, "offer");
    chip.setMnemonicParsing(false);
    chip.setOnMousePressed(
        event -> {
          event.consume();
          take(choice);
        });
    return chip;
  }

  private void pick(int index) {
    picked = index;
    for (int i = 0; i < offers.getChildren().size(); i++) {
      offers.getChildren().get(i).pseudoClassStateChanged(PICKED, i == index);
    }
  }

  /** The choice also replaces the rest of a name that the caret is in. */
  private void take(String choice) {
    int start = completion.start();
    int caret = area.getCaretPosition();
    Matcher rest =
        Pattern.compile(choice.startsWith("'") ? "[\\w.]*['\"]" : "\\w*")
            .matcher(area.getText().substring(caret));
    area.replaceText(start, caret + (start < caret && rest.lookingAt() ? rest.end() : 0), choice);
    offer(false);
  }

  private void pressed(KeyEvent event, Runnable apply) {
    switch (event.getCode()) {
      case ENTER -> {
        if (event.isShiftDown()) {
          area.replaceSelection("\n");
        } else {
          apply.run();
        }
      }
      case TAB -> {
        if (event.isShiftDown() || event.isControlDown()) {
          return;
        }
        if (picked >= 0) {
          take(completion.choices().get(picked));
        }
        // In a text area, it is Ctrl+Tab that moves the focus on.
        else {
          area.fireEvent(
              new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
        }
      }
      case SPACE -> {
        if (!event.isControlDown() || completion.choices().isEmpty()) {
          return;
        }
        pick((picked + 1) % Math.min(MAX_OFFERED, completion.choices().size()));
      }
      default -> {
        return;
      }
    }
    event.consume();
  }
}
