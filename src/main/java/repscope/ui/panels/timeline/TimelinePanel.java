package repscope.ui.panels.timeline;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.analysis.lanes.Lane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.recording.TakeBar;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** The Timeline tab: the scrubber, and the lanes with their scrolling, zooming and searching. */
final class TimelinePanel {
  private final Workbench workbench;
  private final Session session;
  private final TimelineNavigator navigator;
  private final Parent root;
  private final Scrubber scrubber;
  private final LaneView view;
  private final LaneLoader feed;
  private final Map<LaneRows.Key, Boolean> folds = new HashMap<>();
  private LaneRows.Members members = LaneRows.Members.NONE;
  private LaneRows rows = new LaneRows(members, false, "", Map.of());
  private TimeWindow window = TimeWindow.first(30);

  /** The heading that the keyboard is on. Elsewhere its place is the selection. */
  private LaneRows.@Nullable Key heading;

  /** Only the simulation thread touches this. */
  private SeenNames seenNames = new SeenNames();

  @FXML private HBox bar;
  @FXML private VBox side;
  @FXML private StackPane body;
  @FXML private Label empty;
  @FXML private ScrollBar down;
  @FXML private TextField search;
  @FXML private ComboBox<String> grouping;
  @FXML private FlowPane legend;

  TimelinePanel(Workbench workbench, TimelineNavigator navigator) {
    this.workbench = workbench;
    this.navigator = navigator;
    session = workbench.session();
    root = Fxml.load("timeline", this);
    scrubber = new Scrubber(workbench.palette(), session);
    view = new LaneView(workbench.palette(), session);
    feed = new LaneLoader(workbench, this::refresh);
  }

  void install(TakeBar takes) {
    installBar(takes.buttons());
    side.getChildren().add(0, takes.chooser());
    body.getChildren().add(0, view);
    legend.getChildren().setAll(LaneMarks.legend(workbench.palette()));
    workbench
        .layout()
        .addTab("timeline", "Timeline", 30, root)
        .selectedProperty()
        .addListener((p, was, now) -> Platform.runLater(this::refresh));
    PerRunCache<SeenNames> censuses = new PerRunCache<>(SeenNames::new);
    session.watch(
        run -> {
          seenNames = censuses.of(run.source());
          feed.watch(run);
        });
    workbench.query(
        root,
        simulation -> seenNames.read(simulation),
        now -> {
          boolean first = members.equals(LaneRows.Members.NONE);
          members = now;
          arrange();
          if (first) {
            revealSelection();
          }
        });
    session.onLoad(
        scene -> {
          window = TimeWindow.first(scene.tickRate());
          members = LaneRows.Members.NONE;
          folds.clear();
          moveTo(null);
          search.clear();
          down.setValue(0);
          arrange();
        });
    session
        .positionProperty()
        .addListener(
            (p, was, now) -> {
              if (was == null || was.target() != now.target()) {
                window = window.showing(now.target());
              }
              refresh();
            });
    workbench.selection().pickedProperty().addListener((p, was, now) -> revealSelection());
    grouping.getItems().setAll("By actor", "By client");
    grouping.getSelectionModel().selectFirst();
    grouping.valueProperty().addListener((p, was, now) -> rearrange());
    search.textProperty().addListener((p, was, now) -> rearrange());
    down.valueProperty().addListener((p, was, now) -> refresh());
    view.layoutBoundsProperty().addListener((p, was, now) -> refresh());
    workbench.palette().onChange(this::refresh);
    view.setOnMouseClicked(this::click);
    view.setOnScroll(this::scroll);
    view.setOnKeyPressed(this::key);
  }

  private void installBar(Node takes) {
    ToggleButton loop =
        Controls.named(
            new ToggleButton(null, new FontIcon(Feather.REPEAT)),
            "Loop (Ctrl+L). Shift-drag to choose the range.");
    loop.setId("loop");
    loop.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
    loop.selectedProperty().bindBidirectional(navigator.looping());
    Label length = Controls.label("", "note", "timeline-length");
    length
        .textProperty()
        .bind(
            session
                .positionProperty()
                .map(at -> Names.figure(at.target()) + " / " + Names.figure(at.take().end())));
    HBox.setHgrow(scrubber, Priority.ALWAYS);
    bar.getChildren()
        .setAll(
            Controls.iconButton(
                "previous-change",
                Feather.CHEVRONS_LEFT,
                "Previous change of the selection (Shift+,)",
                () -> navigator.jump(false)),
            Controls.iconButton(
                "next-change",
                Feather.CHEVRONS_RIGHT,
                "Next change of the selection (Shift+.)",
                () -> navigator.jump(true)),
            loop,
            scrubber,
            length,
            Controls.iconButton(
                "lanes-out",
                Feather.ZOOM_OUT,
                "Show more ticks (Ctrl+wheel)",
                () -> zoom(2, session.position().target())),
            Controls.iconButton(
                "lanes-in",
                Feather.ZOOM_IN,
                "Show fewer ticks (Ctrl+wheel)",
                () -> zoom(0.5, session.position().target())),
            takes);
    workbench
        .menus()
        .add(
            Menus.Name.VIEW,
            320,
            "Show fewer ticks in the timeline",
            null,
            () -> zoom(0.5, session.position().target()));
    workbench
        .menus()
        .add(
            Menus.Name.VIEW,
            321,
            "Show more ticks in the timeline",
            null,
            () -> zoom(2, session.position().target()));
  }

