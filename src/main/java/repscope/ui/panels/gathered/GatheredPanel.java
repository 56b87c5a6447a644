package repscope.ui.panels.gathered;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import repscope.frame.Frame;
import repscope.model.world.Player;
import repscope.ui.controls.Controls;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;

/** The Gathered tab: a summary of every connection, and the entries of one connection. */
public final class GatheredPanel extends FxmlPanel {
  private record Detail(String client, List<GatheredSummary.Entry> entries, boolean known) {}

  private volatile String search = "";
  @FXML private StackPane body;
  @FXML private Label empty;
  @FXML private ScrollBar down;
  @FXML private TextField filter;
  @FXML private TableView<EntryTable.Line> table;

  private final Selection selection;

  public GatheredPanel(Workbench workbench) {
    super("gathered");

    selection = workbench.selection();
    GatheredGrid grid = new GatheredGrid(workbench.palette(), selection, down);
    body.getChildren().add(0, grid);
    workbench.query(
        root,
        GatheredSummary::of,
        sheet -> {
          grid.show(sheet);
          empty.setVisible(sheet.lines().isEmpty());
        });

    Label nothing = Controls.placeholder("");
    table.setPlaceholder(nothing);
    EntryTable entries = new EntryTable(table, selection, workbench.palette());
    workbench
        .session()
        .onLoad(
            scene -> {
              entries.reset();
              filter.clear();
            });
    FrameQuery<Detail> detail =
        workbench.query(
            root,
            this::detail,
            next -> {
              entries.show(next.client(), next.entries());
              nothing.setText(
                  next.known()
                      ? "Nothing to list in this tick."
                      : "What " + next.client() + " gathered in this frame is not in the log.");
            });
    filter
        .textProperty()
        .subscribe(
            (was, now) -> {
              search = now.strip();
              detail.refresh();
            });
  }

  /** The selected client's entries, or the first client's. */
  private Detail detail(Frame frame) {
    String first =
        frame.world().players().connected().stream()
            .map(Player::name)
            .min(Comparator.comparing(name -> !GatheredSummary.isKnown(frame, name)))
            .orElse("");
    String client = Objects.requireNonNullElse(selection.client(), first);
    String wanted = search;
    List<GatheredSummary.Entry> entries = GatheredSummary.entries(frame, client);
    return new Detail(
        client,
        entries.stream().filter(entry -> entry.matches(wanted)).toList(),
        GatheredSummary.isKnown(frame, client));
  }
}
