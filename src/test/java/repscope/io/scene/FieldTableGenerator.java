package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.io.file.JsonText;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.scene.Crowds;
import repscope.model.value.Value;
import repscope.replication.registry.GraphPresets;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * Fills in the tables of {@code docs/scene-format.md}. A table stands between {@code <!-- fields:
 * NAME -->} or {@code <!-- variants: NAME -->} and {@code <!-- end -->}, where NAME is a shape's
 * name.
 */
final class FieldTableGenerator {
  private static final Pattern TABLE =
      Pattern.compile("(?s)(<!-- (fields|variants): ([a-z ]+) -->\n).*?(<!-- end -->)");

  private FieldTableGenerator() {}

  static String fill(String page) {
    Set<Shape> shapes = AllShapes.find(false);
    return TABLE
        .matcher(page)
        .replaceAll(
            match -> {
              Shape shape =
                  shapes.stream()
                      .filter(each -> each.name().equals(match.group(3)))
                      .findFirst()
                      .orElseThrow();
              return Matcher.quoteReplacement(
                  match.group(1)
                      + "\n"
                      + (match.group(2).equals("fields") ? fields(shape) : variants(shape))
                      + "\n"
                      + match.group(4));
            });
  }

  private static String fields(Shape shape) {
    List<Field<?>> fields = SceneShapes.fieldsOf(shape);
    boolean unreal = fields.stream().anyMatch(field -> !field.unrealName().isEmpty());
    StringBuilder table =
        new StringBuilder(
            unreal
                ? "| Field | Value | Default | Meaning | In Unreal |\n|---|---|---|---|---|\n"
                : "| Field | Value | Default | Meaning |\n|---|---|---|---|\n");
    for (Field<?> field : fields) {
      List<String> cells =
          new ArrayList<>(List.of(key(field), value(field), fallback(field), field.help()));
      if (unreal) {
        cells.add(field.unrealName().isEmpty() ? "" : code(field.unrealName()));
      }
      table.append(row(cells));
    }
    return table.toString();
  }

  private static String variants(Shape shape) {
    Field<?> selector =
        shape.fields().stream()
            .filter(field -> field.kind() == FieldType.Kind.VARIANT)
            .findFirst()
            .orElseThrow();
    StringBuilder table =
        new StringBuilder(row(List.of(code(selector.key()), "Does", "Fields")))
            .append("|---|---|---|\n");
    for (Shape variant : SceneShapes.variants(selector)) {
      String fields =
          variant.fields().stream()
              .map(FieldTableGenerator::inOneCell)
              .collect(Collectors.joining("<br>"));
      table.append(
          row(List.of(code(variant.name()), variant.help(), fields.isEmpty() ? "none" : fields)));
    }
    return table.toString();
  }

  private static String inOneCell(Field<?> field) {
    if (field.kind() == FieldType.Kind.INLINE) {
      return "As for " + field.type().shape().phrase() + ", above.";
    }
    return key(field)
        + " ("
        + value(field)
        + (field.isRequired() ? "" : "; default: " + fallback(field))
        + "): "
        + field.help()
        + (field.unrealName().isEmpty() ? "" : " In Unreal: " + code(field.unrealName()) + ".");
  }

  private static String key(Field<?> field) {
    return field.isRequired() ? "**" + code(field.key()) + "**" : code(field.key());
  }

  private static String value(Field<?> field) {
    return (field.kind() == FieldType.Kind.VARIANT ? "see below" : value(field.type()))
        + (field.is(Field.Trait.NULL_CLEARS) ? ", or null to clear it" : "");
  }

  private static String value(FieldType<?> type) {
    return switch (type.kind()) {
      case FLAG -> "true or false";
      case COUNT, LONG -> "whole number" + range(type);
      case NUMBER -> "number" + range(type);
      case TEXT -> "text";
      case WORD -> words(type.words());
      case NAME -> type.role() == NameRole.TAG ? "tag" : "name";
      case POINT -> "position";
      case AREA -> "area";
      case WALL -> "wall";
      case CONDITION, FORMULA -> "expression";
      case VALUE -> "property value";
      case GRAPH -> words(GraphPresets.NAMES) + ", or a graph object";
      case OBJECT -> type.shape().name() + " object";
      case LIST -> "list of " + value(type.element()) + "s";
      case TABLE -> type.shape().name() + " objects by name";
      case PROPERTIES -> "properties by name";
      case EXPECTED_VALUES -> "values by path";
      case INLINE, VARIANT, ALTERNATIVES ->
          throw new IllegalArgumentException(type.kind() + " is a part of its object");
    };
  }

  private static String range(FieldType<?> type) {
    if (type.max() >= (double) Long.MAX_VALUE) {
      return type.min() == 0 ? " from 0" : "";
    }
    return type.min() == type.max() ? "" : ", " + figure(type.min()) + " to " + figure(type.max());
  }

  private static String fallback(Field<?> field) {
    if (field.condition() != null) {
      return "required with " + code(EnumCodes.of(field.condition())) + ", else not allowed";
    }
    if (field.isRequired()) {
      return "";
    }
    // The table of a class gives the values that every class inherits from Actor.
    Optional<Field<?>> setting =
        ClassSettings.all().stream()
            .filter(each -> field.defaultText().equals("inherited"))
            .filter(each -> each.type() == field.type() && each.key().equals(field.key()))
            .findFirst();
    if (setting.isPresent()) {
      return "inherited; " + literal(setting.get().fallback()) + " in `Actor`";
    }
    if (AllShapes.hasTwoDefaults(field)) {
      return literal(field.fallback())
          + ", but "
          + literal(field.fallbackIn(FormatLimits.FIRST_VERSION))
          + " in version 1";
    }
    return field.defaultText().isEmpty() ? literal(field.fallback()) : field.defaultText();
  }

  private static String literal(@Nullable Object value) {
    if (value == null || value.equals("") || value.equals(List.of()) || value.equals(Crowds.NONE)) {
      return "none";
    }
    JsonNode json = ObjectWriter.of(value);
    return json.isTextual() ? code(json.asText()) : JsonText.compact(json).replace(",", ", ");
  }

  private static String figure(double value) {
    return value == Math.rint(value) ? Names.figure(value) : new Value.Num(value).show();
  }

  private static String words(List<String> words) {
    return words.stream().map(FieldTableGenerator::code).collect(Collectors.joining(", "));
  }

  private static String code(String text) {
    return "`" + text + "`";
  }

  private static String row(List<String> cells) {
    return ("| " + String.join(" | ", cells) + " |\n").replace("|  |", "| |");
  }
}
