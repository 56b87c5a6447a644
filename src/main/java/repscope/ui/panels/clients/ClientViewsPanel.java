package repscope.ui.panels.clients;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.model.world.Player;
import repscope.ui.controls.Controls;
import repscope.ui.panels.gathered.GatheredStrip;
import repscope.ui.panels.gathered.NodeReturn;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.NodeHelp;

/** Up to four clients' views, side by side. They keep their positions as clients join and leave. */
public final class ClientViewsPanel implements Panel {
  static final int MAX_VIEWS = 4;

  private final Workbench workbench;
  private final List<String> shown = new ArrayList<>();
  private final Map<String, ClientPane> panes = new HashMap<>();
  private final BandwidthMeter meter = new BandwidthMeter();
  private final HBox row = new HBox();
  private List<String> all = List.of();

  /**
   * The lists of the clients that have a view. The selection is here so that a change of it draws
   * them again.
   */
  private record Gathered(
      Map<String, List<NodeReturn>> byClient,
      Map<String, String> nodeHelp,
      Selection.Picked picked) {}

  private final FrameQuery<Gathered> gatheredQuery;
  private volatile List<String> shownNow = List.of();

  /**
   * The nodes that have returned anything in this run. They keep their lines, so that the maps keep
   * their size.
   */
  private final Set<String> usedNodes = new HashSet<>();

  public ClientViewsPanel(Workbench workbench) {
    this.workbench = workbench;
    workbench.addStylesheet("clients");
    row.getStyleClass().add("client-views");
    Session session = workbench.session();
    session.observe(meter);
    session.watch(meter::catchUp);
    session.onLoad(
        scene -> {
          panes.values().forEach(ClientPane::close);
          panes.clear();
          shown.clear();
          usedNodes.clear();
          all = List.of();
        });
    gatheredQuery = workbench.query(row, this::readGathered, this::showGathered);
    workbench.query(
        row,
        frame -> frame.world().players().all().stream().map(Player::name).toList(),
        this::setClients);
    ObservableValue<Selection.Picked> picked = workbench.selection().pickedProperty();
    picked.subscribe(
        (was, now) -> {
          if (!Objects.equals(was.client(), now.client())) {
            ensureShown(now.client());
            arrange();
          }
        });
  }

  @Override
  public Node root() {
    return row;
  }

  private void setClients(List<String> clients) {
    boolean first = all.isEmpty();
    all = clients;
    shown.retainAll(clients);
    for (String client : clients) {
      if (shown.size() < MAX_VIEWS && !shown.contains(client)) {
        shown.add(client);
      }
    }
    if (first) {
      // A client may have been selected before the new run's clients were known.
      ensureShown(workbench.selection().client());
    }
    arrange();
  }

  /** Gives the client a view, using the last position if necessary. */
  private void ensureShown(@Nullable String client) {
    if (client != null && all.contains(client) && !shown.contains(client)) {
      shown.set(shown.size() - 1, client);
    }
  }

  /** Shows a client in another's place. If both have a view, they change places. */
  private void replace(String old, String client) {
    shown.replaceAll(each -> each.equals(old) ? client : each.equals(client) ? old : each);
    arrange();
  }

  private void arrange() {
    for (String client : List.copyOf(panes.keySet())) {
      if (!shown.contains(client)) {
        requireNonNull(panes.remove(client)).close();
      }
    }
    List<Node> nodes = new ArrayList<>();
    for (String client : shown) {
      ClientPane pane =
          panes.computeIfAbsent(
              client,
              name -> new ClientPane(workbench, name, meter, other -> replace(name, other)));
      pane.offer(all);
      boolean last = nodes.size() == shown.size() - 1;
      pane.root().pseudoClassStateChanged(PseudoClass.getPseudoClass("last"), last);
      nodes.add(pane.root());
    }
    if (nodes.isEmpty()) {
      nodes.add(
          Controls.placeholder(
              workbench.session().simulatedProperty().get()
                  ? "Each client's own view appears here. Add one with Edit > Add client."
                  : "No connection is in the log up to this frame."));
    }
    Controls.setChildren(row, nodes);
    shownNow = List.copyOf(shown);
    gatheredQuery.refresh();
  }

  private Gathered readGathered(Frame frame) {
    Map<String, List<NodeReturn>> byClient = new HashMap<>();
    for (String client : shownNow) {
      ConnectionView connection = frame.connection(client);
      if (connection != null) {
        byClient.put(client, NodeReturn.of(frame, connection, GatheredStrip.MAX_LISTED));
      }
    }
    return new Gathered(byClient, NodeHelp.ofNodes(frame), workbench.selection().get());
  }

  private void showGathered(Gathered next) {
    next.byClient().values().stream()
        .flatMap(List::stream)
        .filter(line -> !line.isEmpty())
        .forEach(line -> usedNodes.add(line.node()));
    panes.forEach(
        (client, pane) ->
            pane.gathered()
                .show(
                    next.byClient().getOrDefault(client, List.of()).stream()
                        .filter(line -> usedNodes.contains(line.node()))
                        .toList(),
                    next.nodeHelp()));
  }
}