  private void rearrange() {
    folds.clear();
    down.setValue(0);
    arrange();
    revealSelection();
  }

  private void arrange() {
    rows =
        new LaneRows(
            members, grouping.getSelectionModel().getSelectedIndex() == 1, search.getText(), folds);
    empty.setVisible(rows.size() == 0);
    empty.setText(
        search.getText().isBlank()
            ? "Each client and actor gets a lane here."
            : "No client or actor matches.");
    refresh();
  }

  private void refresh() {
    TimelinePosition position = session.positionProperty().get();
    if (position == null || !Controls.isShowing(root)) {
      feed.rest();
      return;
    }
    int fit = view.rowsThatFit();
    down.setMax(Math.max(0, rows.size() - fit));
    down.setValue(Math.min(down.getValue(), down.getMax()));
    down.setVisibleAmount(down.getMax() * fit / Math.max(1, rows.size()));
    down.setBlockIncrement(fit);
    down.setVisible(down.getMax() > 0);
    List<LaneRows.Row> page = rows.page(firstRow(), fit + 1);
    view.show(
        window,
        page,
        feed.strips(
            position.source(),
            page.stream().filter(row -> !row.isHeading()).map(LaneRows.Row::lane).toList(),
            window.range()));
    scrubber.repaint();
  }

  private int firstRow() {
    return (int) Math.round(down.getValue());
  }

  private Lane selectedLane() {
    return new Lane(workbench.selection().client(), workbench.selection().actor());
  }

  private int currentRow() {
    return heading == null ? rows.indexOf(selectedLane()) : rows.indexOf(heading);
  }

  private void moveTo(LaneRows.@Nullable Key next) {
    heading = next;
    view.markHeading(next);
  }

  private void revealSelection() {
    moveTo(null);
    List<LaneRows.Key> closed = rows.hiding(selectedLane());
    if (!closed.isEmpty()) {
      closed.forEach(key -> folds.put(key, true));
      arrange();
    }
    scrollTo(currentRow());
  }

  private void scrollTo(int row) {
    if (row >= 0 && (row < firstRow() || row >= firstRow() + view.rowsThatFit())) {
      down.setMax(Math.max(0, rows.size() - view.rowsThatFit()));
      int parent = rows.parentOf(row);
      // A pair's label names only one of the two, so its group stays in sight if both fit.
      int top = parent >= 0 && row - parent < view.rowsThatFit() ? parent : row;
      boolean next = row == firstRow() + view.rowsThatFit() && !rows.get(row).open();
      down.setValue(Math.min(down.getMax(), next ? firstRow() + 1 : top));
    }
    refresh();
  }

  private void zoom(double factor, int tick) {
    window = window.zoomed(factor, tick, session.position().take().end());
    refresh();
  }

  private void click(MouseEvent event) {
    int index = view.rowAt(event.getY());
    if (index < 0 || index >= view.rows().size() || !event.isStillSincePress()) {
      return;
    }
    LaneRows.Row row = view.rows().get(index);
    if (row.isHeading()) {
      // On the axis a click scrubs, and the second click of a double one must not undo the first.
      if (!view.isOnAxis(event.getX()) && event.getClickCount() == 1) {
        select(row);
        toggle(row);
      }
    } else if (view.isOnArrow(row, event.getX())
        || (event.getClickCount() == 2 && !view.isOnAxis(event.getX()))) {
      toggle(row);
    } else {
      select(row);
    }
  }

  private void select(LaneRows.Row row) {
    moveTo(row.isHeading() ? row.key() : null);
    if (!row.isHeading()) {
      workbench.selection().select(row.lane().actor(), row.lane().client());
    }
    view.setAccessibleText("Lanes: " + row.label());
  }

  private void goTo(int row) {
    select(rows.get(Math.max(0, Math.min(rows.size() - 1, row))));
    scrollTo(currentRow());
  }

  private void toggle(LaneRows.Row row) {
    if (row.isGroup()) {
      folds.put(row.key(), !row.open());
      arrange();
    }
  }

  /** Closes what a row stands under, and goes there. */
  private void leave(int row) {
    int parent = row < 0 ? -1 : rows.parentOf(row);
    if (parent >= 0) {
      toggle(rows.get(parent));
      goTo(parent);
    }
  }

  private void scroll(ScrollEvent event) {
    double notch = Math.signum(event.getDeltaX() + event.getDeltaY());
    if (event.isShortcutDown()) {
      zoom(Math.pow(1.4, -notch), view.tickAt(event.getX()));
    } else if (event.isShiftDown() || Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
      window = window.panned(-notch / 8, session.position().take().end());
      refresh();
    } else {
      down.setValue(Math.max(0, Math.min(down.getMax(), firstRow() - notch)));
    }
    event.consume();
  }

  private void key(KeyEvent event) {
    if (rows.size() == 0 || event.isShortcutDown()) {
      return;
    }
    int row = currentRow();
    switch (event.getCode()) {
      case UP -> goTo(row - 1);
      case DOWN -> goTo(row + 1);
      case PAGE_UP -> goTo(row - view.rowsThatFit());
      case PAGE_DOWN -> goTo(row + view.rowsThatFit());
      case HOME -> goTo(0);
      case END -> goTo(rows.size() - 1);
      case BACK_SPACE -> leave(row);
      case LEFT -> session.seekBy(-1);
      case RIGHT -> session.seekBy(1);
      case ENTER -> toggle(rows.get(Math.max(0, row)));
      default -> {
        return;
      }
    }
    event.consume();
  }
}
