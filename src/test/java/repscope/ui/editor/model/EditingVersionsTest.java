package repscope.ui.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.BooleanNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ClassDef;
import repscope.model.command.Command;
import repscope.model.graph.GraphClassDef;
import repscope.model.world.ViewerDef;
import repscope.replication.graph.grid.GridNodeType;

/** The fields and defaults that came with version 2 of the format. */
class EditingVersionsTest {
  private static Editing grid(int version) throws BadInputException {
    return Editing.of(
        "{'version': "
            + version
            + ", 'graph': {'nodes': [{'name': 'G', 'type': 'grid'}, {'name': 'L', 'type': 'actorList'}]}, 'actors': [{'name': 'A', 'placed': true}, {'name': 'B'}]}");
  }

  @ParameterizedTest
  @CsvSource({
    "1, /graph/nodes/0/trickle, false",
    "2, /graph/nodes/0/trickle, true",
    "1, /graph/nodes/0/rebuild, false",
    "2, /graph/nodes/0/rebuild, true",
    "1, /graph/nodes/1/updatesPlaces, true",
    "2, /graph/nodes/1/updatesPlaces, false",
    "1, /actors/0/loadOnClient, false",
    "2, /actors/0/loadOnClient, true"
  })
  void aCheckBoxShowsTheDefaultOfTheVersionAndStoresTheOtherValue(
      int version, String pointer, boolean fallback) throws BadInputException {
    Editing e = grid(version);
    assertThat(e.cell(pointer).text()).isEqualTo(String.valueOf(fallback));
    e.type(pointer, String.valueOf(!fallback));
    assertThat(SceneWriter.json(e.scene()).at(pointer)).isEqualTo(BooleanNode.valueOf(!fallback));
    assertThat(
            e.type(pointer, String.valueOf(fallback))
                .model
                .draft()
                .json()
                .at(pointer)
                .isMissingNode())
        .isTrue();
  }

  @Test
  void anActorThatIsNotPlacedIsNotShownAsLoadedWithTheMap() throws BadInputException {
    Editing e = grid(2);
    assertThat(e.cell("/actors/1/loadOnClient").text()).isEqualTo("false");
    assertThat(e.type("/actors/1/placed", "true").cell("/actors/1/loadOnClient").text())
        .isEqualTo("true");
  }

  @Test
  void changingTheVersionChangesDefaultsAndPresetsButNoStatedValue() throws BadInputException {
    Editing e = grid(1).type("/graph/nodes/0/cellSize", "500");
    assertThat(e.model.fallback(e.cell("/graph/nodes/0/buckets"))).isEqualTo("1");
    assertThat(e.model.fallback(e.cell("/graph/destructionDistance"))).isEqualTo("0");
    assertThat(e.cell("/version").field().choices()).containsExactly("1", "2");
    assertThat(e.model.note()).contains("Version 1 has", "Values that you have set stay");
    e.type("/version", "2");
    assertThat(e.model.note()).contains("Version 2 has Unreal's defaults");
    assertThat(e.model.fallback(e.cell("/graph/nodes/0/buckets"))).isEqualTo("3");
    assertThat(e.model.fallback(e.cell("/graph/destructionDistance"))).isEqualTo("15000");
    assertThat(e.scene().graph().nodes().get(0).get(GridNodeType.CELL_SIZE)).isEqualTo(500);
    assertThat(e.type("/graph", "lyra").cell("/graph/fastPathRange").text()).isEqualTo("0.8");
    assertThat(e.type("/version", "1").cell("/graph/fastPathRange").text()).isEmpty();
    assertThat(e.scene().version()).isEqualTo(1);
  }

