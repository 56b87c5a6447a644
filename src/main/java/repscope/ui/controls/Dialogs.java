package repscope.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Dialogs in the window's theme. None blocks its caller: the answer comes by callback. */
public final class Dialogs {
  /** One answer to a question, and what it does. */
  public record Choice(String label, Runnable action) {}

  private final Window owner;

  public Dialogs(Window owner) {
    this.owner = owner;
  }

  /** Asks a question. The first choice is the default, and Cancel is added. */
  public void ask(String title, String question, Choice... choices) {
    Label text = Controls.paragraph(question);
    text.setPrefWidth(420);

    List<ButtonType> buttons = new ArrayList<>();
    for (Choice choice : choices) {
      ButtonData role = buttons.isEmpty() ? ButtonData.OK_DONE : ButtonData.OTHER;
      buttons.add(new ButtonType(choice.label(), role));
    }
    buttons.add(ButtonType.CANCEL);
    Dialog<ButtonType> dialog = dialog(title, text, buttons);
    dialog.setOnHidden(
        event -> {
          int chosen = buttons.indexOf(dialog.getResult());
          if (chosen >= 0 && chosen < choices.length) {
            Platform.runLater(choices[chosen].action());
          }
        });
    dialog.show();
  }

  /** Shows a form. {@code submit} returns null on success, or else an error message. */
  public void form(String title, String verb, Node fields, Supplier<@Nullable String> submit) {
    Label flaw = Controls.paragraph("", "flaw");
    ButtonType ok = new ButtonType(verb, ButtonData.OK_DONE);
    Dialog<ButtonType> dialog =
        dialog(title, new VBox(8, fields, flaw), List.of(ok, ButtonType.CANCEL));
    Node okButton = dialog.getDialogPane().lookupButton(ok);
    okButton.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          String wrong = submit.get();
          if (wrong != null) {
            flaw.setText(wrong);
            flaw.getScene().getWindow().sizeToScene();
            event.consume();
          }
        });
    dialog.show();
    Node first = fields.lookup(".text-field");
    if (first != null) {
      first.requestFocus();
    }
  }

  public void tell(String title, Node content) {
    dialog(title, content, List.of(ButtonType.CLOSE)).show();
  }

  private Dialog<ButtonType> dialog(String title, Node content, List<ButtonType> buttons) {
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.setTitle(title);
    dialog.setResizable(true);
    dialog.getDialogPane().setContent(content);
    dialog.getDialogPane().getButtonTypes().setAll(buttons);
    // Under some window managers a dialog opens at its minimum height.
    dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
    dialog.initModality(Modality.NONE);
    Window window = dialog.getDialogPane().getScene().getWindow();
    WindowHold.whileShowing(window);
    LongLists.fitIn(window.getScene());
    Controls.keepOpeningSize(window);
    return dialog;
  }
}
