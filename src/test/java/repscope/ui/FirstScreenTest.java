package repscope.ui;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.replication.registry.GraphPresets;
import repscope.ui.controls.Controls;
import repscope.ui.map.MapView;
import repscope.ui.panels.gathered.GatheredStrip;
import repscope.ui.panels.tree.NodeTree;
import repscope.ui.panels.tree.TreePaths;
import repscope.ui.session.Selection;

/** The opening scene as the window first shows it, with no tab chosen. */
class FirstScreenTest extends WindowFixture {
  @BeforeEach
  void open() {
    loadSample("ambush");
    step(10);
  }

  @Test
  void aTagSwitchChangesTheTreeTheGatheredListsAndTheViewsAlike() {
    assertHasScout("Red2", true);
    assertHasScout("Blue1", false);
    assertThat(note("Red2", "Characters")).isEqualTo("Scout: revealed to the team");
    clickOn("#tag-State-Invisible");
    step(10);
    assertHasScout("Red2", true);
    assertHasScout("Blue1", true);
    assertThat(note("Red2", "Characters")).isEmpty();
    assertThat(get(() -> TreePaths.open(tree(), "Characters", "Rep"))).contains("Scout");
  }

  @Test
  void aTeamSwitchChangesTheTreeTheGatheredListsAndTheViewsAlike() {
    assertThat(note("Blue1", "Characters")).isEmpty();
    choose("#team-Blue1", "Red");
    choose("#team-Red2", "Blue");
    step(10);
    assertThat(note("Blue1", "Characters")).isEqualTo("Scout: revealed to the team");
    assertHasScout("Blue1", true);
    assertHasScout("Red2", false);
    assertThat(get(() -> TreePaths.open(tree(), "Characters", "Rep"))).doesNotContain("Scout");
  }

  @Test
  void theConnectionNodeShowsThePawnThatItReturns() {
    assertThat(note("Blue1", "ForConnection")).isEqualTo("its own pawn");
    assertThat(get(() -> TreePaths.open(tree(), "Blue1", "ForConnection")))
        .containsExactly("Guard");
  }

  @Test
  void aClickOnAGatheredActorSelectsItWithItsClient() {
    GatheredStrip strip = lookup("#gathered-Blue1").query();
    clickOn(get(() -> strip.localToScreen(requireNonNull(strip.centreOf("Medic")))));
    settle();
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Medic", "Blue1"));
  }

  @Test
  void pointingAtAListOrANodeSaysWhatItIs() {
    assertThat(help("World")).contains("FActorRepListRefView");
    assertThat(help("Rep")).contains("no hiding tag");
    assertThat(help("Grid")).contains("UReplicationGraphNode_GridSpatialization2D");
  }

  @Test
  void theSwitchesAreInViewWithoutScrolling() {
    Node inspector = get(() -> workbench.regions().get("inspector").node());
    for (String id : List.of("#tag-State-Invisible", "#ability-Cloak", "#team-Blue1")) {
      Node control = lookup(id).query();
      assertThat(
              get(
                  () ->
                      Controls.isShowing(control)
                          && inspector
                              .localToScene(inspector.getLayoutBounds())
                              .contains(control.localToScene(control.getLayoutBounds()))))
          .as(id)
          .isTrue();
    }
  }

  @Test
  void teamsAreFoldedAwayWhileTheGraphIgnoresThem() {
    Node team = lookup("#team-Blue1").query();
    submit(new Command.SetGraph(GraphPresets.BASELINE));
    step(1);
    assertThat(get(() -> Controls.isShowing(team))).isFalse();
    clickOn("#show-teams");
    settle();
    assertThat(get(() -> Controls.isShowing(team))).isTrue();
  }

  @Test
  void ofManyConnectionsTheSelectedOneOpens() {
    loadSample("hundred-players");
    step(2);
    assertThat(get(() -> TreePaths.openConnections(tree()))).isEmpty();
    select(null, "Player42");
    assertThat(get(() -> TreePaths.open(tree(), "Player42"))).isNotEmpty();
    select(null, "Player7");
    assertThat(get(() -> TreePaths.openConnections(tree()))).containsExactly("Player7");
  }

  private void assertHasScout(String client, boolean has) {
    GatheredStrip strip = lookup("#gathered-" + client).query();
    MapView view = lookup("#view-" + client).query();
    assertThat(get(() -> TreePaths.open(tree(), client, "Characters")).contains("Scout"))
        .as("tree")
        .isEqualTo(has);
    act(() -> TreePaths.close(tree(), client, "Characters"));
    assertThat(get(() -> Controls.isShowing(strip) && strip.centreOf("Scout") != null))
        .as("gathered lists")
        .isEqualTo(has);
    assertThat(get(() -> view.snapshot().markers().names().contains("Scout")))
        .as("view")
        .isEqualTo(has);
  }

  private String help(String name) {
    Node label =
        get(
            () ->
                tree().lookupAll(".name").stream()
                    .filter(
                        node -> Controls.isShowing(node) && name.equals(((Label) node).getText()))
                    .min(Comparator.comparingDouble(node -> node.localToScene(0, 0).getY()))
                    .orElseThrow());
    moveTo(label);
    settle();
    return get(() -> ((Control) label.getParent().getParent().getParent()).getTooltip().getText());
  }

  private String note(String... path) {
    return get(() -> TreePaths.note(tree(), path));
  }

  private NodeTree tree() {
    return lookup("#graph-tree").query();
  }
}
