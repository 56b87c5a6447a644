package repscope.ui.panels.inspector.sheet;

import java.util.List;
import repscope.model.command.Command;

/** What one section shows: an immutable snapshot of the run, from which rows are made. */
public interface InspectorSection {
  /**
   * What the section is about. Rows are reset when this changes, so half-typed text never applies
   * to another subject.
   */
  String subject();

  /**
   * Adds its rows. A command that replaces a whole value, such as a link, includes the changes that
   * are waiting.
   */
  void fill(Sheet sheet, List<Command> waiting);
}
