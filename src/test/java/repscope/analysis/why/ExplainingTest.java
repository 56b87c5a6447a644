package repscope.analysis.why;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.CommandHistory;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Reason;
import repscope.io.scene.SampleScenes;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.testing.Run;

/**
 * The sentence names the lasting cause, with its figures and its tick, and the fixes are the ones
 * that work.
 */
class ExplainingTest {
  private static final String RED = "'clients':[{'name':'Red'}],";
  private static final String BUCKETS =
      "'graph':{'nodes':[{'name':'Grid','type':'grid','buckets':3}],'routes':[{'to':['Grid']}]},";

  private static Told box(String scene, int tick) {
    return Told.ask(Run.scene(scene), tick, WhyQuestion.actor("Red", "Box"));
  }

  private static Scene sample(String id) {
    return SampleScenes.find(id).load().scene();
  }

  private static List<WhyAnswer> answers(
      Scene scene, String client, String actor, int from, int to) {
    Simulation sim = new Simulation(scene);
    RelevancyTracker tracker =
        RelevancyTracker.following(
            new Playback(sim, CommandHistory.EMPTY), from - 1, client, actor);
    List<WhyAnswer> answers = new ArrayList<>();
    while (sim.tick() < to) {
      sim.step();
      tracker.observe(sim);
      answers.add(tracker.answer(sim));
    }
    return answers;
  }

  @Test
  void anActorOutOfRangeHasOneSentenceOnAndOffItsTurn() {
    List<WhyAnswer> answers =
        answers(
            Run.scene(BUCKETS + RED + "'actors':[{'name':'Box','at':[18109,0]}]"),
            "red",
            "box",
            5,
            20);
    assertThat(answers)
        .extracting(WhyAnswer::reason)
        .containsOnly(Reason.NOT_ITS_TURN, Reason.DISTANCE_CULLED);
    assertThat(answers)
        .extracting(WhyAnswer::sentence)
        .containsOnly(
            "Red lacks Box: Grid returns it, but it is out of range, from the start (18,109 away; the cull distance is 15,000). Red views from the origin, as it has no pawn.");
  }

  @Test
  void aFlickerHasOneSentenceWhetherTheActorIsThereOrNot() {
    List<WhyAnswer> answers = answers(sample("flicker"), "Red", "Lamp1", 14, 90);
    assertThat(answers).extracting(WhyAnswer::has).contains(true, false);
    assertThat(answers)
        .extracting(WhyAnswer::sentence)
        .containsOnly(
            "Red has Lamp1 only on and off, since tick 8: its channel times out 7 ticks after each turn, and Lamps gives it one only every 12 ticks.");
    assertThat(Told.ask(sample("flicker"), 20, WhyQuestion.actor("Red", "Lamp1")).fixes())
        .containsExactly(
            "Raise perTick on Lamps to 2", "Raise the channelTimeout of the class Lamp to 11");
  }

  @Test
  void aStarvedLinkStaysTheCauseInTheTicksThatDoSend() {
    List<WhyAnswer> answers = answers(sample("starved-link"), "Modem", "Drone1", 40, 120);
    assertThat(answers).extracting(WhyAnswer::reason).contains(Reason.SENT, Reason.STARVED);
    assertThat(answers).extracting(WhyAnswer::cause).containsOnly(Cause.STARVED);
  }

  @Test
  void anActorThatWasSentMayBeOnItsWayOrLost() {
    Told slow =
        box(
            "'clients':[{'name':'Red','link':{'latencyMs':300}}],'actors':[{'name':'Box','class':'GameState'}]",
            4);
    assertThat(slow.answer().reason()).isEqualTo(Reason.SENT);
    assertThat(slow.answer().sentence())
        .isEqualTo(
            "Red lacks Box: it was sent in tick 1 and is on its way (the link takes 9 ticks).");
    assertThat(slow.results().arrivesAt()).isEqualTo(10);
    assertThat(slow.fixes()).isEmpty();
    Told lost =
        box(
            "'clients':[{'name':'Red','link':{'loss':1}}],'actors':[{'name':'Box','class':'GameState'}]",
            4);
    assertThat(lost.answer().cause()).isEqualTo(Cause.LOST);
    assertThat(lost.fixes()).containsExactly("Take the loss off the link of Red");
  }

  @Test
  void aTagThatAnAbilityHoldsIsNotOfferedForRemoval() {
    Told told = Told.ask(sample("invisibility"), 62, WhyQuestion.actor("Blue", "Rogue"));
    assertThat(told.answer().sentence())
        .isEqualTo(
            "Blue keeps a stale copy of Rogue: Characters hides it for State.Invisible, since tick 60; its channel times out in tick 66.");
    assertThat(told.fixes())
        .containsExactly(
            "End the ability Invisible on Rogue", "Stop Characters from hiding State.Invisible");
  }

