package repscope.ui.panels.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.TreeItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.frame.connection.ConnectionView;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.tree.ConnectionRows.Gathered;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.NodeHelp;
import repscope.ui.summary.TearOffLists;

/** The graph as a tree, or as text that can be copied. */
public final class GraphTreePanel extends FxmlPanel {
  /** More text than this would stall the window. Copying still takes all of it. */
  private static final int MAX_TEXT = 20_000;

  /**
   * With more actors, the open branches around the selected one are too slow to keep up to date.
   */
  private static final int MAX_REVEALED_WHILE_RUNNING = 500;

  private record Described(
      List<NodeDescription> nodes, String search, Map<String, String> classes) {}

  private record Reading(
      Described shared, List<Gathered> connections, Map<String, String> nodeHelp) {}

  /** The connections that were opened or closed since the tree was last reset. */
  private final Map<String, Boolean> opened = new ConcurrentHashMap<>();

  private volatile String search = "";
  private volatile boolean large;

  // Only the simulation thread uses these.
  private Map<String, String> classes = Map.of();
  private List<Object> classesKey = List.of();

  @FXML private ToggleButton asTree;
  @FXML private ToggleButton asText;
  @FXML private Button copy;
  @FXML private HBox modes;
  @FXML private TextField filter;
  @FXML private StackPane body;
  @FXML private TextArea text;
  @FXML private Label empty;

  private final NodeTree tree;
  private final Session session;

  public static void install(Workbench workbench) {

    workbench.addStylesheet("graph");
    BooleanProperty textMode = new SimpleBooleanProperty();
    workbench.addPanel("graph", "Graph", bench -> new GraphTreePanel(bench, textMode));
    Menus menus = workbench.menus();
    Runnable copyAll = () -> copyAll(workbench);
    menus.add(Menus.Name.EDIT, 810, "Copy the graph as text", "Shortcut+Shift+C", copyAll);
    menus.addSwitch(Menus.Name.VIEW, 130, "Graph as text", "Shortcut+T", textMode);
  }

  private GraphTreePanel(Workbench workbench, BooleanProperty textMode) {
    super("graph");

    tree = new NodeTree(workbench, workbench.selection());
    tree.setId("graph-tree");
    body.getChildren().add(0, tree);
    asText.selectedProperty().bindBidirectional(textMode);
    tree.visibleProperty().bind(asText.selectedProperty().not());
    text.visibleProperty().bind(asText.selectedProperty());
    Controls.attachWhenVisible(text);
    Controls.keepOneSelected(asTree.getToggleGroup());
    asText.selectedProperty().addListener((p, was, now) -> switchMode(now));
    session = workbench.session();
    session.onLoad(
        scene -> {
          tree.reset();
          filter.clear();
        });
    FrameQuery<Reading> treeQuery = workbench.query(tree, this::read, this::showTree);
    tree.rootProperty()
        .subscribe(
            (was, top) -> {
              opened.clear();
              treeQuery.refresh();
              top.addEventHandler(
                  TreeItem.<LiveTreeItem.Line>expandedItemCountChangeEvent(),
                  event -> {
                    LiveTreeItem.Line line = event.getTreeItem().getValue();
                    if (line.kind() == TreeRow.Kind.GATHERS
                        && (event.wasExpanded() || event.wasCollapsed())) {
                      opened.put(line.name(), event.wasExpanded());
                      treeQuery.refresh();
                    }
                  });
            });
    workbench
        .selection()
        .pickedProperty()
        .map(Selection.Picked::client)
        .subscribe((was, now) -> tree.follow(now));
    Runnable reveal =
        () -> {
          Selection selection = workbench.selection();
          tree.seek(
              selection.isDefault() || (large && session.runningProperty().get())
                  ? null
                  : selection.actor());
          treeQuery.refresh();
        };
    workbench.selection().pickedProperty().subscribe(reveal);
    session
        .runningProperty()
        .subscribe(
            () -> {
              if (large) {
                reveal.run();
              }
            });
    session
        .runningProperty()
        .subscribe(
            running ->
                tree.pseudoClassStateChanged(PseudoClass.getPseudoClass("paused"), !running));
    FrameQuery<String> textQuery = workbench.query(text, this::print, this::showText);
    filter
        .textProperty()
        .addListener(
            (p, was, now) -> {
              search = now.strip();
              treeQuery.refresh();
              textQuery.refresh();
            });
    copy.setOnAction(event -> copyAll(workbench));
  }

  private void switchMode(boolean toText) {
    tree.reset();
    if (!toText) {
      asTree.setSelected(true);
    }
  }

