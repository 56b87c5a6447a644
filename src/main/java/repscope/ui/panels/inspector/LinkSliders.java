package repscope.ui.panels.inspector;

import static java.util.Objects.requireNonNull;
import static repscope.ui.panels.inspector.sheet.SheetValueText.number;
import static repscope.ui.panels.inspector.sheet.SheetValueText.show;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.world.LinkDef;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.Sheet;

/** A slider for each declared field of a link. Its unit follows from the field's key and range. */
final class LinkSliders {
  private static final String NO_LIMIT = "no limit";
  private static final List<String> DELAYS =
      List.of(
          "0", "10", "20", "35", "50", "75", "100", "150", "200", "250", "300", "400", "500", "750",
          "1000");
  private static final List<String> PERCENTS =
      List.of("0", "1", "2", "3", "5", "10", "15", "20", "25", "30", "40", "50", "75", "100");
  private static final List<String> RATES =
      List.of(
          "100", "200", "400", "700", "1000", "2000", "4000", "7000", "10000", "20000", "50000",
          "100000", NO_LIMIT);

  private LinkSliders() {}

  static void add(Sheet sheet, LinkDef link, Function<LinkDef, Command> change) {
    for (Field<?> field : LinkDef.SHAPE.fields()) {
      String key = field.key();
      double value = (Double) requireNonNull(LinkDef.SHAPE.get(link, key));
      Function<Double, Command> set =
          next -> change.apply((LinkDef) LinkDef.SHAPE.with(link, key, next));
      if (field.type().max() == 1) {
        Function<String, Double> share = text -> shift(number(text, 0, 100), -2);
        sheet.slider(caption(field, ", %"), show(shift(value, 2)), PERCENTS, share.andThen(set));
      } else if (field.defaultText().equals(NO_LIMIT)) {
        Function<String, Double> rate = text -> text.equalsIgnoreCase(NO_LIMIT) ? 0 : number(text);
        String shown = value == 0 ? NO_LIMIT : show(value);
        sheet.slider(caption(field, ""), shown, RATES, rate.andThen(set));
      } else {
        sheet.slider(caption(field, ""), show(value), DELAYS, text -> set.apply(number(text)));
      }
    }
  }

  private static Caption caption(Field<?> field, String unit) {
    String label = field.key().replaceFirst("Ms$", ", ms").replace("PerSecond", "/s") + unit;
    // A share is typed as a percentage here.
    String help = field.help().replace(", from 0 to 1", "");
    return new Caption("link-" + field.key(), StringUtils.capitalize(label), help);
  }

  /** Moves the decimal point, so that 0.07 is 7 and not 7.000000000000001. */
  private static double shift(double value, int places) {
    return BigDecimal.valueOf(value).movePointRight(places).doubleValue();
  }
}
