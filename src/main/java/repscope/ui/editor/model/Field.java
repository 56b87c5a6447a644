package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One field of a scene file, as a form shows it.
 *
 * @param fallback what holds when the field is left out, in the form's words
 * @param initial what a new object starts with, as it would be typed; null if the field is optional
 * @param shape that of the object, or of each entry of the list
 */
public record Field(
    String key,
    Kind kind,
    String help,
    String fallback,
    @Nullable String initial,
    List<String> choices,
    @Nullable Ref ref,
    @Nullable Supplier<Shape> shape) {

  /** How a field is shown and typed. */
  public enum Kind {
    TEXT,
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
    /** A name that a step must give, where nothing means "clear it". */
    NAME_OR_NULL,
    /** The name that the object declares. */
    DECLARATION,
    /** The key that the object stands under. */
    KEY,
    PROPERTY_VALUE,
    CONDITION,
    GRAPH,
    OBJECT,
    LIST,
    PROPERTIES,
    /** Expected values, by paths such as {@code Rogue/Health}. */
    VALUES
  }

  static Field of(String key, Kind kind, String fallback, String help) {
    return new Field(key, kind, help, fallback, null, List.of(), null, null);
  }

  static Field number(String key, String fallback, String help) {
    return of(key, Kind.NUMBER, fallback, help);
  }

  static Field flag(String key, boolean fallback, String help) {
    return of(key, Kind.FLAG, String.valueOf(fallback), help);
  }

  /** A fallback that is not one of the choices is offered before them. */
  static Field choice(String key, Kind kind, String fallback, List<String> choices, String help) {
    List<String> all =
        fallback.isEmpty() || choices.contains(fallback)
            ? choices
            : Stream.concat(Stream.of(fallback), choices.stream()).toList();
    return new Field(key, kind, help, fallback, null, all, null, null);
  }

  static Field maybe(String key, String fallback, String help) {
    return choice(key, Kind.MAYBE, fallback, List.of("yes", "no"), help);
  }

  static Field named(String key, Kind kind, Ref ref, String fallback, String help) {
    return new Field(key, kind, help, fallback, null, List.of(), ref, null);
  }

  static Field name(String key, Ref ref, String fallback, String help) {
    return named(key, Kind.NAME, ref, fallback, help);
  }

  /** A required reference. It starts as the first name of its kind. */
  static Field needs(String key, Ref ref, String help) {
    return name(key, ref, "", help).required(ref == Ref.TAG ? "State.New" : "");
  }

  static Field names(String key, Ref ref, String help) {
    return named(key, Kind.NAMES, ref, "none", help);
  }

  static Field declares(Ref ref, String stem) {
    return named(
            "name", Kind.DECLARATION, ref, "", "Whatever refers to it follows when it is renamed.")
        .required(stem);
  }

  static Field nested(String key, Kind kind, Supplier<Shape> shape, String help) {
    return new Field(key, kind, help, "", null, List.of(), null, shape);
  }

  Field required(String start) {
    return new Field(key, kind, help, fallback, start, choices, ref, shape);
  }

  Shape inner() {
    return requireNonNull(shape).get();
  }

  /** The key in words: {@code cullDistance} is "Cull distance". */
  public String label() {
    String words =
        key.replaceAll("([A-Z])", " $1")
            .toLowerCase(Locale.ROOT)
            .replace(" hz", " Hz")
            .replace(" ms", " (ms)")
            .replace("rpc", "RPC");
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }
}