  private static void copyAll(Workbench workbench) {
    workbench
        .session()
        .ask(
            run -> LogNodeText.of(TearOffLists.describeWithGraph(run.frame())),
            all -> {
              Controls.copy(all);
              workbench.notices().info("Copied the graph as LogNode text.");
            });
  }

  private Reading read(Frame frame) {
    large = frame.world().livingCount() > MAX_REVEALED_WHILE_RUNNING;
    Described shared =
        describe(
            frame,
            frame.replication().describe().stream()
                .filter(
                    node ->
                        node.kind() != NodeDescription.Kind.CONNECTION
                            || !frame.has(FrameData.DECISIONS))
                .toList());
    String wanted = shared.search();
    boolean few = frame.connections().size() <= ConnectionRows.MAX_OPEN;
    List<Gathered> connections = new ArrayList<>();
    for (ConnectionView connection : frame.connections()) {
      if (!connection.has(FrameData.GATHERED)) {
        continue;
      }
      if (wanted.isEmpty()) {
        connections.add(
            Gathered.read(frame, connection, opened.getOrDefault(connection.name(), few)));
        continue;
      }
      Predicate<String> named = name -> UiText.contains(name, wanted);
      Gathered found =
          Gathered.read(frame, connection, true)
              .filter(named, named.or(actor -> named.test(classes.getOrDefault(actor, ""))));
      if (!found.nodes().isEmpty()) {
        connections.add(found);
      }
    }
    return new Reading(shared, connections, NodeHelp.ofNodes(frame));
  }

  private Described describe(Frame frame, List<NodeDescription> all) {
    String wanted = search;
    WorldView world = frame.world();
    List<Object> key = List.of(world, world.idLimit());
    if (!key.equals(classesKey)) {
      classesKey = key;
      classes =
          world.actors().stream()
              .filter(Actor::hasClass)
              .collect(Collectors.toMap(Actor::name, actor -> actor.type().name()));
    }

    List<NodeDescription> nodes =
        TreeModel.filter(all, wanted, name -> classes.getOrDefault(name, ""));
    return new Described(nodes, wanted, classes);
  }

  private String print(Frame frame) {
    StringBuilder out = new StringBuilder();
    for (NodeDescription node : describe(frame, TearOffLists.describeWithGraph(frame)).nodes()) {
      if (out.length() <= MAX_TEXT) {
        out.append(LogNodeText.of(List.of(clipped(node))));
      }
    }
    return out.length() <= MAX_TEXT
        ? out.toString()
        : out.substring(0, MAX_TEXT)
            + "\n… Use the filter to show less, or copy to get the full text.";
  }

  /** Omits children that could not fit in the text, given that each takes at least one line. */
  private static NodeDescription clipped(NodeDescription node) {

    List<NodeDescription> kept = node.children().stream().limit(MAX_TEXT / 30).toList();
    return new NodeDescription(
        node.name(), node.kind(), node.tracking(), node.lists(), node.notes(), kept);
  }

  private void showTree(Reading reading) {
    Described shared = reading.shared();
    TreeModel model =
        new TreeModel(
            name -> shared.classes().getOrDefault(name, "Other"),
            !shared.search().isEmpty(),
            reading.nodeHelp());
    ConnectionRows gathered = new ConnectionRows(model);
    boolean few = reading.connections().size() <= ConnectionRows.MAX_OPEN;
    tree.show(
        () ->
            Stream.concat(
                    model.rows(shared.nodes()).stream(),
                    reading.connections().stream()
                        .map(
                            each ->
                                gathered.row(each, shared.search().isEmpty() ? each.open() : few)))
                .toList(),
        shared.search());
    showEmpty(shared.nodes().isEmpty() && reading.connections().isEmpty());
  }

  private void showText(String next) {
    showEmpty(next.isEmpty());

    String old = text.getText();
    if (!old.equals(next)) {
      IndexRange selected = text.getSelection();
      double top = text.getScrollTop();
      double left = text.getScrollLeft();
      text.setText(next);
      text.selectRange(selected.getStart(), selected.getEnd());
      text.layout();
      text.setScrollTop(top);
      text.setScrollLeft(left);
    }
  }

  private void showEmpty(boolean shown) {
    empty.setText(
        !search.isEmpty()
            ? "No node, actor or class matches."
            : session.simulatedProperty().get()
                ? "There are no nodes. Choose a graph in the toolbar."
                : "The tree of this frame is not in the log. In Unreal, Net.RepGraph.PrintAll prints it.");
    empty.setVisible(shown);
  }

  @Override
  public List<Node> headerControls() {
    return List.of(modes, copy);
  }
}
