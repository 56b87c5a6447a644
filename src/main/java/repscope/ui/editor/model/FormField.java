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
public record FormField(
    String key,
    Kind kind,
    String help,
    String fallback,
    @Nullable String initial,
    List<String> choices,
    @Nullable NameKind ref,
    @Nullable Supplier<FormLayout> shape) {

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

  static FormField of(String key, Kind kind, String fallback, String help) {
    return new FormField(key, kind, help, fallback, null, List.of(), null, null);
  }

  static FormField number(String key, String fallback, String help) {
    return of(key, Kind.NUMBER, fallback, help);
  }

  static FormField flag(String key, boolean fallback, String help) {
    return of(key, Kind.FLAG, String.valueOf(fallback), help);
  }

  /** A fallback that is not one of the choices is offered before them. */
  static FormField choice(
      String key, Kind kind, String fallback, List<String> choices, String help) {
    List<String> all =
        fallback.isEmpty() || choices.contains(fallback)
            ? choices
            : Stream.concat(Stream.of(fallback), choices.stream()).toList();
    return new FormField(key, kind, help, fallback, null, all, null, null);
  }

  static FormField maybe(String key, String fallback, String help) {
    return choice(key, Kind.MAYBE, fallback, List.of("yes", "no"), help);
  }

  static FormField named(String key, Kind kind, NameKind ref, String fallback, String help) {
    return new FormField(key, kind, help, fallback, null, List.of(), ref, null);
  }

  static FormField name(String key, NameKind ref, String fallback, String help) {
    return named(key, Kind.NAME, ref, fallback, help);
  }

  /** A required reference. It starts as the first name of its kind. */
  static FormField needs(String key, NameKind ref, String help) {
    return name(key, ref, "", help).required(ref == NameKind.TAG ? "State.New" : "");
  }

  static FormField names(String key, NameKind ref, String help) {
    return named(key, Kind.NAMES, ref, "none", help);
  }

  static FormField declares(NameKind ref, String stem) {
    return named(
            "name", Kind.DECLARATION, ref, "", "Whatever refers to it follows when it is renamed.")
        .required(stem);
  }

  static FormField nested(String key, Kind kind, Supplier<FormLayout> shape, String help) {
    return new FormField(key, kind, help, "", null, List.of(), null, shape);
  }

  FormField required(String start) {
    return new FormField(key, kind, help, fallback, start, choices, ref, shape);
  }

  FormLayout inner() {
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
