package repscope.ui.editor.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import repscope.io.file.JsonText;
import repscope.model.value.Value;
import repscope.util.FullWidth;
import repscope.util.Names;

/**
 * Values as they are typed in a form. Text that does not fit its field is kept as text, so that the
 * scene reader says what is wrong with it.
 */
public final class FormValueText {
  private static final ObjectReader JSON =
      new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final String COMMAS = ",，、";

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");

  private FormValueText() {}

  static String show(FormField.Kind kind, JsonNode json) {
    if (json.isMissingNode() || json.isNull()) {
      return "";
    }
    return switch (kind) {
      case MAYBE -> json.asBoolean() ? "yes" : "no";
      case NAMES -> join(json, ", ", name -> quoted(name.asText()));
      case POINT -> join(json, ", ", FormValueText::scalar);
      case POINTS -> join(json, "; ", point -> join(point, ", ", FormValueText::scalar));
      // Text such as 12 gets quotes, which distinguish it from the number.
      case VALUE, PROPERTY_VALUE ->
          json.isNumber() || (json.isTextual() && isBare(json.asText()))
              ? scalar(json)
              : JsonText.compact(json);
      default -> scalar(json);
    };
  }

  static JsonNode parse(FormField.Kind kind, String text) {
    return switch (kind) {
      case NUMBER -> numberOrText(FullWidth.narrow(text));
      case FLAG, MAYBE -> BooleanNode.valueOf(text.equals("true") || text.equals("yes"));
      case NAMES -> list(names(text).stream().map(TextNode::valueOf));
      case POINT -> point(text);
      case POINTS ->
          list(
              Stream.of(text.split("[;；]", -1))
                  .filter(part -> !part.isBlank())
                  .map(FormValueText::point));
      case VALUE, PROPERTY_VALUE -> value(text);
      default -> TextNode.valueOf(text);
    };
  }

  /** A typed list with the name added, or taken out if it was there. */
  public static String toggled(String list, String name) {
    List<String> names = new ArrayList<>(names(list));
    if (!names.removeIf(other -> Names.same(other, name))) {
      names.add(name);
    }
    return names.stream().map(FormValueText::quoted).collect(Collectors.joining(", "));
  }

  /** The names in a typed list. One that holds a comma is in double quotes. */
  static List<String> names(String text) {
    StringMatcherFactory match = StringMatcherFactory.INSTANCE;
    return new StringTokenizer(text, match.charSetMatcher(COMMAS), match.doubleQuoteMatcher())
        .setTrimmerMatcher(match.trimMatcher())
        .getTokenList();
  }

  private static String quoted(String name) {
    return StringUtils.containsAny(name, COMMAS + '"')
        ? '"' + name.replace("\"", "\"\"") + '"'
        : name;
  }

  private static boolean isBare(String text) {
    return !text.isEmpty()
        && text.equals(text.strip())
        && text.chars().noneMatch(Character::isISOControl)
        && value(text).equals(TextNode.valueOf(text));
  }

  private static String scalar(JsonNode json) {
    return json.isFloatingPointNumber() && Double.isFinite(json.doubleValue())
        ? new Value.Num(json.doubleValue()).show()
        : json.asText();
  }

  private static String join(JsonNode list, String separator, Function<JsonNode, String> show) {
    StringJoiner text = new StringJoiner(separator);
    list.forEach(entry -> text.add(show.apply(entry)));
    return text.toString();
  }

  private static JsonNode list(Stream<? extends JsonNode> entries) {
    return JsonNodeFactory.instance.arrayNode().addAll(entries.toList());
  }

  private static JsonNode point(String text) {
    return list(
        Stream.of(StringUtils.split(FullWidth.narrow(text), "  \t,()[]"))
            .map(FormValueText::numberOrText));
  }

  private static JsonNode numberOrText(String text) {
    if (!NUMBER.matcher(text).matches()) {
      return TextNode.valueOf(text);
    }
    BigDecimal number = new BigDecimal(text).stripTrailingZeros();
    return number.scale() <= 0 && number.toBigInteger().bitLength() < Long.SIZE
        ? JsonNodeFactory.instance.numberNode(number.longValue())
        : JsonNodeFactory.instance.numberNode(number.doubleValue());
  }

  private static JsonNode value(String text) {
    try {
      JsonNode json = JSON.readTree(FullWidth.narrowIfValue(text));
      return json.isMissingNode() || json.isNull() ? TextNode.valueOf(text) : json;
    } catch (JsonProcessingException e) {
      return TextNode.valueOf(text);
    }
  }
}
