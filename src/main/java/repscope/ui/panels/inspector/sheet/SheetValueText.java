package repscope.ui.panels.inspector.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.util.CommandException;

/**
 * Converts values to the text of a field, and back. Invalid text throws a {@link CommandException}.
 */
public final class SheetValueText {
  /** Represents "no name" in a list of names. A real name cannot end in a space. */
  public static final String NONE = "none ";

  /** With more names than this to choose from, the name is typed. */
  public static final int MAX_CHOICES = 60;

  private static final Pattern JSON =
      Pattern.compile(
          "true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?|[\\[{\"].*", Pattern.DOTALL);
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
            || JSON.matcher(text).matches()
            || !text.equals(text.strip())
            || text.chars().anyMatch(Character::isISOControl);
    return value instanceof Value.Text && ambiguous ? ObjectWriter.of(value).toString() : text;
  }

  public static double number(String text) {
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

  public static int whole(String text, double min, double max) {
    double number = number(text, min, max);
    if (number != Math.rint(number)) {
      throw new CommandException("it must be a whole number");
    }
    return (int) number;
  }

  public static Vec vec(String text) {
    List<String> parts = words(text);
    if (parts.size() < 2 || parts.size() > 3) {
      throw new CommandException("it needs two or three numbers, as in 600, 0");
    }
    List<Double> numbers =
        parts.stream().map(part -> number(part, -Vec.LIMIT, Vec.LIMIT) + 0.0).toList();
    return new Vec(numbers.get(0), numbers.get(1), numbers.size() == 3 ? numbers.get(2) : 0);
  }

  public static List<GameplayTag> tags(String text) {
    return words(text).stream()
        .map(
            word -> {
              String flaw = GameplayTag.flaw(word);
              if (flaw != null) {
                throw new CommandException("\"" + word + "\" is not a tag: " + flaw);
              }
              return GameplayTag.of(word);
            })
        .distinct()
        .toList();
  }

  /** A number, true, false, a list or a structure as in a scene file; anything else is text. */
  public static Value value(String text) {
    if (!JSON.matcher(text).matches()) {
      return new Value.Text(text);
    }
    try {
      return ((Command.SetProperty)
              SceneReader.command(
                  "",
                  0,
                  "{\"do\":\"set\",\"actor\":\"A\",\"property\":\"P\",\"value\":" + text + "}"))
          .value();
    } catch (BadInputException e) {
      throw new CommandException(
          "it starts like JSON but is not a value; put text in double quotes");
    }
  }

  /**
   * A chooser of a name or of none; a field, if {@code choices} is null because they are too many.
   */
  public static SheetItem name(
      String id,
      String label,
      String help,
      @Nullable List<String> choices,
      @Nullable String value,
      Function<Optional<String>, Command> change) {
    if (choices == null) {
      return new SheetItem.Typed(
          id,
          label,
          help,
          Objects.requireNonNullElse(value, ""),
          text -> change.apply(Optional.of(text).filter(name -> !name.isEmpty())));
    }
    String shown = Objects.requireNonNullElse(value, NONE);
    return new SheetItem.OneOf(
        id,
        label,
        help,
        Stream.of(List.of(NONE), choices, List.of(shown)).flatMap(List::stream).distinct().toList(),
        shown,
        choice -> change.apply(Optional.of(choice).filter(name -> !name.equals(NONE))));
  }

  private static String rounded(double number) {
    return show(
        Math.abs(number) < 1
            ? BigDecimal.valueOf(number).round(new MathContext(2)).doubleValue()
            : Math.rint(number * 100) / 100);
  }

  private static List<String> words(String text) {
    return Stream.of(text.split("[\\s,]+", -1)).filter(word -> !word.isEmpty()).toList();
  }
}
