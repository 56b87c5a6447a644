package repscope.ui.summary;

import repscope.frame.GridGeometry;
import repscope.frame.connection.GatheredListView;
import repscope.ui.controls.UiText;

/** What panels call a gathered list. */
public final class ListTitle {
  private ListTitle() {}

  /** As in "Grid › Static", or with several cells, "Grid (3, 4) › Static". */
  public static String of(GatheredListView list) {
    return source(list) + " › " + list.name();
  }

  /** Its node, and its cell if there are several. */
  public static String source(GatheredListView list) {
    GridGeometry.Block cell = list.cell();
    return cell == null
        ? UiText.node(list.node())
        : list.node() + " (" + cell.minX() + ", " + cell.minY() + ")";
  }
}
