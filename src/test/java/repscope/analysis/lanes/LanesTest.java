package repscope.analysis.lanes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static repscope.sim.replay.Runs.give;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.analysis.lanes.LaneCache.Span;
import repscope.frame.ReplayProgress;
import repscope.frame.decision.Presence;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.model.value.RpcKind;
import repscope.model.world.World;
import repscope.sim.Simulation;
import repscope.sim.replay.Recording;
import repscope.sim.replay.ReplaySource;
import repscope.sim.replay.Runs;
import repscope.testing.Run;

class LanesTest {
  private static final Lane PAIR = new Lane("Blue", "Rogue");
  private static final Lane ROGUE = new Lane(null, "Rogue");
  private static final Lane BLUE = new Lane("Blue", null);
  private final Recording recording = new Recording(Runs.duel());
  private final LaneCache book = new LaneCache();

  private LaneCache.Strip strip(Lane lane, int from, int to) {
    book.follow(recording.take().history());
    book.fill(recording.source(), List.of(lane), from, to, () -> true);
    return book.strip(lane, from, to);
  }

  @Test
  void aPairShowsWhenItWasHadStaleAndGoneAndFollowsAnUndo() {
    give(recording, 20, Runs.HIDE);
    recording.seek(60);
    assertThat(strip(PAIR, 0, 60).spans())
        .extracting(Span::presence)
        .containsExactly(Presence.LACKS, Presence.HAS, Presence.STALE, Presence.LACKS);
    assertThat(strip(PAIR, 10, 21).spans())
        .containsExactly(new Span(10, 19, Presence.HAS), new Span(20, 21, Presence.STALE));
    recording.undo();
    assertThat(strip(PAIR, 10, 70).spans())
        .containsExactly(new Span(10, 60, Presence.HAS), new Span(61, 70, null));
  }

  @Test
  void marksSayWhatHappened() {
    give(recording, 5, new Command.SetTeam("Blue", "Navy"));
    give(recording, 8, new Command.Rpc("Rogue", null, "Shout", RpcKind.MULTICAST, true, null));
    give(recording, 9, Runs.HIDE, new Command.Activate("Rogue", GameplayTag.of("Nothing")));
    assertThat(strip(BLUE, 0, 9).marks())
        .extracting(LaneEvent::text)
        .containsExactly(
            "joins team Navy", "the multicast Shout on Rogue (Blue): sent", "runs Shout on Rogue");
    assertThat(strip(ROGUE, 9, 9).marks())
        .extracting(LaneEvent::kind)
        .containsExactly(LaneEvent.Kind.TAG, LaneEvent.Kind.PROBLEM);
  }

