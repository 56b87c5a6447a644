package repscope.ui.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.controls.ToggleSwitch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.event.ActionEvent;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.ViewerDef;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.NodeTypes;
import repscope.ui.WindowFixture;

class SectionsTest extends WindowFixture {
  private static final String BAG =
      "'graph':'basic','clients':[{'name':'Red','pawn':'Rogue'},{'name':'Blue'}],'actors':[{'name':'Rogue','class':'Character','properties':{'Ammo':{'value':3,'condition':'ownerOnly'}},'subobjects':[{'name':'Potion','array':'Items','properties':{'Charges':2}}]},{'name':'Cave','level':'Depths'}]";

  @Test
  void aHundredClientsThatAgreeShareOneLineWithTheSelectedOneFirst() {
    String clients =
        IntStream.range(0, 100)
            .mapToObj(i -> "{'name':'C" + i + "'}")
            .collect(Collectors.joining(","));
    start("'clients':[" + clients + "],'actors':[{'name':'Box','properties':{'Gold':5}}]");
    select("Box", "C42");
    assertThat(lines("properties")).containsExactly("= 5: C42, C0 and 98 more");
  }

  @Test
  void aConditionIsNamedAndItsValueShownAsWithheld() {
    start(BAG);
    select("Rogue", null);
    assertThat(lines("properties")).containsExactly("ownerOnly", "= Red: 3", "○ Blue: withheld");
  }

  @Test
  void aPlainCopyReachesNobodyAndAPublicOneEverybody() {
    start(BAG);
    select("Rogue", null);
    copyPotion("Open", 0);
    copyPotion("Shut", 1);
    step(5);
    assertThat(lines("subobjects"))
        .containsSubsequence(
            "Open",
            "In Items[]",
            "= Red: 2",
            "= Blue: 2",
            "Shut",
            "A plain copy in Items[]",
            "○ Red: lacks the subobject",
            "○ Blue: lacks the subobject");
    copyPotion("potion", 0);
    assertThat(text(".dialog-pane .flaw")).isEqualTo("Rogue already has a subobject potion.");
    assertThat(waiting()).isEmpty();
  }

  @Test
  void loadingALevelAndShrinkingAClassChangeWhatAClientHas() {
    start(BAG);
    select("Rogue", "Blue");
    press("#client-settings-heading");
    MenuButton levels = lookup("#client-levels").query();
    act(() -> levels.getItems().get(0).fire());
    enter("#client-camera", "900, 0");
    step(5);
    assertThat(blueHas()).containsExactlyInAnyOrder("Rogue", "Cave");
    press("#class-settings-heading");
    enter("#class-cullDistance", "500");
    step(13);
    assertThat(blueHas()).containsExactly("Cave");
  }

  @Test
  void oneActorsOwnValuesAndNodesAreChangedWithoutItsClass() {
    start(BAG);
    select("Rogue", "Blue");
    press("#own-settings-heading");
    press("#class-settings-heading");
    enter("#own-cullDistance", "500");
    enter("#own-team", "Green");
    step(3);
    assertThat(text("#own-cullDistance")).isEqualTo("500");
    assertThat(text("#own-team")).isEqualTo("Green");
    assertThat(text("#class-cullDistance")).isEqualTo("15000");
    assertThat(blueHas()).contains("Rogue");
    MenuButton nodes = lookup("#own-nodes").query();
    act(() -> nodes.getItems().get(0).fire());
    step(13);
    assertThat(blueHas()).doesNotContain("Rogue");
    press("#own-route-clear");
    step(5);
    assertThat(blueHas()).contains("Rogue");
    enter("#own-cullDistance", "");
    assertThat(waiting())
        .containsExactly(Command.SetActor.of("Rogue", "cullDistance", new Command.To<>(null)));
  }

  @Test
  void everyClassSettingThatIsNotAdvancedHasARowThatSetsIt() {
    start("'actors':[{'name':'Box'}]");
    select("Box", null);
    press("#class-settings-heading");
    List<Command> expected = new ArrayList<>();
    for (Field<?> setting : ClassSettings.all()) {
      String id = "#class-" + setting.key();
      if (setting.is(Field.Trait.ADVANCED)) {
        assertThat(lookup(id).tryQuery()).isEmpty();
        continue;
      }
      Object value = setting.fallback();
      if (value instanceof Boolean on) {
        flip(id);
        value = !on;
      } else {
        enter(id, text(id) + " ");
      }
      expected.add(new Command.SetClass("Actor", new ClassSettings(Map.of(setting.key(), value))));
    }
    assertThat(waiting()).hasSizeGreaterThanOrEqualTo(4).isEqualTo(expected);
  }

