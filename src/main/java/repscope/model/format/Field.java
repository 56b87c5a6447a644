package repscope.model.format;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One field of the scene format. The reader, the writer, the JSON Schema, the editor, the console
 * and the manual all work from these. Immutable: each modifier returns a changed copy.
 *
 * @param <T> the Java type of a flag or a number; {@code Object} for the other kinds
 */
public final class Field<T> implements Cloneable {
  /** What sets a field apart from an ordinary optional one. */
  public enum Trait {
    REQUIRED,
    /** Null is a value of its own, which clears something. */
    NULL_CLEARS,
    /** It is written even when it has its default. */
    ALWAYS_WRITTEN,
    /** The record holds it only if the file states it. Whoever uses it applies the default. */
    KEPT_AS_STATED,
    /** It is checked, but no record holds it. */
    NOT_STORED,
    /** It is the key under which the object stands in a table. */
    TABLE_KEY,
    /** It is not in the file: it is the number of the line on which the object starts. */
    LINE_NUMBER,
    /** The console takes it without its name, as it does a required field. */
    POSITIONAL,
    /** The inspector leaves it out. */
    ADVANCED
  }

  private final String key;
  private FieldType<?> type;
  private final String help;
  private String component;
  private String unrealName = "";
  private String example = "";
  private String defaultText = "";
  private Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private @Nullable Object fallback;
  private @Nullable Object version1Fallback;
  private @Nullable Function<Siblings, Object> computedFallback;
  private @Nullable Enum<?> onlyFor;

  /** The values of the other fields of the same object. */
  public interface Siblings {
    @Nullable Object get(String key);
  }

  private Field(String key, FieldType<T> type, String help) {
    this.key = key;
    this.type = type;
    this.help = help;
    component = key;
    fallback =
        switch (type.kind()) {
          case LIST, TABLE, PROPERTIES, EXPECTED_VALUES -> List.of();
          default -> null;
        };
  }

  /** A field that may be left out. Its default is null, or empty for a list or a table. */
  public static <T> Field<T> optional(String key, FieldType<T> type, String help) {
    return new Field<>(key, type, help);
  }

  public static Field<Object> optional(String key, NameRole role, String help) {
    return optional(key, FieldType.name(role), help);
  }

  public static <T> Field<T> required(String key, FieldType<T> type, String help) {
    return optional(key, type, help).with(Trait.REQUIRED);
  }

  public static Field<Object> required(String key, NameRole role, String help) {
    return required(key, FieldType.name(role), help);
  }

  /** The fields of another shape, which fill the given component. */
  public static Field<Object> inline(String component, Shape shape) {
    return required(component, FieldType.holding(FieldType.Kind.INLINE, 0, () -> shape), "");
  }

  /** Sets the default. */
  public Field<T> orElse(T value) {
    return changed(copy -> copy.fallback = value);
  }

  /** Sets another default for scenes of version 1. The record then holds only a stated value. */
  public Field<T> inVersion1(T value) {
    return changed(copy -> copy.version1Fallback = value).with(Trait.KEPT_AS_STATED);
  }

  /** Sets a default that depends on other fields. */
  public Field<T> orComputed(Function<Siblings, Object> value) {
    return changed(copy -> copy.computedFallback = value);
  }

  /** Makes the default null, and says what that means, such as "inherited". */
  public Field<T> orNull(String meaning) {
    Field<T> copy = defaultMeans(meaning);
    copy.fallback = null;
    copy.computedFallback = null;
    return copy;
  }

  /** Sets the words that forms and the manual show for the default. */
  public Field<T> defaultMeans(String text) {
    return changed(copy -> copy.defaultText = text);
  }

  /** Names the record component that holds the field, if that differs from the key. */
  public Field<T> storedIn(String name) {
    return changed(copy -> copy.component = name);
  }

  public Field<T> inUnreal(String name) {
    return changed(copy -> copy.unrealName = name);
  }

  /** Sets what the editor types into this field of a new object. */
  public Field<T> startsAs(String text) {
    return changed(copy -> copy.example = text);
  }

  /** Makes the field required when another field has this constant, and not allowed otherwise. */
  public Field<T> onlyFor(Enum<?> constant) {
    return changed(copy -> copy.onlyFor = constant);
  }

  public Field<T> with(Trait trait) {
    return changed(copy -> copy.traits = EnumSet.of(trait, traits.toArray(Trait[]::new)));
  }

  public Field<T> withType(FieldType<?> other) {
    return changed(copy -> copy.type = other);
  }

  public String key() {
    return key;
  }

  public FieldType<?> type() {
    return type;
  }

  public FieldType.Kind kind() {
    return type.kind();
  }

  /** One line on what the field means. */
  public String help() {
    return help;
  }

  public String component() {
    return component;
  }

  /** Unreal's name for it, or empty. */
  public String unrealName() {
    return unrealName;
  }

  public String example() {
    return example;
  }

  /** The default in words, or empty if its value says enough. */
  public String defaultText() {
    return defaultText;
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public boolean isRequired() {
    return is(Trait.REQUIRED);
  }

  /** The default in the newest version of the format, unless it is computed. */
  public @Nullable Object fallback() {
    return fallback;
  }

  /** The default in a scene of this version, unless it is computed. */
  public @Nullable Object fallbackIn(int version) {
    return version == FormatLimits.FIRST_VERSION && version1Fallback != null
        ? version1Fallback
        : fallback;
  }

  /** The stated value or, if that is null, the default in a scene of this version. */
  @SuppressWarnings("unchecked") // A default has the type of its field.
  public T statedOrDefault(@Nullable T stated, int version) {
    return stated != null ? stated : (T) requireNonNull(fallbackIn(version));
  }

  public @Nullable Object fallback(Siblings siblings) {
    return computedFallback == null ? fallback : computedFallback.apply(siblings);
  }

  public @Nullable Enum<?> condition() {
    return onlyFor;
  }

  @SuppressWarnings("unchecked") // A clone has the type of its original.
  private Field<T> changed(Consumer<Field<T>> change) {
    try {
      Field<T> copy = (Field<T>) clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
