package repscope.ui.panels.matrix;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;
import repscope.ui.controls.UiText;
import repscope.ui.map.PresenceMark;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.Workbench;

/** Scrolls, filters and picks from the matrix. */
public final class MatrixPanel extends FxmlPanel {
  /** More than any screen has room for. */
  private static final int PAGE_COLUMNS = 60;

  private final Session session;
  private final Selection selection;
  private final MatrixGrid grid;
  private final FrameQuery<Answer> frameQuery;
  private volatile MatrixPage.Query query = new MatrixPage.Query(name -> true, null, 0, 1, 0, 1);
  private @Nullable String openClass;
  private int row;
  private int column;

  /** Whether the selection changed elsewhere, and the table has not gone there yet. */
  private boolean behindSelection = true;

  private boolean picking;

  private final Map<Presence, Label> keys = new EnumMap<>(Presence.class);

  private final Label notSent = Controls.label(MatrixGrid.NOT_SENT + " not being sent", "note");

  @FXML private BorderPane frame;
  @FXML private FlowPane tools;
  @FXML private StackPane body;
  @FXML private Label empty;
  @FXML private ScrollBar across;
  @FXML private ScrollBar down;
  @FXML private TextField filter;
  @FXML private Button back;

  public MatrixPanel(Workbench workbench) {
    super("matrix");
    session = workbench.session();
    selection = workbench.selection();
    grid = new MatrixGrid(workbench.palette(), selection);
    MatrixPage.Pager pager = new MatrixPage.Pager();
    frameQuery =
        workbench.query(
            root,
            shown -> {
              MatrixPage.Query asked = query;
              return new Answer(asked, pager.page(shown, asked));
            },
            this::show);

    grid.setId("matrix");
    body.getChildren().add(0, grid);

    for (Presence presence :
        List.of(
            Presence.HAS,
            Presence.LACKS,
            Presence.STALE,
            Presence.DORMANT,
            Presence.FROM_MAP,
            Presence.GHOST,
            Presence.TORN_OFF,
            Presence.UNKNOWN)) {
      Label key =
          Controls.label(presence == Presence.STALE ? "stale copy" : words(presence), "note");
      key.setGraphic(PresenceMark.icon(workbench.palette(), presence));
      key.setTooltip(new Tooltip(PresenceMark.meaning(presence)));
      tools.getChildren().add(key);
      keys.put(presence, key);
    }
    tools
        .getChildren()
        .add(
            Controls.named(
                notSent,
                "The server is not sending it. The log does not tell whether the client keeps an old copy."));
    across.managedProperty().bind(across.visibleProperty());
    down.managedProperty().bind(down.visibleProperty());
    Runnable place = () -> Platform.runLater(() -> placeTools(workbench.palette().em()));
    frame.layoutBoundsProperty().subscribe(place);
    workbench.palette().onChange(place);
    selection
        .pickedProperty()
        .addListener(
            (p, was, now) -> {
              behindSelection = !picking;
              frameQuery.refresh();
            });
    across.valueProperty().addListener((p, was, now) -> ask());
    down.valueProperty().addListener((p, was, now) -> ask());
    grid.layoutBoundsProperty().addListener((p, was, now) -> ask());
    workbench.palette().onChange(this::ask);
    filter.textProperty().addListener((p, was, now) -> open(openClass));
    back.setOnAction(
        event -> {
          grid.requestFocus();
          open(null);
        });
    session.onLoad(scene -> reset());
    grid.setOnMouseClicked(
        event -> {
          grid.requestFocus();
          pick(grid.rowAt(event.getY()), grid.columnAt(event.getX()), true);
        });
    grid.setOnScroll(
        event -> {
          ScrollBar bar = event.getDeltaX() != 0 || !down.isVisible() ? across : down;
          Input.scrollBy(bar, -Math.signum(event.getDeltaX() + event.getDeltaY()));
        });
    grid.setOnKeyPressed(this::key);
  }

  private void reset() {
    Controls.show(notSent, false);
    keys.forEach(
        (presence, key) ->
            Controls.show(key, presence == Presence.HAS || presence == Presence.LACKS));
    filter.clear();
    down.setValue(0);
    open(null);
  }

  private void open(@Nullable String className) {
    openClass = className;
    column = 0;
    grid.setCursor(row, column);
    Controls.show(back, className != null);
    across.setValue(0);
    ask();
  }

  private void ask() {
    String text = filter.getText().strip();
    Predicate<String> matches = name -> text.isEmpty() || UiText.contains(name, text);
    int top = (int) Math.round(down.getValue());
    int left = (int) Math.round(across.getValue());
    query = new MatrixPage.Query(matches, openClass, top, grid.rowsThatFit(), left, PAGE_COLUMNS);
    frameQuery.refresh();
  }

  /** A page, and the query that it answers. */
  private record Answer(MatrixPage.Query asked, MatrixPage page) {}

