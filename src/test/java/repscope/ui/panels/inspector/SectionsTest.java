package repscope.ui.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.testing.Run;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.CommandException;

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
    assertThat(SheetValueText.show(new Vec(-287.123456, 600, 0.001234)))
        .isEqualTo("-287.12, 600, 0.0012");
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
    SheetItem.Press copy =
        find(
                SubobjectsSection.read(run.sim, run.actor("Rogue"), null),
                List.of(),
                "subobject/Potion/buttons",
                SheetItem.Buttons.class)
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
    InspectorSection client =
        ClientSection.read(run.sim, run.sim.world().players().require("Blue"));
    SheetItem.SomeOf levels = find(client, List.of(), "client-levels", SheetItem.SomeOf.class);
    run.sim.step(
        List.of(
            levels.change().apply(levels.choices()),
            find(client, List.of(), "client-camera", SheetItem.Typed.class)
                .change()
                .apply("900, 0")));
    assertThat(run.ticks(4).has("Blue")).containsExactlyInAnyOrder("Rogue", "Cave");
    run.sim.step(
        List.of(
            find(
                    new ClassSection(run.actor("Rogue").type()),
                    List.of(),
                    "class-cullDistance",
                    SheetItem.Typed.class)
                .change()
                .apply("500")));
    assertThat(run.ticks(12).has("Blue")).containsExactly("Cave");
  }

  @Test
  void everySettingOfEveryNodeTypeCanBeChangedAndSaved() throws BadInputException {
    GraphDef graph =
        new GraphDef(
            null,
            NodeTypes.all().stream().map(type -> NodeDef.of(type.name(), type.name())).toList(),
            List.of(),
            true);
    List<Command> waiting = new ArrayList<>();
    for (NodeType type : NodeTypes.all()) {
      for (Setting<?> setting : type.settings()) {
        SheetItem item =
            find(
                new GraphSection(graph),
                waiting,
                "node/" + type.name() + "/" + setting.name(),
                SheetItem.class);
        waiting.add(
            item instanceof SheetItem.Toggle toggle
                ? toggle.change().apply(!toggle.on())
                : ((SheetItem.Typed) item)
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
      assertThat(SheetValueText.value(SheetValueText.show(value))).isEqualTo(value);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "1,5", "12 cm", "0x10", "1d"})
  void whatIsNotANumberIsRefused(String text) {
    assertThatThrownBy(() -> SheetValueText.number(text)).isInstanceOf(CommandException.class);
  }

  private static List<String> lines(InspectorSection section) {
    return section.items(List.of()).stream()
        .filter(SheetItem.Line.class::isInstance)
        .map(item -> ((SheetItem.Line) item).text())
        .toList();
  }

  private static <T> T find(
      InspectorSection section, List<Command> waiting, String id, Class<T> type) {
    return type.cast(
        section.items(waiting).stream()
            .filter(item -> item.id().equals(id))
            .findFirst()
            .orElseThrow());
  }
}
