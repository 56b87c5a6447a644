package repscope.ui.panels.budget;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.Quality;
import repscope.analysis.tune.Knob;
import repscope.analysis.tune.SensibleKnobs;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FormNumbers;

/** The settings to vary, each with its values. With none, the tuner chooses. */
final class KnobForm extends VBox {
  private final class KnobRow extends HBox {
    final ComboBox<String> name = new ComboBox<>(FXCollections.observableArrayList(knobs.keySet()));
    final TextField values =
        Controls.named(new TextField(), "The values to try, with commas between them");

    KnobRow(String first) {
      name.setId("budget-knob");
      name.setAccessibleText("Setting");
      name.valueProperty()
          .addListener((p, was, now) -> values.setText(suggestion(requireNonNull(knobs.get(now)))));
      name.setValue(first);
      values.setId("budget-values");
      getStyleClass().add("row");
      getChildren()
          .addAll(
              FormRows.growing(name),
              FormRows.growing(values),
              FormRows.remover(
                  "Do not vary this setting",
                  () -> {
                    rows.remove(this);
                    showRows();
                  }));
    }
  }

  private final List<KnobRow> rows = new ArrayList<>();
  private final Label title = Controls.label("Vary", "section-title");
  private final Label automatic =
      Controls.paragraph(
          "RepScope chooses the settings and their values, unless you add some.", "note");
  private final Button add = FormRows.adder("budget-add-knob", "Add a setting", this::addKnob);

  /** By name. Those that the tuner would choose come first, and have values. */
  private final Map<String, Knob> knobs = new LinkedHashMap<>();

  KnobForm() {
    getStyleClass().add("rows");
  }

  /** Offers the scene's settings. A row stays if the scene has its setting. */
  void show(Scene scene) {
    knobs.clear();
    List<Knob> all = Knob.all(scene).toList();
    Stream.of(
            SensibleKnobs.of(scene, Quality.NONE, RunCost.Metric.CELL_MOVES).stream(),
            all.stream()
                .filter(
                    knob ->
                        scene.classes().stream()
                            .anyMatch(type -> knob.name().startsWith(type.name() + "."))),
            all.stream())
        .flatMap(some -> some)
        .forEach(knob -> knobs.putIfAbsent(knob.name(), knob));
    rows.removeIf(row -> !knobs.containsKey(row.name.getValue()));
    rows.replaceAll(
        old -> {
          KnobRow row = new KnobRow(old.name.getValue());
          row.values.setText(old.values.getText());
          return row;
        });
    showRows();
  }

  /** The chosen settings, as they are in this scene. */
  List<Knob> read(Scene scene) throws FormNumbers.Refused {
    Map<String, Knob> chosen = new LinkedHashMap<>();
    for (KnobRow row : rows) {
      Knob knob = requireNonNull(Knob.find(scene, row.name.getValue()));
      if (chosen.put(
              knob.name(),
              knob.trying(FormNumbers.values(knob.name(), row.values.getText(), knob::flaw)))
          != null) {
        throw new FormNumbers.Refused(knob.name() + " is varied twice.");
      }
    }
    return List.copyOf(chosen.values());
  }

  private void addKnob() {
    knobs.keySet().stream()
        .filter(name -> rows.stream().noneMatch(row -> row.name.getValue().equals(name)))
        .findFirst()
        .ifPresent(
            name -> {
              KnobRow row = new KnobRow(name);
              rows.add(row);
              showRows();
              row.name.requestFocus();
            });
  }

  private void showRows() {
    Controls.show(automatic, rows.isEmpty());
    Controls.setChildren(
        this,
        Stream.of(Stream.<Node>of(title, automatic), rows.stream(), Stream.of(add))
            .<Node>flatMap(nodes -> nodes)
            .toList());
  }

  private static String suggestion(Knob knob) {
    Stream<Double> values =
        knob.values().isEmpty()
            ? Stream.of(knob.current() / 2, knob.current(), knob.current() * 2)
            : knob.values().stream();
    return values
        .distinct()
        .filter(value -> knob.flaw(value) == null)
        .map(value -> new Value.Num(value).show())
        .collect(Collectors.joining(", "));
  }
}
