package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneShapes;
import repscope.model.ability.AbilityEffect;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;
import repscope.model.world.ActorDef;
import repscope.replication.registry.GraphPresets;
import repscope.replication.rule.RuleExpression;
import repscope.ui.editor.names.NameKind;
import repscope.util.EnumCodes;

/**
 * A declared {@link Field} as a form shows it.
 *
 * @param fallback the default, as the form shows it
 * @param initial what a new object starts with, as it would be typed; null if the field is optional
 * @param shape the shape of the object, or of each entry of the list
 * @param clearable whether no value at all means something else than leaving the field out
 */
public record FormField(
    String key,
    Kind kind,
    String help,
    String fallback,
    @Nullable String initial,
    List<String> choices,
    @Nullable NameKind ref,
    @Nullable Shape shape,
    boolean clearable) {
  /** What is typed to clear a field in which empty text means something else. */
  static final String CLEARED = "(none)";

  /** What the list of presets shows for a graph that is written out. */
  static final String WRITTEN_OUT = "written out";

  /** How a field is shown and typed. */
  public enum Kind {
    TEXT,
    /** An expression that gives true or false. */
    TEST,
    /** An expression that gives a number. */
    FORMULA,
    NUMBER,
    POINT,
    POINTS,
    VALUE,
    FLAG,
    CHOICE,
    NAME,
    NAMES,
    /** Yes, no, or left as it is. */
    MAYBE,
    /** A choice that decides which other fields the object has. */
    VARIANT,
    /** A name that a step must give, where empty text clears it. */
    NAME_OR_NULL,
    /** The name that the object declares. */
    DECLARATION,
    /** The key of the object in its table. */
    KEY,
    /** The key of an object in its table, which names something that is declared elsewhere. */
    KEY_NAME,
    PROPERTY_VALUE,
    CONDITION,
    GRAPH,
    OBJECT,
    LIST,
    TABLE,
    PROPERTIES,
    /** Expected values, by paths such as {@code Rogue/Health}. */
    VALUES
  }

  /** The fields of an object's form. Those that hold further objects come last. */
  static List<FormField> of(Shape shape, JsonNode json) {
    return of(shape, json, FormatLimits.VERSION);
  }

  /** The same, with the defaults of a scene of this version. */
  static List<FormField> of(Shape shape, JsonNode json, int version) {
    if (shape.equals(AbilityEffect.SHAPE)) {
      return ofEffect(json);
    }
    return SceneShapes.fieldsOf(shape, json).stream()
        .filter(field -> !field.is(Field.Trait.NOT_STORED))
        .sorted(
            Comparator.comparing(
                field -> field.type().hasShape() || field.kind() == FieldType.Kind.EXPECTED_VALUES))
        .map(field -> of(field, defaultOf(field, json, version)))
        .toList();
  }

  static FormField of(Field<?> field) {
    return of(field, field.fallback());
  }

  /** An actor that is not placed is never loaded with the map, whatever the version. */
  private static @Nullable Object defaultOf(Field<?> field, JsonNode json, int version) {
    boolean notInMap =
        field.equals(ActorDef.LOAD_ON_CLIENT)
            && (!json.path("placed").asBoolean() || json.has("do"));
    if (notInMap) {
      return false;
    }
    return field.fallbackIn(version);
  }

  private static FormField of(Field<?> field, @Nullable Object defaultValue) {
    Kind kind = kindOf(field);
    NameKind ref = NameKind.of(field.type().element());
    String fallback = fallbackOf(field, kind, defaultValue);
    String example = ref == NameKind.TAG && kind == Kind.NAME ? "State.New" : field.example();
    String initial = field.isRequired() || field.condition() != null ? example : null;
    List<String> choices = choicesOf(field, kind, fallback);
    Shape shape = field.type().hasShape() ? field.type().shape() : null;
    boolean clearable =
        !field.isRequired()
            && (field.is(Field.Trait.NULL_CLEARS)
                || (field.kind() == FieldType.Kind.LIST && defaultValue == null));
    String help =
        helpOf(field, kind)
            + (clearable && kind != Kind.LIST ? " To clear it, type " + CLEARED + "." : "");
    return new FormField(
        field.key(), kind, help, fallback, initial, choices, ref, shape, clearable);
  }

  /** A field of a table's entry that has no declaration of its own. */
  static FormField of(String key, Kind kind, String fallback, String help) {
    return new FormField(key, kind, help, fallback, "", List.of(), null, null, false);
  }

  /** This field as a choice among words, shown and typed as another kind. */
  FormField asChoice(Kind other, String defaultWord, @Nullable String start, List<String> words) {
    return new FormField(key, other, help, defaultWord, start, words, ref, shape, clearable);
  }

  /** Whether the field holds the name of its own object. */
  public boolean declares() {
    return kind == Kind.DECLARATION || kind == Kind.KEY;
  }

  /** The names in text that was typed into this field. */
  public List<String> namesIn(String text) {
    if (clearable && text.strip().equals(CLEARED)) {
      return List.of();
    }
    return kind == Kind.NAMES ? FormValueText.names(text) : List.of(text.strip());
  }

  /** Whether the value is picked with a check box or from a list, and not typed. */
  boolean isPicked() {
    return kind == Kind.FLAG || !choices.isEmpty();
  }

  FormField withKind(Kind other) {
    return asChoice(other, fallback, initial, choices);
  }

  Shape inner() {
    return requireNonNull(shape);
  }

  /** The key in words: {@code cullDistance} is "Cull distance". */
  public String label() {
    String words = key.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
    return StringUtils.capitalize(
        words.replace(" hz", " Hz").replace(" ms", " (ms)").replace("rpc", "RPC"));
  }

  /** An effect's trigger is a variant, because it decides whether the other fields exist. */
  private static List<FormField> ofEffect(JsonNode json) {
    Field<?> on = AbilityEffect.SHAPE.field("on");
    String stated =
        json.path(on.key()).asText(EnumCodes.of(AbilityEffect.defaultTrigger(json::hasNonNull)));
    List<String> words = on.type().words();
    String word =
        words.stream()
            .filter(stated::equalsIgnoreCase)
            .findFirst()
            .orElse(EnumCodes.of(AbilityEffect.Trigger.START));
    return AbilityEffect.SHAPE.fields().stream()
        .filter(field -> field.condition() == null || EnumCodes.of(field.condition()).equals(word))
        .map(
            field ->
                field.equals(on) ? of(on).asChoice(Kind.VARIANT, word, word, words) : of(field))
        .toList();
  }

  private static Kind kindOf(Field<?> field) {
    return switch (field.kind()) {
      case FLAG -> field.isRequired() || field.fallback() != null ? Kind.FLAG : Kind.MAYBE;
      case COUNT, LONG, NUMBER -> Kind.NUMBER;
      case TEXT -> Kind.TEXT;
      case CONDITION -> Kind.TEST;
      case FORMULA -> Kind.FORMULA;
      case WORD -> Kind.CHOICE;
      case NAME -> {
        if (field.type().role().declares()) {
          yield field.is(Field.Trait.TABLE_KEY) ? Kind.KEY : Kind.DECLARATION;
        }
        if (NameKind.of(field.type()) == null) {
          yield Kind.TEXT;
        }
        yield field.isRequired() && field.is(Field.Trait.NULL_CLEARS)
            ? Kind.NAME_OR_NULL
            : Kind.NAME;
      }
      case POINT -> Kind.POINT;
      case AREA, WALL -> Kind.POINTS;
      case VALUE -> Kind.VALUE;
      case GRAPH -> Kind.GRAPH;
      case OBJECT, INLINE, ALTERNATIVES -> Kind.OBJECT;
      case TABLE -> Kind.TABLE;
      case LIST ->
          field.type().hasShape()
              ? Kind.LIST
              : field.type().element().kind() == FieldType.Kind.POINT ? Kind.POINTS : Kind.NAMES;
      case PROPERTIES -> Kind.PROPERTIES;
      case EXPECTED_VALUES -> Kind.VALUES;
      case VARIANT -> Kind.VARIANT;
    };
  }

  private static String fallbackOf(Field<?> field, Kind kind, @Nullable Object defaultValue) {
    if (!field.defaultText().isEmpty()) {
      return field.defaultText();
    }
    if (field.condition() != null
        || (field.isRequired() && kind != Kind.NAME_OR_NULL && kind != Kind.NAMES)) {
      return "";
    }
    String shown =
        kind == Kind.OBJECT || kind == Kind.TABLE
            ? ""
            : FormValueText.show(kind, ObjectWriter.of(defaultValue));
    return shown.isEmpty() ? "none" : shown;
  }

  private static String helpOf(Field<?> field, Kind kind) {
    String hint =
        switch (kind) {
          case DECLARATION, KEY -> " Renaming it also updates every reference to it.";
          case POINT -> " Type x, y or x, y, z.";
          case POINTS ->
              field.kind() == FieldType.Kind.AREA
                  ? " Type minX, minY; maxX, maxY."
                  : " Type x, y; x, y and so on.";
          case TEST, FORMULA ->
              " Tab completes a name, and Ctrl+Space picks the next. Shift+Enter starts a line.";
          case GRAPH -> " Editing a preset writes it out.";
          case VALUES -> " An empty value means that it has none.";
          default -> "";
        };
    String unreal = field.unrealName().isEmpty() ? "" : " In Unreal: " + field.unrealName() + ".";
    return field.help() + hint + unreal;
  }

  /** A default that is not one of the choices is offered before them. */
  private static List<String> choicesOf(Field<?> field, Kind kind, String fallback) {
    List<String> words =
        switch (kind) {
          case MAYBE -> List.of("yes", "no");
          case VARIANT -> SceneShapes.words(field);
          case GRAPH -> Stream.concat(GraphPresets.NAMES.stream(), Stream.of(WRITTEN_OUT)).toList();
          default -> field.type().words();
        };
    return words.isEmpty() || fallback.isEmpty() || words.contains(fallback)
        ? words
        : Stream.concat(Stream.of(fallback), words.stream()).toList();
  }

  /** What the field's expression must give, or null if it holds none. */
  public RuleExpression.@Nullable Kind expression() {
    return kind == Kind.TEST
        ? RuleExpression.Kind.CONDITION
        : kind == Kind.FORMULA ? RuleExpression.Kind.FORMULA : null;
  }
}
