package repscope.ui.controls;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Finds the window's resources. */
public final class Fxml {
  private Fxml() {}

  /** Loads {@code fxml/NAME.fxml}, filling the controller's {@code @FXML} fields. */
  public static Parent load(String name, Object controller) {
    FXMLLoader loader = new FXMLLoader(resource("/fxml/" + name + ".fxml"));
    loader.setController(controller);
    try {
      return loader.load();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The address of {@code styles/NAME.css}. */
  public static String stylesheet(String name) {
    return resource("/styles/" + name + ".css").toExternalForm();
  }

  private static URL resource(String path) {
    return requireNonNull(Fxml.class.getResource(path), path);
  }
}
