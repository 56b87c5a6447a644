package repscope.ui.shell;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import repscope.io.file.AtomicFile;

/** What the window remembers between runs. A missing or damaged value falls back to its default. */
public final class WindowSettings {
  private static final String FILE = "window.properties";

  private final Path folder;
  private final Properties values = new Properties();

  public WindowSettings(Path folder) {
    this.folder = folder;
    try (Reader reader = Files.newBufferedReader(folder.resolve(FILE))) {
      values.load(reader);
    } catch (IOException | IllegalArgumentException e) {
      values.clear();
    }
  }

  /** The folder named by the system property {@code repscope.home}, or else {@code ~/.repscope}. */
  public static Path defaultFolder() {
    String home = System.getProperty("repscope.home");
    return home != null ? Path.of(home) : Path.of(System.getProperty("user.home"), ".repscope");
  }

  /** Where features may keep files of their own. It may not exist yet. */
  public Path folder() {
    return folder;
  }

  public String get(String key, String fallback) {
    return values.getProperty(key, fallback);
  }

  /** The number, if it is between the limits. */
  public double number(String key, double fallback, double min, double max) {
    try {
      double value = Double.parseDouble(get(key, ""));
      return value >= min && value <= max ? value : fallback;
    } catch (NumberFormatException e) {
      return fallback;
    }
  }

  public void put(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  public void remove(String key) {
    values.remove(key);
  }

  /** A switch that remembers its state. */
  public BooleanProperty flag(String key, boolean fallback) {
    BooleanProperty flag =
        new SimpleBooleanProperty(Boolean.parseBoolean(get(key, String.valueOf(fallback))));
    flag.addListener((p, was, now) -> put(key, now));
    return flag;
  }

  /** Writes the settings. The window does this when it closes. */
  public void save() throws IOException {
    StringWriter text = new StringWriter();
    values.store(text, "RepScope");
    Files.createDirectories(folder);
    AtomicFile.write(folder.resolve(FILE), text.toString().getBytes(StandardCharsets.UTF_8));
  }
}
