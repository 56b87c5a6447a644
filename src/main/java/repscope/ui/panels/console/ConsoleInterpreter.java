package repscope.ui.panels.console;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
import repscope.model.classes.ClassTable;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.ui.panels.console.ConsoleAction.Advance;
import repscope.ui.panels.console.ConsoleAction.Ask;
import repscope.ui.panels.console.ConsoleAction.Print;
import repscope.ui.panels.console.ConsoleAction.Refuse;
import repscope.util.CommandException;
import repscope.util.FullWidth;
import repscope.util.Names;

/**
 * Reads one console line against the current state of the run. It changes nothing itself.
 *
 * @param waiting the commands queued for the next tick, whose spawns a line may already name
 */
record ConsoleInterpreter(Frame frame, List<Command> waiting, @Nullable String selectedClient) {
  private static final int MOST_STEPS = 10_000;

  /** A line that is refused as typed is tried in ASCII, since a name may be in either form. */
  ConsoleAction run(String line) {
    ConsoleAction typed = read(line);
    String plain = FullWidth.narrow(line);
    if (!(typed instanceof Refuse) || plain.equals(line)) {
      return typed;
    }
    ConsoleAction narrowed = read(plain);
    // A full-width command word is not the mistake to report.
    boolean knownVerb = CommandSyntax.find(ConsoleTokenizer.of(line).get(0)) != null;
    return narrowed instanceof Refuse && knownVerb ? typed : narrowed;
  }

  private ConsoleAction read(String line) {
    try {
      if (line.strip().startsWith("{")) {
        return submit(SceneReader.command("", 0, ShortCommandParser.withoutTick(line.strip())));
      }
      List<String> tokens = ConsoleTokenizer.of(line);
      if (tokens.isEmpty()) {
        return new Print("");
      }
      CommandSyntax form = form(tokens.get(0));
      Map<String, String> words = form.bind(tokens.subList(1, tokens.size()));
      return CommandSyntax.SCRIPT.contains(form) ? script(form, words) : other(form, words);
    } catch (BadInputException e) {
      return new Refuse(e.faults().get(0).cause());
    } catch (CommandException failure) {
      return new Refuse(String.valueOf(failure.getMessage()));
    }
  }

  private static CommandSyntax form(String verb) {
    CommandSyntax form = CommandSyntax.find(verb);
    if (form == null) {
      String message = unknown("command", verb, CommandSyntax.verbs());
      throw new CommandException(message + "\nType help to list them.");
    }
    return form;
  }

  private ConsoleAction script(CommandSyntax form, Map<String, String> words) {
    try {
      return submit(SceneReader.command("", 0, ShortCommandParser.json(form, words, frame)));
    } catch (BadInputException e) {
      return new Refuse(e.faults().get(0).cause() + "\nUsage: " + form.usage());
    }
  }

  private ConsoleAction other(CommandSyntax form, Map<String, String> words)
      throws BadInputException {
    boolean complete = form.fieldsAreOptional() || words.keySet().containsAll(form.fields());
    if (!complete || !form.names().containsAll(words.keySet())) {
      throw new CommandException("usage: " + form.usage());
    }
    UnaryOperator<String> word = field -> ConsoleTokenizer.unquote(words.getOrDefault(field, ""));
    UnrealDumps dumps = new UnrealDumps(frame);
    return switch (form.verb().replace(CommandSyntax.PREFIX, "")) {
      case "PrintGraph" -> new Print(dumps.graph(word.apply("style")));
      case "PrintAll" ->
          new Print(dumps.all(printed(word.apply("frames"), word.apply("connection"))));
      case "PrintAllActorInfo" -> {
        ConnectionView connection = frame.connections().isEmpty() ? null : connection("");
        yield new Print(dumps.actorInfo(word.apply("match"), connection));
      }
      case "StarvedList" -> new Print(dumps.starved(connection(word.apply("connection"))));
      case "SetClassCullDistance" ->
          setClass(
              word.apply("class"), ClassSettings.ofCullDistance(distance(word.apply("distance"))));
      case "SetPeriodFrame" -> {
        double hz =
            (double) frame.world().tickRate() / whole("the period", word.apply("period"), 1000);
        yield setClass(word.apply("class"), ClassSettings.of(ClassSettings.UPDATE_HZ, hz));
      }
      case "why" ->
          why(
              word.apply("client"),
              word.apply("actor"),
              word.apply("property"),
              word.apply("rpc"),
              word.apply("want"));
      case "step" ->
          new Advance(
              words.isEmpty() ? 1 : whole("the number of ticks", word.apply("ticks"), MOST_STEPS));
      case "run" -> new ConsoleAction.Play(true);
      case "pause" -> new ConsoleAction.Play(false);
      case "clear" -> new ConsoleAction.Clear();
      default -> new Print(words.isEmpty() ? help() : form(word.apply("command")).help());
    };
  }

