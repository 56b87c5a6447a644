package repscope.ui.panels.console;

import java.util.ArrayList;
import java.util.List;

/** The lines that were entered, and a place among them for Up and Down. */
final class LineHistory {
  private static final int KEPT = 100;

  private final List<String> lines = new ArrayList<>();
  private int at;

  /** What was being typed before Up was first pressed. */
  private String draft = "";

  LineHistory(String saved) {
    saved.lines().forEach(this::add);
  }

  void add(String line) {
    lines.remove(line);
    lines.add(line);
    if (lines.size() > KEPT) {
      lines.remove(0);
    }
    at = lines.size();
  }

  /** Moves by so many lines, and returns that line. {@code shown} is the text now in the prompt. */
  String move(int by, String shown) {
    if (at == lines.size()) {
      draft = shown;
    }
    at = Math.max(0, Math.min(lines.size(), at + by));
    return at == lines.size() ? draft : lines.get(at);
  }

  String saved() {
    return String.join("\n", lines);
  }
}