  @Test
  void everySettingOfEveryNodeTypeCanBeChangedAndSaved() throws BadInputException {
    List<NodeDef> nodes =
        NodeTypes.all().stream().map(type -> NodeDef.of(type.name(), type.name())).toList();
    start("'actors':[{'name':'Box'}]");
    submit(new Command.SetGraph(new GraphDef(null, nodes, List.of(), true)));
    press("#graph-settings-heading");
    for (NodeType type : NodeTypes.all()) {
      for (Setting<?> setting : type.settings()) {
        String id = "#node-" + type.name() + "-" + setting.name();
        switch (setting.kind()) {
          case FLAG -> flip(id);
          case POINT -> enter(id, "-5, 7");
          case TAGS -> enter(id, "A.Left Side , C");
          case CONDITION -> enter(id, "owned");

          default -> enter(id, "17");
        }
      }
    }
    List<Command> waiting = waiting();
    Command.SetGraph last = (Command.SetGraph) waiting.get(waiting.size() - 1);
    Command.SetGraph read = (Command.SetGraph) SceneReader.command("", 0, SceneWriter.json(last));
    assertThat(read.graph().inVersion(FormatLimits.FIRST_VERSION)).isEqualTo(last.graph());
    assertThat(SceneWriter.json(last).toString()).contains("[\"A.Left Side\",\"C\"]");
    for (NodeDef node : last.graph().nodes()) {
      assertThat(NodeTypes.find(node.type()).settings())
          .allMatch(
              setting -> !node.get(setting).equals(setting.fallbackIn(FormatLimits.FIRST_VERSION)));
    }
  }

  @Test
  void theSettingsOfIrisKeepEachOthersWaitingChanges() {
    start(
        "'graph':{'iris':{'exclusions':[{'name':'Stealth','when':'false'}]}},'actors':[{'name':'Rock'}]");
    press("#graph-settings-heading");
    enter("#iris-hysteresis", "2");
    enter("#iris-sphere-outsidePriority", "0.5");
    enter("#iris-exclusions-0-when", "!owned");
    List<Command> waiting = waiting();
    assertThat(((Command.SetGraph) waiting.get(waiting.size() - 1)).graph().iris())
        .isEqualTo(
            new IrisDef(
                20000,
                4,
                2,
                new IrisDef.Sphere(2000, 10000, 1, 0.2, 0.5),
                List.of(),
                List.of(new IrisDef.Group("Stealth", "!owned")),
                List.of()));
  }

  @Test
  void eachLinkFieldKeepsTheWaitingChangesOfTheOthers() {
    start(BAG);
    select("Rogue", "Blue");
    press("#client-settings-heading");
    enter("#link-latencyMs", "80");
    enter("#link-jitterMs", "20");
    enter("#link-loss", "7");
    enter("#link-reorder", "3");
    enter("#link-bytesPerSecond", "4,000");
    LinkDef link = new LinkDef(80, 20, 0.07, 0.03, 4000);
    assertThat(waiting()).endsWith(Command.SetClient.of("Blue", "link", link));
  }

  @Test
  void anActorsRecordedPlaceAndPartInTheMapAreShown() {
    loadRule("place-never-recorded");
    step(3);
    select("Guard", null);
    assertThat(text("#fact-place")).isEqualTo("Recorded place: none, so 0, 0");
    select("Dog", null);
    assertThat(text("#fact-place")).isEqualTo("Recorded place: its true place");
    loadRule("from-the-map");
    step(3);
    select("Gate", "Red");
    assertThat(lines("replication"))
        .contains("loadOnClient: yes", "initialDormancy: until a flush", "On Red: from map");
    press("#flush");
    step(1);
    assertThat(text("#fact-initialDormancy")).isEqualTo("initialDormancy: ended");
  }

  @Test
  void thePeriodTheFastPathAndLingeringAreThoseOfTheConnection() {
    loadRule("spatial-frequency");
    step(3);
    select("Back", "Eye");
    assertThat(text("#fact-period")).isEqualTo("Period there: 30 ticks");
    loadRule("fast-path");
    step(9);
    select("Behind", "Eye");
    Set<String> results = new HashSet<>();
    for (int i = 0; i < 3; i++) {
      step(1);
      results.add(text("#fact-fast-path"));
    }
    assertThat(results)
        .containsExactlyInAnyOrder("Fast path: far behind", "Fast path: not returned");
    loadRule("legacy-keeps-sending");
    step(20);
    select("Box", "Red");
    assertThat(text("#fact-presence")).isEqualTo("On Red: lingering");
  }

