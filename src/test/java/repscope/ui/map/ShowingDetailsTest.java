package repscope.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import javafx.css.PseudoClass;
import org.junit.jupiter.api.Test;
import repscope.testing.Run;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;
import repscope.ui.panels.matrix.MatrixGrid;
import repscope.ui.panels.matrix.MatrixPage;
import repscope.ui.summary.TeamColours;

class ShowingDetailsTest extends WindowFixture {
  private MapSnapshot snapshot(String id) {
    MapView map = lookup(id).query();
    return get(map::snapshot);
  }

  @Test
  void theServerShowsAHitAndTheOwnerOnlyWhatItReceived() {
    loadSample("combo");
    step(42);
    MapDetails server = snapshot("#server-map").details();
    MapDetails owner = snapshot("#view-Red").details();
    for (MapDetails details : List.of(server, owner)) {
      assertThat(details.abilities())
          .singleElement()
          .extracting("actor", "name", "ticksLeft", "windows")
          .containsExactly("Fighter", "Attack1", 33, List.of("Ready.Attack2"));
    }
    assertThat(server.hits())
        .singleElement()
        .satisfies(
            hit -> {
              assertThat(hit.radius()).isEqualTo(4000);
              assertThat(hit.targets())
                  .extracting(MapDetails.Target::actor)
                  .containsExactly("Dummy");
            });
    assertThat(owner.hits()).isEmpty();
    assertThat(snapshot("#view-Blue").details()).isEqualTo(MapDetails.NONE);
  }

  @Test
  void theOwnerSeesAnAbilityOnlyAfterTheLinksDelay() {
    Run run =
        Run.of(
            "'abilities':{'Roar':{'activationTags':['Go'],'durationTicks':30}},'clients':[{'name':'Red','pawn':'Lion','link':{'latencyMs':200}}],'actors':[{'name':'Lion','class':'Character','abilities':['Roar']}],'script':[{'tick':20,'do':'activate','actor':'Lion','tag':'Go'}]");
    run.sim.runTo(25);
    assertThat(MapCapture.server(run.sim, null, null).details().abilities()).hasSize(1);
    assertThat(MapCapture.client(run.sim, "Red").details().abilities()).isEmpty();
    run.sim.step();
    assertThat(MapCapture.client(run.sim, "Red").details().abilities())
        .extracting(MapDetails.Ability::ticksLeft)
        .containsExactly(24);
  }

  @Test
  void onlyAPressThatStartsNothingShowsErrors() {
    loadSample("combo");
    select("Fighter", null);
    reveal("abilities");
    step(30);
    assertThat(tones()).containsExactly("plain", "plain", "good");
    step(120);
    assertThat(tones()).startsWith("bad");
  }

  private List<String> tones() {
    return get(
        () ->
            lookup("#ability-attempts .report").queryAll().stream()
                .filter(Controls::isShowing)
                .sorted(Comparator.comparingDouble(node -> node.localToScene(0, 0).getY()))
                .flatMap(node -> node.getPseudoClassStates().stream())
                .map(PseudoClass::getPseudoClassName)
                .filter(List.of("plain", "good", "bad")::contains)
                .toList());
  }

  @Test
  void aClientsViewListsWhatItsCopyCarries() {
    loadSample("inventory");
    step(95);
    assertThat(snapshot("#view-Red").details().carried())
        .singleElement()
        .extracting(MapDetails.Carried::subobjects)
        .isEqualTo(List.of("Sword", "Potion", "Rope", "PublicCopy"));
    assertThat(snapshot("#view-Blue").details().carried()).isEmpty();
  }

  @Test
  void aClientWithNoTeamHasItsOwnColourEverywhere() {
    loadSample("counting");
    step(2);
    MapSnapshot server = snapshot("#server-map");
    List<Integer> colours = server.eyes().stream().map(MapSnapshot.Viewer::colour).toList();
    assertThat(colours).hasSize(4).doesNotHaveDuplicates().doesNotContain(TeamColours.NONE);
    for (MapSnapshot map : List.of(server, snapshot("#view-P2"))) {
      assertThat(map.markers().colour(map.markers().indexOf("Pet2"))).isEqualTo(colours.get(1));
    }
    reveal("matrix");
    MatrixGrid grid = lookup("#matrix").query();
    assertThat(get(() -> grid.page().lines()))
        .extracting(MatrixPage.Line::colour)
        .isEqualTo(colours);
  }

  @Test
  void aClientWithNoTeamThatIsNamedForAColourGetsIt() {
    load(
"""
{"clients": [{"name": "Blue"}, {"name": "Red"}]}""");
    step(1);
    TeamColours colours =
        get(() -> new TeamColours(workbench.session().sceneProperty().getValue()));
    assertThat(snapshot("#server-map").eyes())
        .extracting(MapSnapshot.Viewer::colour)
        .containsExactly(colours.of("Blue"), colours.of("Red"));
  }
}
