package repscope.ui.panels.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.controls.UiText;
import repscope.ui.session.Selection;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Notices;
import repscope.ui.shell.Workbench;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** A live, lazily filled tree of node descriptions, from a simulation or from a log. */
public final class NodeTree extends TreeView<LiveTreeItem.Line> {
  private static final int MAX_HOVERED_AT_ONCE = 5000;

  /** If a name and its note have more characters than this, the note goes under the name. */
  private static final int MAX_ONE_LINE = 22;

  private static final int ROWS_ABOVE_SOUGHT = 6;

  private final Selection selection;
  private final Palette palette;
  private final PauseTransition fade = new PauseTransition(Duration.millis(300));
  private @Nullable LiveTreeItem top;
  private @Nullable LiveTreeItem hovered;
  private String search = "";
  private int hovers;
  private boolean picking;

  /** The actor to show when the next rows arrive. */
  private @Nullable String sought;

  /** The branches that were opened to show the selected actor. They close for the next one. */
  private final List<LiveTreeItem> revealed = new ArrayList<>();

  /** The connection that is open only because it is selected. */
  private @Nullable TreeItem<LiveTreeItem.Line> followed;

  private final BackgroundTasks.JobQueue collecting;

  public NodeTree(Workbench workbench, Selection selection) {
    Notices notices = workbench.notices();
    collecting =
        workbench
            .tasks()
            .queue(fault -> notices.error("The actors could not be highlighted.", fault));
    this.selection = selection;
    palette = workbench.palette();
    setShowRoot(false);
    setAccessibleText("Graph tree");
    getStyleClass().add("node-tree");
    setCellFactory(view -> new LineCell());
    // Only the user's input changes the selection. Rows that move under the tree's cursor must not.
    addEventHandler(MouseEvent.MOUSE_CLICKED, event -> pick());
    addEventHandler(
        KeyEvent.KEY_RELEASED,
        event -> {
          if (event.getCode().isNavigationKey() || event.getCode() == KeyCode.ENTER) {
            pick();
          }
        });
    setOnMouseExited(event -> hover(null));
    fade.setOnFinished(
        event -> {
          if (top != null) {
            update(top.row());
          }
        });
  }

  /**
   * Opens the client's connection and scrolls to it. The one that this opened before closes again.
   */
  void follow(@Nullable String client) {
    TreeItem<LiveTreeItem.Line> item =
        top == null
            ? null
            : top.getChildren().stream()
                .filter(
                    each ->
                        each.getValue().kind().isConnection()
                            && each.getValue().name().equals(client))
                .findFirst()
                .orElse(null);
    if (item == null || item.isExpanded() || isFocused()) {
      return;
    }
    if (followed != null) {
      followed.setExpanded(false);
    }
    followed = item;
    item.setExpanded(true);
    scrollTo(getRow(item));
  }

  void show(Supplier<List<TreeRow>> rows, String text) {
    TreeRow row = new TreeRow(TreeRow.Kind.NODE, "", "", true, Stream::empty, rows);
    if (top == null || !text.equals(search)) {
      search = text;
      top = new LiveTreeItem(row, "", LiveTreeItem.Change.NONE, new HashMap<>());
      setRoot(top);
    } else {
      update(row);
    }
    revealSought();
  }

  /** Makes the next {@link #show} start again, with nothing highlighted. */
  public void reset() {
    top = null;
    followed = null;
    sought = null;
    revealed.clear();
    hover(null);
  }

  private void update(TreeRow row) {
    if (top != null && top.update(row, true)) {
      fade.playFromStart();
    }
    if (hovered != null
        && !collecting.isRunning()
        && selection.hoverProperty().get().actors().size() <= TreeModel.MAX_FLAT) {
      hover(hovered);
    }
  }

  /** Shows the actor with the next rows, unless the user selected it here. */
  void seek(@Nullable String actor) {
    if (!picking) {
      sought = actor;
      revealed.forEach(branch -> branch.setExpanded(false));
    }
    revealed.clear();
  }

  /** Looks in the selected client's lists, then in the open rows, then in the shared nodes. */
  private void revealSought() {
    String actor = sought;
    LiveTreeItem root = top;
    sought = null;
    if (actor == null || root == null) {
      return;
    }
    List<LiveTreeItem> branches =
        root.getChildren().stream().map(LiveTreeItem.class::cast).toList();
    firstWith(
            actor,
            branches.stream()
                .filter(
                    branch ->
                        branch.row().kind().isConnection()
                            && branch.row().name().equals(selection.client()))
                .toList())
        .or(() -> root.openRowsOf(actor).findFirst())
        .or(() -> firstWith(actor, branches))
        .ifPresent(this::scrollIntoView);
  }

  private Optional<LiveTreeItem> firstWith(String actor, List<LiveTreeItem> branches) {
    return branches.stream()
        .map(branch -> branch.reveal(actor, revealed))
        .filter(Objects::nonNull)
        .findFirst();
  }

