package repscope.unreal.ini;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/** The keys that have one value. A later line wins over an earlier one. */
final class IniValues {
  /** A value, and the line that gave it. */
  record Stated<T>(T value, IniEntry entry) {}

  private final Map<String, Stated<Double>> numbers = new HashMap<>();
  private final Map<String, Stated<Boolean>> flags = new HashMap<>();
  private final Map<String, Stated<String>> names = new HashMap<>();
  private final Remarks remarks;

  IniValues(Remarks remarks) {
    this.remarks = remarks;
  }

  void putNumber(String key, IniEntry entry, double min, double max) {
    putNumber(key, entry, min, max, false);
  }

  void putCount(String key, IniEntry entry, double min, double max) {
    putNumber(key, entry, min, max, true);
  }

  void putFlag(String key, IniEntry entry) {
    put(flags, key, entry, IniValue.flag(entry.text()), "True or False");
  }

  /** Keeps the name at the end of a class's path. An empty value is the name {@code None}. */
  void putName(String key, IniEntry entry) {
    put(
        names,
        key,
        entry,
        entry.text().isEmpty() ? "None" : IniValue.name(entry.text()),
        "a name, or a path such as /Script/Game.MyClass");
  }

  @Nullable Stated<Double> number(String key) {
    return numbers.get(key);
  }

  @Nullable Stated<Boolean> flag(String key) {
    return flags.get(key);
  }

  @Nullable Stated<String> name(String key) {
    return names.get(key);
  }

  static <T> @Nullable T valueOf(@Nullable Stated<T> stated) {
    return stated == null ? null : stated.value();
  }

  static @Nullable Integer countOf(@Nullable Stated<Double> stated) {
    return stated == null ? null : stated.value().intValue();
  }

  private void putNumber(String key, IniEntry entry, double min, double max, boolean whole) {
    Double number = IniValue.number(entry.text());
    boolean fits = number != null && number >= min && number <= max && (!whole || number % 1 == 0);
    String wanted =
        "a %s from %s to %s"
            .formatted(whole ? "whole number" : "number", Names.figure(min), Names.figure(max));
    put(numbers, key, entry, fits ? number : null, wanted);
  }

  private <T> void put(
      Map<String, Stated<T>> values, String key, IniEntry entry, @Nullable T value, String wanted) {
    if (entry.clears() || entry.removes()) {
      values.computeIfPresent(
          key, (same, old) -> entry.clears() || old.value().equals(value) ? null : old);
    } else if (value == null) {
      remarks.skip(entry, Remarks.excerpt(entry.key()) + " must be " + wanted);
    } else {
      values.put(key, new Stated<>(value, entry));
    }
  }
}
