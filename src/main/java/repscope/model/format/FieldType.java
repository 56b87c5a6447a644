package repscope.model.format;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.util.EnumCodes;

/**
 * The values that a field takes.
 *
 * @param <T> the Java type of a flag or a number; {@code Object} for the other kinds
 */
@SuppressWarnings("UnusedTypeParameter") // It gives a Field its type.
public final class FieldType<T> {
  /** Everything that works from the declarations switches over these. */
  public enum Kind {
    FLAG,
    /** An {@code int}. */
    COUNT,
    LONG,
    NUMBER,
    TEXT,
    /** A constant of an enum. */
    WORD,
    NAME,
    POINT,
    AREA,
    /** A wall: its two ends. */
    WALL,
    /** An expression that is true or false. */
    CONDITION,
    /** An expression that gives a number. */
    FORMULA,
    /** A property's value. */
    VALUE,
    /** A preset's name, or an object. */
    GRAPH,
    OBJECT,
    LIST,
    /** Objects that are keyed by their names. */
    TABLE,
    /** A table of properties, in which a plain value is short for an object. */
    PROPERTIES,
    /** Values that are keyed by paths such as {@code Rogue/Health}. */
    EXPECTED_VALUES,
    /** The fields of another shape, written among the fields of this object. */
    INLINE,
    /** A word that selects one of several shapes, whose fields follow it in this object. */
    VARIANT,
    /** One of several shapes, selected by the fields that this object has. */
    ALTERNATIVES
  }

  public static final FieldType<Boolean> FLAG = new FieldType<>(Kind.FLAG, 0, 0);
  public static final FieldType<Object> TEXT =
      new FieldType<>(Kind.TEXT, 0, FormatLimits.TEXT_LENGTH);
  public static final FieldType<Object> POINT = new FieldType<>(Kind.POINT, 0, 0);
  public static final FieldType<Object> AREA = new FieldType<>(Kind.AREA, 0, 0);
  public static final FieldType<Object> WALL = new FieldType<>(Kind.WALL, 0, 0);
  public static final FieldType<Object> CONDITION =
      new FieldType<>(Kind.CONDITION, 0, FormatLimits.EXPRESSION_LENGTH);
  public static final FieldType<Object> FORMULA =
      new FieldType<>(Kind.FORMULA, 0, FormatLimits.EXPRESSION_LENGTH);
  public static final FieldType<Object> VALUE = new FieldType<>(Kind.VALUE, 0, 0);
  public static final FieldType<Object> EXPECTED_VALUES =
      new FieldType<>(Kind.EXPECTED_VALUES, 0, FormatLimits.ACTORS);

  private final Kind kind;
  private final double min;
  private final double max;
  private String noun = "";
  private List<Enum<?>> constants = List.of();
  private List<Shape> variants = List.of();
  private boolean distinct;
  private @Nullable NameRole role;
  private @Nullable FieldType<?> element;
  private @Nullable Supplier<Shape> shape;

  private FieldType(Kind kind, double min, double max) {
    this.kind = kind;
    this.min = min;
    this.max = max;
  }

  public static FieldType<Integer> count(int min, int max) {
    return new FieldType<>(Kind.COUNT, min, max);
  }

  /** A tick, or a number of ticks. */
  public static FieldType<Integer> ticks(int min) {
    return count(min, FormatLimits.TICKS);
  }

  public static FieldType<Long> longFrom(long min) {
    return new FieldType<>(Kind.LONG, (double) min, (double) Long.MAX_VALUE);
  }

  public static FieldType<Double> number(double min, double max) {
    return new FieldType<>(Kind.NUMBER, min, max);
  }

  /** One of the given constants. Messages call it by the noun. */
  public static FieldType<Object> word(String noun, Enum<?>... constants) {
    FieldType<Object> type = new FieldType<>(Kind.WORD, 0, 0);
    type.noun = noun;
    type.constants = List.of(constants);
    return type;
  }

  public static FieldType<Object> name(NameRole role) {
    FieldType<Object> type = new FieldType<>(Kind.NAME, 0, 0);
    type.role = role;
    return type;
  }

  public static FieldType<Object> listOf(NameRole role) {
    return listOf(name(role), 0, FormatLimits.ENTRIES);
  }

  public static FieldType<Object> listOf(Shape shape) {
    return listOf(shape, FormatLimits.ENTRIES);
  }

  public static FieldType<Object> listOf(Shape shape, int max) {
    return listOf(object(shape), 0, max);
  }

  public static FieldType<Object> listOf(FieldType<?> element, int min, int max) {
    FieldType<Object> type = new FieldType<>(Kind.LIST, min, max);
    type.element = element;
    return type;
  }

  /** The abilities of an actor: a list that names none twice. */
  public static FieldType<Object> abilityList() {
    FieldType<Object> type = listOf(NameRole.ABILITY);
    type.distinct = true;
    return type;
  }

  public static FieldType<Object> object(Shape shape) {
    return holding(Kind.OBJECT, 0, () -> shape);
  }

  public static FieldType<Object> tableOf(Shape shape) {
    return holding(Kind.TABLE, FormatLimits.DEFINITIONS, () -> shape);
  }

  /** A type that holds a shape. The shape is supplied later, so that it can contain itself. */
  public static FieldType<Object> holding(Kind kind, int max, Supplier<Shape> shape) {
    FieldType<Object> type = new FieldType<>(kind, 0, max);
    type.shape = shape;
    return type;
  }

  /** A {@link Kind#VARIANT} or {@link Kind#ALTERNATIVES}. Messages call it by the noun. */
  public static FieldType<Object> oneOf(Kind kind, String noun, List<Shape> variants) {
    FieldType<Object> type = new FieldType<>(kind, 0, 0);
    type.noun = noun;
    type.variants = variants;
    return type;
  }

  public Kind kind() {
    return kind;
  }

  /** The least number, or the fewest entries of a list. */
  public double min() {
    return min;
  }

  /** The greatest number, or the most entries of a list or table. */
  public double max() {
    return max;
  }

  public String noun() {
    return noun;
  }

  public List<Enum<?>> constants() {
    return constants;
  }

  /** The {@link #constants} as a scene spells them. */
  public List<String> words() {
    return constants.stream().map(EnumCodes::of).toList();
  }

  public List<Shape> variants() {
    return variants;
  }

  public boolean isDistinct() {
    return distinct;
  }

  public NameRole role() {
    return requireNonNull(role);
  }

  /** The type of a list's entries. For any other kind, this type itself. */
  public FieldType<?> element() {
    return element == null ? this : element;
  }

  /** Whether the value, or each entry of the list, has a {@link #shape}. */
  public boolean hasShape() {
    return element().shape != null;
  }

  public Shape shape() {
    return requireNonNull(element().shape).get();
  }
}