  @Test
  void aChangeThatTheScriptUndoesAtOnceIsNoFix() {
    String hidden =
        "'graph':'invisibility',"
            + RED
            + "'classes':{'Character':{'cullDistance':100}},'actors':[{'name':'Box','class':'Character','tags':['State.Invisible']}],";
    assertThat(box(hidden + "'script':[]", 9).fixes()).contains("Remove State.Invisible from Box");
    assertThat(box(hidden + "'script':[{'tick':10,'do':'destroy','actor':'Box'}]", 9).fixes())
        .isEmpty();
  }

  @Test
  void changesAreCombinedWhenNoneIsEnoughAlone() {
    Told told =
        box(
            "'graph':'invisibility',"
                + RED
                + "'actors':[{'name':'Box','class':'Character','at':[18109,0],'tags':['State.Invisible'],'level':'Cave'}]",
            9);
    assertThat(told.results().fixes().get(0).commands())
        .extracting(Command::verb)
        .containsExactlyInAnyOrder("removeTag", "setClient", "setActor");
  }

  @Test
  void aLargeClassIsNotOfferedACullDistanceThatFillsTheGrid() {
    Told told =
        box(
            RED
                + "'actors':[{'name':'Box','at':[900000,0]}],'crowds':{'actors':[{'name':'Rock','count':200,'area':[[0,0],[9,9]]}]}",
            3);
    assertThat(told.fixes())
        .containsExactly(
            "Route Box alone to AlwaysRelevant, with no cull distance",
            "Raise the cull distance of Box alone to 1,125,500",
            "Move the camera of Red to (892500, 0)");
  }

  @Test
  void aMovedStaticActorIsBlamedOnItsOldPlace() {
    Told told = Told.ask(sample("moved-prop"), 120, WhyQuestion.actor("Blue", "Crate"));
    assertThat(told.answer().cause()).isEqualTo(Cause.OLD_PLACE);
    assertThat(told.fixes())
        .containsExactlyInAnyOrder(
            "Route Crate alone as dynamic", "Route the class Prop as dynamic");
  }

  @Test
  void aDormantCopyNeedsAFixOnlyOnceItIsOutOfDate() {
    assertThat(Told.ask(sample("dormant-chest"), 50, WhyQuestion.actor("Red", "Chest")).fixes())
        .isEmpty();
    Told told = Told.ask(sample("dormant-chest"), 70, WhyQuestion.property("Red", "Chest", "gold"));
    assertThat(told.answer().sentence())
        .isEqualTo(
            "Red has 50 for Chest/Gold and the server has 0, as Chest is not updated: it is dormant on this connection, since tick 2; the value changed in tick 60.");
    assertThat(told.fixes()).containsExactly("Flush Chest", "Wake Chest");
  }

  @Test
  void aPropertyIsBlamedOnItsConditionOrItsSubobject() {
    assertThat(
            Told.ask(sample("ambush"), 9, WhyQuestion.property("Red1", "Medic", "Ammo"))
                .answer()
                .sentence())
        .endsWith("it is ownerOnly, and Red2 owns Medic.");
    assertThat(
            Told.ask(sample("inventory"), 9, WhyQuestion.property("Red", "Backpack", "Key/Door"))
                .fixes())
        .containsExactly("Switch on registered for Key");
  }

  @Test
  void aValueThatMerelyVanishesFromTheServerIsNotDelivered() {
    assertThat(
            Told.ask(
                    sample("invisibility"),
                    62,
                    WhyQuestion.property("Blue", "Rogue", "Invisible/StartTick"))
                .fixes())
        .doesNotContain("End the ability Invisible on Rogue");
  }

  @Test
  void aMulticastOnAClosingChannelIsMendedByWakingAtAnyTime() {
    assertThat(
            Told.ask(sample("lost-multicast"), 75, WhyQuestion.rpc("Near", "Door", "Slam"))
                .answer()
                .cause())
        .isEqualTo(Cause.DELIVERED);
    for (int tick = 70; tick < 130; tick += 6) {
      Told told = Told.ask(sample("lost-multicast"), tick, WhyQuestion.rpc("Far", "Door", "Slam"));
      assertThat(told.answer().sentence())
          .isEqualTo(
              "Far did not get the multicast Slam on Door in tick 70: the channel was closing, and a graph skips such a channel.");
      assertThat(told.fixes()).contains("Wake Door");
    }
  }
}
