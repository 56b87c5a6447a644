package repscope.ui.editor.model;

/** One control of a form. */
public final class Cell {
  private final String pointer;
  private final Field field;
  private final Shape shape;
  private final String text;

  Cell(String pointer, Field field, Shape shape, String text) {
    this.pointer = pointer;
    this.field = field;
    this.shape = shape;
    this.text = text;
  }

  public String pointer() {
    return pointer;
  }

  public Field field() {
    return field;
  }

  /** The value as it would be typed. */
  public String text() {
    return text;
  }

  /** That of the object which the field belongs to. */
  Shape shape() {
    return shape;
  }
}
