package repscope.analysis.why;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChainStep.Stage;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.testing.Run;

/**
 * Recorded places, map copies, ghosts, tear-off, viewers and the paces of sending each get their
 * own answer and fixes.
 */
class ExplainingUnrealsRulesTest {
  private static final String RED = "'clients':[{'name':'Red'}],";
  private static final String FAR_RED = "'clients':[{'name':'Red','viewAt':[50000,0]}],";
  private static final String NO_CULL =
      "'classes':{'Crate':{'cullDistance':0}},'actors':[{'name':'Box','class':'Crate','at':[300,0]}]";
  private static final String HIDDEN =
      "'graph':'invisibility',"
          + RED
          + "'actors':[{'name':'Box','class':'Character','tags':['State.Invisible']}],";

  private static Scene engine(String name) {
    try {
      return SceneReader.read(Path.of("src/test/resources/scenes/engine", name + ".json")).scene();
    } catch (BadInputException e) {
      throw new AssertionError(e);
    }
  }

  private static Told actor(String scene, int tick, String client, String actor) {
    return Told.ask(engine(scene), tick, WhyQuestion.actor(client, actor));
  }

  private static Told box(String members, int tick) {
    return Told.ask(Run.scene("'version':2," + members), tick, WhyQuestion.actor("Red", "Box"));
  }

  private static Told ding(String members, int tick, int... calls) {
    String script =
        Arrays.stream(calls)
            .mapToObj(
                at ->
                    "{'tick':"
                        + at
                        + ",'do':'rpc','actor':'Box','name':'Ding','kind':'multicast','reliable':false}")
            .collect(Collectors.joining(","));
    return Told.ask(
        Run.scene("'version':2," + members + "'script':[" + script + "]"),
        tick,
        WhyQuestion.rpc("Red", "Box", "Ding"));
  }

  private static String grid(String settings, String mode) {
    return "'graph':{'nodes':[{'name':'Grid','type':'grid'"
        + settings
        + "}],'routes':[{'to':['Grid'],'as':'"
        + mode
        + "'}]},";
  }

  private static void check(Told told, Cause cause, String words, String... fixes) {
    assertThat(told.answer().sentence()).contains(words);
    assertThat(told.answer().cause()).isEqualTo(cause);
    assertThat(told.fixes()).containsExactly(fixes);
  }

  @Test
  void aNearActorWithNoRecordedPlaceIsMissing() {
    check(
        actor("place-never-recorded", 9, "Red", "Guard"),
        Cause.PLACE_NEVER_RECORDED,
        "at the origin, from the start (that is 50,000 away; the cull distance is 15,000; it really is 300 away)",
        "Switch on updatesPlaces on Heroes",
        "Route the class Character to a new grid node",
        "Give the class Character no cull distance");
  }

  @Test
  void aFarActorWithNoRecordedPlaceIsFixedWhenItIsGone() {
    Told told = actor("place-never-recorded", 9, "Home", "Guard");
    check(
        told,
        Cause.PLACE_NEVER_RECORDED,
        "Home has Guard although it is out of range",
        "Switch on updatesPlaces on Heroes",
        "Route the class Character to a new grid node");
    assertThat(told.results().fixes().get(0).worksAt()).isEqualTo(16);
  }

  @Test
  void aHiddenClassIsNotRoutedToAGridThatWouldShowIt() {
    check(
        box(
            "'graph':'invisibility',"
                + FAR_RED
                + "'actors':[{'name':'Box','class':'Character','at':[50100,0]}]",
            9),
        Cause.PLACE_NEVER_RECORDED,
        "it really is 100 away",
        "Switch on updatesPlaces on Characters",
        "Give the class Character no cull distance");
  }