  /**
   * The connection of PrintAll. Unreal's first argument is how many frames to print; here only the
   * current frame exists.
   */
  private ConnectionView printed(String frames, String connection) {
    if (!frames.matches("1?") && (frames.matches("\\d+") || !connection.isEmpty())) {
      throw new CommandException("only the current tick can be printed, so FRAMES must be 1");
    }
    return connection(frames.matches("1?") ? connection : frames);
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
      return Objects.requireNonNullElse(named, all.get(0));
    }
    if (word.matches("\\d{1,9}") && Integer.parseInt(word) < all.size()) {
      return all.get(Integer.parseInt(word));
    }
    String advice = "give an index from 0 to " + (all.size() - 1) + " or a connected client's name";
    throw new CommandException("there is no connection \"" + word + "\"; " + advice);
  }

  private ConsoleAction setClass(String name, ClassSettings settings) throws BadInputException {
    return submit(
        SceneReader.command("", 0, SceneWriter.json(new Command.SetClass(name, settings))));
  }

  private ConsoleAction why(String client, String actor, String property, String rpc, String want) {
    KnownNames names = new KnownNames(frame);
    require(names.isClient(client), "client", client, names.clients().stream());
    require(names.isActor(actor), "actor", actor, names.actors().stream());
    if (!property.isEmpty() && !rpc.isEmpty()) {
      throw new CommandException("give property= or rpc=, not both");
    }
    if (!want.isEmpty()) {
      WhyQuestion.Want wanted = WhyQuestion.Want.find(want);
      if (wanted == null || !property.isEmpty() || !rpc.isEmpty()) {
        throw new CommandException("want= is has or lacks, and cannot go with property= or rpc=");
      }
      return new Ask(WhyQuestion.actor(client, actor).wanting(wanted));
    }
    if (!property.isEmpty()) {
      return new Ask(WhyQuestion.property(client, actor, property));
    }
    return new Ask(
        rpc.isEmpty() ? WhyQuestion.actor(client, actor) : WhyQuestion.rpc(client, actor, rpc));
  }

  /** Refuses names that the run lacks at once, where the run would report them a tick later. */
  private ConsoleAction submit(Command command) {
    if (command instanceof Command.OnActor on) {
      requireActor(on.actor());
    }
    String client = command.clientName();
    if (client != null && !(command instanceof Command.AddClient)) {
      requireClient(client);
    }
    if (command instanceof Command.SetClient set) {
      Stream.of(set.pawn(), set.viewTarget())
          .filter(Objects::nonNull)
          .flatMap(to -> Stream.ofNullable(to.value()))
          .forEach(this::requireActor);
      Stream.ofNullable(set.splitScreen())
          .flatMap(List::stream)
          .flatMap(viewer -> Stream.ofNullable(viewer.viewTarget()))
          .forEach(this::requireActor);
    }
    if (command instanceof Command.SetClass set) {
      requireClass(set.className());
    } else if (command instanceof Command.Spawn spawn) {
      requireClass(spawn.actor().className());
    }
    return new ConsoleAction.Submit(command);
  }

  private void requireActor(String name) {
    if (frame.world().living(name) == null) {
      Stream<Command> spawns = waiting.stream().filter(Command.Spawn.class::isInstance);
      boolean coming = spawns.anyMatch(spawn -> Names.same(spawn.actorName(), name));
      require(coming, "actor", name, frame.world().actors().stream().map(Actor::name));
    }
  }

  private void requireClient(String name) {
    Stream<Command> joins = waiting.stream().filter(Command.AddClient.class::isInstance);
    boolean coming = joins.anyMatch(join -> Names.same(join.clientName(), name));
    boolean known = coming || frame.world().players().find(name) != null;
    require(known, "client", name, frame.world().players().all().stream().map(Player::name));
  }

  private void requireClass(String name) {
    ClassTable classes = frame.world().classes();
    require(
        classes.find(name) != null, "class", name, classes.all().stream().map(ActorClass::name));
  }

  private static void require(boolean known, String kind, String name, Stream<String> valid) {
    if (!known) {
      throw new CommandException(unknown(kind, name, valid));
    }
  }

  private static String unknown(String kind, String name, Stream<String> valid) {
    return "there is no " + kind + " \"" + name + "\"" + SpellingHints.on(name, valid.toList());
  }

  private static double distance(String word) {
    if (!word.matches("\\d{1,12}(\\.\\d+)?")) {
      throw new CommandException("the distance must be a number from 0 up, not \"" + word + "\"");
    }
    return Double.parseDouble(word);
  }

  private static int whole(String what, String word, int most) {
    if (!word.matches("\\d{1,9}") || Integer.parseInt(word) < 1 || Integer.parseInt(word) > most) {
      throw new CommandException(
          "%s must be a whole number from 1 to %s, not \"%s\""
              .formatted(what, Names.figure(most), word));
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
      String right = i + 1 < forms.size() ? forms.get(i + 1).brief() : "";
      text.append("  %-50s%s".formatted(forms.get(i).brief(), right).stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
