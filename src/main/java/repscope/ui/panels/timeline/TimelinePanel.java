package repscope.ui.panels.timeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import repscope.analysis.lanes.Lane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.panels.timeline.LaneRows.Row;
import repscope.ui.recording.CrashRecovery;
import repscope.ui.recording.RecordingFiles;
import repscope.ui.recording.TakeBar;
import repscope.ui.recording.TakeTrailLayer;
import repscope.ui.recording.UndoRedo;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;

/** The Timeline tab: the takes, and the lanes with their scrolling, zooming and searching. */
public final class TimelinePanel implements Panel {

  private final Session session;
  private final TimelineNavigator navigator;
  private final Parent root;

  private final LaneView view;
  private final LaneLoader loader;
  private final Map<LaneRows.Key, Boolean> folds = new HashMap<>();
  private LaneRows.Members members = LaneRows.Members.NONE;
  private LaneRows rows = new LaneRows(members, false, "", Map.of());

  /** Only the simulation thread uses this. */
  private SeenNames seenNames = new SeenNames();

  @FXML private Button previous;
  @FXML private Button next;
  @FXML private ToggleButton loop;

  @FXML private Button zoomOut;
  @FXML private Button zoomIn;
  @FXML private Button checkpoint;
  @FXML private Button keep;
  @FXML private Button discard;
  @FXML private Button compare;
  @FXML private ComboBox<TakeBar.Entry> takes;
  @FXML private StackPane body;
  @FXML private Label empty;
  @FXML private ScrollBar down;
  @FXML private TextField search;
  @FXML private ComboBox<String> grouping;
  @FXML private FlowPane legend;

  /** Installs the tab, and the other features that use the session's recording. */
  public static void install(Workbench workbench) {
    TimelineNavigator navigator = new TimelineNavigator(workbench);
    TakeBar takes = new TakeBar(workbench);
    LaneLoader lanes = new LaneLoader(workbench);
    workbench.addPanel(
        "timeline", "Timeline", bench -> new TimelinePanel(bench, navigator, lanes, takes));
    new UndoRedo(workbench);
    new TrailLayer(workbench);
    new TakeTrailLayer(workbench);
    new CrashRecovery(workbench, new RecordingFiles(workbench));
  }

  private TimelinePanel(
      Workbench workbench, TimelineNavigator navigator, LaneLoader loader, TakeBar takeBar) {

    this.navigator = navigator;
    session = workbench.session();
    root = Fxml.load("timeline", this);

    view = new LaneView(workbench.palette(), session);

    this.loader = loader;
    loader.setOnChange(this::refresh);
    installBar();
    takeBar.connectButtons(checkpoint, keep, discard, compare);
    takeBar.connectChooser(takes);
    session.simulatedProperty().subscribe(simulated -> Controls.show(takes.getParent(), simulated));
    body.getChildren().add(0, view);
    legend.getChildren().setAll(LaneMarks.legend(workbench.palette()));

    PerRunCache<SeenNames> namesByRun = new PerRunCache<>(SeenNames::new);
    session.watch(run -> seenNames = namesByRun.of(run.source()));
    workbench.query(
        root,
        frame -> seenNames.read(frame),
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
          members = LaneRows.Members.NONE;
          folds.clear();
          view.heading.set(null);
          search.clear();
          down.setValue(0);
          arrange();
        });
    session.onPosition(position -> refresh());
    navigator.window.addListener((p, was, now) -> refresh());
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

  @Override
  public Node root() {
    return root;
  }

  @Override
  public void openChanged(boolean open) {
    Platform.runLater(this::refresh);
  }

  private void installBar() {

    previous.setOnAction(event -> navigator.jump(false));
    next.setOnAction(event -> navigator.jump(true));
    zoomOut.setOnAction(event -> navigator.zoom(2));
    zoomIn.setOnAction(event -> navigator.zoom(0.5));
    loop.selectedProperty().bindBidirectional(navigator.looping);

    Stream.of(previous, next, loop, zoomOut, zoomIn, checkpoint, keep, discard, compare, takes)
        .forEach(control -> Controls.named(control, control.getAccessibleText()));
  }

  private void rearrange() {
    folds.clear();
    down.setValue(0);
    arrange();
    revealSelection();
  }

  private void arrange() {
    boolean byClient = grouping.getSelectionModel().getSelectedIndex() == 1;
    rows = new LaneRows(members, byClient, search.getText(), folds);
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
      loader.stop();
      return;
    }
    int fit = view.rowsThatFit();
    Controls.fitScrollBar(down, rows.size() - fit, fit, rows.size());
    List<Row> page = rows.page(firstRow(), fit + 1);
    List<Lane> lanes = page.stream().filter(row -> !row.isHeading()).map(Row::lane).toList();
    view.show(
        navigator.window.get(),
        page,
        loader.strips(position.source(), lanes, navigator.window.get().range()));
  }

  private int firstRow() {
    return (int) Math.round(down.getValue());
  }

  private int currentRow() {
    LaneRows.Key heading = view.heading.get();
    return heading == null ? rows.indexOf(navigator.selectedLane()) : rows.indexOf(heading);
  }

  private void revealSelection() {
    view.heading.set(null);
    List<LaneRows.Key> closed = rows.hiding(navigator.selectedLane());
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
      // A pair's label has only one of its two names, so its group is kept visible if both fit.
      int top = parent >= 0 && row - parent < view.rowsThatFit() ? parent : row;
      boolean justBelow = row == firstRow() + view.rowsThatFit() && !rows.get(row).open();
      down.setValue(Math.min(down.getMax(), justBelow ? firstRow() + 1 : top));
    }
    refresh();
  }

  private void click(MouseEvent event) {
    int index = view.rowAt(event.getY());
    if (index < 0 || index >= view.rows().size() || !event.isStillSincePress()) {
      return;
    }
    Row row = view.rows().get(index);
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

  private void select(Row row) {
    view.heading.set(row.isHeading() ? row.key() : null);
    if (!row.isHeading()) {
      session.selection().select(row.lane().actor(), row.lane().client());
    }
    view.setAccessibleText("Lanes: " + row.label());
  }

  private void goTo(int row) {
    select(rows.get(Math.max(0, Math.min(rows.size() - 1, row))));
    scrollTo(currentRow());
  }

  private void toggle(Row row) {
    if (row.isGroup()) {
      folds.put(row.key(), !row.open());
      arrange();
    }
  }

  /** Collapses the row's parent, and selects the parent. */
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
      navigator.zoom(Math.pow(1.4, -notch), view.tickAt(event.getX()));
    } else if (event.isShiftDown() || Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
      navigator.window.set(
          navigator.window.get().panned(-notch / 8, session.position().source().end()));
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
