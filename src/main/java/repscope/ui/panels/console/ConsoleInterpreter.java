package repscope.ui.panels.console;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.KnownNames;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.io.scene.SpellingHints;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.util.CommandException;
import repscope.util.Names;

/** Reads one console line against the current state of the run. It changes nothing itself. */
final class ConsoleInterpreter {
  private static final int MOST_STEPS = 10_000;

  private final Frame frame;
  private final List<Command> waiting;
  private final @Nullable String selectedClient;

  /**
   * {@code waiting} is the commands queued for the next tick, whose spawns a line may already name.
   */
  ConsoleInterpreter(Frame frame, List<Command> waiting, @Nullable String selectedClient) {
    this.frame = frame;
    this.waiting = waiting;
    this.selectedClient = selectedClient;
  }

  ConsoleAction run(String line) {
    try {
      if (line.strip().startsWith("{")) {
        return submit(SceneReader.command("", 0, ShortCommandParser.withoutTick(line.strip())));
      }
      List<ConsoleTokenizer.Token> tokens = ConsoleTokenizer.of(line);
      if (tokens.isEmpty()) {
        return new ConsoleAction.Print("");
      }
      CommandSyntax form = form(tokens.get(0).raw());
      Map<String, String> words = form.bind(tokens.subList(1, tokens.size()));
      return CommandSyntax.SCRIPT.contains(form) ? script(form, words) : other(form, words);
    } catch (BadInputException e) {
      return new ConsoleAction.Refuse(e.faults().get(0).cause());
    } catch (CommandException failure) {
      return new ConsoleAction.Refuse(String.valueOf(failure.getMessage()));
    }
  }

  private static CommandSyntax form(String verb) {
    CommandSyntax form = CommandSyntax.find(verb);
    if (form == null) {
      throw new CommandException(
          "there is no command \""
              + verb
              + "\""
              + SpellingHints.on(verb, CommandSyntax.ALL.stream().map(CommandSyntax::verb).toList())
              + "\nType help to list them.");
    }
    return form;
  }

  private ConsoleAction script(CommandSyntax form, Map<String, String> words) {
    try {
      return submit(SceneReader.command("", 0, ShortCommandParser.json(form, words, frame)));
    } catch (BadInputException e) {
      return new ConsoleAction.Refuse(e.faults().get(0).cause() + "\nUsage: " + form.usage());
    }
  }

  private ConsoleAction other(CommandSyntax form, Map<String, String> typed)
      throws BadInputException {
    Map<String, String> words = new HashMap<>();
    typed.forEach((field, raw) -> words.put(field, ConsoleTokenizer.unquote(raw)));
    boolean complete = form.fieldsAreOptional() || words.keySet().containsAll(form.fields());
    if (!complete
        || !words.keySet().stream()
            .allMatch(field -> form.fields().contains(field) || form.extras().contains(field))) {
      throw new CommandException("usage: " + form.usage());
    }
    Function<String, String> word = field -> words.getOrDefault(field, "");
    UnrealDumps dumps = new UnrealDumps(frame);
    return switch (form.verb().replace(CommandSyntax.PREFIX, "")) {
      case "PrintGraph" -> new ConsoleAction.Print(dumps.graph(word.apply("style")));
      case "PrintAll" -> printAll(dumps, word.apply("frames"), word.apply("connection"));
      case "PrintAllActorInfo" ->
          new ConsoleAction.Print(
              dumps.actorInfo(
                  word.apply("match"), frame.connections().isEmpty() ? null : connection("")));
      case "StarvedList" ->
          new ConsoleAction.Print(dumps.starved(connection(word.apply("connection"))));
      case "SetClassCullDistance" ->
          setClass(
              word.apply("class"),
              ClassSettings.ofCullDistance(number("the distance", word.apply("distance"))));
      case "SetPeriodFrame" ->
          setClass(
              word.apply("class"),
              ClassSettings.of(
                  ClassSettings.UPDATE_HZ,
                  (double) frame.world().tickRate()
                      / whole("the period", word.apply("period"), 1000)));
      case "why" ->
          why(word.apply("client"), word.apply("actor"), word.apply("property"), word.apply("rpc"));
      case "step" ->
          new ConsoleAction.Advance(
              words.isEmpty() ? 1 : whole("the number of ticks", word.apply("ticks"), MOST_STEPS));
      case "run" -> new ConsoleAction.Play(true);
      case "pause" -> new ConsoleAction.Play(false);
      case "clear" -> new ConsoleAction.Clear();
      default ->
          new ConsoleAction.Print(
              words.isEmpty() ? help() : form(word.apply("command")).usage() + "\n");
    };
  }

