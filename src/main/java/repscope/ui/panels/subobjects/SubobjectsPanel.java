package repscope.ui.panels.subobjects;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.ClientSummary;

/**
 * Shows which clients have each subobject of the selected actor, with their values or the reason
 * for the gap.
 */
public final class SubobjectsPanel extends FxmlPanel {
  private final Selection selection;
  private final Palette palette;

  /**
   * The rows and clients that the grid's cells were made for. While they stay, only texts change.
   */
  private List<Object> shape = List.of();

  private @Nullable String actor;
  private final Map<String, VBox> cells = new HashMap<>();

  @FXML private ScrollPane scroll;
  @FXML private GridPane grid;
  @FXML private Label empty;
  @FXML private Label note;

  public SubobjectsPanel(Workbench workbench) {
    super("subobjects");
    selection = workbench.selection();
    palette = workbench.palette();
    FrameQuery<SubobjectTable> query =
        workbench.query(root, frame -> SubobjectTable.read(frame, selection.get()), this::show);
    palette.onChange(query::refresh);
  }

  private void show(SubobjectTable table) {
    actor = table.actor();
    scroll.setVisible(!table.rows().isEmpty());
    empty.setVisible(table.rows().isEmpty());
    empty.setText(
        table.actor() == null
            ? "Select an actor to see which clients have its subobjects."
            : table.actor() + " has no subobjects. Add one in the inspector.");
    Controls.showText(note, table.note());
    List<Object> next =
        List.of(
            table.clients().stream().map(ClientSummary::name).toList(),
            table.rows().size(),
            palette.em());
    if (!next.equals(shape)) {
      shape = next;
      layOut(table);
    }
    write(0, 0, Objects.requireNonNullElse(table.actor(), ""), "");
    write(0, 1, "Server", "");
    for (int c = 0; c < table.clients().size(); c++) {
      ClientSummary client = table.clients().get(c);
      write(0, c + 2, client.name(), "")
          .setStyle("-rs-client: " + Palette.teamVariable(client.colour()));
    }
    for (int r = 0; r < table.rows().size(); r++) {
      SubobjectTable.Row row = table.rows().get(r);
      write(r + 1, 0, row.name(), row.holder());
      write(r + 1, 1, row.server(), "");
      for (int c = 0; c < row.cells().size(); c++) {
        SubobjectTable.Cell cell = row.cells().get(c);
        Controls.mark(write(r + 1, c + 2, cell.values(), cell.gap()), cell.match());
      }
    }
  }

  private void layOut(SubobjectTable table) {
    grid.getChildren().clear();
    grid.getColumnConstraints().clear();
    cells.clear();
    double em = palette.em();
    for (int c = 0; c < table.clients().size() + 2; c++) {
      String client = c < 2 ? null : table.clients().get(c - 2).name();
      grid.getColumnConstraints()
          .add(
              client == null
                  ? new ColumnConstraints(6 * em, Region.USE_COMPUTED_SIZE, 16 * em)
                  : new ColumnConstraints(
                      9 * em, 9 * em, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
      for (int r = 0; r <= table.rows().size(); r++) {
        VBox cell =
            new VBox(Controls.paragraph("", "subobject-text"), Controls.paragraph("", "note"));
        cell.setId("subobject-" + r + "-" + c);
        cell.getStyleClass().add("subobject-cell");
        if (r == 0) {
          cell.getStyleClass().add(client == null ? "subobject-heading" : "subobject-client");
        }
        if (client != null) {
          cell.setOnMouseClicked(event -> selection.select(actor, client));
        }
        cells.put(r + "-" + c, cell);
        grid.add(cell, c, r);
      }
    }
  }

  private VBox write(int row, int column, String text, String remark) {
    VBox cell = requireNonNull(cells.get(row + "-" + column));
    Controls.showText((Label) cell.getChildren().get(0), text);
    Controls.showText((Label) cell.getChildren().get(1), remark);
    return cell;
  }
}