  @Test
  void aGraphsClassesAreAddedChangedRenamedAndRemoved() throws BadInputException {
    Editing e =
        Editing.of("{'version': 2, 'graph': 'lyra', 'classes': {'Hero': {}}, 'actors': []}");
    assertThat(e.cell("/graph/classes/Character/cullDistance").text()).isEqualTo("30000");
    e.addTo("/graph/classes")
        .type("/graph/classes/Hero/fastShared", "yes")
        .type("/classes/Hero", "Rogue");
    assertThat(e.at("/graph/classes/Rogue")).isEqualTo("{'fastShared':true}");
    assertThat(e.model.draft().usersOf("/classes/Rogue")).hasSize(1);
    assertThat(e.type("/graph/classes/Rogue", "Info").model.refusal())
        .isEqualTo("The name Info is taken.");
    e.type("/graph/classes/Rogue", "Pawn").model.remove("/graph/classes/Info");
    assertThat(e.scene().graph().classes())
        .extracting(GraphClassDef::name)
        .containsExactly("PlayerController", "PlayerState", "Character", "Pawn");
    assertThat(e.scene().classes()).extracting(ClassDef::name).containsExactly("Rogue");
    for (int i = 0; i < 5; i++) {
      e.addTo("/graph/classes");
    }
    assertThat(e.model.refusal()).isEqualTo("Every class is listed already.");
  }

  @Test
  void aRerouteFollowsItsNodeAndSetActorItsParent() throws BadInputException {
    Editing e =
        Editing.of(
            "{'graph':{'nodes':[{'name':'N','type':'actorList'}]},'actors':[{'name':'A'},{'name':'B'}],'script':[{'tick':1,'do':'reroute','actor':'A','to':['N']},{'tick':2,'do':'setActor','actor':'A','dependsOn':'B'}]}");
    e.type("/graph/nodes/0/name", "All")
        .type("/actors/1/name", "Holder")
        .type("/script/1/cullDistance", "(none)");
    assertThat(e.at("/script/0/to")).isEqualTo("['All']");
    assertThat(e.model.draft().offered(e.cell("/script/0/to"))).containsExactly("All");
    assertThat(e.model.draft().usersOf("/graph/nodes/0")).hasSize(1);
    assertThat(e.scene().script().get(1).command())
        .isEqualTo(
            new Command.SetActor(
                "A", null, new Command.To<>(null), null, new Command.To<>("Holder"), null, null));
  }

  @Test
  void renamingFollowsViewTargetsAndNetGroups() throws BadInputException {
    Editing e =
        Editing.of(
            "{'version': 2, 'clients': [{'name': 'C', 'viewTarget': 'Cam', 'netGroups': ['Admin']}], 'actors': [{'name': 'Cam', 'subobjects': [{'name': 'S', 'netGroups': ['admin', 'Mod']}]}], 'script': [{'tick': 2, 'do': 'setClient', 'client': 'C', 'viewTarget': 'Cam', 'netGroups': ['Admin']}]}");
    e.addTo("/clients/0/splitScreen")
        .type("/clients/0/splitScreen/0/viewTarget", "Cam")
        .type("/clients/0/splitScreen/0/viewYaw", "90")
        .type("/actors/0/name", "Drone");
    assertThat(e.model.draft().offered(e.cell("/clients/0/netGroups")))
        .containsExactly("Admin", "Mod");
    e.model.renameEverywhere(e.cell("/clients/0/netGroups"), "Staff");
    assertThat(e.scene().clients().get(0).splitScreen())
        .containsExactly(new ViewerDef("Drone", null, 90.0));
    assertThat(e.at("")).doesNotContain("Cam", "dmin").contains("['Staff','Mod']");
  }

  @Test
  void aStepCanClearAFieldOrLeaveItUnchanged() throws BadInputException {
    Editing e =
        Editing.of(
            "{'version': 2, 'clients': [{'name': 'C'}], 'script': [{'tick': 2, 'do': 'setClient', 'client': 'C'}]}");
    for (String key : List.of("viewTarget", "viewAt", "viewYaw", "netGroups")) {
      assertThat(e.type("/script/0/" + key, "(none)").cell("/script/0/" + key).text())
          .isEqualTo("(none)");
    }
    e.addTo("/script/0/splitScreen").model.remove("/script/0/splitScreen/0");
    assertThat(e.model.form()).extracting(FormLine::label).contains("Split screen (none)");
    assertThat(JsonText.compact(SceneWriter.json(e.scene().script().get(0))).replace('"', '\''))
        .endsWith(
            "'viewTarget':null,'viewAt':null,'viewYaw':null,'splitScreen':[],'netGroups':[]}");
    e.type("/script/0/netGroups", "").model.remove("/script/0/splitScreen");
    assertThat(e.model.form()).extracting(FormLine::label).contains("Split screen (unchanged)");
    assertThat(e.at("/script/0")).endsWith("'viewYaw':null}");
  }
}
