package repscope.ui.controls;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Keeps one row for each key in a pane, so that a control is never replaced under the pointer. */
public final class KeyedRows<K, R> {
  private final Pane pane;
  private final Function<K, R> make;
  private final Function<R, Node> nodeOf;
  private final Map<K, R> rows = new HashMap<>();
  private List<K> keys = List.of();

  public KeyedRows(Pane pane, Function<K, R> make, Function<R, Node> nodeOf) {
    this.pane = pane;
    this.make = make;
    this.nodeOf = nodeOf;
  }

  /** Shows a row for each item, and passes each row its item. The keys must be distinct. */
  public <T> void show(List<T> items, Function<T, K> keyOf, BiConsumer<R, T> update) {
    List<K> next = items.stream().map(keyOf).toList();
    items.forEach(item -> update.accept(rows.computeIfAbsent(keyOf.apply(item), make), item));
    if (!next.equals(keys)) {
      keys = next;
      rows.keySet().retainAll(next);
      List<Node> nodes =
          next.stream().map(key -> nodeOf.apply(requireNonNull(rows.get(key)))).toList();
      Controls.setChildren(pane, nodes);
    }
  }
}