  @Test
  void anActorThatIsFarByBothPlacesNeedsTwoChanges() {
    check(
        box(
            "'graph':'invisibility',"
                + FAR_RED
                + "'actors':[{'name':'Box','class':'Character','at':[70000,0]}]",
            9),
        Cause.DISTANCE_CULLED,
        "the origin is 50,000 away; the cull distance is 15,000; it really is 20,000 away",
        "Give Box alone no cull distance",
        "Switch on updatesPlaces on Characters, and raise the cull distance of Box alone to 25,500",
        "Switch on updatesPlaces on Characters, and raise the cull distance of the class Character to 20,500",
        "Switch on updatesPlaces on Characters, and move the camera of Red to (62500, 0)");
  }

  @Test
  void aStaticActorThatMovedAwayIsStillSent() {
    check(
        box(
            grid("", "static")
                + RED
                + "'actors':[{'name':'Box'}],'script':[{'tick':3,'do':'move','actor':'Box','at':[40000,0]}]",
            9),
        Cause.OLD_PLACE,
        "Red has Box although it is out of range: the graph keeps it as static at (0, 0)",
        "Route Box alone as dynamic",
        "Route the class Actor as dynamic");
  }

  @Test
  void aRouteToAListRecordsPlacesWhereTheVersionDoesNot() {
    String scene = "'graph':'teams'," + FAR_RED + "'actors':[{'name':'Box','at':[50100,0]}]";
    assertThat(box(scene, 9).fixes())
        .containsExactly("Route the class Actor to AlwaysRelevant, with updatesPlaces on");
    assertThat(Told.ask(Run.scene(scene), 9, WhyQuestion.actor("Red", "Box")).fixes())
        .containsExactly("Route the class Actor to AlwaysRelevant");
  }

  @Test
  void aChangedGraphKeepsTheRestOfItsPreset() throws BadInputException {
    Told told =
        box(
            "'graph':'lyra',"
                + RED
                + "'actors':[{'name':'Box','class':'PlayerState'}],'crowds':{'actors':[{'name':'State','class':'PlayerState','count':15,'area':[[0,0],[9,9]]}]}",
            40);
    check(
        told,
        Cause.FLICKERING,
        "PlayerStates gives it one only every 8 ticks",
        "Raise perTick on PlayerStates to 3",
        "Raise the channelTimeout of the class PlayerState to 11");
    assertThat(told.step(Stage.NODE)).contains("it is in group 1 of 8");
    ScriptStep pasted =
        SceneReader.step("fix", 1, SceneWriter.json(told.results().fixes().get(0).steps().get(0)));
    assertThat(((Command.SetGraph) pasted.command()).graph())
        .usingRecursiveComparison()
        .ignoringFields("preset", "nodes")
        .isEqualTo(GraphPresets.named("lyra"));
  }

  @Test
  void aCopyFromTheMapIsFixedWhenItIsSent() {
    check(
        actor("from-the-map", 9, "Red", "FarDoor"),
        Cause.OTHER_CELL,
        "Red has only the map's copy of FarDoor",
        "Route FarDoor alone to AlwaysRelevant, with no cull distance",
        "Raise the cull distance of FarDoor alone to 113,000",
        "Move the camera of Red to (82500, 0)",
        "Raise the cull distance of the class Door to 90,500");
  }

  @Test
  void initialDormancyNeedsAFlush() {
    check(
        actor("from-the-map", 25, "Late", "Gate"),
        Cause.INITIALLY_DORMANT,
        "nothing has flushed it; Open is false on the client and true on the server.",
        "Flush Gate",
        "Wake Gate");
    check(
        Told.ask(engine("from-the-map"), 25, WhyQuestion.property("Late", "Gate", "Open")),
        Cause.INITIALLY_DORMANT,
        "as it has only the map's copy of Gate",
        "Flush Gate",
        "Wake Gate");
  }

