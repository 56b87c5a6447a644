package repscope.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.model.value.Vec;
import repscope.ui.WindowFixture;

class DrawingTheRulesTest extends WindowFixture {
  @Test
  void anActorWithNoRecordedPlaceIsJudgedAtTheOrigin() {
    loadRule("place-never-recorded");
    step(5);
    select("Guard", null);
    assertThat(server().beliefs())
        .extracting(MapSnapshot.Belief::actor)
        .containsExactly("Rogue", "Guard");
    assertThat(server().reach()).isEqualTo(new MapSnapshot.CullRange(0, 0, 15000, null));
    assertThat(tip("#server-map", 0, 0)).startsWith("Rogue, Guard:").contains("No node records");
    select("Dog", null);
    assertThat(server().reach().x()).isEqualTo(50100);
  }

  @Test
  void everyViewerHasItsCellAndDirectionAndALineStartsAtTheNearest() {
    loadRule("viewers");
    submit(Command.SetClient.of("Couch", "viewYaw", new Command.To<>(90.0)));
    step(5);
    select("Beast", null);
    List<MapSnapshot.Viewer> eyes = snapshot("#view-Couch").eyes();
    assertThat(eyes).extracting(MapSnapshot.Viewer::yaw).containsExactly(90.0, 0.0);
    assertThat(eyes).allMatch(eye -> eye.cell().minX() <= eye.x() && eye.x() < eye.cell().maxX());
    assertThat(server().eyes()).hasSize(3).containsAll(eyes);
    assertThat(server().ties())
        .extracting(MapSnapshot.PresenceLine::viewer)
        .containsExactly(eyes.get(1));
  }

  @Test
  void aGhostCanBeClickedAndShowsItsDestructionDistanceUntilItsClientIsTold() {
    loadRule("ghost");
    submit(new Command.Move("Guard", new Vec(0, 9000, 0), null, null));
    step(40);
    select(null, null);
    assertThat(mark("#view-Red", "Chest")).isEqualTo(ActorMarkers.State.GHOST);
    assertThat(snapshot("#view-Blue").markers().names()).doesNotContain("Chest");
    MapView map = lookup("#server-map").query();
    clickOn(get(() -> map.localToScreen(map.camera().x(500), map.camera().y(0))));
    settle();
    assertThat(workbench.selection().actor()).isEqualTo("Chest");
    assertThat(server().ghost()).isEqualTo(new MapSnapshot.DestructionRange(500, 0, 15000));
    assertThat(server().ties()).extracting(tie -> tie.viewer().client()).containsExactly("Red");
    assertThat(tip("#server-map", 500, 0)).startsWith("Chest: ghost.");
    assertThat(text("#destroyed-Red")).isEqualTo("On Red: ghost");
    step(25);
    assertThat(server().ghost()).isNull();
    assertThat(server().markers().names()).doesNotContain("Chest");
  }

  @Test
  void aGhostKeepsItsMarkWhenANewActorTakesItsName() {
    loadRule("ghost");
    step(40);
    submit(
        new Command.Spawn(
            workbench.session().await(run -> run.frame().world().find("Chest").def())));
    step(3);
    assertThat(mark("#view-Red", "Chest")).isEqualTo(ActorMarkers.State.GHOST);
    assertThat(mark("#server-map", "Chest")).isEqualTo(ActorMarkers.State.DORMANT);
  }

  @Test
  void copiesFromTheMapAndTornOffCopiesHaveTheirMarks() {
    loadRule("from-the-map");
    step(5);
    assertThat(mark("#view-Red", "FarDoor")).isEqualTo(ActorMarkers.State.FROM_MAP);
    assertThat(server().beliefs()).isEmpty();
    loadRule("tear-off");
    step(12);
    assertThat(mark("#server-map", "Body")).isEqualTo(ActorMarkers.State.TORN_OFF);
    step(25);
    assertThat(mark("#view-Red", "Body")).isEqualTo(ActorMarkers.State.TORN_OFF);
  }

  @Test
  void theGridFollowsARebuild() {
    loadRule("viewers");
    submit(new Command.Move("Bush", new Vec(-900_000, 0, 0), null, null));
    step(2);
    assertThat(server().grid().biasX()).isEqualTo(-900_000 - server().grid().cellSize() / 2);
    reveal("graph-settings");
    assertThat(text("#node-Grid-rebuilt")).startsWith("A rebuild moved the bias to -905000");
  }

  private MapSnapshot server() {
    return snapshot("#server-map");
  }

  private MapSnapshot snapshot(String id) {
    return get(lookup(id).<MapView>query()::snapshot);
  }

  private ActorMarkers.State mark(String id, String actor) {
    ActorMarkers markers = snapshot(id).markers();
    return markers.mark(markers.indexOf(actor));
  }

  private String tip(String id, double x, double y) {
    MapView map = lookup(id).query();
    return get(() -> map.describe(map.camera().x(x), map.camera().y(y)));
  }
}