  @Test
  void anActorCanBeTornOffOnce() {
    start(BAG);
    select("Rogue", "Red");
    press("#tear-off");
    step(2);
    assertThat(lines("replication")).contains("Torn off in tick 5", "On Red: torn off");
    assertThat(lines("properties")).contains("= Red: 3 (torn off)");
    assertThat(lookup("#tear-off").tryQuery()).isEmpty();
  }

  @Test
  void viewersCanBeAddedChangedAndRemoved() {
    start(BAG);
    select("Rogue", "Blue");
    press("#client-settings-heading");
    enter("#client-yaw", "90");
    press("#add-viewer");
    press("#add-viewer");
    enter("#viewer-3-camera", "5, 6");
    enter("#viewer-3-yaw", "180");
    press("#viewer-2-remove");
    ComboBox<String> target = lookup("#client-target").query();
    act(() -> target.getSelectionModel().select("Cave"));
    step(1);
    List<ViewerDef> viewers =
        workbench.session().await(run -> run.frame().connection("Blue").player().viewers());
    assertThat(viewers)
        .containsExactly(
            new ViewerDef("Cave", null, 90.0), new ViewerDef(null, new Vec(5, 6, 0), 180.0));
    enter("#viewer-2-yaw", "9999");
    assertThat(waiting()).isEmpty();
  }

  @Test
  void netGroupsOfAClientAndASubobjectDecideWhoHasIt() {
    loadRule("net-groups");
    step(2);
    select("Lobby", "Bob");
    press("#client-settings-heading");
    assertThat(lines("subobjects")).contains("= Ann: 7", "○ Bob: not in its net groups");
    enter("#subobject-Secret-netGroups", "Crew, Mods");
    enter("#client-netGroups", "Mods");
    step(2);
    assertThat(lines("subobjects")).contains("= Ann: 7 (left the group)", "= Bob: 7");
  }

  @ParameterizedTest
  @CsvSource({"1, 0, 15000", "2, 30000, 30000"})
  void aPresetThatWaitsIsShownAndChangedForTheScenesVersion(
      int version, String distance, double cull) {
    start("'version':" + version + "," + BAG);
    press("#graph-settings-heading");
    submit(new Command.SetGraph(GraphPresets.named("lyra")));
    assertThat(text("#graph-destructionDistance")).isEqualTo(distance);
    enter("#graph-fastPathRange", "0.5");
    enter("#graph-fastPathBytes", "99");
    enter("#graph-destructionDistance", "700");
    step(1);
    GraphDef graph = workbench.session().await(run -> run.frame().graphDef());
    assertThat(graph)
        .extracting(GraphDef::fastPathRange, GraphDef::fastPathBytes, GraphDef::destructionDistance)
        .containsExactly(0.5, 99, 700.0);
    double actual =
        workbench
            .session()
            .await(run -> run.frame().world().require("Rogue").type().cullDistance());
    assertThat(actual).isEqualTo(cull);
  }

  private void start(String members) {
    load("{" + members.replace('\'', '"') + "}");
    step(4);
  }

  private void press(String id) {
    act(lookup(id).<Button>query()::fire);
  }

  private void flip(String id) {
    act(lookup(id).<ToggleSwitch>query()::fire);
  }

  private void enter(String id, String text) {
    TextField field = lookup(id).query();
    act(
        () -> {
          field.setText(text);
          field.fireEvent(new ActionEvent());
        });
  }

  private void copyPotion(String name, int kind) {
    press("#subobject-Potion-copy");
    TextField field = lookup("#field-name-of-the-copy").query();
    ComboBox<String> kinds = lookup("#field-copy").query();
    act(
        () -> {
          field.setText(name);
          kinds.getSelectionModel().select(kind);
        });
    act(lookup("OK").queryButton()::fire);
  }

  private List<Command> waiting() {
    return get(() -> List.copyOf(workbench.session().waiting()));
  }

  private List<String> blueHas() {
    return workbench
        .session()
        .await(
            run -> {
              Frame frame = run.frame();
              ConnectionView blue = frame.connections().get(1);
              return frame.world().actors().stream()
                  .filter(actor -> blue.client().replica(actor.id()) != null)
                  .map(Actor::name)
                  .toList();
            });
  }

  private List<String> lines(String section) {
    Parent root = lookup("#" + section + "-heading").query().getParent();
    Pane rows = (Pane) get(() -> root.lookup(".sheet-rows"));
    return get(
        () ->
            rows.getChildren().stream()
                .filter(Label.class::isInstance)
                .map(row -> ((Label) row).getText())
                .toList());
  }
}
