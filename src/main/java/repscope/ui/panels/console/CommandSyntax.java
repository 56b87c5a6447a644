package repscope.ui.panels.console;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneShapes;
import repscope.model.command.CommandShapes;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;
import repscope.model.world.ViewerDef;
import repscope.util.CommandException;

/**
 * The short form of a command.
 *
 * @param fields given in order, without their names
 * @param extras given as {@code name=value}
 * @param declarations the scene format's field for each name; empty unless it is a script command
 */
record CommandSyntax(
    String verb,
    List<String> fields,
    List<String> extras,
    boolean fieldsAreOptional,
    Map<String, Field<?>> declarations) {
  /** Every command of a script. */
  static final List<CommandSyntax> SCRIPT =
      CommandShapes.ALL.stream().map(CommandSyntax::of).toList();

  static final String PREFIX = "Net.RepGraph.";

  /** The names that Unreal's console has. Their prefix may be left out. */
  static final List<CommandSyntax> UNREAL =
      List.of(
          of(PREFIX + "PrintGraph [style]"),
          of(PREFIX + "PrintAll [frames] [connection]"),
          of(PREFIX + "PrintAllActorInfo [match]"),
          of(PREFIX + "SetClassCullDistance class distance"),
          of(PREFIX + "SetPeriodFrame class period"),
          of(PREFIX + "StarvedList [connection]"));

  /** What the console itself does. */
  static final List<CommandSyntax> OWN =
      List.of(
          of("why client actor", "property", "rpc", "want"),
          of("step [ticks]"),
          of("run"),
          of("pause"),
          of("clear"),
          of("help [command]"));

  static final List<CommandSyntax> ALL =
      Stream.of(SCRIPT, UNREAL, OWN).flatMap(List::stream).toList();

  static @Nullable CommandSyntax find(String verb) {
    return ALL.stream()
        .filter(
            form -> form.verb.equalsIgnoreCase(verb) || form.verb.equalsIgnoreCase(PREFIX + verb))
        .findFirst()
        .orElse(null);
  }

  static Stream<String> verbs() {
    return ALL.stream().map(CommandSyntax::verb);
  }

  /** The fields and the extras. */
  List<String> names() {
    return Stream.concat(fields.stream(), extras.stream()).toList();
  }

  /** Such as {@code rpc ACTOR NAME KIND [reliable=…]}. */
  String usage() {
    return brief() + extras.stream().map(" [%s=…]"::formatted).collect(Collectors.joining());
  }

  /** The usage and, for a script command, what it does and what each field means. */
  String help() {
    StringBuilder text = new StringBuilder(usage()).append('\n');
    CommandShapes.ALL.stream()
        .filter(command -> command.name().equals(verb))
        .forEach(
            command -> {
              text.append(command.help()).append('\n');
              SceneShapes.fieldsOf(command)
                  .forEach(
                      field ->
                          text.append(
                              "  %-22s%s%s\n"
                                  .formatted(field.key(), field.help(), typingHint(field))));
            });
    return text.toString();
  }

  private static String typingHint(Field<?> field) {
    if (isViewers(field)) {
      return " Type their view targets as A,B, or [] for none.";
    }
    if (field.kind() == FieldType.Kind.LIST
        && field.type().element().kind() == FieldType.Kind.NAME) {
      return " Type A,B, or [] for none.";
    }
    return field.is(Field.Trait.NULL_CLEARS) ? " Type null to clear it." : "";
  }

  /** The usage without the extras. */
  String brief() {

    return verb
        + fields.stream()
            .map(
                field ->
                    field.equals("style") ? "class|nclass|num" : field.toUpperCase(Locale.ROOT))
            .map(field -> fieldsAreOptional ? " [" + field + "]" : " " + field)
            .collect(Collectors.joining());
  }

  /**
   * The typed words by field name, still quoted.
   *
   * @throws CommandException if there are too many
   */
  Map<String, String> bind(List<String> words) {
    Map<String, String> bound = new LinkedHashMap<>();
    for (String raw : words) {
      if (isNamed(raw)) {
        String name = raw.substring(0, raw.indexOf('='));
        String field = names().stream().filter(name::equalsIgnoreCase).findFirst().orElse(name);
        bound.put(field, raw.substring(name.length() + 1));
      } else if (next(bound).isPresent()) {
        bound.put(next(bound).orElseThrow(), raw);
      } else {
        String advice = "Put a name that holds spaces in quotes. Usage: " + usage();
        throw new CommandException("\"" + raw + "\" is an extra word.  " + advice);
      }
    }
    return bound;
  }

  /** The field that the next unnamed word fills. */
  Optional<String> next(Map<String, String> bound) {
    return fields.stream().filter(field -> !bound.containsKey(field)).findFirst();
  }

  /**
   * Whether the field is a list of viewers, which may be typed as the names of their view targets.
   */
  static boolean isViewers(Field<?> field) {
    return field.type().hasShape() && field.type().shape().equals(ViewerDef.SHAPE);
  }

  /** Whether the field takes several values, with commas between them. */
  boolean takesList(String key) {
    Field<?> field = declarations.get(key);
    return field != null && field.kind() == FieldType.Kind.LIST;
  }

  static boolean isNamed(String raw) {
    return raw.matches("(?s)[A-Za-z][\\w.]*=.*");
  }

  /**
   * Required fields are given in order. Those of a nested object are given as {@code link.loss=…}.
   */
  private static CommandSyntax of(Shape command) {
    List<String> fields = new ArrayList<>();
    List<String> extras = new ArrayList<>();
    Map<String, Field<?>> declarations = new HashMap<>();
    for (Field<?> field : SceneShapes.fieldsOf(command)) {
      declarations.put(field.key(), field);
      if (field.isRequired() || field.is(Field.Trait.POSITIONAL)) {
        fields.add(field.key());
      } else if (field.kind() == FieldType.Kind.OBJECT
          && field.type().shape().fields().stream().noneMatch(Field::isRequired)) {
        field.type().shape().fields().forEach(part -> extras.add(field.key() + "." + part.key()));
      } else {
        extras.add(field.key());
      }
    }
    return new CommandSyntax(command.name(), fields, extras, false, declarations);
  }

  /** In the usage, optional fields are in brackets. */
  private static CommandSyntax of(String usage, String... extras) {
    List<String> words = List.of(StringUtils.split(usage, " []"));
    List<String> fields = words.subList(1, words.size());
    return new CommandSyntax(words.get(0), fields, List.of(extras), usage.contains("["), Map.of());
  }
}
