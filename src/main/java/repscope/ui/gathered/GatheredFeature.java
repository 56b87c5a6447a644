package repscope.ui.gathered;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import repscope.sim.Simulation;
import repscope.sim.snapshot.GatheredSheet;
import repscope.sim.snapshot.MatrixPage;
import repscope.ui.kit.Controls;
import repscope.ui.kit.Fxml;
import repscope.ui.kit.Words;
import repscope.ui.session.Probe;
import repscope.ui.session.Selection;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;
import repscope.world.Player;

/** The Gathered tab: every connection at a glance, and beside it one connection entry by entry. */
public final class GatheredFeature implements Feature {
  private record Detail(String client, List<GatheredSheet.Entry> entries) {}

  private volatile String search = "";
  @FXML private StackPane body;
  @FXML private Label empty;
  @FXML private ScrollBar down;
  @FXML private TextField filter;
  @FXML private TableView<GatheredSheet.Entry> table;

  @Override
  public void install(Workbench workbench) {
    Parent root = Fxml.load("gathered", this);
    workbench.addStylesheet("gathered");
    workbench.layout().addTab("gathered", "Gathered", 20, root);
    Selection selection = workbench.selection();
    GatheredGrid grid = new GatheredGrid(workbench.palette(), selection);
    grid.setId("gathered");
    body.getChildren().add(0, grid);
    workbench.probe(
        root,
        GatheredSheet::of,
        sheet -> {
          grid.show(sheet);
          empty.setVisible(sheet.lines().isEmpty());
          fitScrollBar(grid);
        });
    grid.heightProperty().addListener((p, was, now) -> fitScrollBar(grid));
    down.valueProperty()
        .addListener((p, was, now) -> grid.scrollTo((int) Math.round(now.doubleValue())));
    grid.setOnScroll(
        event ->
            down.setValue(
                Math.max(
                    0, Math.min(down.getMax(), down.getValue() - Math.signum(event.getDeltaY())))));
    grid.setOnKeyPressed(event -> walk(grid, selection, event));
    TableColumn<GatheredSheet.Entry, String> actor =
        column("Actor", 100, GatheredSheet.Entry::actor);
    column("List", 170, GatheredSheet.Entry::list);
    column("Outcome", 110, entry -> Words.of(entry.outcome()));
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPlaceholder(Controls.placeholder("Nothing to list in this tick."));
    Probe<Detail> detail =
        workbench.probe(
            root,
            simulation -> detail(simulation, selection.client()),
            next -> {
              actor.setText(next.client().isEmpty() ? "Actor" : "For " + next.client());
              table.setUserData(next.client());
              update(table.getItems(), next.entries());
            });
    filter
        .textProperty()
        .addListener(
            (p, was, now) -> {
              search = now.strip();
              detail.refresh();
            });
    Runnable pick =
        () -> {
          GatheredSheet.Entry entry = table.getSelectionModel().getSelectedItem();
          if (entry != null) {
            selection.select(entry.actor(), (String) table.getUserData());
          }
        };
    table.setOnMouseClicked(event -> pick.run());
    table.setOnKeyReleased(
        event -> {
          if (event.getCode().isNavigationKey() || event.getCode() == KeyCode.ENTER) {
            pick.run();
          }
        });
  }

  /** The selected client's entries, or the first client's. A long list is grouped by class. */
  private Detail detail(Simulation simulation, @Nullable String selected) {
    String client =
        selected != null
            ? selected
            : simulation.world().players().connected().stream()
                .map(Player::name)
                .findFirst()
                .orElse("");
    String wanted = search;
    List<GatheredSheet.Entry> entries =
        GatheredSheet.entries(simulation, client).stream()
            .filter(
                entry ->
                    Stream.of(
                            entry.actor(),
                            entry.className(),
                            entry.list(),
                            Words.of(entry.outcome()))
                        .anyMatch(field -> Words.contains(field, wanted)))
            .toList();
    return new Detail(
        client,
        entries.size() <= MatrixPage.MAX_UNGROUPED
            ? entries
            : entries.stream()
                .sorted(Comparator.comparing(GatheredSheet.Entry::className))
                .toList());
  }

  /** Changes a short list in place, which keeps its selection. */
  private static <T> void update(ObservableList<T> items, List<T> next) {
    if (next.size() > MatrixPage.MAX_UNGROUPED) {
      items.setAll(next);
      return;
    }
    if (items.size() > next.size()) {
      items.remove(next.size(), items.size());
    }
    for (int i = 0; i < items.size(); i++) {
      if (!items.get(i).equals(next.get(i))) {
        items.set(i, next.get(i));
      }
    }
    items.addAll(next.subList(items.size(), next.size()));
  }

  private TableColumn<GatheredSheet.Entry, String> column(
      String title, double width, Function<GatheredSheet.Entry, String> text) {
    TableColumn<GatheredSheet.Entry, String> column = new TableColumn<>(title);
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    column.setPrefWidth(width);
    column.setSortable(false);
    table.getColumns().add(column);
    return column;
  }

  private void fitScrollBar(GatheredGrid grid) {
    int rows = grid.sheet().lines().size();
    down.setMax(Math.max(0, rows - grid.rowsThatFit()));
    down.setValue(Math.min(down.getValue(), down.getMax()));
    down.setVisibleAmount(down.getMax() * grid.rowsThatFit() / Math.max(1, rows));
    down.setVisible(down.getMax() > 0);
  }

  private void walk(GatheredGrid grid, Selection selection, KeyEvent event) {
    List<String> clients = grid.sheet().lines().stream().map(GatheredSheet.Line::client).toList();
    int by = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
    if (by == 0 || clients.isEmpty()) {
      return;
    }
    event.consume();
    int row =
        Math.max(
            0,
            Math.min(clients.size() - 1, clients.indexOf(String.valueOf(selection.client())) + by));
    selection.selectClient(clients.get(row));
    down.setValue(Math.max(Math.min(down.getValue(), row), row - grid.rowsThatFit() + 1));
  }
}
