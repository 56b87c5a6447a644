package repscope.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import repscope.analysis.fixes.FixCost;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.fixes.WhyText;
import repscope.analysis.why.KnownNames;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.CommandHistory;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.Presence;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.report.HistoryJson;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneWriter;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.unreal.changes.UnrealChanges;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;
import repscope.util.Names;

@Command(
    name = "why",
    description =
        "Say why a client has or lacks an actor, a value or an RPC, and what would fix it. It also reads a log or a trace.")
final class WhyCommand extends FrameCommand {
  @Option(
      names = "--tick",
      paramLabel = "T",
      description =
          "The tick; 0 is the scene as loaded. In a log, a frame number (default: the last).")
  private @Nullable String tickOption;

  @Option(
      names = "--client",
      paramLabel = "C",
      required = true,
      description = "The client. In a log, a connection's name or index.")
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

  @Option(
      names = "--want",
      paramLabel = "has|lacks",
      description = "What the fixes should bring about. With lacks, they take the actor away.")
  private WhyQuestion.@Nullable Want want;

  @Option(names = "--json", description = "Print the answer as JSON.")
  private boolean json;

  @Override
  public Integer call() throws BadInputException {
    if (property != null && rpc != null) {
      throw usage("give --property or --rpc, not both");
    }
    if (want != null && (property != null || rpc != null)) {
      throw usage("--want is about the actor, so it cannot go with --property or --rpc");
    }
    LogWatcher watcher =
        new LogWatcher(client, actor, () -> frameNumber("--tick", tickOption, Integer.MAX_VALUE));
    RunFile log = openLog(watcher);
    if (log != null) {
      answerFromLog(log, watcher);
      return Cli.OK;
    }
    int tick = sceneTick("--tick=T", tickOption);
    Simulation sim = simulation(tick);
    KnownNames names = new KnownNames(sim);
    if (!names.isClient(client)) {
      throw unknown("there is no client \"" + client + "\"", client, names.clients());
    }
    if (!names.isActor(actor)) {
      throw unknown("there is no actor \"" + actor + "\"", actor, names.actors());
    }
    RelevancyTracker tracker;
    try (ProgressLine progress = new ProgressLine(err())) {
      FrameCursor run =
          new Playback(sim, CommandHistory.EMPTY).reporting(now -> progress.reached(now, tick));
      tracker = RelevancyTracker.following(run, tick, client, actor);
    }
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
    FixResults results = findFixes(sim, answer);
    if (json) {
      out().print(JsonText.pretty(json(sim, answer, results)));
    } else {
      out()
          .print(
              WhyText.of(
                  answer,
                  results,
                  step -> JsonText.compact(SceneWriter.json(step)),
                  fix -> UnrealChanges.steps(sim, fix.commands()).text("    ")));
    }
    return Cli.OK;
  }

  /** Reads the value of {@code --want}. */
  static WhyQuestion.Want want(String word) {
    WhyQuestion.Want want = WhyQuestion.Want.find(word);
    if (want == null) {
      throw new TypeConversionException("\"" + word + "\" is not has or lacks");
    }
    return want;
  }

  private FixResults findFixes(Simulation sim, WhyAnswer answer) {
    int[] trials = {0};
    try (ProgressLine progress = new ProgressLine(err())) {
      return FixSearch.find(
          sim,
          answer,
          tick -> {
            if (tick == sim.tick() + 1) {
              progress.show("Trying fixes: trial " + ++trials[0]);
            }
            return List.of();
          });
    }
  }

