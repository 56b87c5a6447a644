package repscope.model.ability;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.connection.ReplicaView;
import repscope.model.world.Problem;
import repscope.testing.Run;

class EffectsTest {
  /** Gives Hero the abilities A, B…, each activated by Go and its own letter. */
  private static Run hero(String... bodies) {
    List<String> names =
        IntStream.range(0, bodies.length).mapToObj(i -> String.valueOf((char) ('A' + i))).toList();
    String abilities =
        IntStream.range(0, bodies.length)
            .mapToObj(
                i ->
                    "'"
                        + names.get(i)
                        + "':{'activationTags':['Go."
                        + names.get(i)
                        + "'],"
                        + bodies[i]
                        + "}")
            .collect(Collectors.joining(","));
    return Run.of(
        "'graph':'legacy','abilities':{"
            + abilities
            + "},'classes':{'Hero':{'properties':{'Health':100},'abilities':['"
            + String.join("','", names)
            + "']}},"
            + "'clients':[{'name':'Red','pawn':'Hero'},{'name':'Blue','pawn':'Near'}],'actors':[{'name':'Hero','class':'Hero','velocity':[30,0]},{'name':'Near','class':'Hero','at':[300,0]},{'name':'Far','class':'Hero','at':[900,0]}]");
  }

  private static String on(String moment, String actions) {
    return "'effects':[{'on':" + moment + ",'actions':[" + actions + "]}]";
  }

  private static Run go(Run run, String ability) {
    return run.then("activate", "'actor':'Hero','tag':'Go." + ability + "'").tick();
  }

  @Test
  void overlappingModifiersAreEachTakenBackWhicheverEndsFirst() {
    Run run =
        hero(
            "'durationTicks':3,"
                + on("'start'", "{'do':'modify','property':'Health','op':'add','value':50}"),
            "'durationTicks':9,"
                + on("'start'", "{'do':'modify','property':'Health','op':'multiply','value':2}"));

    assertThat(go(go(run, "A"), "B").value("Hero", "Health")).isEqualTo("300");
    assertThat(run.ticks(2).value("Hero", "Health")).isEqualTo("200");
    assertThat(
            run.then("set", "'actor':'Hero','property':'Health','value':10")
                .tick()
                .value("Hero", "Health"))
        .isEqualTo("20");
    assertThat(
            run.then("endAbility", "'actor':'Hero','ability':'B'").tick().value("Hero", "Health"))
        .isEqualTo("10");
  }

  @Test
  void aModifierMadeEveryTickBuildsUpAndIsTakenBackWhole() {
    Run run =
        go(
            hero(
                "'durationTicks':5,"
                    + on(
                        "'everyTick'", "{'do':'modify','property':'Health','op':'add','value':1}")),
            "A");

    assertThat(run.ticks(4).value("Hero", "Health")).isEqualTo("105");
    assertThat(run.actor("Hero").modifiers()).hasSize(1);
    assertThat(run.tick().value("Hero", "Health")).isEqualTo("100");
  }

  @Test
  void aDashMultipliesTheSpeedForItsDuration() {
    Run run =
        go(hero("'durationTicks':4," + on("'start'", "{'do':'speed','factor':10}")), "A").ticks(5);

    assertThat(run.actor("Hero").x()).isEqualTo(4 * 10 + 2);
  }

  @Test
  void aHitChangesAndActivatesThoseInItsRadiusOnce() {
    Run run =
        go(
                hero(
                    "'durationTicks':5,"
                        + on(
                            "'everyTick'",
                            "{'do':'hit','radius':500,'change':{'property':'Health','op':'add','value':-10},'activate':'Go.B'}"),
                    "'durationTicks':9"),
                "A")
            .ticks(3);

    assertThat(Stream.of("Hero", "Near", "Far").map(name -> run.value(name, "Health")))
        .containsExactly("100", "90", "100");
    assertThat(run.running("Near")).containsExactly("B");
  }

  @Test
  void aSequenceWaitsThenEasesThenEndsItself() {
    Run run =
        go(
            hero(
                on(
                    "'start'",
                    "{'do':'wait','ticks':2},{'do':'ease','property':'Health','to':0,'ticks':4},{'do':'wait','ticks':4},{'do':'end'}")),
            "A");

    assertThat(IntStream.range(0, 6).mapToObj(i -> run.tick().value("Hero", "Health")))
        .containsExactly("100", "100", "75", "50", "25", "0");
    assertThat(run.running("Hero")).isEmpty();
    assertThat(run.problemCodes()).isEmpty();
  }

  @Test
  void aMessageReachesRunningAbilitiesWhoseEndEffectsThenRun() {
    Run run =
        hero(
            "'effects':[{'on':'message','message':'Event','actions':[{'do':'end'}]},{'on':'end','actions':[{'do':'rpc','name':'Done','kind':'multicast'}]}]",
            "'durationTicks':5," + on("'tick','at':2", "{'do':'message','tag':'Event.Stop'}"));

    assertThat(go(go(run, "A"), "B").tick().running("Hero")).containsExactly("A", "B");
    assertThat(run.tick().running("Hero")).containsExactly("B");
    assertThat(run.rpcs("Blue")).containsExactly("Done");
  }

  @Test
  void twoInstancesRunAtOnceWithTheirOwnSpawnsAndReachOnlyTheOwner() {
    Run run =
        go(
            go(hero("'durationTicks':3,'ownedTags':['State.On'],'spawns':[{'name':'Smoke'}]"), "A"),
            "A");
    assertThat(run.copyOn("Red", "Hero").subobjects())
        .extracting(ReplicaView.Part::name)
        .containsExactly("A", "A_2");
    assertThat(run.copyOn("Blue", "Hero").subobjects()).isEmpty();
    assertThat(run.actor("Smoke_2").at()).isEqualTo(run.actor("Hero").at());

    assertThat(run.ticks(2).has("Blue")).contains("Smoke_2").doesNotContain("Smoke");
    assertThat(run.copyOn("Blue", "Hero").tags()).containsExactly("State.On");
    assertThat(run.tick().tags("Hero")).isEmpty();
  }

