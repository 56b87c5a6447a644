package repscope.analysis.why;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.lint.Lint;
import repscope.cli.Invocation;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.decision.Presence;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.sim.Simulation;
import repscope.testing.Run;

/**
 * The first fix is the one that a network programmer would make, and the answer names the fact that
 * decided.
 */
class TheRightFixTest {
  private static final String ANN =
      "'version':2,'clients':[{'name':'Ann','pawn':'AnnPawn'},{'name':'Bob','pawn':'BobPawn'}],";
  private static final String PAWNS =
      "'actors':[{'name':'AnnPawn','class':'Character'},{'name':'BobPawn','class':'Character','at':[0,-90000]},";

  private static Path file(String name) {
    return Path.of("src/test/resources/cases/why", name + ".json");
  }

  private static Scene read(String name, String preset) throws BadInputException {
    return GraphPresets.apply(GraphPresets.named(preset), SceneReader.read(file(name)).scene());
  }

  private static Told has(Scene scene, int tick, String actor) {
    return Told.ask(scene, tick, WhyQuestion.actor("Ann", actor));
  }

  private static Told lacks(Scene scene, int tick, String actor) {
    return Told.ask(scene, tick, WhyQuestion.actor("Ann", actor).wanting(WhyQuestion.Want.LACKS));
  }

