package repscope.ui.panels.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.binding.DoubleBinding;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.SweepParameter;
import repscope.analysis.quality.Quality;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;
import repscope.ui.controls.TableColumns;
import repscope.ui.controls.UiText;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.compare.CompareResult.Line;
import repscope.ui.panels.compare.GraphComparisonResult.Mismatch;
import repscope.ui.shell.Layout;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Shows the recommendation, the plot, the numbers, and where the clients' actors differ. */
final class CompareResultView extends FxmlPanel {
  private record ClassRow(String run, Quality.OfClass figures) {}

  /** The figures that are in the upper table only while the runs are judged by them. */
  private static final Set<RunCost.Metric> LOWER =
      Set.of(
          RunCost.Metric.WORST_CLIENT_BYTES_PER_SECOND,
          RunCost.Metric.STARVED_SHARE,
          RunCost.Metric.CELL_MOVES);

  private final Workbench workbench;
  private boolean swept;
  private String differencesText = "";

  @FXML private Label headline;
  @FXML private Label detail;
  @FXML private Label caption;
  @FXML private StackPane plot;
  @FXML private TableView<Line> figures;
  @FXML private ToggleGroup lower;
  @FXML private ToggleButton showDifferences;
  @FXML private ToggleButton showWorst;
  @FXML private ToggleButton showClasses;
  @FXML private TableView<Line> worst;
  @FXML private TableView<ClassRow> classes;
  @FXML private Label differencesTitle;
  @FXML private Button showPair;
  @FXML private TableView<Mismatch> mismatches;

