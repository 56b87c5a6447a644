package repscope.ui.panels.compare;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import repscope.analysis.compare.RunCost;
import repscope.io.file.AtomicFile;
import repscope.io.file.TextFile;
import repscope.ui.shell.Workbench;

/** The files that results can be written as. */
enum CompareExport {
  CSV,
  JSON,
  PNG;

  /** The region that a PNG shows. */
  static final String REGION = "compare-findings";

  /** Writes the file atomically, and shows the outcome in the window. */
  void write(Workbench workbench, CompareResult findings, RunCost.Metric by, Path file) {
    try {
      AtomicFile.write(
          file,
          switch (this) {
            case CSV -> findings.csv(by).getBytes(StandardCharsets.UTF_8);
            case JSON -> (findings.json(by) + "\n").getBytes(StandardCharsets.UTF_8);
            case PNG -> workbench.regions().png(REGION);
          });
      workbench.notices().info("Wrote " + file + ".");
    } catch (IOException e) {
      workbench
          .notices()
          .error("The comparison was not written.", file + ": " + TextFile.reason(e));
    }
  }
}
