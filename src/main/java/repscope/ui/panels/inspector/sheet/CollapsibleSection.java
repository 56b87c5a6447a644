package repscope.ui.panels.inspector.sheet;

import java.util.function.BiFunction;
import java.util.function.Function;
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
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;

/**
 * One section of the inspector, under a heading that collapses it. A collapsed section reads only
 * its title.
 */
public final class CollapsibleSection {
  /** The title is empty if the section is hidden. */
  private record Reading(String title, @Nullable InspectorSection section) {}

  private final Workbench workbench;
  private final Parent root;
  private final BooleanProperty open;
  private final FontIcon chevron = new FontIcon();
  private final Sheet rows;
  private volatile boolean reading;
  private @Nullable InspectorSection section;
  private boolean scrollOnShow;
  @FXML private Button heading;
  @FXML private VBox sheet;

  /** Adds the section to the inspector. */
  public CollapsibleSection(
      Workbench workbench, String id, String name, int order, boolean openAtFirst) {
    this.workbench = workbench;
    root = Fxml.load("fold", this);
    open = workbench.settings().flag("section." + id, openAtFirst);
    rows = new Sheet(sheet, new PendingEdits(workbench, this::show));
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
  }

  /**
   * Shows the object that {@code find} returns, or hides the section for null. The three functions
   * run on the simulation thread.
   */
  public <T> void follow(
      BiFunction<Frame, Selection.Picked, @Nullable T> find,
      Function<T, String> title,
      BiFunction<Frame, T, InspectorSection> read) {
    followTitled(find, (frame, subject) -> title.apply(subject), read);
  }

  /** As {@link #follow}, with a title that depends on the frame. */
  public <T> void followTitled(
      BiFunction<Frame, Selection.Picked, @Nullable T> find,
      BiFunction<Frame, T, String> title,
      BiFunction<Frame, T, InspectorSection> read) {
    Function<Frame, Reading> query =
        frame -> {
          T subject = find.apply(frame, workbench.selection().get());
          return subject == null
              ? new Reading("", null)
              : new Reading(
                  title.apply(frame, subject), reading ? read.apply(frame, subject) : null);
        };
    FrameQuery<?> frameQuery =
        workbench.query(workbench.layout().inspectorSections(), query, this::receive);
    open.subscribe(
        now -> {
          reading = now;
          chevron.setIconCode(now ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
          frameQuery.refresh();
        });
    workbench.session().onWaitingChanged(this::show);
  }

  /** Opens the section and scrolls to it. */
  public void reveal() {
    workbench.layout().panel("inspector").show();
    scrollOnShow = section == null;
    open.set(true);
    Focus.scrollTo(root);
  }

  private void receive(Reading next) {
    Controls.show(root, !next.title().isEmpty());
    section = next.section();
    heading.setText(next.title());
    heading.setAccessibleText(next.title() + (section == null ? ", folded" : ", open"));
    show();
    if (scrollOnShow && section != null) {
      scrollOnShow = false;
      Focus.scrollTo(root);
    }
  }

  private void show() {
    rows.show(section);
  }
}
