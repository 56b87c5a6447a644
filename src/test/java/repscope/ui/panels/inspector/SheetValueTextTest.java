package repscope.ui.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.CommandException;

class SheetValueTextTest {

  @Test
  void aVelocityIsRoundedButNeverToNothing() {
    assertThat(SheetValueText.show(new Vec(-287.123456, 600, 0.001234)))
        .isEqualTo("-287.12, 600, 0.0012");
  }

  @Test
  void anyValueReadsBackFromItsField() {
    for (Value value :
        List.of(
            new Value.Num(-0.25),
            new Value.Bool(true),
            new Value.Composite("[1,{\"a\":\"é\"}]"),
            new Value.Text("Oak"),
            new Value.Text("12"),
            new Value.Text("true"),
            new Value.Text(""),
            new Value.Text(" a\nb"),
            new Value.Text("[x"),
            new Value.Text("007"),
            new Value.Text("５０"))) {
      assertThat(SheetValueText.value(SheetValueText.show(value))).isEqualTo(value);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "1,5", "12 cm", "0x10", "1d"})
  void whatIsNotANumberIsRefused(String text) {
    assertThatThrownBy(() -> SheetValueText.number(text)).isInstanceOf(CommandException.class);
  }

  @Test
  void fullWidthFiguresAreRead() {
    assertThat(SheetValueText.vec("３０００，－２０００")).isEqualTo(new Vec(3000, -2000, 0));
    assertThat(SheetValueText.number("１５，０００．５")).isEqualTo(15000.5);
    assertThat(SheetValueText.value("５０")).isEqualTo(new Value.Num(50));
  }
}
