package repscope.model.value;

/** How an amount changes a value. */
public enum ModifierOp {
  SET,
  ADD,
  MULTIPLY;

  /** The changed value. Arithmetic leaves all but numbers alone, and never overflows. */
  public Value apply(Value value, Value amount) {
    if (this == SET) {
      return amount;
    }
    if (value instanceof Value.Num a && amount instanceof Value.Num b) {
      double result = this == ADD ? a.value() + b.value() : a.value() * b.value();
      return new Value.Num(Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, result)));
    }
    return value;
  }
}
