package repscope.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.analysis.lint.Lint;
import repscope.frame.advice.LintFinding;
import repscope.frame.advice.LintLevel;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.json.JsonTrees;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneDocument;
import repscope.model.scene.Scene;
import repscope.unreal.changes.LintRemedies;
import repscope.util.EnumCodes;

@Command(name = "lint", description = "Find the known traps in a scene, without running it.")
final class LintCommand extends SceneCommand {
  @Mixin private GraphOption graph = new GraphOption();

  @Option(names = "--json", description = "Print the problems as JSON.")
  private boolean json;

  @Override
  public Integer call() throws BadInputException {
    SceneDocument document = document();
    Scene scene = graph.applyTo(document.scene());
    List<LintFinding> findings = Lint.check(scene);
    LintRemedies unreal = new LintRemedies(scene);
    int errors =
        (int) findings.stream().filter(finding -> finding.level() == LintLevel.ERROR).count();
    if (json) {
      out().print(JsonText.pretty(json(document, findings, errors, unreal)));
    } else {
      for (LintFinding finding : findings) {
        String place = document.fileName() + ":" + document.line(finding.pointer());
        String level = EnumCodes.of(finding.level());
        formatLine("%s: %s %s: %s", place, level, finding.code().code(), finding.message());
        printLine("  " + finding.remedy());
        out().print(unreal.of(finding).text("    "));
      }
      String totals = count(errors, "error") + ", " + count(findings.size() - errors, "warning");
      printLine(document.fileName() + ": " + (findings.isEmpty() ? "no problems" : totals));
    }
    return errors > 0 ? Cli.FOUND : Cli.OK;
  }

  private static ObjectNode json(
      SceneDocument document, List<LintFinding> findings, int errors, LintRemedies unreal) {
    ObjectNode root = JsonTrees.object().put("file", document.fileName());
    root.put("errors", errors).put("warnings", findings.size() - errors);
    ArrayNode problems = root.putArray("problems");
    for (LintFinding finding : findings) {
      ObjectNode problem = problems.addObject();
      problem.put("code", finding.code().code()).put("level", EnumCodes.of(finding.level()));
      problem.put("line", document.line(finding.pointer())).put("pointer", finding.pointer());
      problem.put("message", finding.message()).put("remedy", finding.remedy());
      if (finding.actor() != null) {
        problem.put("actor", finding.actor()).put("count", finding.count());
      }
      problem.setAll(unreal.of(finding).addTo(new ObjectWriter()).json());
    }
    return root;
  }
}
