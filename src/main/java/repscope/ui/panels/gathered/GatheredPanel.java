package repscope.ui.panels.gathered;

import java.util.List;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import repscope.frame.Frame;
import repscope.model.world.Player;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;

/** The Gathered tab: every connection at a glance, and beside it one connection entry by entry. */
public final class GatheredPanel implements Panel {
  private record Detail(String client, List<GatheredSummary.Entry> entries) {}

  private volatile String search = "";
  @FXML private StackPane body;
  @FXML private Label empty;
  @FXML private ScrollBar down;
  @FXML private TextField filter;
  @FXML private TableView<EntryTable.Line> table;

  private final Parent root;
  private final Selection selection;
  private final GatheredGrid grid;

  public GatheredPanel(Workbench workbench) {
    root = Fxml.load("gathered", this);

    selection = workbench.selection();
    grid = new GatheredGrid(workbench.palette(), selection);
    grid.setId("gathered");
    body.getChildren().add(0, grid);
    workbench.query(
        root,
        GatheredSummary::of,
        sheet -> {
          grid.show(sheet);
          empty.setVisible(sheet.lines().isEmpty());
          fitScrollBar();
        });
    grid.heightProperty().addListener((p, was, now) -> fitScrollBar());
    down.valueProperty()
        .addListener((p, was, now) -> grid.scrollTo((int) Math.round(now.doubleValue())));
    grid.setOnScroll(event -> Input.scrollBy(down, -Math.signum(event.getDeltaY())));
    grid.setOnKeyPressed(this::walk);
    EntryTable entries = new EntryTable(table, selection);
    workbench
        .session()
        .onLoad(
            scene -> {
              entries.forgetFolds();
              filter.clear();
            });
    FrameQuery<Detail> detail =
        workbench.query(root, this::detail, next -> entries.show(next.client(), next.entries()));
    filter
        .textProperty()
        .addListener(
            (p, was, now) -> {
              search = now.strip();
              detail.refresh();
            });
  }

  @Override
  public Node root() {
    return root;
  }

  /** The selected client's entries, or the first client's. */
  private Detail detail(Frame frame) {
    String first =
        frame.world().players().connected().stream().map(Player::name).findFirst().orElse("");
    String client = Objects.requireNonNullElse(selection.client(), first);
    String wanted = search;
    List<GatheredSummary.Entry> entries = GatheredSummary.entries(frame, client);
    return new Detail(client, entries.stream().filter(entry -> entry.matches(wanted)).toList());
  }

  private void fitScrollBar() {
    int rows = grid.sheet().lines().size();
    Controls.fitScrollBar(down, rows - grid.rowsThatFit(), grid.rowsThatFit(), rows);
  }

  private void walk(KeyEvent event) {
    List<String> clients = grid.sheet().lines().stream().map(GatheredSummary.Line::client).toList();
    int by = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
    if (by == 0 || clients.isEmpty()) {
      return;
    }
    event.consume();
    int current = clients.indexOf(String.valueOf(selection.client()));
    int row = Math.max(0, Math.min(clients.size() - 1, current + by));
    selection.selectClient(clients.get(row));
    down.setValue(Math.max(Math.min(down.getValue(), row), row - grid.rowsThatFit() + 1));
  }
}
