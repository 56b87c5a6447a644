package repscope.ui.panels.inspector.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import repscope.io.file.BadInputException;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.format.FieldType;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.replication.rule.BadExpressionException;
import repscope.replication.rule.ExpressionText;
import repscope.replication.rule.RuleExpression;
import repscope.util.CommandException;
import repscope.util.FullWidth;

/**
 * Converts values to the text of a field, and back. Invalid text throws a {@link CommandException}.
 */
public final class SheetValueText {

  private static final Pattern JSON =
      Pattern.compile(
          "true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?|[\\[{\"].*", Pattern.DOTALL);
  private static final String SEPARATORS = " \t,\u3000，、";

  /** A tag may hold a space. */
  private static final String TAG_SEPARATORS = "\t,\u3000，、";

  private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");

  private SheetValueText() {}

  public static String show(double number) {
    return new Value.Num(number).show();
  }

  /** Rounded, because a crowd's random headings would fill the field with decimals. */
  public static String show(Vec vec) {
    return rounded(vec.x())
        + ", "
        + rounded(vec.y())
        + (vec.z() == 0 ? "" : ", " + rounded(vec.z()));
  }

  /** Text that would be parsed as another type is put in quotes. */
  public static String show(Value value) {
    String text = value.show();
    boolean ambiguous =
        text.isEmpty()
            || JSON.matcher(FullWidth.narrowIfValue(text)).matches()
            || !text.equals(text.strip())
            || text.chars().anyMatch(Character::isISOControl);
    return value instanceof Value.Text && ambiguous ? ObjectWriter.of(value).toString() : text;
  }

  public static double number(String typed) {
    String text = FullWidth.narrow(typed);
    try {
      double number =
          new BigDecimal(THOUSANDS.matcher(text).matches() ? text.replace(",", "") : text)
              .doubleValue();
      if (Double.isFinite(number)) {
        return number;
      }
      throw new CommandException(text + " is too large");
    } catch (NumberFormatException e) {
      throw new CommandException(
          text.isEmpty() ? "it needs a number" : "\"" + text + "\" is not a number");
    }
  }

  public static double number(String text, double min, double max) {
    double number = number(text);
    if (number < min || number > max) {
      throw new CommandException("it must be from " + show(min) + " to " + show(max));
    }
    return number;
  }

  /** The text of a class's or a node's setting. */
  public static String setting(Object value) {
    if (value instanceof String expression) {
      return ExpressionText.onOneLine(expression);
    }
    if (value instanceof List<?> tags) {
      return StringUtils.join(tags, ", ");
    }

    return value instanceof Vec point ? show(point) : show(((Number) value).doubleValue());
  }

  static Object parse(FieldType<?> type, String text) {
    return switch (type.kind()) {
      case COUNT -> whole(number(text, type.min(), type.max()));
      case NUMBER -> number(text, type.min(), type.max());

      case POINT -> vec(text);
      case CONDITION -> expression(text, RuleExpression.Kind.CONDITION);
      case FORMULA -> expression(text, RuleExpression.Kind.FORMULA);
      case LIST ->
          Stream.of(StringUtils.split(text, TAG_SEPARATORS))
              .map(String::strip)
              .filter(tag -> !tag.isEmpty())
              .map(SheetValueText::tag)
              .distinct()
              .toList();
      default -> throw new IllegalStateException("no setting is typed as " + type.kind());
    };
  }

  /** Names with commas or spaces between them. */
  public static List<String> names(String text) {
    return Stream.of(StringUtils.split(text, SEPARATORS)).distinct().toList();
  }

  private static int whole(double number) {
    if (number != Math.rint(number)) {
      throw new CommandException("it must be a whole number");
    }
    return (int) number;
  }

  public static Vec vec(String text) {
    List<String> parts = List.of(StringUtils.split(text, SEPARATORS));
    if (parts.size() < 2 || parts.size() > 3) {
      throw new CommandException("it needs two or three numbers, as in 600, 0");
    }
    List<Double> numbers =
        parts.stream().map(part -> number(part, -Vec.LIMIT, Vec.LIMIT) + 0.0).toList();
    return new Vec(numbers.get(0), numbers.get(1), numbers.size() == 3 ? numbers.get(2) : 0);
  }

  private static GameplayTag tag(String word) {
    String flaw = GameplayTag.flaw(word);
    if (flaw != null) {
      throw new CommandException("\"" + word + "\" is not a tag: " + flaw);
    }
    return GameplayTag.of(word);
  }

  /** A number, true, false, a list or a structure as in a scene file; anything else is text. */
  public static Value value(String typed) {
    String text = FullWidth.narrowIfValue(typed);
    if (!JSON.matcher(text).matches()) {
      return new Value.Text(text);
    }
    try {
      String json = "{\"do\":\"set\",\"actor\":\"A\",\"property\":\"P\",\"value\":" + text + "}";
      return ((Command.SetProperty) SceneReader.command("", 0, json)).value();
    } catch (BadInputException e) {
      throw new CommandException(
          "it starts like JSON but is not a value; put text in double quotes");
    }
  }

  private static String rounded(double number) {
    return show(
        Math.abs(number) < 1
            ? BigDecimal.valueOf(number).round(new MathContext(2)).doubleValue()
            : Math.rint(number * 100) / 100);
  }

  private static String expression(String text, RuleExpression.Kind kind) {
    try {
      return text.isBlank() ? "" : RuleExpression.of(text, kind).text();
    } catch (BadExpressionException e) {
      throw new CommandException(e.describeIn(text));
    }
  }
}
