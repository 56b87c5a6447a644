package repscope.ui.panels.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.TreeItem;
import org.junit.jupiter.api.Test;
import repscope.frame.NodeDescription;

/** The tree's items outlive the ticks, so that what the user opened stays open. */
class KeepingTheTreeTest {
  private final TreeModel model = new TreeModel(name -> "Actor", false);

  @Test
  void itemsAndExpansionSurviveWhileChangesAreMarked() {
    LiveTreeItem top =
        new LiveTreeItem(row("A", "B"), "", LiveTreeItem.Change.NONE, new HashMap<>());
    TreeItem<LiveTreeItem.Line> list = top.getChildren().get(0).getChildren().get(0);
    assertThat(list.getChildren()).isEmpty();
    list.setExpanded(true);
    TreeItem<LiveTreeItem.Line> kept = list.getChildren().get(1);

    assertThat(top.update(row("B", "C"), true)).isTrue();

    assertThat(list.isExpanded()).isTrue();
    assertThat(list.getChildren())
        .contains(kept)
        .extracting(item -> item.getValue().name() + " " + item.getValue().change())
        .containsExactly("A LEFT", "B NONE", "C ARRIVED");
  }

  @Test
  void aFilterKeepsOnlyWhatMatches() {
    assertThat(
            TreeModel.filter(nodes("Scout", "Guard"), "cOU", name -> "")
                .get(0)
                .lists()
                .get(0)
                .actors())
        .containsExactly("Scout");
    assertThat(TreeModel.filter(nodes("Scout"), "nobody", name -> "")).isEmpty();
  }

  @Test
  void aSearchTakesClassesAndCountsWhatItFound() {
    List<NodeDescription> found =
        TreeModel.filter(
            nodes("Scout", "Guard"), "hero", name -> name.equals("Scout") ? "Hero" : "Prop");
    assertThat(found.get(0).lists().get(0).actors()).containsExactly("Scout");
    TreeRow node = new TreeModel(name -> "", true).rows(found).get(0);
    assertThat(Objects.requireNonNull(node.children()).get().get(0).count()).isEqualTo("1 of 2");
  }

  @Test
  void cellsAreGroupedByTheirKindAndNotByTheirName() {
    List<NodeDescription> parts =
        List.of(
            NodeDescription.group("(0, 0)", NodeDescription.Kind.CELL, List.of()),
            NodeDescription.group("Cellar", NodeDescription.Kind.PART, List.of()));
    TreeRow grid =
        model.rows(List.of(NodeDescription.group("Grid", NodeDescription.Kind.NODE, parts))).get(0);
    assertThat(Objects.requireNonNull(grid.children()).get())
        .extracting(TreeRow::name)
        .containsExactly("Cells", "Cellar");
  }

  private TreeRow row(String... actors) {
    return new TreeRow(
        TreeRow.Kind.NODE, "", "", true, Stream::empty, () -> model.rows(nodes(actors)));
  }

  private static List<NodeDescription> nodes(String... actors) {
    return List.of(
        new NodeDescription(
            "All",
            NodeDescription.Kind.NODE,
            null,
            List.of(new NodeDescription.Listing("World", actors.length, List.of(actors))),
            List.of(),
            List.of()));
  }
}
