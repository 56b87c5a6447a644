package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Presence;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapView;
import repscope.ui.panels.gathered.GatheredGrid;
import repscope.ui.panels.gathered.GatheredSummary;
import repscope.ui.panels.matrix.MatrixGrid;
import repscope.ui.panels.tree.NodeTree;
import repscope.ui.panels.tree.TreePaths;
import repscope.ui.session.Selection;

/** What a user sees in every panel after switching a tag or a team. */
class SwitchingTagsAndTeamsTest extends WindowFixture {
  static final String SCENE =
      """
      {
        "name": "Veil",
        "graph": {
          "nodes": [
            {"name": "Characters", "type": "tagFilter", "hideTags": ["State.Invisible"], "revealToTeam": true},
            {"name": "Own", "type": "connection"}],
          "routes": [{"class": "Pawn", "to": ["Characters"]}]
        },
        "abilities": {"Vanish": {"key": "0", "activationTags": ["Action.Vanish"], "ownedTags": ["State.Invisible"], "durationTicks": 90}},
        "classes": {"Hero": {"extends": "Character", "abilities": ["Vanish"]}},
        "clients": [
          {"name": "Red1", "team": "Red", "pawn": "Scout"},
          {"name": "Blue1", "team": "Blue", "pawn": "Guard"}],
        "actors": [
          {"name": "Scout", "class": "Hero", "at": [0, 0, 50]},
          {"name": "Guard", "class": "Hero", "at": [3000, 0]}]
      }
      """;

  @org.junit.jupiter.api.BeforeEach
  void start() {
    load(SCENE);
    step(2);
  }

  @Test
  void aTagTakesTheActorFromTheEnemysViewTheRepListAndTheGatheredLists() {
    assertThat(view("Blue1").names()).containsExactly("Scout", "Guard");
    assertThat(rep()).containsExactly("Scout", "Guard");
    assertThat(gathered("Blue1")).containsExactlyInAnyOrder("Scout", "Guard");

    clickOn("#tag-State-Invisible");
    settle();
    assertThat(text("#hint")).startsWith("1 change waiting");
    assertThat(rep()).contains("Scout");

    step(1);
    assertThat(rep()).containsExactly("Guard");
    assertThat(gathered("Blue1")).containsExactly("Guard");
    assertThat(gathered("Red1")).containsExactlyInAnyOrder("Scout", "Guard");
    assertThat(view("Blue1").mark(0)).isEqualTo(ActorMarkers.State.STALE);
    assertThat(blueHasScout()).isEqualTo(Presence.STALE);

    step(6);
    assertThat(view("Blue1").names()).containsExactly("Guard");
    assertThat(view("Red1").names()).containsExactly("Scout", "Guard");
    assertThat(blueHasScout()).isEqualTo(Presence.LACKS);
    menu("Graph as text");
    assertThat(text("#graph-text"))
        .contains("World [2 Actors] Scout Guard", "Rep [1 Actors] Guard");
  }

  @Test
  void joiningTheTeamBringsAHiddenActorBack() {
    clickOn("#tag-State-Invisible");
    step(10);
    assertThat(view("Blue1").names()).containsExactly("Guard");

    choose("#team-Blue1", "Red");
    step(1);
    assertThat(view("Blue1").names()).containsExactly("Scout", "Guard");
    assertThat(gathered("Blue1")).containsExactlyInAnyOrder("Scout", "Guard");
    assertThat(rep()).containsExactly("Guard");
  }

  @Test
  void anAbilitysKeyInAClientsViewHidesItsPawnForAWhile() {
    clickOn("#view-Red1").type(KeyCode.DIGIT0);
    step(10);
    assertThat(view("Blue1").names()).containsExactly("Guard");
    assertThat(get(() -> ((Label) lookup("#abilities .note").query()).getText()))
        .isEqualTo("2.7 s");
    step(90);
    assertThat(view("Blue1").names()).containsExactly("Scout", "Guard");
  }

  @Test
  void wasdWalksThePawnUntilTheKeyIsLetGo() {
    clickOn("#view-Red1").press(KeyCode.D);
    step(3);
    release(KeyCode.D);
    step(5);
    assertThat(view("Blue1").x(0)).isEqualTo(200f);
  }

  @Test
  void draggingMovesAnActorByOneCommandAndKeepsItsHeight() {
    MapView map = lookup("#server-map").query();
    Point2D from = get(() -> map.localToScreen(map.camera().x(0), map.camera().y(0)));
    drag(from).moveBy(0, 20).moveBy(0, 20).drop();
    settle();
    assertThat(get(() -> List.copyOf(workbench.session().waiting()))).hasSize(1);
    step(1);
    assertThat((double) view("Blue1").y(0)).isGreaterThan(100);
    assertThat(text("#place")).endsWith("z 50");
  }

  @Test
  void clickingACellOfTheMatrixSelectsThePair() {
    reveal("matrix");
    MatrixGrid grid = lookup("#matrix").query();
    clickOn(get(() -> grid.localToScreen(grid.centreOf(0, 1))));
    settle();
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Guard", "Red1"));
    assertThat(text("#inspector-title")).isEqualTo("Guard");
    type(KeyCode.DOWN);
    settle();
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Guard", "Blue1"));
  }

  @Test
  void theInspectorSaysWhenTheGraphIgnoresTagsAndTeams() {
    assertThat(List.<Node>of(lookup("#tagNote").query(), lookup("#teamNote").query()))
        .noneMatch(Node::isVisible);
    choose("#graphs", "basic");
    step(1);
    assertThat(text("#tagNote")).isEqualTo("this graph ignores tags");
    assertThat(text("#teamNote")).isEqualTo("this graph ignores teams");
  }

  @Test
  void aClientThatLeavesHasNothingUntilItJoinsAgain() {
    clickOn("#link-Blue1");
    step(1);
    assertThat(view("Blue1").names()).isEmpty();
    clickOn("#link-Blue1");
    step(1);
    assertThat(view("Blue1").names()).containsExactly("Scout", "Guard");
  }

  private ActorMarkers view(String client) {
    reveal("clients");
    MapView view = lookup("#view-" + client).query();
    return get(() -> view.snapshot().markers());
  }

  private List<String> rep() {
    NodeTree tree = lookup("#graph-tree").query();
    return get(() -> TreePaths.open(tree, "Characters", "Rep"));
  }

  private Presence blueHasScout() {
    reveal("matrix");
    reveal("matrix");
    MatrixGrid grid = lookup("#matrix").query();
    return get(() -> grid.page().lines().get(1).entries().get(0).presence());
  }

  private List<String> gathered(String client) {
    reveal("gathered");
    GatheredGrid grid = lookup("#gathered").query();
    return get(
        () ->
            grid.sheet().lines().stream()
                .filter(line -> line.client().equals(client))
                .flatMap(line -> line.cells().get(0).entries().stream())
                .map(GatheredSummary.Entry::actor)
                .toList());
  }
}
