package repscope.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.fixes.WhyText;
import repscope.analysis.why.KnownNames;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.CommandHistory;
import repscope.frame.decision.Cause;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneWriter;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;

@Command(
    name = "why",
    description =
        "Say why a client has or lacks an actor, a value or an RPC, and what would fix it.")
final class WhyCommand extends SceneCommand {
  @Mixin private TickOptions.Tick tickOption = new TickOptions.Tick();

  @Option(names = "--client", paramLabel = "C", required = true, description = "The client.")
  private String client = "";

  @Option(names = "--actor", paramLabel = "A", required = true, description = "The actor.")
  private String actor = "";

  @Option(
      names = "--property",
      paramLabel = "P",
      description = "Ask about a property of the actor, such as Health or Potion/Charges.")
  private @Nullable String property;

  @Option(
      names = "--rpc",
      paramLabel = "R",
      description = "Ask about the latest call of an RPC on the actor.")
  private @Nullable String rpc;

  @Option(names = "--json", description = "Print the answer as JSON.")
  private boolean json;

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() throws BadInputException {
    if (property != null && rpc != null) {
      throw usage("give --property or --rpc, not both");
    }
    int tick = tickOption.value;
    Simulation sim = new Simulation(graph.applyTo(load(tick)));
    KnownNames names = new KnownNames(sim);
    if (!names.isClient(client)) {
      throw unknown("there is no client \"" + client + "\"", client, names.clients());
    }
    if (!names.isActor(actor)) {
      throw unknown("there is no actor \"" + actor + "\"", actor, names.actors());
    }
    RelevancyTracker tracker =
        RelevancyTracker.following(new Playback(sim, CommandHistory.EMPTY), tick, client, actor);
    WhyAnswer answer = tracker.answer(sim, question());
    String name = answer.question().name();
    if (answer.cause() == Cause.NO_SUCH_PROPERTY) {
      String fault =
          answer.question().actor() + " has no property \"" + name + "\" in tick " + tick;
      throw unknown(
          fault, name, tracker.properties().stream().map(PropertyComparison::path).toList());
    }
    if (rpc != null && names.rpcs().stream().noneMatch(name::equalsIgnoreCase)) {
      throw unknown("the scene never calls an RPC \"" + name + "\"", name, names.rpcs());
    }
    FixResults results = FixSearch.find(sim, answer);
    if (json) {
      out().print(JsonText.pretty(WhyJson.of(answer, results)));
    } else {
      out().print(WhyText.of(answer, results, step -> JsonText.compact(SceneWriter.json(step))));
    }
    return Cli.OK;
  }

  private WhyQuestion question() {
    if (property != null) {
      return WhyQuestion.property(client, actor, property);
    }
    return rpc != null ? WhyQuestion.rpc(client, actor, rpc) : WhyQuestion.actor(client, actor);
  }
}
