package repscope.ui.editor.model;

/** One control of a form. */
public final class FormCell {
  private final String pointer;
  private final FormField field;
  private final FormLayout shape;
  private final String text;

  FormCell(String pointer, FormField field, FormLayout shape, String text) {
    this.pointer = pointer;
    this.field = field;
    this.shape = shape;
    this.text = text;
  }

  public String pointer() {
    return pointer;
  }

  public FormField field() {
    return field;
  }

  /** The value as it would be typed. */
  public String text() {
    return text;
  }

  /** That of the object which the field belongs to. */
  FormLayout shape() {
    return shape;
  }
}
