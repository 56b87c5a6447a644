package repscope.ui.panels.inspector.sheet;

import java.util.List;
import repscope.model.command.Command;

/** What one section shows: an immutable reading of the run, which turns into rows. */
public interface InspectorSection {
  /**
   * What it is about. Rows are made anew when this changes, so half-typed text never moves to
   * another.
   */
  String subject();

  /** Its rows. A command that replaces a whole, such as a link, builds on those that wait. */
  List<SheetItem> items(List<Command> waiting);
}
