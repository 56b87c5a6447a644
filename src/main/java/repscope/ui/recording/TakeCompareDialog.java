package repscope.ui.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import repscope.sim.replay.ReplaySource;
import repscope.sim.replay.Take;
import repscope.sim.replay.TakeComparison;
import repscope.sim.replay.TakeComparison.Difference;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.controls.TableColumns;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Compares two takes in the background, and lists where each client's actors first differ. */
public final class TakeCompareDialog {
  /** A line of the table. */
  public record Line(
      int tick,
      String client,
      @Nullable String actor,
      String aspect,
      String first,
      String second) {}

  private final Workbench workbench;
  private final Session session;
  private final Parent root;
  private final TableColumn<Line, String> firstColumn = column("", 200, Line::first);
  private final TableColumn<Line, String> secondColumn = column("", 200, Line::second);
  private final LatestTask comparing;

  @FXML private ComboBox<TakeBar.Entry> first;
  @FXML private ComboBox<TakeBar.Entry> second;
  @FXML private Label headline;
  @FXML private TableView<Line> table;
  @FXML private Button go;

  TakeCompareDialog(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    comparing = workbench.tasks().latest();
    root = Fxml.load("compare-takes", this);
  }

  void open() {
    session.runningProperty().set(false);
    TimelinePosition position = session.position();
    List<Take> takes = position.archive().takes();
    Take shown = position.archive().take();
    List<Take> others = takes.stream().filter(take -> take.number() != shown.number()).toList();
    Optional<Take> parent =
        others.stream().filter(take -> take.number() == shown.parent()).findFirst();
    Take other = parent.orElse(others.get(others.size() - 1));
    for (ComboBox<TakeBar.Entry> box : List.of(first, second)) {
      box.getItems().setAll(takes.stream().map(TakeBar.Entry::of).toList());
    }
    first.setValue(TakeBar.Entry.of(other.number() < shown.number() ? other : shown));
    second.setValue(TakeBar.Entry.of(other.number() < shown.number() ? shown : other));
    first.valueProperty().addListener((p, was, now) -> compare());
    second.valueProperty().addListener((p, was, now) -> compare());
    List<TableColumn<Line, ?>> columns = table.getColumns();
    columns.add(column("Tick", 60, line -> Names.figure(line.tick())));
    columns.add(column("Client", 100, Line::client));
    columns.add(column("Actor", 110, line -> Objects.requireNonNullElse(line.actor(), "")));
    columns.add(column("What", 130, Line::aspect));
    columns.addAll(List.of(firstColumn, secondColumn));
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    go.disableProperty().bind(table.getSelectionModel().selectedItemProperty().isNull());
    go.setOnAction(event -> go());
    Input.onDoubleClick(table, go::fire);
    workbench.dialogs().tell("Compare takes", root);
    root.getScene().getWindow().showingProperty().addListener((p, was, now) -> comparing.cancel());
    compare();
  }

  static List<Line> lines(TakeComparison comparison) {
    List<Line> lines = new ArrayList<>();
    for (Difference difference : comparison.differences()) {
      int tick = difference.tick();
      String client = difference.client();
      for (TakeComparison.Contrast each : difference.contrasts()) {
        String whole = each.actor() == null ? "connection" : "presence";
        String aspect = each.aspect().isEmpty() ? whole : each.aspect();
        lines.add(new Line(tick, client, each.actor(), aspect, each.first(), each.second()));
      }
      int more = difference.count() - difference.contrasts().size();
      if (more > 0) {
        lines.add(new Line(tick, client, null, "and " + Names.figure(more) + " more", "", ""));
      }
    }
    return lines;
  }

  static String headline(TakeComparison comparison) {
    List<Difference> all = comparison.differences();
    if (all.isEmpty()) {
      String last = Names.figure(comparison.through());
      return "Every client has the same actors, in the same state, through tick " + last + ".";
    }
    int tick = all.get(0).tick();
    List<String> clients =
        all.stream().filter(each -> each.tick() == tick).map(Difference::client).toList();
    String who =
        clients.size() > 4 ? UiText.count(clients.size(), "client") : String.join(", ", clients);
    return "The takes first differ at tick " + Names.figure(tick) + ", for " + who + ".";
  }

  private void compare() {
    int one = first.getValue().number();
    int other = second.getValue().number();

    firstColumn.setText("Take " + one);
    secondColumn.setText("Take " + other);
    headline.setText("Comparing…");
    table.getItems().clear();
    comparing.run(
        "Comparing takes",
        task -> {
          List<ReplaySource> takes =
              session.await(
                  run -> List.of(run.recording().source(one), run.recording().source(other)));
          double length = 1.0 + Math.max(takes.get(0).end(), takes.get(1).end());
          return TakeComparison.of(
              takes.get(0), takes.get(1), tick -> task.progress(tick / length));
        },
        this::show);
  }

  private void show(TakeComparison comparison) {
    headline.setText(headline(comparison));
    table.getItems().setAll(lines(comparison));
    table.getSelectionModel().selectFirst();
  }

  private void go() {
    Line line = table.getSelectionModel().getSelectedItem();
    workbench.selection().select(line.actor(), line.client());
    int shown = session.position().archive().take().number();
    int take = shown == first.getValue().number() ? shown : second.getValue().number();
    session.travel(
        recording -> {
          recording.show(take);
          return line.tick();
        });
    root.getScene().getWindow().hide();
  }

  private static TableColumn<Line, String> column(
      String title, double width, Function<Line, String> text) {
    TableColumn<Line, String> column = TableColumns.text(title, text);
    column.setPrefWidth(width);
    column.setMinWidth(60);

    return column;
  }
}
