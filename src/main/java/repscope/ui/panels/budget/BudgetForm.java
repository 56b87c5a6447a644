package repscope.ui.panels.budget;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.format.FieldType;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FormNumbers;
import repscope.util.Names;

/** The fields of a scene's budget. An empty field is no limit. */
final class BudgetForm extends VBox {
  private static final FieldType<?> LIMIT = Budget.SHAPE.field("bytesPerSecond").type();

  private final class ClassRow extends HBox {
    final ComboBox<String> name = new ComboBox<>(FXCollections.observableArrayList(classNames));
    final TextField placeError = field("budget-error", "The most place error, in centimetres");
    final TextField updateAge = field("budget-age", "The most update age, in milliseconds");
    final TextField seenWithin =
        field("budget-seen", "The distance within which every actor is seen, in centimetres");

    ClassRow(Budget.OfClass limits) {
      name.setValue(limits.name());
      name.setAccessibleText("Class");
      name.valueProperty().addListener((p, was, now) -> changed.run());
      placeError.setText(text(limits.placeError()));
      updateAge.setText(text(limits.updateAgeMs()));
      seenWithin.setText(text(limits.seenWithin()));
      getStyleClass().add("row");
      getChildren()
          .addAll(
              FormRows.growing(name),
              placeError,
              updateAge,
              seenWithin,
              FormRows.remover(
                  "Remove these limits",
                  () -> {
                    rows.remove(this);
                    showRows();
                    changed.run();
                  }));
    }

    Budget.OfClass read() throws FormNumbers.Refused {
      String type = name.getValue();
      return new Budget.OfClass(
          type,
          limit(type + "'s place error", placeError),
          limit(type + "'s update age", updateAge),
          limit(type + "'s distance", seenWithin));
    }
  }

  private final Runnable changed;
  private final TextField bytes;
  private final List<ClassRow> rows = new ArrayList<>();
  private final HBox first;
  private final HBox headings =
      FormRows.row(
          FormRows.growing(Controls.label("Class", "muted")),
          Controls.label("Error cm", "muted", "number"),
          Controls.label("Age ms", "muted", "number"),
          Controls.label("Seen cm", "muted", "number"),
          Controls.label("", "last"));
  private final Button add = FormRows.adder("budget-add-class", "Add a class", this::addClass);
  private List<String> classNames = List.of();
  private @Nullable Integer ticks;

  /** {@code changed} runs when the user has finished with a field. */
  BudgetForm(Runnable changed) {
    this.changed = changed;
    bytes = field("budget-bytes", "The most bytes that any client is sent in any one second");
    first =
        FormRows.row(
            FormRows.growing(Controls.label("Budget", "section-title")),
            Controls.label("Worst client's bytes/s", "muted"),
            bytes,
            Controls.label("", "last"));
    getStyleClass().add("rows");
  }

  void show(Scene scene) {
    Budget budget =
        Objects.requireNonNullElse(scene.budget(), new Budget(null, List.of(), null, 0));
    classNames =
        Stream.concat(
                scene.classes().stream().map(ClassDef::name),
                scene.classTable().all().stream().map(ActorClass::name))
            .distinct()
            .toList();
    ticks = budget.ticks();
    bytes.setText(text(budget.bytesPerSecond()));
    rows.clear();
    budget.classes().forEach(limits -> rows.add(new ClassRow(limits)));
    showRows();
  }

  /** The budget as it is typed, or null if it has no limit. */
  @Nullable Budget read() throws FormNumbers.Refused {
    List<Budget.OfClass> classes = new ArrayList<>();
    for (ClassRow row : rows) {
      Budget.OfClass limits = row.read();
      if (classes.stream().anyMatch(other -> Names.same(other.name(), limits.name()))) {
        throw new FormNumbers.Refused("The budget names " + limits.name() + " twice.");
      }
      classes.add(limits);
    }
    Double most = limit("The worst client's limit", bytes);
    return most == null && classes.isEmpty()
        ? null
        : new Budget(most, List.copyOf(classes), ticks, 0);
  }

  private void addClass() {
    classNames.stream()
        .filter(name -> rows.stream().noneMatch(row -> Names.same(row.name.getValue(), name)))
        .findFirst()
        .ifPresent(
            name -> {
              ClassRow row = new ClassRow(new Budget.OfClass(name, null, null, null));
              rows.add(row);
              showRows();
              row.name.requestFocus();
            });
  }

  private void showRows() {
    Controls.show(headings, !rows.isEmpty());
    Controls.setChildren(
        this,
        Stream.of(Stream.<Node>of(first, headings), rows.stream(), Stream.of(add))
            .<Node>flatMap(nodes -> nodes)
            .toList());
  }

  private TextField field(String id, String name) {
    TextField field = Controls.named(new TextField(), name);
    field.setId(id);
    field.setPromptText("no limit");
    field.getStyleClass().add("number");
    field.setOnAction(event -> changed.run());
    field
        .focusedProperty()
        .addListener(
            (p, was, now) -> {
              if (!now) {
                changed.run();
              }
            });
    return field;
  }

  private static String text(@Nullable Double limit) {
    return limit == null ? "" : new Value.Num(limit).show();
  }

  private static @Nullable Double limit(String name, TextField field) throws FormNumbers.Refused {
    if (field.getText().isBlank()) {
      return null;
    }
    double value = FormNumbers.number(name, field.getText());
    if (value < LIMIT.min() || value > LIMIT.max()) {
      throw new FormNumbers.Refused(
          name
              + " must be from "
              + Names.figure(LIMIT.min())
              + " to "
              + Names.figure(LIMIT.max())
              + ".");
    }
    return value;
  }
}