  @Test
  void aMissingActorOfTheMapIsBlamedOnItsLevel() {
    check(
        box(
            RED + "'actors':[{'name':'Box','placed':true,'initialDormancy':true,'level':'Cave'}]",
            5),
        Cause.LEVEL_NOT_LOADED,
        "has not loaded the level Cave",
        "Flush Box, and load the level Cave on Red",
        "Wake Box, and load the level Cave on Red");
  }

  @Test
  void aGhostIsFixedWhenItIsGone() {
    Told told = actor("ghost", 40, "Red", "Chest");
    check(
        told,
        Cause.GHOST,
        "(89,500 away in X and Y; destructionDistance is 15,000)",
        "Raise the graph's destructionDistance to 90,000",
        "Set the graph's destructionDistance to 0, which is no limit",
        "Move Rogue to (8000, 0)");
    assertThat(told.results().arrivesAt()).isEqualTo(60);
  }

  @Test
  void aTornOffCopyStaysAndALateClientNeverGetsOne() {
    check(
        actor("tear-off", 20, "Red", "Body"),
        Cause.TORN_OFF,
        "the copy stays and never changes; Hp is 0 on the client and 5 on the server");
    check(
        actor("tear-off", 35, "Red", "Body"),
        Cause.TORN_OFF,
        "although the server destroyed the actor in tick 30");
    check(
        actor("tear-off", 25, "Late", "Body"),
        Cause.TORN_OFF,
        "before the client joined in tick 20");
  }

  @Test
  void aLastSendCanBeSavedUntilTheChannelTimesOut() {
    String scene =
        RED
            + "'actors':[{'name':'Box'}],'script':[{'tick':10,'do':'setClient','client':'Red','viewAt':[90000,0]},{'tick':10,'do':'tearOff','actor':'Box'}]";
    check(
        box(scene, 13),
        Cause.DISTANCE_CULLED,
        "its channel times out in tick 16",
        "Raise the cull distance of Box alone to 113,000",
        "Move the camera of Red to (7500, 0)",
        "Raise the cull distance of the class Actor to 90,500");
    check(
        box(scene, 30),
        Cause.TORN_OFF,
        "its channel closed in tick 16, before its last send. What held that send back: the tear-off node returns it, but it is out of range (90,000 away");
  }

  @Test
  void aLastSendOnASlowLinkIsOnItsWay() {
    String scene =
        grid(",'buckets':1", "dynamic")
            + "'clients':[{'name':'Red','link':{'latencyMs':300}}],'actors':[{'name':'Box'}],'script':[{'tick':20,'do':'tearOff','actor':'Box'},{'tick':24,'do':'destroy','actor':'Box'}]";
    check(box(scene, 22), Cause.TORN_OFF, "its last send is on its way");
    check(box(scene, 25), Cause.DESTROYED, "it was torn off before that, so the copy will stay");
  }

  @Test
  void aDormantCopyOfATornOffActorNeverComesRight() {
    Told told =
        box(
            RED
                + "'actors':[{'name':'Box','dormant':true}],'script':[{'tick':10,'do':'tearOff','actor':'Box'}]",
            30);
    check(told, Cause.TORN_OFF, "a dormant copy is told nothing");
    assertThat(told.results().arrivesAt()).isNull();
  }

  @Test
  void aCullDistanceOfZeroStopsTheLegacyDriverAndSpatialFrequency() {
    check(
        box("'graph':'legacy'," + RED + NO_CULL, 5),
        Cause.DISTANCE_CULLED,
        "the cull distance is 0, which is never in range",
        "Make the class Crate alwaysRelevant",
        "Raise the cull distance of Box alone to 500",
        "Raise the cull distance of the class Crate to 500");
    check(
        box(grid(",'spatialFrequency':true", "dynamic") + RED + NO_CULL, 5),
        Cause.NO_CULL_DISTANCE,
        "spatialFrequency needs a cull distance",
        "Switch off spatialFrequency on Grid",
        "Route the class Crate to a new actorList node",
        "Raise the cull distance of Box alone to 500",
        "Raise the cull distance of the class Crate to 500");
  }