  private void scrollIntoView(LiveTreeItem item) {
    layout();
    int row = getRow(item);
    if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getFirstVisibleCell() != null
        && flow.getFirstVisibleCell().getIndex() <= row
        && row < flow.getLastVisibleCell().getIndex()) {
      return;
    }
    scrollTo(Math.max(0, row - ROWS_ABOVE_SOUGHT));
  }

  private void pick() {
    if (getSelectionModel().getSelectedItem() instanceof LiveTreeItem branch) {
      picking = true;
      if (branch.row().kind().isActor()) {
        selection.selectActor(branch.row().name());
      } else if (branch.row().kind().isConnection()) {
        selection.selectClient(branch.row().name());
      }
      picking = false;
    }
  }

  private void hover(@Nullable LiveTreeItem branch) {
    hovered = branch;
    int turn = ++hovers;

    if (branch == null) {
      light(Selection.Hover.NONE, turn);
      return;
    }
    TreeRow row = branch.row();
    if (row.actors().get().limit(MAX_HOVERED_AT_ONCE).count() < MAX_HOVERED_AT_ONCE) {
      light(hoverOf(row), turn);
    } else {
      // A large grid lists nearly a million entries, which would stall the window.
      collecting.submit(
          () -> {
            Selection.Hover all = hoverOf(row);
            Platform.runLater(() -> light(all, turn));
          });
    }
  }

  private static Selection.Hover hoverOf(TreeRow row) {
    return new Selection.Hover(
        row.name(), row.actors().get().collect(Collectors.toUnmodifiableSet()));
  }

  /** Does nothing if the pointer has moved to another row since {@code turn}. */
  private void light(Selection.Hover next, int turn) {
    if (turn == hovers && !next.equals(selection.hoverProperty().get())) {
      selection.hoverProperty().set(next);
    }
  }

  private final class LineCell extends TreeCell<LiveTreeItem.Line> {
    private final Label name = Controls.label("", "name");
    private final Label count = Controls.label("", "count");
    private final Label beside = Controls.label("", "remark");
    private final Label below = Controls.label("", "remark");
    private final HBox first = new HBox(name, count, beside);
    private final VBox box = new VBox(first, below);
    private List<String> looks = List.of();

    LineCell() {
      first.getStyleClass().add("line");
      // The tree's width decides the cell's, so a long note wraps and adds no scroll bar.
      setPrefWidth(0);
      // The tree empties and fills its cells often. A graphic that came and went would be styled
      // each time.
      setGraphic(box);
      box.setVisible(false);
      // Unreal's names differ most at their ends.
      name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
      below.setWrapText(true);
      NodeTree.this.widthProperty().subscribe(this::fitText);
      count.setMinWidth(USE_PREF_SIZE);
      setOnMouseEntered(
          event -> {
            hover(getTreeItem() instanceof LiveTreeItem branch ? branch : null);
            showHelp();
          });
      selection.pickedProperty().addListener((p, was, now) -> restyle());
    }

    @Override
    protected void updateItem(LiveTreeItem.@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      box.setVisible(line != null);
      if (line != null) {
        name.setText(
            line.kind().isActor() || line.kind().isConnection()
                ? line.title()
                : UiText.node(line.title()));
        Controls.showText(count, line.count());
        boolean brief = name.getText().length() + line.note().length() <= MAX_ONE_LINE;
        Controls.showText(beside, brief ? line.note() : "");
        Controls.showText(below, brief ? "" : line.note());
        fitText();
        setAccessibleText(Names.joinPresent(" ", name.getText(), line.count(), line.note()));
      }
      if (isHover()) {
        showHelp();
      }
      restyle();
    }

    /**
     * Wraps notes, and shortens names, to what the indent, the arrow and the scroll bar leave of
     * the tree's width.
     */
    private void fitText() {
      LiveTreeItem.Line line = getItem();
      if (line == null) {
        return;
      }
      double em = palette.em();
      double room =
          Math.max(6 * em, NodeTree.this.getWidth() - em * (getTreeItemLevel(getTreeItem()) + 2.3));
      below.setPrefWidth(room);
      below.setMaxWidth(room);
      boolean note = line.kind() == TreeRow.Kind.NOTE;
      name.setWrapText(note);
      name.setPrefWidth(note ? room : USE_COMPUTED_SIZE);
      name.setMinWidth(beside.isVisible() ? USE_PREF_SIZE : 0);
      first.setMaxWidth(room);
    }

    private void showHelp() {
      String help =
          getTreeItem() instanceof LiveTreeItem branch
              ? Names.joinPresent(
                  "\n",
                  name.getWidth() >= name.prefWidth(-1)
                          && UiText.node(branch.row().name()).equals(branch.row().name())
                      ? ""
                      : branch.row().name(),
                  branch.row().note(),
                  branch.row().help())
              : "";
      if (help.isEmpty()) {
        setTooltip(null);
      } else if (getTooltip() == null) {
        setTooltip(Controls.tooltip(help));
      } else {
        getTooltip().setText(help);
      }
    }

    private void restyle() {
      LiveTreeItem.Line line = getItem();
      List<String> next = List.of();
      if (line != null) {
        String picked = line.kind().isConnection() ? selection.client() : selection.actor();
        next =
            List.of(
                "row-" + EnumCodes.of(line.kind()),
                "row-" + EnumCodes.of(line.change()),
                line.name().equals(picked) ? "row-picked" : "row-plain");
      }
      if (!next.equals(looks)) {
        looks.forEach(look -> pseudoClassStateChanged(PseudoClass.getPseudoClass(look), false));
        next.forEach(look -> pseudoClassStateChanged(PseudoClass.getPseudoClass(look), true));
        looks = next;
      }
    }
  }
}
