package repscope.replication.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.scene.SceneReader;
import repscope.model.world.Player;
import repscope.testing.Run;

/** What an expression means, and how a bad one is refused. */
class RuleExpressionTest {
  private static final Run RUN =
      Run.of(
"""
'version':2,'graph':'basic','walls':[[[1000,-2000],[1000,2000]],[[500,-100],[500,100]]],'zones':[{'name':'Hall','area':[[0,0],[3000,10]]},{'name':'All','area':[[-9000,-9000],[9000,9000]]}],
'clients':[{'name':'Ann','pawn':'Hero','team':'Red','levels':['Cave']}],
'actors':[{'name':'Hero','class':'Character','at':[-1000,0],'properties':{'Range':50}},{'name':'Orc','class':'Pawn','at':[3000,0],'level':'Cave','dormant':true,'tags':['State.Invisible'],
'properties':{'Health':50,'Mood':'calm','Awake':true,'Phases':[1,2.5],'Gear':{'axe':1}}}]""")
          .tick();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "actor.name == 'Orc' && actor.class == 'Pawn' && actor.team == ''",
        "actor.zone == 'Hall' && viewer.zone == 'All'",
        "actor.level in viewer.levels && actor.dormant",
        "actor.tags == ['State.Invisible']",
        "actor.hasTag('state') && !actor.hasTag('State.Invis') && !actor.hasTag('a b')",
        "actor.isA('actor') && !actor.isA('Character')",
        "viewer.name == 'Ann' && viewer.team == 'Red' && viewer.pawn.team == 'Red' && viewer.pawn.isA('Pawn')",
        "!inSight && !owned && tick == 1 && actor != viewer.pawn",
        "distance == 4000 && 4000 == distance && distance != 1 && distance in [4000] && tick == 1.0 && distance > 3999",
        "distance * 2 + 1 == 8001 && 1 - distance < 0 && distance % 3 == 1",
        "actor.props.Health / 100 == 0.5 && actor.props.Health == viewer.pawn.props.Range",
        "actor.props.Mood.startsWith('c') && actor.props.Awake && actor.props.Gear.axe == 1",
        "1 in actor.props.Phases && actor.props.Phases.exists_one(p, p > 2) && actor.props.Phases.all(p, p < 3)",
        "!has(actor.props.Mana) && has(viewer.pawn) && 'Mood' in actor.props",
        "(owned ? 1 : 2.5) == 2.5",
        "actor.zone in {'All': ['Hall']}[viewer.zone]",
        "actor.props.Mana > 0 || true"
      })
  void holds(String when) {
    assertThat(judge(when, "")).isEqualTo(new Verdict(true, 0, null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "actor.team == viewer.team || (inSight && distance < 8000)#actor.team == viewer.team is false: actor.team is '' and viewer.team is 'Red'; and inSight is false: the wall at (500, -100) is in the way",
        "actor.dormant && distance < 8000 && !actor.hasTag('State')#actor.hasTag('State') is true",
        "owned || distance < 8000#distance < 8000 is true: distance is 4000",
        "actor.props.Phases.exists(p, p == viewer.pawn.props.Range)#actor.props.Phases.exists(p, p == viewer.pawn.props.Range) is false: actor.props.Phases is [1, 2.5] and viewer.pawn.props.Range is 50",
        "actor.dormant ? owned : true#actor.dormant is true; and owned is false",
        "false#the condition says false",
        "actor.props.Mana > 0#\"when\" cannot be evaluated: actor.props.Mana does not exist",
        "actor.props.Mood#\"when\" cannot be evaluated: it does not give true or false",
        "actor.props.Mood > 1#\"when\" cannot be evaluated: a value has the wrong type",
        "1 / (tick - 1) > 0#\"when\" cannot be evaluated: it divides by zero"
      })
  void namesThePartThatDecides(String when, String words) {
    Player ann = RUN.sim.world().players().get(0);
    assertThat(
            new Rule(when, "")
                .explain(RUN.actor("Orc"), ann, RUN.sim.world().viewpoints(ann), RUN.sim.world()))
        .isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource({"5,5", "distance / 1500,3", "0,1", "-4,1", "1e300,10000000"})
  void aPeriodIsAWholeNumberOfTicks(String period, int ticks) {
    assertThat(judge("", period).period()).isEqualTo(ticks);
  }

  @Test
  void aPeriodThatIsNoNumberWithholdsTheActor() {
    assertThat(judge("", "distance / 0"))
        .isEqualTo(
            new Verdict(false, 0, "\"period\" cannot be evaluated: it does not give a number"));
  }

  @Test
  void loopsStopAtTheLimit() {
    String ten = "[0,1,2,3,4,5,6,7,8,9]";
    assertThat(judge("%s.all(a, %<s.all(b, %<s.all(c, true)))".formatted(ten), "").failure())
        .endsWith("its loops take more than 1,000 steps");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "actor.tem == ''#5#there is no field tem; an actor has name, class",
        "owned && insight#9#insight is not known; an expression sees actor, viewer",
        "actor.team == Red#14#Red is not known",
        "actor.team == 1#11#== does not work on the types (string, int)",
        "actor.team = 'a'#11#write == in place of =",
        "owned and inSight#6#write && in place of and",
        "actor.team == ‘a’#14#a text goes in straight single quotes",
        "actor.team == 'a#14#this text is not closed",
        "(owned#6#expected )",
        "owned &&#8#the expression ends too soon",
        "owned)#5#did not expect )",
        "distance#0#the expression must give true or false",
        "actor.name + 'x' == ''#11#+ does not work",
        "actor.name.matches('a')#18#matches is not known",
        "[1].map(a, a) == []#7#map is not known",
        "[1].all(a, [a, a] == [])#12#a loop's variable cannot be put in a list",
        "[1].all(actor, true)#7#a loop cannot call its variable actor",
        "Actor{name: 'a'} == actor#5#an expression cannot make an object",
        "'😀' == é#8#the character U+00E9 cannot be here"
      })
  void refuses(String when, int offset, String cause) {
    BadExpressionException error =
        (BadExpressionException) catchThrowable(() -> new Rule(when, ""));
    assertThat(error).hasMessageStartingWith(cause);
    assertThat(error.offset()).isEqualTo(offset);
  }

  @Test
  void refusesOneThatIsTooLongOrTooDeep() {
    assertThat(catchThrowable(() -> new Rule("owned || ".repeat(300) + "owned", "")))
        .hasMessageContaining("limit of 2,000 characters");
    assertThat(catchThrowable(() -> new Rule("(".repeat(900) + "owned" + ")".repeat(900), "")))
        .hasMessage("the expression is nested too deeply");
    assertThat(judge("owned || ".repeat(200) + "true", "").passes()).isTrue();
  }

  @Test
  void anErrorHasItsLineAndColumnInTheFile() {
    String file =
"""
{"actors": [], "graph": {"nodes": [{"name": "R", "type": "rule", "when":
  "actor.team == \\"\\u00e9\\" &&\\n insight"}]}}""";
    assertThat(
            catchThrowable(() -> SceneReader.read("a.json", file.getBytes(StandardCharsets.UTF_8))))
        .hasMessageStartingWith(
            "a.json:2:"
                + (file.lines().toList().get(1).indexOf("insight") + 1)
                + ": \"when\": insight is not known");
  }

  private static Verdict judge(String when, String period) {
    Player ann = RUN.sim.world().players().get(0);
    return new Rule(when, period)
        .judge(RUN.actor("Orc"), ann, RUN.sim.world().viewpoints(ann), RUN.sim.world());
  }
}
