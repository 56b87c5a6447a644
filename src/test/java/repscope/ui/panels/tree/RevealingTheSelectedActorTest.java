package repscope.ui.panels.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;

class RevealingTheSelectedActorTest extends WindowFixture {
  private List<String> namesInView() {
    return get(
        () ->
            lookup("#graph-tree .name").queryAllAs(Label.class).stream()
                .filter(Controls::isShowing)
                .map(Label::getText)
                .toList());
  }

  @Test
  void anActorInAClosedCellComesIntoViewAndItsBranchClosesForTheNext() {
    loadSample("battle-royale");
    step(2);
    select("Loot777", "Player42");
    assertThat(namesInView()).contains("Loot777");
    select("Player42Pawn", "Player42");
    assertThat(namesInView()).contains("Player42Pawn").doesNotContain("Loot777");
    NodeTree tree = lookup("#graph-tree").query();
    assertThat(get(() -> tree.getRoot().getChildren().get(0).getChildren()))
        .noneMatch(TreeItem::isExpanded);
  }

  @Test
  void aLongNameIsShortenedAndKeepsItsCount() {
    load(
        """
    {"version": 2, "clients": [{"name": "Red"}], "actors": [{"name": "Rock"}], "graph": {
      "nodes": [{"name": "AlwaysRelevant_ForConnection_OfTheShooterGame_12", "type": "actorList"}],
      "routes": [{"to": ["AlwaysRelevant_ForConnection_OfTheShooterGame_12"]}]}}
    """);
    step(2);
    double edge = get(() -> rightEdge(lookup("#graph-tree").query()));
    assertThat(
            get(
                () ->
                    lookup("#graph-tree .label").match(Controls::isShowing).queryAll().stream()
                        .map(RevealingTheSelectedActorTest::rightEdge)
                        .toList()))
        .isNotEmpty()
        .allMatch(right -> right <= edge);
  }

  private static double rightEdge(Node node) {
    return node.localToScene(node.getLayoutBounds()).getMaxX();
  }

  @Test
  void aLargeWorldsBranchesAreOpenOnlyWhileItIsPaused() {
    loadSample("hundred-players");
    step(2);
    select("Cart777", "Player42");
    assertThat(namesInView()).contains("Cart777");
    NodeTree tree = lookup("#graph-tree").query();
    act(() -> workbench.session().runningProperty().set(true));
    assertThat(get(() -> tree.getRoot().getChildren().get(0).getChildren()))
        .noneMatch(TreeItem::isExpanded);
    act(() -> workbench.session().pause());
    settle();
    assertThat(namesInView()).contains("Cart777");
  }

  @Test
  void rowsThatAreEmptiedShowNoArrow() {
    loadSample("ambush");
    step(2);
    NodeTree tree = lookup("#graph-tree").query();
    act(() -> tree.getRoot().getChildren().forEach(branch -> branch.setExpanded(false)));
    settle();
    assertThat(
            get(
                () ->
                    tree.lookupAll(".tree-disclosure-node").stream()
                        .filter(
                            arrow ->
                                ((TreeCell<?>) arrow.getParent()).isEmpty()
                                    && Controls.isShowing(arrow))
                        .map(Node::getOpacity)
                        .toList()))
        .isNotEmpty()
        .containsOnly(0.0);
  }
}