  private static List<String> lint(Scene scene) {
    return Lint.check(scene).stream().map(finding -> finding.code().code()).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"basic", "lyra"})
  void aFrozenCopyNeedsAChannelTimeout(String preset) throws BadInputException {
    assertThat(lacks(read("frozen-copy", preset), 60, "Walker").fixes())
        .first()
        .isEqualTo("Give the class Unit a channelTimeout of 4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"legacy", "basic", "lyra"})
  void aMissedMulticastShouldBeAProperty(String preset) {
    assertThat(
            Invocation.of(
                    "why",
                    file("missed-multicast"),
                    "--graph",
                    preset,
                    "--tick",
                    60,
                    "--client",
                    "Bob",
                    "--actor",
                    "AnnPawn",
                    "--rpc",
                    "FallOver")
                .out())
        .contains(
            "Called again, it arrives",
            "Lasting state belongs in a replicated property",
            "never hears the call");
  }

  @Test
  void anOwnedActorStaysUntilItsOwnerIsCleared() throws IOException {
    JsonNode json =
        Invocation.of(
                "why",
                file("owned-drop-stays"),
                "--tick",
                200,
                "--client",
                "Ann",
                "--actor",
                "Mine",
                "--want",
                "lacks",
                "--json")
            .json()
            .get(0);
    assertThat(json.get("sentence").asText())
        .contains("because Ann owns it through AnnPawn", "50,000 away");
    assertThat(json.get("want").asText()).isEqualTo("lacks");
    assertThat(json.at("/fixes/0/description").asText()).isEqualTo("Clear the owner of Mine");
    assertThat(json.at("/fixes/0/durability").asText()).isEqualTo("anywhere");
    assertThat(json.at("/fixes/0/cost/clientLoses").asInt(-1)).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"basic", "lyra", "legacy"})
  void aRemoteCameraBecomesTheViewTarget(String preset) throws BadInputException {
    Told told = has(read("remote-camera", preset), 30, "Beast");
    assertThat(told.answer().sentence()).endsWith("Ann views from AnnPawn.");
    assertThat(told.fixes()).first().isEqualTo("Make Drone the view target of Ann");
    assertThat(told.fixes()).last().asString().contains("the class Character");
  }

  @ParameterizedTest
  @ValueSource(strings = {"basic", "lyra", "legacy"})
  void aRiderAndItsCartTravelTogether(String preset) throws BadInputException {
    Scene scene = read("rider-without-cart", preset);
    assertThat(lint(scene)).contains("followerRangeDiffers");
    assertThat(has(scene, 30, "Wagon").fixes())
        .startsWith("Give Wagon the cull distance of Driver (15,000)")
        .allMatch(fix -> fix.contains("Driver"));
    assertThat(lacks(scene, 30, "Driver").fixes())
        .isNotEmpty()
        .allMatch(fix -> fix.contains("Wagon"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"basic", "lyra"})
  void aWeaponDependsOnItsHolder(String preset) throws BadInputException {
    Scene scene = read("unarmed-at-a-distance", preset);
    assertThat(lint(scene)).contains("followerRangeDiffers");
    assertThat(has(scene, 30, "Gun").fixes()).first().isEqualTo("Make Gun depend on Bosun");
  }

  @ParameterizedTest
  @CsvSource({
    "basic,Make Gun depend on Bosun",
    "lyra,Make Gun depend on Bosun",
    "legacy,Make Bosun the owner of Gun"
  })
  void theFirstFixStillHoldsAfterTheHolderHasWalkedOn(String preset, String first) {
    Scene scene =
        Run.scene(
            "'graph':'"
                + preset
                + "',"
                + ANN
                + PAWNS
                + "{'name':'Bosun','cullDistance':40000,'at':[20000,0],'velocity':[1500,0]},{'name':'Gun','at':[20000,0],'follows':'Bosun'}]");
    VerifiedFix fix = has(scene, 10, "Gun").results().fixes().get(0);
    assertThat(fix.description()).isEqualTo(first);
    Simulation sim = new Simulation(scene.withScript(fix.steps(), List.of()));
    sim.runTo(350);
    assertThat(sim.presence("Ann", "Gun")).isEqualTo(Presence.HAS);
    assertThat(sim.presence("Bob", "Gun")).isEqualTo(Presence.LACKS);
  }

  @Test
  void anActorThatTakesItsOwnersRelevancyDependsOnItUnderLyra() {
    assertThat(
            has(
                    Run.scene(
                        "'graph':'lyra','classes':{'Item':{'useOwnerRelevancy':true}},"
                            + ANN
                            + PAWNS
                            + "{'name':'Guard','at':[5000,0]},{'name':'Sword','class':'Item','owner':'Guard'}]"),
                    10,
                    "Sword")
                .fixes())
        .first()
        .isEqualTo("Make Sword depend on Guard");
  }

  @Test
  void theCostIsWhatTheOthersAreSentAndAWholeClassComesLast() {
    Scene scene =
        Run.scene(
            ANN
                + PAWNS
                + "{'name':'Flag','at':[107000,0],'velocity':[0,30]}],'crowds':{'actors':[{'name':'Bird','count':20,'speed':100,'area':[[20000,-60000],[30000,-50000]]}]}");
    List<VerifiedFix> fixes = has(scene, 10, "Flag").results().fixes();
    VerifiedFix first = fixes.get(0);
    VerifiedFix last = fixes.get(fixes.size() - 1);
    assertThat(first.description())
        .isEqualTo("Route Flag alone to AlwaysRelevant, with no cull distance");
    assertThat(first.cost().othersGain()).isEqualTo(1);
    assertThat(last.description())
        .isEqualTo("Raise the cull distance of the class Actor to 107,500");
    assertThat(last.durability()).isEqualTo(Durability.LAST_RESORT);
    assertThat(last.cost().othersGain()).isGreaterThanOrEqualTo(20);
    assertThat(last.cost().bytesPerSecond()).isGreaterThan(first.cost().bytesPerSecond());
  }

  @Test
  void withSeveralViewersTheNearestIsNamed() {
    Told told =
        has(
            Run.scene(
                "'clients':[{'name':'Ann','pawn':'AnnPawn','splitScreen':[{'viewTarget':'Two'}]}],'actors':[{'name':'AnnPawn','class':'Pawn'},{'name':'Two','class':'Pawn','owner':'Ann','at':[30000,0]},{'name':'Drone','class':'Pawn','owner':'Ann','at':[70000,0]},{'name':'Beast','at':[71000,0]}]"),
            10,
            "Beast");
    assertThat(told.answer().sentence()).endsWith("The nearest viewer of Ann views from Two.");
    assertThat(told.fixes()).first().isEqualTo("Make Drone the view target of Ann");
  }

  @Test
  void aLeakIsClosedAndNeverUnhidden() {
    String graph =
        "'graph':{'nodes':[{'name':'Veil','type':'tagFilter','hideTags':['Hidden']},{'name':'Grid','type':'grid'}],'routes':[{'class':'Character','to':['Veil','Grid']},{'to':['Grid']}]},";
    Told told =
        has(
            Run.scene(
                graph + ANN + PAWNS + "{'name':'Spy','class':'Character','tags':['Hidden']}]"),
            10,
            "Spy");
    assertThat(told.answer().sentence())
        .endsWith("That is a leak: Veil hides it for Hidden. Ann views from AnnPawn.");
    assertThat(told.fixes())
        .containsExactly("Route Spy only to Veil", "Route the class Character only to Veil");
  }

  @Test
  void aHiddenCopyThatNeverClosesIsTakenAwayUnlessTheQuestionSaysOtherwise() {
    Scene scene =
        Run.scene(
            "'graph':'invisibility','classes':{'Ghoul':{'extends':'Character','channelTimeout':0}},"
                + ANN
                + PAWNS
                + "{'name':'Spy','class':'Ghoul'}],'script':[{'tick':5,'do':'addTag','actor':'Spy','tag':'State.Invisible'}]");
    assertThat(has(scene, 30, "Spy").fixes())
        .containsExactly("Give the class Ghoul a channelTimeout of 4");
    assertThat(
            Told.ask(scene, 30, WhyQuestion.actor("Ann", "Spy").wanting(WhyQuestion.Want.HAS))
                .fixes())
        .contains("Remove State.Invisible from Spy");
  }

  @Test
  void aFollowerThatGivesAwayAHiddenActorDependsOnIt() {
    Told told =
        lacks(
            Run.scene(
                "'graph':'invisibility',"
                    + ANN
                    + PAWNS
                    + "{'name':'Spy','class':'Character','tags':['State.Invisible'],'at':[900,0]},{'name':'Cape','follows':'Spy'}]"),
            10,
            "Cape");
    assertThat(told.answer().sentence()).contains("it gives away Spy, which is hidden from Ann");
    assertThat(told.fixes()).containsExactly("Make Cape depend on Spy");
  }

  @Test
  void aPlacedActorCanOnlyLeaveWithItsLevel() {
    Told told =
        lacks(
            Run.scene(
                "'version':2,'clients':[{'name':'Ann','levels':['Cave']}],'actors':[{'name':'Door','placed':true,'level':'Cave'}]"),
            10,
            "Door");
    assertThat(told.fixes()).containsExactly("Unload the level Cave on Ann");
    assertThat(told.answer().advice()).contains("Spawn the actor instead");
  }

  @Test
  void theOwnerThatDecidesIsNamed() {
    assertThat(
            has(
                    Run.scene(
                        "'classes':{'Bag':{'onlyRelevantToOwner':true}},"
                            + ANN
                            + PAWNS
                            + "{'name':'Sack','class':'Bag','owner':'BobPawn'}]"),
                    10,
                    "Sack")
                .answer()
                .sentence())
        .endsWith("Its owner is BobPawn, which Bob owns.");
  }

  @Test
  void runNamesTheLastingCauseInEveryTick(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("far.json");
    Files.writeString(
        file,
        "{'version':2,'clients':[{'name':'Ann'}],'actors':[{'name':'Box','at':[17000,0]}],'expect':[{'tick':5,'client':'Ann','has':['Box']},{'tick':6,'client':'Ann','has':['Box']},{'tick':7,'client':'Ann','has':['Box']}]}"
            .replace('\'', '"'));
    assertThat(Invocation.of("run", file).out().lines().skip(1))
        .hasSize(3)
        .allMatch(line -> line.endsWith("lacks it (distanceCulled)"));
  }

  @Test
  void aWrongWantIsRefused() {
    Invocation run =
        Invocation.of(
            "why",
            file("frozen-copy"),
            "--tick",
            1,
            "--client",
            "Ann",
            "--actor",
            "Walker",
            "--want",
            "gone");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("\"gone\" is not has or lacks");
  }
}
