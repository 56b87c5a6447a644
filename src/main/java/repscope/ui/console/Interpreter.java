package repscope.ui.console;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.explain.why.KnownNames;
import repscope.explain.why.Question;
import repscope.net.Connection;
import repscope.scene.Advice;
import repscope.scene.BadInput;
import repscope.scene.SceneReader;
import repscope.scene.SceneWriter;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.world.Actor;
import repscope.world.ActorClass;
import repscope.world.ClassSettings;
import repscope.world.Names;
import repscope.world.Player;
import repscope.world.Refusal;

/** Reads one console line against the run as it stands. It changes nothing itself. */
final class Interpreter {
  private static final int MOST_STEPS = 10_000;

  private final Simulation sim;
  private final List<Command> waiting;
  private final @Nullable String selectedClient;

  /**
   * {@code waiting} is the commands queued for the next tick, whose spawns a line may already name.
   */
  Interpreter(Simulation sim, List<Command> waiting, @Nullable String selectedClient) {
    this.sim = sim;
    this.waiting = waiting;
    this.selectedClient = selectedClient;
  }

  Reply run(String line) {
    try {
      if (line.strip().startsWith("{")) {
        return submit(SceneReader.command("", 0, ShortCommands.withoutTick(line.strip())));
      }
      List<Tokens.Token> tokens = Tokens.of(line);
      if (tokens.isEmpty()) {
        return new Reply.Print("");
      }
      Form form = form(tokens.get(0).raw());
      Map<String, String> words = form.bind(tokens.subList(1, tokens.size()));
      return Form.SCRIPT.contains(form) ? script(form, words) : other(form, words);
    } catch (BadInput e) {
      return new Reply.Refuse(e.faults().get(0).cause());
    } catch (Refusal refusal) {
      return new Reply.Refuse(String.valueOf(refusal.getMessage()));
    }
  }

  private static Form form(String verb) {
    Form form = Form.find(verb);
    if (form == null) {
      throw new Refusal(
          "there is no command \""
              + verb
              + "\""
              + Advice.on(verb, Form.ALL.stream().map(Form::verb).toList())
              + "\nType help to list them.");
    }
    return form;
  }

  private Reply script(Form form, Map<String, String> words) {
    try {
      return submit(SceneReader.command("", 0, ShortCommands.json(form, words, sim)));
    } catch (BadInput e) {
      return new Reply.Refuse(e.faults().get(0).cause() + "\nUsage: " + form.usage());
    }
  }

  private Reply other(Form form, Map<String, String> typed) throws BadInput {
    Map<String, String> words = new HashMap<>();
    typed.forEach((field, raw) -> words.put(field, Tokens.unquote(raw)));
    boolean complete = form.brief().contains("[") || words.keySet().containsAll(form.fields());
    if (!complete
        || !words.keySet().stream()
            .allMatch(field -> form.fields().contains(field) || form.extras().contains(field))) {
      throw new Refusal("usage: " + form.usage());
    }
    Function<String, String> word = field -> words.getOrDefault(field, "");
    UnrealDumps dumps = new UnrealDumps(sim);
    return switch (form.verb().replace(Form.PREFIX, "")) {
      case "PrintGraph" -> new Reply.Print(dumps.graph(word.apply("style")));
      case "PrintAll" -> printAll(dumps, word.apply("frames"), word.apply("connection"));
      case "PrintAllActorInfo" ->
          new Reply.Print(
              dumps.actorInfo(
                  word.apply("match"), sim.connections().isEmpty() ? null : connection("")));
      case "StarvedList" -> new Reply.Print(dumps.starved(connection(word.apply("connection"))));
      case "SetClassCullDistance" ->
          setClass(
              word.apply("class"),
              ClassSettings.ofCullDistance(number("the distance", word.apply("distance"))));
      case "SetPeriodFrame" ->
          setClass(
              word.apply("class"),
              ClassSettings.ofUpdateHz(
                  (double) sim.world().tickRate()
                      / whole("the period", word.apply("period"), 1000)));
      case "why" ->
          why(word.apply("client"), word.apply("actor"), word.apply("property"), word.apply("rpc"));
      case "step" ->
          new Reply.Advance(
              words.isEmpty() ? 1 : whole("the number of ticks", word.apply("ticks"), MOST_STEPS));
      case "run" -> new Reply.Play(true);
      case "pause" -> new Reply.Play(false);
      case "clear" -> new Reply.Clear();
      default ->
          new Reply.Print(words.isEmpty() ? help() : form(word.apply("command")).usage() + "\n");
    };
  }

  /**
   * Unreal's first argument is how many frames to print; the one on show is all that there is here.
   */
  private Reply printAll(UnrealDumps dumps, String frames, String connection) {
    if (!frames.matches("1?") && (frames.matches("\\d+") || !connection.isEmpty())) {
      throw new Refusal("only the tick on show can be printed, so FRAMES must be 1");
    }
    Connection chosen = connection(frames.matches("1?") ? connection : frames);
    return new Reply.Print(
        "Cmd: "
            + Form.PREFIX
            + "PrintAll 1 "
            + sim.connections().indexOf(chosen)
            + "\n"
            + dumps.all(chosen));
  }