  @Test
  void aPeriodByDistanceAndDirectionIsGivenWithItsAngle() {
    check(
        actor("spatial-frequency", 9, "Eye", "Back"),
        Cause.DELIVERED,
        "180 degrees off the view, spatialFrequency sends it every 30 ticks");
    Scene scene =
        Run.scene(
            "'version':2,"
                + grid(",'spatialFrequency':true", "dynamic")
                + RED
                + "'actors':[{'name':'Box','at':[-5000,0],'properties':{'Hp':1}}],'script':[{'tick':5,'do':'set','actor':'Box','property':'Hp','value':2}]");
    check(
        Told.ask(scene, 9, WhyQuestion.property("Red", "Box", "Hp")),
        Cause.WAITING,
        "its period is 30 ticks",
        "Force an update of Box");
  }

  @Test
  void theLinkStepSaysWhatTheFastPathDid() {
    assertThat(actor("fast-path", 8, "Eye", "Ahead").step(Stage.LINK))
        .isEqualTo("No ordinary send; last sent in tick 6; the fast path sent its position.");
    assertThat(actor("fast-path", 8, "Eye", "Behind").step(Stage.LINK))
        .endsWith(
            "far behind the viewer (8,000 away; behind a viewer, fastPathRange allows 4,743).");
    String runner =
        RED + "'classes':{'Runner':{'fastShared':true}},'actors':[{'name':'Box','class':'Runner'}]";
    assertThat(box(grid("", "dynamic") + runner, 4).step(Stage.LINK))
        .endsWith("no grid with fastPath holds it.");
    assertThat(box(grid(",'fastPath':true", "dynamic") + runner, 4).step(Stage.LINK))
        .endsWith("it has not moved.");
  }

  @Test
  void distancesAreFromTheNearestViewerAndThatOneIsMoved() {
    check(
        actor("viewers", 30, "Pilot", "Bush"),
        Cause.OTHER_CELL,
        "59,007 away from the view target Drone",
        "Let Pilot view from its pawn Three again",
        "Route Bush alone to a new actorList node, with no cull distance",
        "Raise the cull distance of Bush alone to 74,000",
        "Move Drone to (8499, 114)",
        "Raise the cull distance of the class Actor to 59,500");
    check(
        box(
            "'clients':[{'name':'Red','splitScreen':[{'viewAt':[60000,0]}]}],'actors':[{'name':'Box','at':[90000,0]}]",
            9),
        Cause.OTHER_CELL,
        "30,000 away from the nearest of 2 viewers",
        "Route Box alone to AlwaysRelevant, with no cull distance",
        "Raise the cull distance of Box alone to 38,000",
        "Move camera 2 of Red to (82500, 0)",
        "Raise the cull distance of the class Actor to 30,500");
    check(actor("viewers", 30, "Pilot", "Drone"), Cause.DELIVERED, "a view target is not culled");
  }

  @Test
  void aSubobjectsValuesAndCallsNeedASharedNetGroup() {
    check(
        Told.ask(engine("net-groups"), 25, WhyQuestion.property("Ann", "Lobby", "Secret/Code")),
        Cause.NOT_IN_NET_GROUP,
        "Secret is in the net group Admin, and Ann is in no group",
        "Add Ann to the net group Admin",
        "Take Secret out of its net groups");
    Scene scene =
        Run.scene(
            RED
                + "'actors':[{'name':'Box','subobjects':[{'name':'Secret','netGroups':['Admin']}]}],'script':[{'tick':5,'do':'rpc','actor':'Box','subobject':'Secret','name':'Ding','kind':'multicast'}]");
    check(
        Told.ask(scene, 9, WhyQuestion.rpc("Red", "Box", "Ding")),
        Cause.NOT_RELEVANT,
        "Secret is in the net group Admin",
        "Add Red to the net group Admin",
        "Take Secret out of its net groups");
  }