  private void show(Answer answer) {
    MatrixPage page = answer.page();
    grid.show(page);
    if (!answer.asked().equals(query)) {
      // A newer page is on its way. The limits of this one would pull the scroll bars back.
      return;
    }
    empty.setVisible(page.rowCount() == 0 || page.columnCount() == 0);
    empty.setText(
        filter.getText().isBlank()
            ? "With a client and an actor in the scene, this shows who has what."
            : "No client or actor matches.");
    int fit = grid.columnsThatFit();
    int columns = page.columnCount();
    int last =
        page.firstColumn() == 0 && fit >= columns ? 0 : Math.min(columns - 1, columns - fit + 1);
    Controls.fitScrollBar(across, last, fit, columns);
    int shown = page.lines().size();
    Controls.fitScrollBar(down, page.rowCount() - shown, shown, page.rowCount());
    showKeys(page);
    if (behindSelection && grid.getHeight() > 0) {
      behindSelection = false;
      MatrixPage.Query asked = query;
      Selection.Picked picked = selection.get();
      if (!selection.isDefault() && (picked.actor() != null || picked.client() != null)) {
        session.ask(run -> MatrixPage.locate(run.frame(), asked, picked), this::goTo);
      }
    }
  }

  /**
   * Adds the marks on the page to the legend. None leaves until the next scene, so that the table
   * does not jump.
   */
  private void showKeys(MatrixPage page) {
    if (page.lines().stream()
        .flatMap(line -> line.entries().stream())
        .anyMatch(MatrixPage.Entry::notSent)) {
      Controls.show(notSent, true);
    }
    page.lines().stream()
        .flatMap(line -> line.entries().stream())
        .map(MatrixPage.Entry::presence)
        .distinct()
        .forEach(presence -> Controls.show(requireNonNull(keys.get(presence)), true));
  }

  /** The filter and the legend go beside a wide, low table, and under any other. */
  private void placeTools(double em) {
    boolean beside = frame.getWidth() > 40 * em && frame.getHeight() < 14 * em;
    if (beside != (frame.getRight() != null)) {
      frame.getChildren().remove(tools);
      tools.pseudoClassStateChanged(PseudoClass.getPseudoClass("beside"), beside);
      if (beside) {
        frame.setRight(tools);
      } else {
        frame.setBottom(tools);
      }
    }
  }

  /** Scrolls to the selection's row and column, unless they are in view. */
  private void goTo(MatrixPage.Place place) {
    MatrixPage page = grid.page();
    boolean sameColumns = Objects.equals(place.openClass(), openClass);
    if (!sameColumns) {
      open(place.openClass());
    }
    if (place.row() >= 0) {
      row = place.row();
      bringIntoView(down, row, page.firstRow(), page.lines().size());
    }
    if (place.column() >= 0) {
      column = place.column();
      int fit = grid.columnsThatFit();
      bringIntoView(across, column, page.firstColumn(), sameColumns ? fit : 0);
    }
    grid.setCursor(row, column);
  }

  private static void bringIntoView(ScrollBar bar, int index, int first, int shown) {
    if (index < first || index >= first + shown) {
      int next = Math.max(0, index - Math.max(0, shown - 1) / 2);
      // The next page sets the true limit.
      bar.setMax(Math.max(bar.getMax(), next));
      bar.setValue(next);
    }
  }

  /** Selects by a row and a column of the page, where -1 is a heading. */
  private void pick(int r, int c, boolean opens) {
    MatrixPage page = grid.page();
    if (r >= page.lines().size() || c >= page.columns().size()) {
      return;
    }
    row = page.firstRow() + Math.max(0, r);
    column = page.firstColumn() + Math.max(0, c);
    grid.setCursor(row, column);
    MatrixPage.Column actor = c < 0 ? null : page.columns().get(c);
    String client = r < 0 ? null : page.lines().get(r).client();
    picking = true;
    selection.select(actor == null || actor.members() > 0 ? null : actor.name(), client);
    picking = false;
    if (actor != null && r >= 0) {
      MatrixPage.Entry entry = page.lines().get(r).entries().get(c);
      grid.setAccessibleText(
          client
              + ", "
              + actor.name()
              + ": "
              + (entry.notSent() ? "not being sent" : words(entry.presence())));
    }
    if (actor != null && actor.members() > 0 && opens) {
      open(actor.name());
    }
  }

  private void key(KeyEvent event) {
    if (event.getCode() == KeyCode.BACK_SPACE && openClass != null) {
      event.consume();
      open(null);
      return;
    }
    MatrixPage page = grid.page();
    switch (event.getCode()) {
      case LEFT -> column--;
      case RIGHT -> column++;
      case UP -> row--;
      case DOWN -> row++;
      case ENTER -> {}
      default -> {
        return;
      }
    }
    event.consume();
    row = Math.max(0, Math.min(page.rowCount() - 1, row));
    column = Math.max(0, Math.min(page.columnCount() - 1, column));
    keepInView(down, row, page.lines().size());
    keepInView(across, column, Math.max(1, grid.columnsThatFit()));
    // The cell may be on the page that is being fetched.
    boolean opens = event.getCode() == KeyCode.ENTER;
    session.whenSettled(
        () -> pick(row - grid.page().firstRow(), column - grid.page().firstColumn(), opens));
  }

  private static void keepInView(ScrollBar bar, int index, int shown) {
    bar.setValue(Math.max(Math.min(bar.getValue(), index), index - shown + 1));
  }

  private static String words(Presence presence) {
    return presence == Presence.UNKNOWN ? "not in the log" : UiText.of(presence);
  }
}
