package repscope.ui.panels.packets;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.PacketEntry;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;

/** A packet's entries as a tree. It highlights the bytes of the selected entry. */
final class PacketContentsTree {
  private final TreeView<PacketEntry> tree;
  private final HexView hex;
  private List<PacketEntry> entries = List.of();
  private byte[] bytes = new byte[0];

  PacketContentsTree(TreeView<PacketEntry> tree, HexView hex) {
    this.tree = tree;
    this.hex = hex;
    tree.setRoot(new TreeItem<>());
    tree.setCellFactory(
        view ->
            new TreeCell<>() {
              private final Label size = Controls.label("", "entry-size");

              @Override
              protected void updateItem(@Nullable PacketEntry entry, boolean empty) {
                super.updateItem(entry, empty);
                setText(entry == null ? null : entry.label());
                setGraphic(entry == null ? null : size);
                size.setText(entry == null ? "" : entry.bytes() + " B");
                if (entry == null) {
                  Controls.unnamed(this);
                } else {
                  Controls.named(this, entry.label() + ", " + UiText.count(entry.bytes(), "byte"));
                }
              }
            });
    tree.getSelectionModel().selectedItemProperty().addListener((p, was, now) -> light(now));
  }

  /** Shows the packet's entries that pass the filter. The same packet again changes nothing. */
  void show(@Nullable PacketRow row, String filter) {
    List<PacketEntry> next = row == null ? List.of() : row.about(filter);
    byte[] nextBytes = row == null ? new byte[0] : row.packet().bytes();
    if (!next.equals(entries) || !Arrays.equals(bytes, nextBytes)) {
      entries = next;
      bytes = nextBytes;
      tree.getSelectionModel().clearSelection();
      tree.getRoot().getChildren().setAll(next.stream().map(PacketContentsTree::item).toList());
      light(null);
    }
  }

  /**
   * An entry with no bytes of its own in this packet highlights those of its nearest ancestor that
   * has some.
   */
  private void light(@Nullable TreeItem<PacketEntry> selected) {
    TreeItem<PacketEntry> at = selected;
    while (at != null
        && at.getParent() != null
        && at.getParent().getValue() != null
        && at.getParent().getValue().offset() == at.getValue().offset()) {
      at = at.getParent();
    }
    PacketEntry entry = at == null ? null : at.getValue();
    hex.show(bytes, entry == null ? 0 : entry.offset(), entry == null ? 0 : entry.bytes());
  }

  private static TreeItem<PacketEntry> item(PacketEntry entry) {
    TreeItem<PacketEntry> item = new TreeItem<>(entry);
    item.setExpanded(true);
    entry.children().forEach(child -> item.getChildren().add(item(child)));
    return item;
  }
}
