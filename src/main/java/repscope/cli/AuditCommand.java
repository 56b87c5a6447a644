package repscope.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.frame.Phrase;
import repscope.io.file.BadInputException;
import repscope.io.json.JsonTrees;
import repscope.sim.replay.Playback;
import repscope.util.EnumCodes;

@Command(
    name = "audit",
    description = "Report what each client's bytes give away about actors that are hidden from it.")
final class AuditCommand extends SceneCommand {
  @Mixin private TickOptions.Ticks ticks = new TickOptions.Ticks();

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws BadInputException {
    Playback run = Playback.of(load());
    LeakAudit audit;
    try (ProgressLine progress = new ProgressLine(err())) {
      audit = LeakAudit.of(run.reporting(tick -> progress.reached(tick, ticks.value)), ticks.value);
    }
    List<Leak> leaks = audit.leaks();
    if (json) {
      ObjectNode root = JsonTrees.object();
      write(leaks, root.putArray("leaks"));
      write(audit.notes(), root.putArray("notes"));
      printLine(root.toString());
    } else {
      leaks.forEach(leak -> printLine("LEAK " + leak.when() + ": " + leak.sentence()));
      audit.notes().forEach(note -> printLine("note " + note.when() + ": " + note.sentence()));
      String total = leaks.isEmpty() ? "No leaks" : count(leaks.size(), "leak");
      printLine(
          audit.canHide()
              ? total + " in " + ticks.value + " ticks."
              : "No leaks: "
                  + run.frame().replication().explainer().say(Phrase.HIDES_NOTHING)
                  + ".");
    }
    return leaks.isEmpty() ? Cli.OK : Cli.FOUND;
  }

  private static void write(List<Leak> leaks, ArrayNode out) {
    for (Leak leak : leaks) {
      out.addObject()
          .put("client", leak.client())
          .put("actor", leak.actor())
          .put("via", leak.via())
          .put("from", leak.from())
          .put("to", leak.to())
          .put("kind", EnumCodes.of(leak.kind()))
          .put("message", leak.sentence());
    }
  }
}