  /** By name or by Unreal's index; if neither is given, the selected client's or the first. */
  private Connection connection(String word) {
    List<Connection> all = sim.connections();
    if (all.isEmpty()) {
      throw new Refusal("no client is connected");
    }
    Connection named =
        sim.connection(word.isEmpty() ? Objects.requireNonNullElse(selectedClient, "") : word);
    if (named != null || word.isEmpty()) {
      return named != null ? named : all.get(0);
    }
    if (word.matches("\\d{1,9}") && Integer.parseInt(word) < all.size()) {
      return all.get(Integer.parseInt(word));
    }
    throw new Refusal(
        "there is no connection \""
            + word
            + "\"; give an index from 0 to "
            + (all.size() - 1)
            + " or a connected client's name");
  }

  private Reply setClass(String name, ClassSettings settings) throws BadInput {
    return submit(
        SceneReader.command("", 0, SceneWriter.json(new Command.SetClass(name, settings))));
  }

  private Reply why(String client, String actor, String property, String rpc) {
    KnownNames names = new KnownNames(sim);
    require(names.isClient(client), "client", client, names.clients());
    require(names.isActor(actor), "actor", actor, names.actors());
    if (!property.isEmpty() && !rpc.isEmpty()) {
      throw new Refusal("give property= or rpc=, not both");
    }
    return new Reply.Ask(
        !property.isEmpty()
            ? Question.property(client, actor, property)
            : !rpc.isEmpty() ? Question.rpc(client, actor, rpc) : Question.actor(client, actor));
  }

  /** Refuses names that the run lacks at once, where the run would report them a tick later. */
  private Reply submit(Command command) {
    if (command instanceof Command.OnActor on) {
      requireActor(on.actor());
    }
    if (command.clientName() != null && !(command instanceof Command.AddClient)) {
      requireClient(requireNonNull(command.clientName()));
    }
    if (command instanceof Command.SetClient set
        && set.pawn() != null
        && set.pawn().value() != null) {
      requireActor(set.pawn().value());
    }
    String className =
        command instanceof Command.SetClass set
            ? set.className()
            : command instanceof Command.Spawn spawn ? spawn.actor().className() : "Actor";
    require(
        sim.world().classes().find(className) != null,
        "class",
        className,
        sim.world().classes().all().stream().map(ActorClass::name).toList());
    return new Reply.Submit(command);
  }

  private void requireActor(String name) {
    if (sim.world().living(name) == null
        && waiting.stream()
            .noneMatch(
                command ->
                    command instanceof Command.Spawn && Names.same(command.actorName(), name))) {
      require(false, "actor", name, sim.world().actors().stream().map(Actor::name).toList());
    }
  }

  private void requireClient(String name) {
    require(
        sim.world().players().find(name) != null
            || waiting.stream()
                .anyMatch(
                    command ->
                        command instanceof Command.AddClient
                            && Names.same(command.clientName(), name)),
        "client",
        name,
        sim.world().players().all().stream().map(Player::name).toList());
  }

  private static void require(boolean known, String kind, String name, List<String> valid) {
    if (!known) {
      throw new Refusal("there is no " + kind + " \"" + name + "\"" + Advice.on(name, valid));
    }
  }

  private static double number(String what, String word) {
    if (!word.matches("\\d{1,12}(\\.\\d+)?")) {
      throw new Refusal(what + " must be a number from 0 up, not \"" + word + "\"");
    }
    return Double.parseDouble(word);
  }

  private static int whole(String what, String word, int most) {
    if (!word.matches("\\d{1,9}") || Integer.parseInt(word) < 1 || Integer.parseInt(word) > most) {
      throw new Refusal(
          what
              + " must be a whole number from 1 to "
              + Names.figure(most)
              + ", not \""
              + word
              + "\"");
    }
    return Integer.parseInt(word);
  }

  private static String help() {
    return section("Script commands, which run in the next tick", Form.SCRIPT)
        + section("Unreal's names, with or without " + Form.PREFIX, Form.UNREAL)
        + section("The console's own", Form.OWN)
        + """
        A place is x,y or x,y,z. Further fields go as name=value; "help spawn" lists a command's.
        A script's step can be pasted as JSON. Tab completes, and Up and Down go through earlier lines.
        """;
  }

  private static String section(String title, List<Form> forms) {
    StringBuilder text = new StringBuilder(title).append(":\n");
    for (int i = 0; i < forms.size(); i += 2) {
      text.append(
              String.format(
                      Locale.ROOT,
                      "  %-50s%s",
                      forms.get(i).brief(),
                      i + 1 < forms.size() ? forms.get(i + 1).brief() : "")
                  .stripTrailing())
          .append('\n');
    }
    return text.toString();
  }
}
