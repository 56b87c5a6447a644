package repscope.ui.panels.console;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.util.CommandException;

/**
 * The short form of a command.
 *
 * @param fields given in order, without their names
 * @param extras given as {@code name=value}
 */
record CommandSyntax(String verb, List<String> fields, List<String> extras) {
  private static final String LINK =
      " link.latencyMs link.jitterMs link.loss link.reorder link.bytesPerSecond";

  /** Every command of a script. */
  static final List<CommandSyntax> SCRIPT =
      List.of(
          of("addTag actor tag", ""),
          of("removeTag actor tag", ""),
          of("activate actor tag", ""),
          of("message actor tag", ""),
          of("press client key", ""),
          of("endAbility actor ability", ""),
          of("setAbilities actor abilities", ""),
          of("setTeam client team", ""),
          of("join client", ""),
          of("leave client", ""),
          of("addClient name", "team pawn viewAt levels joinTick" + LINK),
          of("removeClient client", ""),
          of("setClient client", "pawn viewAt levels" + LINK),
          of("move actor at", "velocity patrol"),
          of(
              "spawn name class at",
              "velocity owner tags dormant placed level dependsOn follows lifespanTicks properties"),
          of("destroy actor", ""),
          of("flush actor", ""),
          of("forceUpdate actor", ""),
          of("set actor property value", "subobject"),
          of("setOwner actor owner", ""),
          of("setDormant actor dormant", ""),
          of("rpc actor name kind", "reliable client subobject"),
          of("addSubobject actor subobject", ""),
          of("removeSubobject actor subobject", ""),
          of("copySubobject actor subobject name", "public"),
          of("setSubobject actor subobject", "networked registered routesRpcs"),
          of("setGraph graph", ""),
          of(
              "setClass class",
              "cullDistance updateHz distancePriority starvationPriority priorityBias channelTimeout multicastOpensChannel alwaysRelevant onlyRelevantToOwner useOwnerRelevancy"));

  static final String PREFIX = "Net.RepGraph.";

  /** The names that Unreal's console has. Their prefix may be left out. */
  static final List<CommandSyntax> UNREAL =
      List.of(
          of(PREFIX + "PrintGraph style", ""),
          of(PREFIX + "PrintAll frames connection", ""),
          of(PREFIX + "PrintAllActorInfo match", ""),
          of(PREFIX + "SetClassCullDistance class distance", ""),
          of(PREFIX + "SetPeriodFrame class period", ""),
          of(PREFIX + "StarvedList connection", ""));

  /** What the console itself does. */
  static final List<CommandSyntax> OWN =
      List.of(
          of("why client actor", "property rpc"),
          of("step ticks", ""),
          of("run", ""),
          of("pause", ""),
          of("clear", ""),
          of("help command", ""));

  static final List<CommandSyntax> ALL =
      Stream.of(SCRIPT, UNREAL, OWN).flatMap(List::stream).toList();

  static @Nullable CommandSyntax find(String verb) {
    return ALL.stream()
        .filter(
            form -> form.verb.equalsIgnoreCase(verb) || form.verb.equalsIgnoreCase(PREFIX + verb))
        .findFirst()
        .orElse(null);
  }

  /** Such as {@code rpc ACTOR NAME KIND [reliable=…]}. */
  String usage() {
    return (brief()
        + extras.stream().map(extra -> " [" + extra + "=…]").collect(Collectors.joining()));
  }

  /** The usage without the extras. */
  String brief() {
    boolean optional = verb.matches(".*\\.(Print.*|StarvedList)|step|help");
    return verb
        + fields.stream()
            .map(
                field ->
                    field.equals("style") ? "class|nclass|num" : field.toUpperCase(Locale.ROOT))
            .map(field -> optional ? " [" + field + "]" : " " + field)
            .collect(Collectors.joining());
  }

  /**
   * The typed words by field name, still quoted.
   *
   * @throws CommandException if there are too many
   */
  Map<String, String> bind(List<ConsoleTokenizer.Token> words) {
    Map<String, String> bound = new LinkedHashMap<>();
    for (ConsoleTokenizer.Token word : words) {
      String raw = word.raw();
      if (isNamed(raw)) {
        String name = raw.substring(0, raw.indexOf('='));
        bound.put(
            Stream.concat(fields.stream(), extras.stream())
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(name),
            raw.substring(name.length() + 1));
      } else {
        bound.put(
            next(bound)
                .orElseThrow(
                    () ->
                        new CommandException(
                            "\""
                                + raw
                                + "\" is a word too many. Put a name that holds spaces in quotes. Usage: "
                                + usage())),
            raw);
      }
    }
    return bound;
  }

  /** The field that the next unnamed word fills. */
  Optional<String> next(Map<String, String> bound) {
    return fields.stream().filter(field -> !bound.containsKey(field)).findFirst();
  }

  static boolean isNamed(String raw) {
    return raw.matches("(?s)[A-Za-z][\\w.]*=.*");
  }

  private static CommandSyntax of(String usage, String extras) {
    List<String> words = List.of(usage.split(" ", -1));
    return new CommandSyntax(
        words.get(0),
        words.subList(1, words.size()),
        extras.isEmpty() ? List.of() : List.of(extras.split(" ", -1)));
  }
}
