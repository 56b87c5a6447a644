package repscope.ui.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.decision.Presence;
import repscope.io.file.BadInputException;
import repscope.io.json.JsonTrees;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.ActionShapes;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.command.CommandShapes;
import repscope.model.format.Field;
import repscope.model.format.Shape;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.SubobjectDef;
import repscope.replication.registry.GraphPresets;
import repscope.sim.Simulation;
import repscope.testing.DeclaredWords;
import repscope.testing.RandomScenes;

class EditingScenesTest {
  @Test
  void aSceneBuiltFromNothingHidesAnInvisiblePawn() {
    Editing e =
        new Editing()
            .add(EditorSection.CLIENTS, "Client with a pawn")
            .add(EditorSection.CLIENTS, "Client with a pawn")
            .add(EditorSection.NODES, "tagFilter")
            .type("/graph/nodes/3/hideTags", "State.Invisible")
            .add(EditorSection.ROUTES, "Route")
            .add(EditorSection.ABILITIES, "Ability")
            .type("/abilities/NewAbility/key", "1")
            .type("/abilities/NewAbility/ownedTags", "State.Invisible")
            .type("/classes/Character/abilities", "NewAbility")
            .add(EditorSection.SCRIPT, "Step")
            .type("/script/0/do", "press");
    Simulation run = new Simulation(e.scene());
    run.runTo(29);
    assertThat(run.presence("Player2", "PlayerPawn")).isEqualTo(Presence.HAS);
    run.runTo(50);
    assertThat(run.presence("Player2", "PlayerPawn")).isEqualTo(Presence.LACKS);
  }

  @Test
  void aTagIsRenamedEverywhereWithThoseBelowItAndInThePreset() throws BadInputException {
    Editing e =
        Editing.of(
            "{'graph': 'invisibility', 'actors': [{'name': 'A', 'tags': ['Calm', 'State.Invisible']},"
                + " {'name': 'B', 'tags': ['State.Invisible.Deep', 'State.InvisibleInk']}],"
                + " 'script': [{'tick': 5, 'do': 'removeTag', 'actor': 'A', 'tag': 'State.Invisible'}]}");
    e.model.renameEverywhere(e.cell("/actors/0/tags"), "Still, State.Gone");
    assertThat(e.model.refusal()).contains("just one name");
    e.model.renameEverywhere(e.cell("/actors/0/tags"), "Still, State.Invisible");
    assertThat(e.at("/graph")).isEqualTo("'invisibility'");
    e.model.renameEverywhere(e.cell("/actors/0/tags"), "Still, State.Gone");
    assertThat(e.at("/actors/1/tags")).contains("'State.Gone.Deep'", "'State.InvisibleInk'");
    assertThat(e.at("/graph")).contains("'State.Gone'");
    assertThat(e.at("")).doesNotContain("'State.Invisible'");
    assertThat(e.check().flaws()).isEmpty();
  }

  @Test
  void everythingThatCanBeAddedLeavesASoundScene() {
    Editing e = Editing.sample("ambush");
    for (EditorSection section : EditorSection.values()) {
      e.model.open(section);
      for (String what : e.model.additions()) {
        e.add(section, what);
        if (e.model.canCopy()) {
          e.model.copy();
        }
        e.model.form().stream().filter(line -> line.addable() != null).forEach(e.model::add);
        assertThat(e.check().flaws()).as(what).isEmpty();
      }
    }
  }

