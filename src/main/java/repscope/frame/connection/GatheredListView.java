package repscope.frame.connection;

import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.frame.decision.Reason;

/** One list that a node returned for one connection. */
public interface GatheredListView {
  /** The top-level node that returned it. */
  String topNode();

  /** The node that holds it: the top-level node or a descendant. */
  String node();

  String name();

  /**
   * The cell that it belongs to, if its grid gathered several cells for the connection; else null.
   */
  GridGeometry.@Nullable Block cell();

  int size();

  /** An entry's actor id. */
  int id(int index);

  /** What the filter decided for an entry; {@link Reason#SENT} means that it passed. */
  Reason filterResult(int index);
}
