package repscope.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.unreal.changes.UnrealSteps;

/** A row of a list of reports: an icon, short labels in columns, and a sentence that wraps. */
public final class ReportCell<T> extends ListCell<T> {
  /** How serious a report is. Each has its own icon as well as its colour. */
  public enum Tone {
    BAD,
    DOUBTFUL,
    PLAIN,
    GOOD
  }

  /**
   * What a row says.
   *
   * @param labels one for each of the cell's columns
   * @param advice a second line, or empty
   */
  public record Report(Tone tone, List<String> labels, String text, String advice) {}

  private final Function<T, Report> describe;
  private final FontIcon icon = new FontIcon();
  private final List<Label> labels = new ArrayList<>();
  private final Label text = new Label();
  private final Label advice = Controls.label("", "muted");
  private final HBox row = new HBox();
  private final UnrealLines unreal = new UnrealLines("In Unreal");
  private Function<T, UnrealSteps> steps = item -> UnrealSteps.NONE;
  private boolean alwaysOpen;
  private final VBox box = new VBox(row, unreal);

  /** Each column is given as the style class that sets its width. */
  public ReportCell(Function<T, Report> describe, String... columns) {
    this.describe = describe;
    getStyleClass().add("report-cell");
    row.getStyleClass().add("report");
    Label mark = Controls.label("", "report-icon");
    mark.setGraphic(icon);
    row.getChildren().add(mark);
    for (String column : columns) {
      Label label = Controls.label("", column);
      label.setWrapText(true);
      labels.add(label);
    }
    text.setWrapText(true);
    advice.setWrapText(true);
    VBox words = new VBox(text, advice);
    words.setPrefWidth(1);
    HBox.setHgrow(words, Priority.ALWAYS);
    row.getChildren().addAll(labels);
    row.getChildren().add(words);
    setPrefWidth(0);
  }

  /**
   * Adds how to make the item's change in Unreal. The lines show always, or while it is selected.
   */
  public ReportCell<T> withUnreal(Function<T, UnrealSteps> stepsOf, boolean always) {
    steps = stepsOf;
    alwaysOpen = always;
    selectedProperty().addListener((p, was, now) -> unreal.setOpen(always || now));
    return this;
  }

  @Override
  protected void updateItem(@Nullable T item, boolean empty) {
    super.updateItem(item, empty);
    setGraphic(item == null ? null : box);
    if (item == null) {
      setAccessibleText(null);
      return;
    }
    Report report = describe.apply(item);
    icon.setIconCode(
        switch (report.tone()) {
          case BAD -> Feather.X_OCTAGON;
          case DOUBTFUL -> Feather.ALERT_TRIANGLE;
          case PLAIN -> Feather.INFO;
          case GOOD -> Feather.CHECK;
        });
    Controls.mark(row, report.tone());
    for (int i = 0; i < labels.size(); i++) {
      labels.get(i).setText(report.labels().get(i));
    }
    text.setText(report.text());
    Controls.showText(advice, report.advice());
    unreal.show(steps.apply(item));
    unreal.setOpen(alwaysOpen || isSelected());
    setAccessibleText(
        String.join(", ", report.labels()) + ": " + report.text() + " " + report.advice());
  }

  @Override
  protected double computePrefHeight(double width) {
    if (getGraphic() == null || getListView() == null) {
      return super.computePrefHeight(width);
    }
    return snappedTopInset() + box.prefHeight(room()) + snappedBottomInset();
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (getGraphic() != null && getListView() != null) {
      box.resizeRelocate(snappedLeftInset(), snappedTopInset(), room(), box.prefHeight(room()));
    }
  }

  /** Space is always left for a scroll bar, so that rows do not wrap again when one appears. */
  private double room() {
    return Math.max(
        1,
        getListView().getWidth() - snappedLeftInset() - snappedRightInset() - getFont().getSize());
  }
}
