package repscope.ui.detail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.graph.GraphDef;
import repscope.graph.NodeDef;
import repscope.graph.NodeType;
import repscope.graph.NodeTypes;
import repscope.graph.Setting;
import repscope.scene.BadInput;
import repscope.scene.SceneReader;
import repscope.scene.SceneWriter;
import repscope.sim.Command;
import repscope.testing.Run;
import repscope.world.Refusal;
import repscope.world.Value;
import repscope.world.Vec;

class SectionsTest {
  private static final String BAG =
      "'graph':'basic','clients':[{'name':'Red','pawn':'Rogue'},{'name':'Blue'}],'actors':[{'name':'Rogue','class':'Character','properties':{'Ammo':{'value':3,'condition':'ownerOnly'}},'subobjects':[{'name':'Potion','array':'Items','properties':{'Charges':2}}]},{'name':'Cave','level':'Depths'}]";

  @Test
  void aHundredClientsThatAgreeShareOneLineWithTheSelectedOneFirst() {
    String clients =
        IntStream.range(0, 100)
            .mapToObj(i -> "{'name':'C" + i + "'}")
            .collect(Collectors.joining(","));
    Run run =
        Run.of("'clients':[" + clients + "],'actors':[{'name':'Box','properties':{'Gold':5}}]")
            .ticks(4);
    assertThat(lines(PropertiesSection.read(run.sim, run.actor("Box"), "C42")))
        .containsExactly("= 5: C42, C0 and 98 more");
  }

  @Test
  void aVelocityIsRoundedButNeverToNothing() {
    assertThat(Typing.show(new Vec(-287.123456, 600, 0.001234))).isEqualTo("-287.12, 600, 0.0012");
  }

  @Test
  void aConditionIsNamedAndItsValueShownAsWithheld() {
    Run run = Run.of(BAG).ticks(4);
    assertThat(lines(PropertiesSection.read(run.sim, run.actor("Rogue"), null)))
        .containsExactly("ownerOnly", "= Red: 3", "○ Blue: withheld");
  }

  @Test
  void aPlainCopyReachesNobodyAndAPublicOneEverybody() {
    Run run = Run.of(BAG).ticks(4);
    Item.Press copy =
        find(
                SubobjectsSection.read(run.sim, run.actor("Rogue"), null),
                List.of(),
                "subobject/Potion/buttons",
                Item.Buttons.class)
            .buttons()
            .get(1);
    List<String> kinds = copy.questions().get(1).choices();
    run.sim.step(
        List.of(
            copy.command().apply(List.of("Open", kinds.get(0))),
            copy.command().apply(List.of("Shut", kinds.get(1)))));
    run.ticks(4);
    assertThat(lines(SubobjectsSection.read(run.sim, run.actor("Rogue"), null)))
        .containsSubsequence(
            "Open",
            "In Items[]; on 2 of 2 clients",
            "Shut",
            "A plain copy in Items[]; on 0 of 2 clients");
    assertThatThrownBy(() -> copy.command().apply(List.of("potion", kinds.get(0))))
        .hasMessage("Rogue already has a subobject potion");
  }

  @Test
  void loadingALevelAndShrinkingAClassChangeWhatAClientHas() {
    Run run = Run.of(BAG).ticks(4);
    Section client = ClientSection.read(run.sim, run.sim.world().players().require("Blue"));
    Item.SomeOf levels = find(client, List.of(), "client-levels", Item.SomeOf.class);
    run.sim.step(
        List.of(
            levels.change().apply(levels.choices()),
            find(client, List.of(), "client-camera", Item.Typed.class).change().apply("900, 0")));
    assertThat(run.ticks(4).has("Blue")).containsExactlyInAnyOrder("Rogue", "Cave");
    run.sim.step(
        List.of(
            find(
                    new ClassSection(run.actor("Rogue").type()),
                    List.of(),
                    "class-cullDistance",
                    Item.Typed.class)
                .change()
                .apply("500")));
    assertThat(run.ticks(12).has("Blue")).containsExactly("Cave");
  }

  @Test
  void everySettingOfEveryNodeTypeCanBeChangedAndSaved() throws BadInput {
    GraphDef graph =
        new GraphDef(
            null,
            NodeTypes.ALL.stream().map(type -> NodeDef.of(type.name(), type.name())).toList(),
            List.of(),
            true);
    List<Command> waiting = new ArrayList<>();
    for (NodeType type : NodeTypes.ALL) {
      for (Setting<?> setting : type.settings()) {
        Item item =
            find(
                new GraphSection(graph),
                waiting,
                "node/" + type.name() + "/" + setting.name(),
                Item.class);
        waiting.add(
            item instanceof Item.Toggle toggle
                ? toggle.change().apply(!toggle.on())
                : ((Item.Typed) item)
                    .change()
                    .apply(
                        switch (setting.kind()) {
                          case POINT -> "-5, 7";
                          case TAGS -> "A.B, C";
                          default -> "17";
                        }));
      }
    }
    Command.SetGraph last = (Command.SetGraph) waiting.get(waiting.size() - 1);
    assertThat(SceneReader.command("", 0, SceneWriter.json(last))).isEqualTo(last);
    for (NodeDef node : last.graph().nodes()) {
      assertThat(NodeTypes.find(node.type()).settings())
          .allMatch(setting -> !node.get(setting).equals(setting.fallback()));
    }
  }

  @Test
  void anyValueReadsBackFromItsField() {
    for (Value value :
        List.of(
            new Value.Num(-0.25),
            new Value.Bool(true),
            new Value.Composite("[1,{\"a\":\"é\"}]"),
            new Value.Text("Oak"),
            new Value.Text("12"),
            new Value.Text("true"),
            new Value.Text(""),
            new Value.Text(" a\nb"),
            new Value.Text("[x"),
            new Value.Text("007"))) {
      assertThat(Typing.value(Typing.show(value))).isEqualTo(value);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "1,5", "12 cm", "0x10", "1d"})
  void whatIsNotANumberIsRefused(String text) {
    assertThatThrownBy(() -> Typing.number(text)).isInstanceOf(Refusal.class);
  }

  private static List<String> lines(Section section) {
    return section.items(List.of()).stream()
        .filter(Item.Line.class::isInstance)
        .map(item -> ((Item.Line) item).text())
        .toList();
  }

  private static <T> T find(Section section, List<Command> waiting, String id, Class<T> type) {
    return type.cast(
        section.items(waiting).stream()
            .filter(item -> item.id().equals(id))
            .findFirst()
            .orElseThrow());
  }
}