  /** Unreal's first argument is how many frames to print; here only the current frame exists. */
  private ConsoleAction printAll(UnrealDumps dumps, String frames, String connection) {
    if (!frames.matches("1?") && (frames.matches("\\d+") || !connection.isEmpty())) {
      throw new CommandException("only the tick on show can be printed, so FRAMES must be 1");
    }
    ConnectionView chosen = connection(frames.matches("1?") ? connection : frames);
    return new ConsoleAction.Print(
        "Cmd: "
            + CommandSyntax.PREFIX
            + "PrintAll 1 "
            + frame.connections().indexOf(chosen)
            + "\n"
            + dumps.all(chosen));
  }

  /** By name or by Unreal's index; if neither is given, the selected client's or the first. */
  private ConnectionView connection(String word) {
    List<? extends ConnectionView> all = frame.connections();
    if (all.isEmpty()) {
      throw new CommandException("no client is connected");
    }
    ConnectionView named =
        frame.connection(word.isEmpty() ? Objects.requireNonNullElse(selectedClient, "") : word);
    if (named != null || word.isEmpty()) {
      return named != null ? named : all.get(0);
    }
    if (word.matches("\\d{1,9}") && Integer.parseInt(word) < all.size()) {
      return all.get(Integer.parseInt(word));
    }
    throw new CommandException(
        "there is no connection \""
            + word
            + "\"; give an index from 0 to "
            + (all.size() - 1)
            + " or a connected client's name");
  }

  private ConsoleAction setClass(String name, ClassSettings settings) throws BadInputException {
    return submit(
        SceneReader.command("", 0, SceneWriter.json(new Command.SetClass(name, settings))));
  }

  private ConsoleAction why(String client, String actor, String property, String rpc) {
    KnownNames names = new KnownNames(frame);
    require(names.isClient(client), "client", client, names.clients());
    require(names.isActor(actor), "actor", actor, names.actors());
    if (!property.isEmpty() && !rpc.isEmpty()) {
      throw new CommandException("give property= or rpc=, not both");
    }
    return new ConsoleAction.Ask(
        !property.isEmpty()
            ? WhyQuestion.property(client, actor, property)
            : !rpc.isEmpty()
                ? WhyQuestion.rpc(client, actor, rpc)
                : WhyQuestion.actor(client, actor));
  }

  /** Refuses names that the run lacks at once, where the run would report them a tick later. */
  private ConsoleAction submit(Command command) {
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
        frame.world().classes().find(className) != null,
        "class",
        className,
        frame.world().classes().all().stream().map(ActorClass::name).toList());
    return new ConsoleAction.Submit(command);
  }

  private void requireActor(String name) {
    if (frame.world().living(name) == null
        && waiting.stream()
            .noneMatch(
                command ->
                    command instanceof Command.Spawn && Names.same(command.actorName(), name))) {
      require(false, "actor", name, frame.world().actors().stream().map(Actor::name).toList());
    }
  }

  private void requireClient(String name) {
    require(
        frame.world().players().find(name) != null
            || waiting.stream()
                .anyMatch(
                    command ->
                        command instanceof Command.AddClient
                            && Names.same(command.clientName(), name)),
        "client",
        name,
        frame.world().players().all().stream().map(Player::name).toList());
  }

  private static void require(boolean known, String kind, String name, List<String> valid) {
    if (!known) {
      throw new CommandException(
          "there is no " + kind + " \"" + name + "\"" + SpellingHints.on(name, valid));
    }
  }

  private static double number(String what, String word) {
    if (!word.matches("\\d{1,12}(\\.\\d+)?")) {
      throw new CommandException(what + " must be a number from 0 up, not \"" + word + "\"");
    }
    return Double.parseDouble(word);
  }

  private static int whole(String what, String word, int most) {
    if (!word.matches("\\d{1,9}") || Integer.parseInt(word) < 1 || Integer.parseInt(word) > most) {
      throw new CommandException(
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
    return section("Script commands, which run in the next tick", CommandSyntax.SCRIPT)
        + section("Unreal's names, with or without " + CommandSyntax.PREFIX, CommandSyntax.UNREAL)
        + section("The console's own", CommandSyntax.OWN)
        + """
        A place is x,y or x,y,z. Further fields go as name=value; "help spawn" lists a command's.
        A script's step can be pasted as JSON. Tab completes, and Up and Down go through earlier lines.
        """;
  }

  private static String section(String title, List<CommandSyntax> forms) {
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