  CompareResultView(Workbench workbench) {
    super("compare-findings");
    this.workbench = workbench;
    figures.setRowFactory(
        table ->
            new TableRow<>() {
              @Override
              protected void updateItem(@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                ComparePlots.mark(this, line);
                setTooltip(
                    line != null && !line.remark().isEmpty() ? new Tooltip(line.remark()) : null);
              }
            });
    column(mismatches, "Under", 6, row -> row.difference().graph());
    column(mismatches, "Client", 7, row -> row.difference().client());
    column(mismatches, "", 5, row -> row.extra() ? "also has" : "lacks");
    column(mismatches, "Actor", 10, Mismatch::actor);
    column(mismatches, "In tick", 5, row -> Names.figure(row.difference().lastTick()));
    column(mismatches, "The client differs", 14, Mismatch::period);
    column(worst, "Run", 10, this::nameOf);
    column(worst, "Worst client", 10, line -> line.measure().quality().worstClient());
    column(
        worst,
        "Its bytes/s",
        8,
        line -> Names.figure(line.measure().quality().worstClientBytesPerSecond()),
        "figure");
    column(
        worst, "Starved", 7, line -> RunCost.Metric.STARVED_SHARE.show(line.measure()), "figure");
    column(
        worst, "Cell moves", 8, line -> RunCost.Metric.CELL_MOVES.show(line.measure()), "figure");
    column(
        worst,
        "Saturated link",
        10,
        line -> Objects.requireNonNullElse(line.measure().quality().saturatedClient(), "none"));

    column(classes, "Class", 10, row -> row.figures().name());
    column(classes, "Run", 10, ClassRow::run);
    column(
        classes,
        "Bytes/s per client",
        9,
        row -> Names.figure(row.figures().bytesPerSecond()),
        "figure");
    column(
        classes, "Place error (cm)", 9, row -> Names.figure(row.figures().placeError()), "figure");
    column(
        classes, "Update age (ms)", 9, row -> Names.figure(row.figures().updateAgeMs()), "figure");
    Controls.keepOneSelected(lower);
    lower.selectedToggleProperty().addListener((p, was, now) -> showLower());

    TableView.TableViewSelectionModel<Mismatch> rows = mismatches.getSelectionModel();
    rows.selectedItemProperty().addListener((p, was, now) -> select(now));
    Input.onDoubleClick(mismatches, showPair::fire);
    Input.downSelectsFirst(mismatches, rows);
    mismatches.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            showPair.fire();
          }
        });
    showPair.disableProperty().bind(rows.selectedItemProperty().isNull());
    showPair.setOnAction(
        event -> {
          select(rows.getSelectedItem());
          workbench.layout().arrangement().use(Layout.WATCH);
        });
  }

  private void select(@Nullable Mismatch row) {
    if (row != null) {
      workbench.selection().select(row.actor(), row.difference().client());
    }
  }

  /** Shows the results ranked by the metric. {@code disturbed} says that the live run ran too. */
  void show(CompareResult findings, RunCost.Metric by, boolean disturbed) {
    CompareResult.Pick pick = findings.pick(by);
    headline.setText(pick.headline());
    detail.setText(pick.detail());
    String ticks = UiText.count(findings.plan().ticks(), "tick");
    String note =
        disturbed ? " The live run was running at the same time, so the times are too high." : "";
    caption.setText(
        "%s, over %s. ★ marks the pick.%s".formatted(findings.plan().scene().name(), ticks, note));
    plot.getChildren().setAll(ComparePlots.of(findings, by));
    showFigures(findings.lines(by), findings.plan().parameter(), by);
    boolean contrasted =
        findings instanceof GraphComparisonResult && findings.plan().graphs().size() > 1;
    if (contrasted == showDifferences.isDisable()) {
      lower.selectToggle(contrasted ? showDifferences : showWorst);
    }
    showDifferences.setDisable(!contrasted);
    swept = findings.plan().parameter() != null;
    worst.getItems().setAll(findings.lines(by));
    classes
        .getItems()
        .setAll(
            findings.lines(by).stream()
                .flatMap(
                    line ->
                        line.measure().quality().classes().stream()
                            .map(each -> new ClassRow(nameOf(line), each)))
                .sorted(Comparator.comparing(row -> row.figures().name()))
                .toList());
    if (findings instanceof GraphComparisonResult sides) {
      List<Mismatch> rows = sides.mismatches();
      if (!rows.equals(mismatches.getItems())) {
        mismatches.setItems(FXCollections.observableList(rows));
      }
      differencesText =
          rows.isEmpty()
              ? "Every client has the same actors under each graph, in every tick."
              : "Where the clients' actors differ from " + CompareText.graph(sides.baseline());
    }
    showLower();
  }

  private String nameOf(Line line) {
    return line.measure().name() + (swept ? ", " + Names.figure(line.value()) : "");
  }

  private void showLower() {
    boolean differs = showDifferences.isSelected() && !mismatches.getItems().isEmpty();
    Controls.show(mismatches, differs);
    Controls.show(showPair, differs);
    Controls.show(worst, showWorst.isSelected());
    Controls.show(classes, showClasses.isSelected());
    differencesTitle.setText(
        showClasses.isSelected()
            ? "Errors and ages are 95th percentiles over live copies"
            : showWorst.isSelected()
                ? "The worst client is the one that was sent most in one second"
                : differencesText);
  }

  private void showFigures(
      List<Line> lines, @Nullable SweepParameter parameter, RunCost.Metric by) {
    figures.getColumns().clear();
    column(figures, "Graph", 7, line -> line.measure().name() + (line.best() ? " ★" : ""));
    if (parameter != null) {
      column(figures, parameter.heading(), 7, line -> Names.figure(line.value()), "figure");
    }
    for (RunCost.Metric metric : RunCost.Metric.values()) {
      if (LOWER.contains(metric) && metric != by) {
        continue;
      }
      Function<Line, String> text = line -> metric.show(line.measure());
      double ems = Math.max(metric.heading().length(), longest(lines, text)) * 0.65 + 1.5;
      column(figures, metric.heading(), ems, text, "figure", metric == by ? "judged" : "other");
    }
    int longest = longest(lines, Line::remark);
    if (longest > 0) {
      column(
          figures,
          "",
          2 + Math.min(longest, LOWER.contains(by) ? 9 : 20) * 0.52,
          Line::remark,
          "remark");
    }
    figures.getItems().setAll(lines);
    int best = lines.stream().map(Line::best).toList().indexOf(true);
    if (best >= 0) {
      figures.scrollTo(Math.max(0, best - 3));
    }
    double preferred = 1.95 * (Math.min(7, lines.size()) + 1) + 0.4;
    double least = 1.95 * (Math.min(4, lines.size()) + 1) + 0.4;
    figures.setStyle(
        String.format(
            Locale.ROOT, "-fx-pref-height: %.1fem; -fx-min-height: %.1fem", preferred, least));
  }

  private static int longest(List<Line> lines, Function<Line, String> text) {
    return lines.stream().map(text).mapToInt(String::length).max().orElse(0);
  }

  /** Adds a column that takes its share of the table's width. */
  private static <T> void column(
      TableView<T> table, String title, double share, Function<T, String> text, String... styles) {
    TableColumn<T, String> column = TableColumns.text(title, text);
    column.setReorderable(false);
    column.setUserData(share);
    column.getStyleClass().addAll(styles);
    table.getColumns().add(column);
    double total =
        table.getColumns().stream().mapToDouble(each -> (double) each.getUserData()).sum();
    // The rest of the width is for the scroll bar.
    DoubleBinding room = table.widthProperty().subtract(14);
    for (TableColumn<T, ?> each : table.getColumns()) {
      each.prefWidthProperty().bind(room.multiply((double) each.getUserData() / total));
    }
  }
}
