package repscope.ui.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.model.value.Vec;
import repscope.model.world.Wall;
import repscope.replication.graph.nodes.RuleNodeType;

class EditingRulesTest {
  private static final String WHEN = "/graph/nodes/0/when";

  private static Editing withRule(String when) throws BadInputException {
    return Editing.of(
            "{'graph': {'nodes': [{'name': 'R', 'type': 'rule'}], 'routes': [{'to': ['R']}]}, 'classes': {'Crate': {'properties': {'Gold': 1}}},"
                + " 'zones': [{'name': 'Hall', 'area': [[0, 0], [9, 9]]}], 'clients': [{'name': 'Ann', 'team': 'Red', 'levels': ['Cave']}], 'actors': [{'name': 'Box', 'class': 'Crate', 'tags': ['State.Lit']}]}")
        .type(WHEN, when);
  }

  private static void rename(Editing e, String pointer, String name) {
    FormCell cell = e.cell(pointer);
    if (cell.field().declares()) {
      e.model.enter(cell, name);
    } else {
      e.model.renameEverywhere(cell, name);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
      /clients/0/team | O'Neil | viewer.team=="Red" && actor.name != 'Red' // Red | viewer.team=='O\\'Neil' && actor.name != 'Red' // Red
      /clients/0/team | Blue | '😀' != actor.name && actor.team in ['Red', 'Tan'] | '😀' != actor.name && actor.team in ['Blue', 'Tan']
      /clients/0/levels | Pit | 'Cave' in viewer.levels | 'Pit' in viewer.levels
      /clients/0/name | Bo | viewer.name == (owned ? 'Ann' : '') | viewer.name == (owned ? 'Bo' : '')
      /actors/0/tags | Glow | viewer.pawn.hasTag('state.lit.Low') && 'State.Lit' in actor.tags | viewer.pawn.hasTag('Glow.Low') && 'Glow' in actor.tags
      /actors/0/name | Bin | viewer.pawn.name == 'Box' | viewer.pawn.name == 'Bin'
      /classes/Crate | Chest | actor.isA('Crate') && actor.class != r'Crate' | actor.isA('Chest') && actor.class != 'Chest'
      /zones/0/name | Yard | actor.zone in {'Hall': ['Hall']}[viewer.zone] | actor.zone in {'Yard': ['Yard']}[viewer.zone]
      /classes/Crate/properties/Gold | Coins | has(actor.props.Gold) && actor.props['Gold'] > 1 | has(actor.props.Coins) && actor.props['Coins'] > 1
      /classes/Crate/properties/Gold | Old gold | actor.props.Gold > 1 | actor.props['Old gold'] > 1
      """)
  void aNewNameReachesTheExpression(String pointer, String name, String before, String after)
      throws BadInputException {
    Editing e = withRule(before);
    rename(e, pointer, name);
    assertThat(e.model.refusal()).isEmpty();
    assertThat(e.scene().graph().nodes().get(0).get(RuleNodeType.WHEN)).isEqualTo(after);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "viewer.team.startsWith('R')",
        "viewer.team == actor.props.Side",
        "['Red'].exists(t, t == viewer.team)",
        "viewer.team == 'Red' &&"
      })
  void aNameThatCannotBeFollowedIsPointedOut(String when) throws BadInputException {
    Editing e = withRule(when);
    rename(e, "/clients/0/team", "Blue");
    assertThat(e.model.refusal()).startsWith("Renamed, but check node R (when)");
  }

  @Test
  void aZoneIsInUseUntilItsLastAreaGoes() throws BadInputException {
    Editing e = withRule("actor.zone == 'Hall'");
    assertThat(e.model.draft().usersOf("/zones/0")).containsExactly("node R (when)");
    e.add(EditorSection.ZONES, "Zone").type("/zones/1/name", "Hall");
    assertThat(e.model.draft().usersOf("/zones/0")).isEmpty();
    assertThat(e.type("/zones/0/name", "Yard").cell(WHEN).text()).isEqualTo("actor.zone == 'Hall'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
      owned && ins | inSight
      viewer.pawn.t | team tags
      'x' in viewer.l | levels
      actor.props. | Gold
      viewer.team == ' | 'Red'
      actor.zone in ['Yard', 'h | 'Hall'
      actor.hasTag('li | 'State.Lit'
      actor.isA("Cra | 'Crate'
      viewer.team == 'Red' | ``
      owned // ins | ``
      distance < 80 | ``
      """)
  void namesAreCompleted(String typed, String offered) throws BadInputException {
    assertThat(
            String.join(" ", withRule("").model.draft().complete(typed, typed.length()).choices()))
        .isEqualTo(offered);
  }

  @Test
  void wallsAreAddedTypedCopiedAndRemoved() {
    Editing e = new Editing().add(EditorSection.WALLS, "Wall").type("/walls/0", "1, 2; 3, 4");
    e.model.copy();
    assertThat(e.scene().walls())
        .hasSize(2)
        .containsOnly(new Wall(new Vec(1, 2, 0), new Vec(3, 4, 0)));
    assertThat(e.type("/walls/1", "5").check().flaws())
        .singleElement()
        .extracting(DraftValidation.Flaw::place)
        .isEqualTo("Wall 2");
    e.model.remove("/walls/1");
    assertThat(e.scene().walls()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"viewer.", "wat", "owned &&", "actor.name == \"x\" && actor.teem"})
  void aFaultInAnExpressionIsAtItsField(String when) throws BadInputException {
    assertThat(withRule(when).check().flaws())
        .extracting(DraftValidation.Flaw::pointer)
        .containsExactly(WHEN);
  }
}
