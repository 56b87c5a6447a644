package repscope.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static repscope.replay.Runs.give;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.net.Presence;
import repscope.replay.LaneBook.Span;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.tags.Tag;
import repscope.testing.Run;
import repscope.world.RpcKind;
import repscope.world.World;

class LanesTest {
  private static final Lane PAIR = new Lane("Blue", "Rogue");
  private static final Lane ROGUE = new Lane(null, "Rogue");
  private static final Lane BLUE = new Lane("Blue", null);
  private final Recording recording = new Recording(Runs.duel());
  private final LaneBook book = new LaneBook();

  private LaneBook.Strip strip(Lane lane, int from, int to) {
    book.follow(recording.take().history());
    book.fill(recording.reel(), List.of(lane), from, to, () -> true);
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
    give(recording, 9, Runs.HIDE, new Command.Activate("Rogue", Tag.of("Nothing")));
    assertThat(strip(BLUE, 0, 9).marks())
        .extracting(Mark::text)
        .containsExactly(
            "joins team Navy", "the multicast Shout on Rogue (Blue): sent", "runs Shout on Rogue");
    assertThat(strip(ROGUE, 9, 9).marks())
        .extracting(Mark::kind)
        .containsExactly(Mark.Kind.TAG, Mark.Kind.PROBLEM);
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
    give(mage, 3, new Command.Activate("Rogue", Tag.of("Go")));
    mage.seek(20);
    book.follow(mage.take().history());
    book.fill(mage.reel(), List.of(ROGUE), 0, 20, () -> true);
    assertThat(book.strip(ROGUE, 0, 20).marks())
        .extracting(Mark::text)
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
      book.fill(random.reel(), lanes, from, from + 50, () -> true);
    }
    Simulation straight = new Simulation(random.reel().asScene());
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
    Reel reel = recording.reel();
    int gone = strip(PAIR, 20, 60).spans().get(1).from();
    assertThat(Changes.next(reel, PAIR, 1, Progress.NONE)).isEqualTo(20);
    assertThat(Changes.next(reel, ROGUE, 20, Progress.NONE)).isEqualTo(gone);
    assertThat(Changes.next(reel, BLUE, 5, Progress.NONE)).isEqualTo(gone);
    assertThat(Changes.previous(reel, PAIR, 900, Progress.NONE)).isEqualTo(gone);
    assertThat(Changes.previous(reel, PAIR, 1, Progress.NONE)).isEqualTo(Changes.NONE);
    assertThat(Changes.next(reel, PAIR, 950, Progress.NONE)).isEqualTo(Changes.NONE);
    assertThat(Changes.previous(reel, new Lane(null, null), 900, Progress.NONE)).isEqualTo(20);
  }
}
