package repscope.ui.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.io.file.BadInputException;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;

/**
 * The banner above the panels. An error stays until it is closed, and a notice disappears after a
 * few seconds.
 */
public final class Notices {
  private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");
  private static final int MAX_ROWS = 6;

  private final PauseTransition timeout = new PauseTransition(Duration.seconds(8));
  final Parent root;
  @FXML private FontIcon icon;
  @FXML private Label headline;
  @FXML private TextArea details;
  @FXML private Button offer;

  Notices() {
    root = Fxml.load("notice", this);
    timeout.setOnFinished(event -> dismiss());
    Controls.show(root, false);
    Controls.show(details, false);
    Controls.attachWhenVisible(details);
  }

  public void info(String text) {
    show(false, text, "");
  }

  /** A notice with a button. */
  public void offer(String text, String label, Runnable action) {
    info(text);
    offer.setText(label);
    offer.setOnAction(
        event -> {
          dismiss();
          action.run();
        });
    Controls.show(offer, true);
  }

  /** Removes a notice that is no longer true, unless another has replaced it. */
  public void withdraw(String text) {
    if (headline.getText().equals(text)) {
      dismiss();
    }
  }

  /** An error, with details that can be copied. */
  public void error(String text, String cause) {
    show(true, text, cause);
  }

  /** An error whose cause is an exception. No stack trace is shown. */
  public void error(String text, Throwable fault) {
    error(text, explain(fault));
  }

  /** The visible text, or an empty string. */
  public String text() {
    return root.isVisible() ? (headline.getText() + "\n" + details.getText()).strip() : "";
  }

  @FXML
  public void dismiss() {
    Controls.show(root, false);
  }

  void dismissOnEscape(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      dismiss();
    }
  }

  private void show(boolean error, String text, String cause) {
    root.pseudoClassStateChanged(ERROR, error);
    icon.setIconCode(error ? Feather.ALERT_TRIANGLE : Feather.INFO);
    headline.setText(text);
    details.setText(cause);
    details.setPrefRowCount(
        Math.min(MAX_ROWS, cause.lines().mapToInt(line -> 1 + line.length() / 90).sum()));
    Controls.show(details, !cause.isEmpty());
    Controls.show(offer, false);
    Controls.show(root, true);
    timeout.stop();
    if (!error) {
      timeout.playFromStart();
    }
  }

  private static String explain(Throwable fault) {
    if (fault.getCause() != null
        && (fault instanceof CompletionException || fault instanceof UncheckedIOException)) {
      return explain(fault.getCause());
    }
    if (fault instanceof NoSuchFileException) {
      return fault.getMessage() + ": there is no such file or folder";
    }
    if (fault instanceof AccessDeniedException) {
      return fault.getMessage() + ": permission was denied";
    }
    if (fault instanceof OutOfMemoryError) {
      return "There is not enough memory. Start Java with a larger -Xmx.";
    }
    return fault instanceof BadInputException || fault instanceof IOException
        ? String.valueOf(fault.getMessage())
        : fault.toString();
  }
}