  @Test
  void aQueuedMulticastSharesTheFateOfTheNextSend() {
    Told waits =
        Told.ask(engine("unreliable-multicast-waits"), 6, WhyQuestion.rpc("Red", "Bell", "Ding"));
    check(
        waits,
        Cause.WAITING,
        "the last was in tick 1, and its period is 10 ticks",
        "Force an update of Bell");
    assertThat(waits.results().fixes().get(0).until()).isNull();
    String[] reveal = {
      "Remove State.Invisible from Box", "Stop Characters from hiding State.Invisible"
    };
    check(
        ding(HIDDEN, 7, 5),
        Cause.HIDDEN_BY_TAG,
        "The actor is not sent: Characters hides it",
        reveal);
    check(ding(HIDDEN, 20, 5), Cause.DROPPED, "the channel closed before its next send", reveal);
  }

  @Test
  void aDroppedThirdCallIsNotMistakenForTheTwoThatArrived() {
    check(
        ding(
            RED + "'classes':{'Slow':{'updateHz':3}},'actors':[{'name':'Box','class':'Slow'}],",
            20,
            5,
            6,
            7),
        Cause.DROPPED,
        "in tick 7: two calls of it were already waiting",
        "Raise the updateHz of Box alone to 30, and lower buckets on Grid to 1",
        "Lower buckets on Grid to 1, and raise the updateHz of the class Slow to 30");
  }

  @Test
  void aLostMulticastIsFixedWhateverTheBuckets() {
    check(
        ding("'clients':[{'name':'Red','link':{'loss':1}}],'actors':[{'name':'Box'}],", 20, 5),
        Cause.LOST,
        "its packet was lost",
        "Take the loss off the link of Red");
  }

  @Test
  void theLegacyDriverKeepsOneCauseThroughItsFiveSeconds() {
    Told told = actor("legacy-keeps-sending", 30, "Red", "Box");
    check(
        told,
        Cause.DISTANCE_CULLED,
        "Red has Box only for now: it is out of range, since tick 10",
        "Make the class Crate alwaysRelevant",
        "Raise the cull distance of Box alone to 112,000",
        "Move Rogue to (8000, 0)",
        "Raise the cull distance of the class Crate to 90,000");
    assertThat(told.step(Stage.RANK))
        .contains("priority 0.007 (netPriority 1 × 0.033 s × 0.2 for its place in the view)");
    assertThat(actor("legacy-keeps-sending", 170, "Red", "Box").answer().since()).isEqualTo(10);
  }

  @Test
  void aStarvedActorUnderTheLegacyDriverNeedsNetPriority() {
    Told told =
        box(
            "'graph':'legacy','clients':[{'name':'Red','link':{'bytesPerSecond':1500}}],'classes':{'Crate':{}},'actors':[{'name':'Box','class':'Crate','at':[-3000,0],'velocity':[0,60]}],'crowds':{'actors':[{'name':'Rock','count':20,'area':[[900,0],[1000,9]],'speed':100}]}",
            60);
    assertThat(told.answer().cause()).isEqualTo(Cause.STARVED);
    assertThat(told.fixes())
        .anyMatch(fix -> fix.startsWith("Raise the netPriority of the class Crate"))
        .noneMatch(fix -> fix.contains("priorityBias"));
  }

  @Test
  void trickleAndLevelsAreNamedWhereTheyDecide() {
    String scene = RED + "'actors':[{'name':'Box','dormant':true,'at':[16000,0]}]";
    Told before = box(scene, 5);
    assertThat(before.answer().sentence()).contains("trickle will still send it");
    assertThat(before.results().arrivesAt()).isEqualTo(11);
    check(box(scene, 11), Cause.DELIVERED, "trickle has come to it");
    assertThat(actor("level-skips-buckets", 5, "Red", "Cart").step(Stage.NODE))
        .endsWith("an actor with a level is in no bucket.");
  }
}