  @Test
  void aRefusalKeepsTheTagAndTheAbilityBehindIt() {
    Run run =
        go(
            go(
                hero(
                    "'durationTicks':9,'ownedTags':['State.Busy.Very']",
                    "'durationTicks':1,'blockedTags':['state.busy']"),
                "A"),
            "B");

    assertThat(run.sim.abilities().attempts())
        .extracting(ActivationAttempt::verdict)
        .containsExactly("started", "refused: Hero has State.Busy.Very, from A");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'start'", "'tick','at':0", "'end'"})
  void abilitiesThatStartEachOtherAreStoppedWithAProblemThatNamesTheLoop(String moment) {
    Run run =
        go(
                hero(
                    "'durationTicks':0," + on(moment, "{'do':'activate','tag':'Go.B'}"),
                    "'durationTicks':0," + on(moment, "{'do':'activate','tag':'Go.A'}")),
                "A")
            .tick();

    assertThat(run.sim.problems().latest())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("B → A → B");
    assertThat(run.running("Hero")).isEmpty();
  }

  @Test
  void twoThatRefillASlotAsTheyEndCannotKeepAThirdOutForEver() {
    Run run =
        hero(
            "'slot':'S'," + on("'end'", "{'do':'activate','tag':'Go.B'}"),
            "'slot':'S'," + on("'end'", "{'do':'activate','tag':'Go.A'}"),
            "'slot':'S','durationTicks':5");

    assertThat(go(go(run, "A"), "C").running("Hero")).containsExactly("C");
    assertThat(run.problemCodes()).contains(Problem.Code.ABILITY_LOOP);
  }

  @Test
  void anAbilityThatMultipliesFromTickToTickIsStoppedForGood() {
    Run run =
        go(
                hero(
                    "'durationTicks':50,'ownedTags':['State.On'],"
                        + on(
                            "'tick','at':1",
                            "{'do':'activate','tag':'Go.A'},{'do':'activate','tag':'Go.A'}")),
                "A")
            .ticks(12);

    assertThat(run.problemCodes()).containsExactly(Problem.Code.ABILITY_LOOP);
    assertThat(run.running("Hero")).isEmpty();
    assertThat(run.tags("Hero")).isEmpty();
  }

  @Test
  void anInstanceWithNoWayToEndIsReported() {
    assertThat(go(hero("'ownedTags':['State.On']"), "A").problemCodes())
        .containsExactly(Problem.Code.ABILITY_NEVER_ENDS);
    assertThat(
            go(
                    hero(
                        "'ownedTags':['State.On']",
                        "'durationTicks':1,'cancelsAbilities':['Go.A']"),
                    "A")
                .problemCodes())
        .isEmpty();
  }

  @Test
  void spawningWithoutEndStopsAtALimit() {
    Run run =
        go(hero("'durationTicks':400," + on("'everyTick'", "{'do':'spawn','name':'Spark'}")), "A")
            .ticks(300);

    assertThat(run.sim.world().livingCount()).isEqualTo(3 + 256);
    assertThat(run.problemCodes()).containsExactly(Problem.Code.ABILITY_ACTION_FAILED);
  }

  @Test
  void modifiersApplyInTheOrderOfMaking() {
    String add = "{'do':'modify','property':'Health','op':'add','value':10}";

    assertThat(
            go(
                    hero(
                        "'durationTicks':5,"
                            + on(
                                "'start'",
                                add
                                    + ",{'do':'modify','property':'Health','op':'multiply','value':2},"
                                    + add)),
                    "A")
                .value("Hero", "Health"))
        .isEqualTo("230");
  }

  @Test
  void aLongChainReactionThatEndsByItselfIsNoLoop() {
    String barrels =
        IntStream.range(0, 400)
            .mapToObj(i -> "{'name':'B" + i + "','abilities':['Boom'],'at':[" + i * 100 + ",0]}")
            .collect(Collectors.joining(","));
    Run run =
        Run.of(
                "'abilities':{'Boom':{'activationTags':['Go'],'ownedTags':['Burnt'],'blockedTags':['Burnt'],'durationTicks':9,"
                    + on("'start'", "{'do':'hit','radius':100,'activate':'Go'}")
                    + "}},'actors':["
                    + barrels
                    + "]")
            .then("activate", "'actor':'B0','tag':'Go'")
            .tick();

    assertThat(run.running("B399")).containsExactly("Boom");
    assertThat(run.problemCodes()).isEmpty();
  }

  @Test
  void anInstanceStartedAsALifespanEndsHasItsFirstTickToo() {
    Run run =
        Run.of(
                "'abilities':{'Fuse':{'activationTags':['Light'],'durationTicks':99,"
                    + on("'end'", "{'do':'hit','radius':9,'activate':'Hurt'}")
                    + "},'Flinch':{'activationTags':['Hurt'],'durationTicks':3,'windows':[{'tag':'Ouch','from':0,'to':2}]}},"
                    + "'actors':[{'name':'Bomb','abilities':['Fuse'],'lifespanTicks':5},{'name':'Victim','abilities':['Flinch']}]")
            .then("activate", "'actor':'Bomb','tag':'Light'")
            .ticks(5);

    assertThat(run.tags("Victim")).containsExactly("Ouch");
  }
}
