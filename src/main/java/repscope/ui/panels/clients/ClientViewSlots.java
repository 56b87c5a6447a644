package repscope.ui.panels.clients;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which clients have a view. There are at most four, and they keep their positions as clients join
 * and leave.
 */
final class ClientViewSlots {
  static final int MAX = 4;

  private final List<String> shown = new ArrayList<>();
  private List<String> all = List.of();

  List<String> shown() {
    return List.copyOf(shown);
  }

  List<String> all() {
    return all;
  }

  void setClients(List<String> clients) {
    all = clients;
    shown.retainAll(clients);
    clients.stream()
        .filter(client -> !shown.contains(client))
        .limit(MAX - shown.size())
        .toList()
        .forEach(shown::add);
  }

  /** Shows a client in another's place. If both have a view, they change places. */
  void replace(String old, String client) {
    if (shown.contains(client)) {
      Collections.swap(shown, shown.indexOf(old), shown.indexOf(client));
    } else {
      shown.set(shown.indexOf(old), client);
    }
  }

  /** Gives the client a view, using the last position if necessary. */
  void ensureShown(@Nullable String client) {
    if (client != null && all.contains(client) && !shown.contains(client)) {
      shown.set(shown.size() - 1, client);
    }
  }

  void clear() {
    shown.clear();
    all = List.of();
  }
}
