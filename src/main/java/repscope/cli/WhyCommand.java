package repscope.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.explain.why.Answer;
import repscope.explain.why.Cause;
import repscope.explain.why.Fixes;
import repscope.explain.why.KnownNames;
import repscope.explain.why.Outlook;
import repscope.explain.why.Question;
import repscope.explain.why.Reading;
import repscope.explain.why.WhyText;
import repscope.explain.why.Witness;
import repscope.scene.Advice;
import repscope.scene.BadInput;
import repscope.scene.JsonText;
import repscope.scene.SceneWriter;
import repscope.sim.Scene;
import repscope.sim.Simulation;

/** {@code repscope why}. */
@Command(
    name = "why",
    description =
        "Say why a client has or lacks an actor, a value or an RPC, and what would fix it.")
final class WhyCommand extends Subcommand {
  @Mixin private SceneArgument scene = new SceneArgument();

  @Option(
      names = "--tick",
      paramLabel = "T",
      required = true,
      converter = Ticks.class,
      description = "The tick; 0 is the scene as loaded.")
  private int tick;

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
  public Integer call() throws BadInput {
    if (property != null && rpc != null) {
      throw usage("give --property or --rpc, not both");
    }
    Scene loaded = graph.applyTo(scene.load(tick));
    Simulation sim = new Simulation(loaded);
    KnownNames names = new KnownNames(sim);
    refuseUnless(
        names.isClient(client), "there is no client \"" + client + "\"", client, names.clients());
    refuseUnless(
        names.isActor(actor), "there is no actor \"" + actor + "\"", actor, names.actors());
    Witness witness = Witness.following(sim, tick, client, actor);
    Answer answer =
        witness.answer(
            sim,
            property != null
                ? Question.property(client, actor, property)
                : rpc != null ? Question.rpc(client, actor, rpc) : Question.actor(client, actor));
    String name = answer.question().name();
    refuseUnless(
        answer.cause() != Cause.NO_SUCH_PROPERTY,
        answer.question().actor() + " has no property \"" + name + "\" in tick " + tick,
        name,
        witness.readings().stream().map(Reading::path).toList());
    refuseUnless(
        rpc == null || names.rpcs().stream().anyMatch(name::equalsIgnoreCase),
        "the scene never calls an RPC \"" + name + "\"",
        name,
        names.rpcs());
    Outlook outlook = Fixes.find(sim, answer);
    out()
        .print(
            json
                ? JsonText.pretty(WhyJson.of(answer, outlook))
                : WhyText.of(answer, outlook, step -> JsonText.compact(SceneWriter.json(step))));
    return Cli.OK;
  }

  private void refuseUnless(boolean known, String fault, String name, List<String> valid) {
    if (!known) {
      throw usage(fault + Advice.on(name, valid));
    }
  }
}
