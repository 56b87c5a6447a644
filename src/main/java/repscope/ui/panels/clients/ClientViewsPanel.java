package repscope.ui.panels.clients;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import repscope.model.world.Player;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;

/** Up to four clients' views, side by side. */
public final class ClientViewsPanel implements Panel {
  private final ClientViewSlots slots = new ClientViewSlots();
  private final Map<String, ClientPane> panes = new HashMap<>();
  private final BandwidthMeter meter = new BandwidthMeter();
  private final HBox row = new HBox();

  public ClientViewsPanel(Workbench workbench) {
    workbench.addStylesheet("clients");
    row.getStyleClass().add("client-views");

    workbench.session().observe(meter);
    workbench.session().watch(meter::catchUp);
    workbench
        .session()
        .onLoad(
            scene -> {
              panes.values().forEach(ClientPane::close);
              panes.clear();
              slots.clear();
            });
    workbench.query(
        row,
        frame -> frame.world().players().all().stream().map(Player::name).toList(),
        clients -> {
          boolean first = slots.all().isEmpty();
          slots.setClients(clients);
          if (first) {
            // A client may have been selected before the new run's clients were known.
            slots.ensureShown(workbench.selection().client());
          }
          arrange(workbench);
        });
    workbench
        .selection()
        .pickedProperty()
        .addListener(
            (p, was, now) -> {
              if (!Objects.equals(was.client(), now.client())) {
                slots.ensureShown(now.client());
                arrange(workbench);
              }
            });
  }

  @Override
  public Node root() {
    return row;
  }

  private void arrange(Workbench workbench) {
    List<String> shown = slots.shown();
    panes.forEach(
        (client, pane) -> {
          if (!shown.contains(client)) {
            pane.close();
          }
        });
    panes.keySet().retainAll(shown);
    List<Node> nodes = new ArrayList<>();
    for (String client : shown) {
      ClientPane pane =
          panes.computeIfAbsent(
              client,
              name ->
                  new ClientPane(
                      workbench,
                      name,
                      meter,
                      other -> {
                        slots.replace(name, other);
                        arrange(workbench);
                      }));
      pane.offer(slots.all());
      pane.root()
          .pseudoClassStateChanged(
              PseudoClass.getPseudoClass("last"), nodes.size() == shown.size() - 1);
      nodes.add(pane.root());
    }
    if (nodes.isEmpty()) {
      nodes.add(
          Controls.placeholder(
              "Each client's own view appears here. Add one with Edit > Add client."));
    }
    Controls.setChildren(row, nodes);
  }
}
