package repscope.ui.panels.why;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.ChainStep.Stage;
import repscope.frame.decision.ChainStep.Status;
import repscope.ui.controls.Controls;
import repscope.ui.controls.KeyedRows;
import repscope.ui.controls.UiText;

/** Draws a chain twice: as a strip of its stages, and as a row for each step. */
final class ChainView {
  private record Row(HBox line, Label stage, Label text) {
    void show(ChainStep step) {
      stage.setText(UiText.of(step.stage()));
      text.setText(step.text());
      paint(stage, step.status());
    }
  }

  private final Map<Stage, Label> chips = new EnumMap<>(Stage.class);
  private final KeyedRows<Integer, Row> rows;

  ChainView(Pane strip, Pane steps) {
    for (Stage stage : Stage.values()) {
      Label chip = mark(UiText.of(stage), "why-chip");
      chips.put(stage, chip);
      strip.getChildren().add(chip);
    }
    rows = new KeyedRows<>(steps, index -> row(), Row::line);
  }

  void show(List<Stage> stages, List<ChainStep> steps) {
    chips.forEach((stage, chip) -> Controls.show(chip, stages.contains(stage)));
    // With several nodes, the stage shows the node in which the actor got furthest.
    Map<Stage, Status> farthest = new EnumMap<>(Stage.class);
    steps.forEach(step -> farthest.merge(step.stage(), step.status(), Status::farthest));
    chips.forEach((stage, chip) -> paint(chip, farthest.getOrDefault(stage, Status.NOT_REACHED)));
    List<Integer> places = IntStream.range(0, steps.size()).boxed().toList();
    rows.show(places, place -> place, (row, place) -> row.show(steps.get(place)));
  }

  private static Row row() {
    Label stage = mark("", "why-stage");
    Label text = Controls.wrapping(Controls.label("", "why-step"));
    HBox line = new HBox(stage, text);
    line.getStyleClass().add("why-row");
    return new Row(line, stage, text);
  }

  private static Label mark(String text, String styleClass) {
    Label label = Controls.label(text, "why-mark", styleClass);
    label.setGraphic(new FontIcon());
    return label;
  }

  private static void paint(Label label, Status status) {
    ((FontIcon) label.getGraphic())
        .setIconCode(
            switch (status) {
              case PASSED -> Feather.CHECK;
              case WAITING -> Feather.CLOCK;
              case STOPPED -> Feather.X;
              case NOT_REACHED -> Feather.MINUS;
            });
    Controls.mark(label, status);
    label.setAccessibleText(label.getText() + ": " + UiText.of(status));
  }
}