  @Test
  void anAbilityIsMarkedAsItStartsAndEnds() {
    Recording mage =
        new Recording(
            Run.scene(
                """
        "abilities": {"Blink": {"activationTags": ["Go"], "durationTicks": 5}},
        "actors": [{"name": "Rogue", "class": "Actor", "abilities": ["Blink"]}]
        """));
    give(mage, 3, new Command.Activate("Rogue", GameplayTag.of("Go")));
    mage.seek(20);
    book.follow(mage.take().history());
    book.fill(mage.source(), List.of(ROGUE), 0, 20, () -> true);
    assertThat(book.strip(ROGUE, 0, 20).marks())
        .extracting(LaneEvent::text)
        .containsExactly("Blink started", "Blink ends");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void lanesFilledPieceByPieceEqualTheEnginesPresence(long seed) {
    Recording random = Runs.recorded(seed, 1 << 24);
    World world = random.simulation().world();
    List<Lane> lanes =
        world.players().all().stream()
            .flatMap(
                player ->
                    world.actors().stream()
                        .limit(8)
                        .map(actor -> new Lane(player.name(), actor.name())))
            .toList();
    book.follow(random.take().history());
    for (int from : new int[] {150, 0, 100, 50}) {
      book.fill(random.source(), lanes, from, from + 50, () -> true);
    }
    Simulation straight = new Simulation(random.source().asScene());
    for (int tick = 0; tick <= Runs.TICKS; tick++) {
      straight.runTo(tick);
      for (Lane lane : lanes) {
        assertThat(book.strip(lane, tick, tick).spans())
            .containsExactly(new Span(tick, tick, straight.presence(lane.client(), lane.actor())));
      }
    }
  }

  @Test
  void jumpsFindTheChangesOfTheSelectionHoweverFarAway() {
    give(recording, 20, Runs.HIDE);
    give(recording, 900, Runs.SHOW);
    recording.seek(1000);
    ReplaySource source = recording.source();
    int gone = strip(PAIR, 20, 60).spans().get(1).from();
    assertThat(LaneChangeFinder.next(source, PAIR, 1, ReplayProgress.NONE)).isEqualTo(20);
    assertThat(LaneChangeFinder.next(source, ROGUE, 20, ReplayProgress.NONE)).isEqualTo(gone);
    assertThat(LaneChangeFinder.next(source, BLUE, 5, ReplayProgress.NONE)).isEqualTo(gone);
    assertThat(LaneChangeFinder.previous(source, PAIR, 900, ReplayProgress.NONE)).isEqualTo(gone);
    assertThat(LaneChangeFinder.previous(source, PAIR, 1, ReplayProgress.NONE))
        .isEqualTo(LaneChangeFinder.NONE);
    assertThat(LaneChangeFinder.next(source, PAIR, 950, ReplayProgress.NONE))
        .isEqualTo(LaneChangeFinder.NONE);
    assertThat(LaneChangeFinder.previous(source, new Lane(null, null), 900, ReplayProgress.NONE))
        .isEqualTo(20);
  }

  private LaneCache.Strip stripOf(String scene, Lane lane) {
    Recording other = new Recording(Run.scene("'version':2," + scene));
    other.seek(30);
    book.follow(other.take().history());
    book.fill(other.source(), List.of(lane), 0, 30, () -> true);
    return book.strip(lane, 0, 30);
  }

  @Test
  void aDestroyedActorsLanesShowItsGhostAndItsTornOffCopy() {
    String scene =
        "'clients':[{'name':'Near'},{'name':'Far','viewAt':[90000,0]}],'actors':[{'name':'Gate','placed':true}],'script':[{'tick':10,'do':'tearOff','actor':'Gate'},{'tick':20,'do':'destroy','actor':'Gate'}]";
    assertThat(stripOf(scene, new Lane("Far", "Gate")).spans())
        .containsExactly(new Span(0, 19, Presence.FROM_MAP), new Span(20, 30, Presence.GHOST));
    assertThat(stripOf(scene, new Lane("Near", "Gate")).spans())
        .last()
        .isEqualTo(new Span(10, 30, Presence.TORN_OFF));
    assertThat(stripOf(scene, new Lane(null, "Gate")).spans())
        .extracting(Span::presence)
        .containsExactly(Presence.HAS, Presence.TORN_OFF, Presence.LACKS);
  }

  @Test
  void fastSendsFillTheTicksBetweenTurnsAndAreNoChanges() {
    String scene =
        "'graph':'lyra','clients':[{'name':'Blue'}],'actors':[{'name':'Rogue','class':'Character','velocity':[300,0]}]";
    assertThat(stripOf(scene, PAIR).marks()).isEmpty();
    assertThat(book.strip(PAIR, 6, 11).fastSends()).containsExactly(7, 8, 10, 11);
    Recording run = new Recording(Run.scene("'version':2," + scene));
    run.seek(30);
    assertThat(LaneChangeFinder.next(run.source(), PAIR, 5, ReplayProgress.NONE))
        .isEqualTo(LaneChangeFinder.NONE);
  }

  @Test
  void aQueuedMulticastIsMarkedAtItsCallAndAtItsSend() {
    assertThat(
            stripOf(
                    "'clients':[{'name':'Blue'}],'actors':[{'name':'Rogue'}],'script':[{'tick':7,'do':'rpc','actor':'Rogue','name':'Ding','kind':'multicast','reliable':false}]",
                    PAIR)
                .marks())
        .extracting(LaneEvent::tick, LaneEvent::kind)
        .containsExactly(
            tuple(7, LaneEvent.Kind.QUEUED_RPC),
            tuple(9, LaneEvent.Kind.RPC),
            tuple(9, LaneEvent.Kind.RPC));
  }

  @Test
  void aMulticastThatLeavesInItsOwnTickIsNotMarkedAsQueued() {
    assertThat(
            stripOf(
                    "'clients':[{'name':'Blue'}],'actors':[{'name':'Rogue'}],'script':[{'tick':9,'do':'rpc','actor':'Rogue','name':'Ding','kind':'multicast','reliable':false}]",
                    PAIR)
                .marks())
        .extracting(LaneEvent::kind)
        .containsExactly(LaneEvent.Kind.RPC, LaneEvent.Kind.RPC);
  }
}
