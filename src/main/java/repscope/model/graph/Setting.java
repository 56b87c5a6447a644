package repscope.model.graph;

import java.util.List;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.tags.GameplayTag;

/**
 * One setting of a node type. It is a {@link #field} of the scene format.
 *
 * @param fallback the default, of the Java type that the kind names
 * @param version1Fallback the default in a scene of version 1
 * @param min the least value of a number or count
 * @param max the greatest value of a number or count
 */
public record Setting<T>(
    String name,
    Kind kind,
    T fallback,
    T version1Fallback,
    double min,
    double max,
    String help,
    String unrealName) {
  public Setting(String name, Kind kind, T fallback, double min, double max, String help) {
    this(name, kind, fallback, fallback, min, max, help, "");
  }

  /** This setting with the name that Unreal has for it. */
  public Setting<T> inUnreal(String engineName) {
    return new Setting<>(name, kind, fallback, version1Fallback, min, max, help, engineName);
  }

  /** This setting with another default for scenes of version 1. */
  public Setting<T> inVersion1(T value) {
    return new Setting<>(name, kind, fallback, value, min, max, help, unrealName);
  }

  /** The default in a scene of this version. */
  public T fallbackIn(int version) {
    return version == FormatLimits.FIRST_VERSION ? version1Fallback : fallback;
  }

  /** This setting as a field of a node in a scene file. */
  public Field<?> field() {
    FieldType<?> type =
        switch (kind) {
          case FLAG -> FieldType.FLAG;
          case COUNT -> FieldType.count((int) min, (int) max);
          case NUMBER -> FieldType.number(min, max);
          case POINT -> FieldType.POINT;
          case TAGS -> FieldType.listOf(NameRole.TAG);
          case CONDITION -> FieldType.CONDITION;
          case FORMULA -> FieldType.FORMULA;
        };
    return Field.optional(name, FieldType.VALUE, help)
        .withType(type)
        .orElse(fallback)
        .inVersion1(version1Fallback)
        .inUnreal(unrealName);
  }

  /**
   * A setting's type: Boolean, Integer, Double, Vec (z unused), a List of Tag, or the String of an
   * expression.
   */
  public enum Kind {
    FLAG,
    COUNT,
    NUMBER,
    POINT,
    TAGS,
    CONDITION,
    FORMULA
  }

  public static Setting<Boolean> flag(String name, boolean fallback, String help) {
    return new Setting<>(name, Kind.FLAG, fallback, 0, 0, help);
  }

  public static Setting<Integer> count(String name, int fallback, int max, String help) {
    return new Setting<>(name, Kind.COUNT, fallback, 1, max, help);
  }

  public static Setting<List<GameplayTag>> tags(String name, String help) {
    return new Setting<>(name, Kind.TAGS, List.of(), 0, 0, help);
  }
}
