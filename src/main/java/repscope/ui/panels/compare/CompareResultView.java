package repscope.ui.panels.compare;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.SweepParameter;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.controls.TableColumns;
import repscope.ui.controls.UiText;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/**
 * Shows the results: the recommendation, the plot, the numbers, and where the clients' actors
 * differ.
 */
final class CompareResultView {
  private final Parent root;
  private RunCost.Metric by = RunCost.Metric.MS_PER_TICK;

  @FXML private Label headline;
  @FXML private Label detail;
  @FXML private Label caption;
  @FXML private StackPane plot;
  @FXML private TableView<CompareResult.Line> figures;
  @FXML private VBox differences;
  @FXML private Label differencesTitle;
  @FXML private Button showPair;
  @FXML private TableView<GraphComparisonResult.Mismatch> mismatches;

  CompareResultView(Workbench workbench) {
    root = Fxml.load("compare-findings", this);
    figures.setRowFactory(
        table ->
            new TableRow<>() {
              @Override
              protected void updateItem(CompareResult.@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                ComparePlots.mark(this, line);
                setTooltip(line != null && line.passedOver() ? new Tooltip(line.remark()) : null);
              }
            });
    column(mismatches, "Under", 6, row -> row.difference().graph());
    column(mismatches, "Client", 7, row -> row.difference().client());
    column(mismatches, "", 5, row -> row.extra() ? "also has" : "lacks");
    column(mismatches, "Actor", 10, GraphComparisonResult.Mismatch::actor);
    column(mismatches, "In tick", 5, row -> Names.figure(row.difference().lastTick()));
    column(
        mismatches,
        "The client differs",
        14,
        row ->
            "in "
                + UiText.count(row.difference().ticks(), "tick")
                + ", from tick "
                + Names.figure(row.difference().firstTick()));
    Runnable select =
        () -> {
          GraphComparisonResult.Mismatch row = mismatches.getSelectionModel().getSelectedItem();
          if (row != null) {
            workbench.selection().select(row.actor(), row.difference().client());
          }
        };
    mismatches
        .getSelectionModel()
        .selectedItemProperty()
        .addListener((p, was, now) -> select.run());
    Input.onDoubleClick(mismatches, showPair::fire);
    Input.downSelectsFirst(mismatches, mismatches.getSelectionModel());
    mismatches.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            showPair.fire();
          }
        });
    showPair.disableProperty().bind(mismatches.getSelectionModel().selectedItemProperty().isNull());
    showPair.setOnAction(
        event -> {
          select.run();
          workbench.layout().showScene();
          workbench.maps().reveal(mismatches.getSelectionModel().getSelectedItem().actor());
        });
  }

  Parent root() {
    return root;
  }

  /** Shows the results ranked by the metric. {@code note} is added to the caption. */
  void show(CompareResult findings, RunCost.Metric metric, String note) {
    by = metric;
    CompareResult.Pick pick = findings.pick(by);
    headline.setText(pick.headline());
    detail.setText(pick.detail());
    caption.setText(
        findings.plan().scene().name()
            + ": means a tick, over "
            + UiText.count(findings.plan().ticks(), "tick")
            + ". ★ marks the best."
            + note);
    plot.getChildren().setAll(ComparePlots.of(findings, by));
    showFigures(findings);
    boolean contrasted =
        findings instanceof GraphComparisonResult && findings.plan().graphs().size() > 1;
    Controls.show(differences, contrasted);
    if (findings instanceof GraphComparisonResult sides) {
      List<GraphComparisonResult.Mismatch> rows = sides.mismatches();
      if (!rows.equals(mismatches.getItems())) {
        mismatches.setItems(FXCollections.observableList(rows));
      }
      Controls.show(mismatches, !rows.isEmpty());
      Controls.show(showPair, !rows.isEmpty());
      differencesTitle.setText(
          rows.isEmpty()
              ? "Every client has the same actors under each graph, in every tick."
              : "Where the clients' actors differ from those under "
                  + CompareText.graph(sides.baseline()));
    }
  }

  private void showFigures(CompareResult findings) {
    SweepParameter parameter = findings.plan().parameter();
    figures.getColumns().clear();
    column(figures, "Graph", 7, line -> line.measure().name() + (line.best() ? " ★" : ""));
    if (parameter != null) {
      column(figures, parameter.heading(), 7, line -> Names.figure(line.value()))
          .getStyleClass()
          .add("figure");
    }
    for (RunCost.Metric metric : RunCost.Metric.values()) {
      double ems =
          Math.max(
                      metric.heading().length(),
                      findings.lines(by).stream()
                          .mapToInt(line -> metric.show(line.measure()).length())
                          .max()
                          .orElse(0))
                  * 0.65
              + 1.5;
      column(figures, metric.heading(), ems, line -> metric.show(line.measure()))
          .getStyleClass()
          .addAll("figure", metric == by ? "judged" : "other");
    }
    int longest =
        findings.lines(by).stream().mapToInt(line -> line.remark().length()).max().orElse(0);
    if (longest > 0) {
      column(figures, "", 2 + Math.min(longest, 46) * 0.52, CompareResult.Line::remark)
          .getStyleClass()
          .add("remark");
    }
    figures.getItems().setAll(findings.lines(by));
    figures.getItems().stream()
        .filter(CompareResult.Line::best)
        .findFirst()
        .ifPresent(best -> figures.scrollTo(Math.max(0, figures.getItems().indexOf(best) - 3)));
    figures.setStyle(
        String.format(
            Locale.ROOT,
            "-fx-pref-height: %.1fem; -fx-min-height: %.1fem",
            1.95 * (Math.min(7, figures.getItems().size()) + 1) + 0.4,
            1.95 * (Math.min(4, figures.getItems().size()) + 1) + 0.4));
  }

  /** Adds a column that takes its share of the table's width. */
  private static <T> TableColumn<T, String> column(
      TableView<T> table, String title, double share, Function<T, String> text) {
    TableColumn<T, String> column = TableColumns.text(title, text);
    column.setReorderable(false);
    column.setUserData(share);
    table.getColumns().add(column);
    double total =
        table.getColumns().stream().mapToDouble(each -> (double) each.getUserData()).sum();
    // The rest of the width is for the scroll bar.
    table
        .getColumns()
        .forEach(
            each ->
                each.prefWidthProperty()
                    .bind(
                        table
                            .widthProperty()
                            .subtract(14)
                            .multiply((double) each.getUserData() / total)));
    return column;
  }
}
