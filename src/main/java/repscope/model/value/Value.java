package repscope.model.value;

import java.math.BigDecimal;

/** A property's value. */
public sealed interface Value {
  /** The value as a person reads it: {@code 100}, {@code Oak}, {@code true}. */
  String show();

  /** A finite number. */
  record Num(double value) implements Value {
    public Num {
      value = value == 0 ? 0 : value; // Minus zero would differ from zero in equals.
    }

    @Override
    public String show() {
      return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
  }

  /** Any text. */
  record Text(String value) implements Value {
    @Override
    public String show() {
      return value;
    }
  }

  /** True or false. */
  record Bool(boolean value) implements Value {
    @Override
    public String show() {
      return Boolean.toString(value);
    }
  }

  /** A list or structure that replicates as a whole, held as compact JSON text. */
  record Composite(String json) implements Value {
    @Override
    public String show() {
      return json;
    }
  }
}