  /** A log cannot be run again, so its answer has no fixes. */
  private void answerFromLog(RunFile log, LogWatcher watcher) throws BadInputException {
    LoggedRun run = runWith(log, tickOption);
    Frame frame = run.frame(frameNumber("--tick", tickOption, run.end()));
    client = clientName(frame, run, client);
    List<String> actors = run.actorNames();
    if (actors.stream().noneMatch(name -> Names.same(name, actor))) {
      List<String> partly =
          actors.stream()
              .filter(name -> Names.key(name).contains(Names.key(actor)))
              .limit(3)
              .toList();
      String fault = "the log never names \"" + actor + "\"";
      throw partly.isEmpty()
          ? unknown(fault, actor, actors)
          : usage(fault + "; did you mean " + String.join(" or ", partly) + "?");
    }
    RelevancyTracker tracker = watcher.tracker(log, run, frame, client);
    WhyAnswer answer = tracker.answer(frame, question());
    if (!json) {
      out().print(WhyText.of(answer));
      return;
    }
    ObjectNode text = json(frame, answer, new FixResults(List.of(), null, frame.tick()));
    if (answer.presence() == Presence.UNKNOWN) {
      text.putNull("has");
    }
    if (text.get("rpc") instanceof ObjectNode call) {
      call.putNull("arrived");
    }
    text.set("history", HistoryJson.of(tracker.loggedHistory()));
    out().print(JsonText.pretty(text));
  }

  private WhyQuestion question() {
    if (property != null) {
      return WhyQuestion.property(client, actor, property);
    }
    return rpc != null
        ? WhyQuestion.rpc(client, actor, rpc)
        : WhyQuestion.actor(client, actor).wanting(want);
  }

  private static ObjectNode json(Frame frame, WhyAnswer answer, FixResults results) {
    WhyQuestion question = answer.question();
    return new ObjectWriter()
        .put("tick", answer.tick())
        .put("client", question.client())
        .put("actor", question.actor())
        .put("has", answer.has())
        .put("presence", answer.presence())
        .put("want", answer.unwanted() ? WhyQuestion.Want.LACKS : WhyQuestion.Want.HAS)
        .put("reason", answer.reason().code())
        .put("cause", answer.cause().code())
        .putOrNull("since", answer.since())
        .put("sentence", answer.sentence())
        .put("advice", answer.advice().isEmpty() ? null : answer.advice())
        .put("property", question.topic() == WhyQuestion.Topic.PROPERTY ? property(answer) : null)
        .put("rpc", question.topic() == WhyQuestion.Topic.RPC ? rpc(answer) : null)
        .put("steps", answer.steps().stream().map(WhyCommand::step).toList())
        .put(
            "fixes",
            results.fixes().stream()
                .map(fix -> UnrealChanges.steps(frame, fix.commands()).addTo(fix(fix)))
                .toList())
        .putOrNull("arrivesAt", results.arrivesAt())
        .json();
  }

  private static ObjectWriter property(WhyAnswer answer) {
    PropertyComparison reading = answer.value();
    return new ObjectWriter()
        .put("name", answer.question().name())
        .putOrNull("server", reading == null ? null : reading.server())
        .putOrNull("client", reading == null ? null : reading.client());
  }

  private static ObjectWriter rpc(WhyAnswer answer) {
    ObjectWriter json = new ObjectWriter().put("name", answer.question().name());
    json.put("arrived", answer.cause() == Cause.DELIVERED);
    RpcEvent call = answer.call();
    return call == null ? json : json.put("kind", call.kind()).put("reliable", call.reliable());
  }

  private static ObjectWriter step(ChainStep step) {
    return new ObjectWriter()
        .put("stage", step.stage())
        .put("status", step.status())
        .put("text", step.text());
  }

  private static ObjectWriter fix(VerifiedFix fix) {
    List<ObjectNode> steps = fix.steps().stream().map(SceneWriter::json).toList();
    return new ObjectWriter()
        .put("description", fix.description())
        .put("kind", fix.isSetting() ? "setting" : "command")
        .put("step", steps.size() == 1 ? steps.get(0) : null)
        .put("steps", steps)
        .putOrNull("worksAt", fix.worksAt())
        .putOrNull("until", fix.until())
        .put("durability", fix.durability())
        .put("cost", cost(fix.cost()));
  }

  private static ObjectWriter cost(FixCost cost) {
    return new ObjectWriter()
        .put("bytesPerSecond", cost.bytesPerSecond())
        .put("othersGain", cost.othersGain())
        .put("othersLose", cost.othersLose())
        .put("clientGains", cost.clientGains())
        .put("clientLoses", cost.clientLoses());
  }
}
