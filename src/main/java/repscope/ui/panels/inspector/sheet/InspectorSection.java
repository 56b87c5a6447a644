package repscope.ui.panels.inspector.sheet;

/** What one section shows: an immutable snapshot of the run, from which rows are made. */
public interface InspectorSection {
  /**
   * What the section is about. Rows are reset when this changes, so half-typed text never applies
   * to another subject.
   */
  String subject();

  /** Adds its rows, again after each change. */
  void fill(Sheet sheet);
}