  @Test
  void everyActionAndCommandOfTheFormatCanBeChosen() {
    Editing e =
        Editing.sample("ambush")
            .add(EditorSection.ABILITIES, "Ability")
            .addTo("/actors/0/subobjects")
            .addTo("/abilities/NewAbility/effects")
            .addTo("/abilities/NewAbility/effects/0/actions")
            .add(EditorSection.SCRIPT, "Step");
    String action = "/abilities/NewAbility/effects/0/actions/0/do";
    assertThat(e.cell(action).field().choices())
        .containsExactlyInAnyOrderElementsOf(DeclaredWords.ACTIONS);
    assertThat(e.cell("/script/0/do").field().choices())
        .containsExactlyInAnyOrderElementsOf(DeclaredWords.COMMANDS);
    DeclaredWords.ACTIONS.forEach(
        word -> assertThat(e.type(action, word).check().flaws()).as(word).isEmpty());
    for (String word : DeclaredWords.COMMANDS) {
      // These have no one field that they need, so they ask for one.
      if (!Set.of("setClient", "setClass", "move", "setSubobject").contains(word)) {
        assertThat(e.type("/script/0/do", word).check().flaws()).as(word).isEmpty();
      }
    }
  }

  @Test
  void theFormsHaveEveryFieldOfTheSchema() throws IOException {
    JsonNode defs =
        new com.fasterxml.jackson.databind.ObjectMapper()
            .readTree(Path.of("docs/scene.schema.json").toFile())
            .path("$defs");
    Map.of(
            "client",
            ClientDef.SHAPE,
            "actor",
            ActorDef.SHAPE,
            "subobject",
            SubobjectDef.SHAPE,
            "class",
            ClassDef.SHAPE,
            "route",
            RouteDef.SHAPE,
            "ability",
            AbilityDef.SHAPE)
        .forEach((name, shape) -> assertSameFields(shape, JsonTrees.object(), defs.path(name)));
    Map.of("action", ActionShapes.ACTION, "step", CommandShapes.STEP)
        .forEach(
            (name, shape) ->
                defs.path(name)
                    .path("allOf")
                    .forEach(
                        variant ->
                            assertSameFields(
                                shape,
                                JsonTrees.object()
                                    .put("do", variant.at("/if/properties/do/const").asText()),
                                variant.path("then"))));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void retypingEveryFieldAndRenamingEverythingKeepsTheMeaning(int seed) throws BadInputException {
    SceneDocument document =
        SceneReader.read("random.json", SceneWriter.json(RandomScenes.scene(seed)));
    Editing e = new Editing(document);
    for (EditorSection section : EditorSection.values()) {
      e.model.open(section);
      for (EditorItem item : e.model.items()) {
        e.model.show(item.pointer());
        e.cells().toList().stream()
            .filter(
                cell ->
                    !cell.text().isEmpty()
                        && cell.field().kind() != FormField.Kind.KEY
                        && cell.field().kind() != FormField.Kind.FLAG)
            .forEach(cell -> e.model.enter(cell, cell.text() + " "));
      }
    }
    assertThat(e.scene().withGraph(document.scene().graph())).isEqualTo(document.scene());
    for (EditorSection section :
        List.of(
            EditorSection.NODES,
            EditorSection.CLASSES,
            EditorSection.ABILITIES,
            EditorSection.CLIENTS,
            EditorSection.ACTORS,
            EditorSection.CROWDS)) {
      e.model.open(section);
      for (EditorItem item : e.model.items()) {
        e.model.show(item.pointer());
        e.cells()
            .findFirst()
            .filter(cell -> cell.field().key().equals("name"))
            .ifPresent(cell -> e.model.enter(cell, "Ö" + cell.text()));
      }
    }
    assertThat(e.scene().actors()).allMatch(actor -> actor.name().startsWith("Ö"));
    while (e.model.undoable().isPresent()) {
      e.model.undo();
    }
    assertThat(e.model.draft().json()).isEqualTo(document.json());
  }

  @Test
  void renamingFollowsNumberedNamesAndPaths() throws BadInputException {
    Editing e =
        Editing.of(
            """
        {'classes': {'A/B': {'properties': {'Hp': 1}}}, 'actors': [{'name': 'Bot9', 'class': 'a/b', 'owner': 'bot1', 'follows': 'Bot2Pawn'}],
         'crowds': {'clients': [{'name': 'Bot', 'count': 2, 'area': [[0, 0], [9, 9]]}]},
         'expect': [{'tick': 5, 'client': 'Bot2', 'values': {'Bot9/Hp': 1}}]}""");
    e.type("/crowds/clients/0/name", "Ai")
        .type("/classes/A~1B/properties/Hp", "Life")
        .type("/classes/A~1B", "Hero");
    assertThat(e.at("/actors/0"))
        .isEqualTo("{'name':'Bot9','class':'Hero','owner':'Ai1','follows':'Ai2Pawn'}");
    assertThat(e.type("/actors/0/name", "Box").at("/expect/0"))
        .isEqualTo("{'tick':5,'client':'Ai2','values':{'Box/Life':1}}");
    assertThat(e.check().flaws()).isEmpty();
  }

  @Test
  void everyClassSettingHasACell() {
    Editing e = Editing.sample("ambush");
    for (Field<?> setting : ClassSettings.all()) {
      assertThat(e.cell("/classes/Hero/" + setting.key()).field().help())
          .startsWith(setting.help());
    }
    assertThat(e.model.fallback(e.cell("/classes/Pawn/channelTimeout"))).isEqualTo("4, inherited");
  }

  @Test
  void faultsNameNeitherLinesNorJsonSyntax() {
    Editing e =
        Editing.sample("ambush")
            .type("/actors/0/at", "5")
            .addTo("/actors/0/subobjects")
            .addTo("/actors/0/subobjects")
            .type("/actors/0/subobjects/0/name", "Twin")
            .type("/actors/0/subobjects/1/name", "twin");
    assertThat(e.check().flaws())
        .extracting(DraftValidation.Flaw::cause)
        .containsExactly(
            "\"at\" must be two or three numbers, such as 100, 200",
            "duplicate name \"twin\": another has it already, and letter case does not count");
  }

  @Test
  void aNameIsRenamedInAChainOfTenThousand() throws BadInputException {
    Editing e =
        Editing.of(
            IntStream.range(0, 10_000)
                .mapToObj(i -> "{'name':'A" + (i + 1) + "','owner':'A" + i + "'}")
                .collect(Collectors.joining(",", "{'actors':[{'name':'A0'},", "]}")));
    assertThat(e.type("/actors/0/name", "Root").scene().actors().get(1).owner()).isEqualTo("Root");
  }

  @Test
  void aNameThatIsTakenIsRefused() {
    Editing e = Editing.sample("ambush").type("/actors/0/name", "red2");
    assertThat(e.model.refusal()).isEqualTo("The name red2 is taken.");
    assertThat(e.model.undoable()).isEmpty();
  }

  @Test
  void whatIsStillReferredToSaysByWhat() {
    SceneDraft draft = Editing.sample("ambush").model.draft();
    assertThat(draft.usersOf("/actors/0"))
        .containsExactly(
            "client Red1 (pawn)",
            "expectation 1 (has)",
            "expectation 2 (has)",
            "expectation 3 (lacks)");
    assertThat(draft.usersOf("/graph/nodes/0")).containsExactly("route 3 (to)");
    assertThat(draft.usersOf("/expect/0")).isEmpty();
  }

  @Test
  void faultsPointAtTheirFields() {
    Editing e =
        Editing.sample("ambush")
            .type("/actors/1/class", "Hreo")
            .type("/classes/Hero/cullDistance", "1,5")
            .type("/graph/routes/2/to", "Grid, Gird");
    assertThat(e.check().flaws())
        .extracting(DraftValidation.Flaw::pointer)
        .containsExactlyInAnyOrder(
            "/actors/1/class", "/classes/Hero/cullDistance", "/graph/routes/2/to/1");
    assertThat(e.model.flaws())
        .anyMatch(
            flaw ->
                flaw.place().equals("Actor Medic (class)")
                    && flaw.cause().contains("did you mean \"Hero\""));
    assertThat(e.model.isAhead()).isTrue();
  }

  @Test
  void routesSayWhatTheyCatchAndTheirOrderDecides() {
    Editing e = Editing.sample("ambush");
    e.model.open(EditorSection.ROUTES);
    assertThat(e.model.items().get(2).detail()).isEqualTo("catches Hero, Character");
    e.model.move("/graph/routes/3", ItemMove.UP);
    e.check();
    assertThat(e.model.items().get(3).detail()).isEqualTo("catches no class");
  }

  @Test
  void nestingWritesAPresetOutAndUndoingBringsItBack() {
    Editing e = new Editing();
    e.model.move("/graph/nodes/1", ItemMove.IN);
    assertThat(e.scene().graph().nodes().get(0).children())
        .extracting(NodeDef::name)
        .containsExactly("AlwaysRelevant");
    e.model.move("/graph/nodes/0/children/0", ItemMove.OUT);
    assertThat(e.scene().graph().nodes()).isEqualTo(GraphPresets.named("basic").nodes());
    e.model.undo();
    e.model.undo();
    assertThat(e.at("/graph")).isEqualTo("'basic'");
    e.model.redo();
    assertThat(e.model.item()).isEqualTo("/graph/nodes/0/children/0");
  }

  @Test
  void awkwardValuesSurviveTheirFields() {
    for (String text : List.of("12", "true", "null", " a", "", "a\nb", "{", "\"q\"", "日本", "５０")) {
      JsonNode value = TextNode.valueOf(text);
      assertThat(
              FormValueText.parse(
                  FormField.Kind.VALUE, FormValueText.show(FormField.Kind.VALUE, value)))
          .isEqualTo(value);
    }
    JsonNode names =
        JsonNodeFactory.instance
            .arrayNode()
            .add("Big, Bad")
            .add("\"Ace\"")
            .add("Old Tom")
            .add("赤、青");
    assertThat(
            FormValueText.parse(
                FormField.Kind.NAMES, FormValueText.show(FormField.Kind.NAMES, names)))
        .isEqualTo(names);
  }

  @Test
  void oneOfFiftyThousandActorsIsFoundAndEdited() throws BadInputException {
    Editing e =
        Editing.of(
            IntStream.range(0, 50_000)
                .mapToObj(i -> "{'name':'Rock" + i + "'}")
                .collect(Collectors.joining(",", "{'actors':[", "]}")));
    JsonNode untouched = e.model.draft().json().at("/actors/7");
    e.model.open(EditorSection.ACTORS);
    e.model.find("rock49998");
    assertThat(e.model.item()).isEqualTo("/actors/49998");
    assertThat(e.type("/actors/49998/name", "Boulder").at("/actors/49998"))
        .isEqualTo("{'name':'Boulder'}");
    assertThat(e.model.draft().json().at("/actors/7")).isSameAs(untouched);
  }

  private static void assertSameFields(Shape shape, JsonNode json, JsonNode schema) {
    assertThat(FormField.of(shape, json))
        .as(shape.name() + json)
        .extracting(FormField::key)
        .containsExactlyInAnyOrderElementsOf(
            schema.path("properties").properties().stream().map(Map.Entry::getKey).toList());
  }

  @Test
  void fullWidthFiguresMeanWhatAsciiOnesDo() {
    Map.of(
            FormField.Kind.POINT,
            List.of("３０００，２０００", "3000,2000"),
            FormField.Kind.POINTS,
            List.of("１，２；３，４", "1,2;3,4"),
            FormField.Kind.NUMBER,
            List.of("－０．５", "-0.5"),
            FormField.Kind.VALUE,
            List.of("５０", "50"),
            FormField.Kind.NAMES,
            List.of("Grid，Teams", "Grid,Teams"))
        .forEach(
            (kind, texts) ->
                assertThat(FormValueText.parse(kind, texts.get(0)))
                    .isEqualTo(FormValueText.parse(kind, texts.get(1))));
  }

  @Test
  void onlyRoutesToAGridShowTheirMode() {
    Editing e = Editing.sample("ambush");
    e.model.open(EditorSection.ROUTES);
    assertThat(e.model.items())
        .extracting(EditorItem::title)
        .contains("1. alwaysRelevant → AlwaysRelevant", "4. Any → Grid as static");
  }
}
