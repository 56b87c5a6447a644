package repscope.io.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import repscope.analysis.why.LoggedHistory;
import repscope.io.scene.ObjectWriter;

/** The {@code history} of an answer from a log. */
public final class HistoryJson {
  private HistoryJson() {}

  public static ObjectNode of(LoggedHistory history) {
    return new ObjectWriter()
        .put("frames", history.frames())
        .put("passed", history.passed())
        .put("skipped", history.skipped())
        .putOrNull("every", history.every())
        .putOrNull("lostAt", history.lostAt())
        .put("sentence", history.sentence())
        .json();
  }
}
