package repscope.ui.panels.inspector.sheet;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.frame.Frame;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.KeyedRows;
import repscope.ui.session.FrameQuery;
import repscope.ui.shell.Workbench;

/**
 * One section of the inspector, under a heading that collapses it. A collapsed section reads only
 * its title.
 */
public final class CollapsibleSection {
  /** A section's title, and how to read the section if it is open. */
  public record Source(String title, Supplier<InspectorSection> section) {}

  private record Reading(String title, @Nullable InspectorSection section) {}

  /**
   * A row is reused for another actor or client, because creating and styling controls is most of
   * the cost of a click.
   */
  private record RowKey(String id, Class<?> kind, List<Object> build) {}

  private final Workbench workbench;
  private final String id;
  private final Parent root;
  private final BooleanProperty open;
  private final FontIcon chevron = new FontIcon();
  private final PendingEdits edits;
  private final KeyedRows<RowKey, SheetRow<?>> rows;
  private Map<RowKey, SheetItem> items = Map.of();
  private volatile boolean reading;
  private @Nullable InspectorSection section;
  private boolean scrollOnShow;

  @FXML private Button heading;
  @FXML private VBox sheet;

  public CollapsibleSection(Workbench workbench, String id, boolean openAtFirst) {
    this.workbench = workbench;
    this.id = id;
    root = Fxml.load("fold", this);
    open = workbench.settings().flag("section." + id, openAtFirst);
    edits = new PendingEdits(workbench, this::show);
    rows = new KeyedRows<>(sheet, this::row, row -> row);
  }

  /**
   * Adds the section. {@code find} runs on the simulation thread; an empty result hides the
   * section.
   */
  public void install(String name, int order, Function<Frame, Optional<Source>> find) {
    heading.setId(id + "-heading");
    heading.setGraphic(chevron);
    heading.setOnAction(
        event -> {
          scrollOnShow = !open.get();
          open.set(!open.get());
        });
    Controls.show(root, false);
    workbench.layout().addInspectorSection(id, name, order, root);
    workbench.regions().register(id, name, root, this::reveal);
    FrameQuery<?> frameQuery =
        workbench.query(
            workbench.layout().inspectorSections(),
            frame ->
                find.apply(frame)
                    .map(
                        source ->
                            new Reading(source.title(), reading ? source.section().get() : null)),
            this::receive);
    Runnable follow =
        () -> {
          reading = open.get();
          chevron.setIconCode(reading ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
          frameQuery.refresh();
        };
    open.addListener((p, was, now) -> follow.run());
    follow.run();
    workbench.session().onWaitingChanged(this::show);
  }

  /** Opens the section and scrolls to it. */
  public void reveal() {
    workbench.layout().showScene();
    scrollOnShow = !open.get();
    open.set(true);
    Focus.scrollTo(root);
  }

  private void receive(Optional<Reading> next) {
    Controls.show(root, next.isPresent());
    section = next.map(Reading::section).orElse(null);
    heading.setText(next.map(Reading::title).orElse(""));
    heading.setAccessibleText(heading.getText() + (section == null ? ", folded" : ", open"));
    show();
    if (scrollOnShow && section != null) {
      scrollOnShow = false;
      Focus.scrollTo(root);
    }
  }

  private void show() {
    edits.settle();
    InspectorSection shown = section;
    Map<RowKey, SheetItem> next = new LinkedHashMap<>();
    if (shown != null) {
      shown
          .items(workbench.session().waiting())
          .forEach(item -> next.put(new RowKey(item.id(), item.getClass(), item.build()), item));
    }
    items = next;
    Controls.show(sheet, shown != null);
    rows.show(
        List.copyOf(next.entrySet()),
        Map.Entry::getKey,
        (row, entry) -> row.show(requireNonNull(shown).subject(), entry.getValue()));
  }

  private SheetRow<?> row(RowKey key) {
    return SheetRows.of(requireNonNull(items.get(key)), edits);
  }
}
