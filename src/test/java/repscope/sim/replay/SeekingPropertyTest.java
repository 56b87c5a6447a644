package repscope.sim.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.frame.ReplayProgress;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.value.Vec;
import repscope.sim.Simulation;
import repscope.testing.Fingerprint;
import repscope.testing.RandomScenes;

class SeekingPropertyTest {
  static LongStream seeds() {
    return LongStream.range(0, 8);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void seekingInAnyOrderEqualsRunningStraight(long seed) {
    // Odd seeds have room for only a few snapshots, so theirs are thinned out.
    Recording recording = Runs.recorded(seed, seed % 2 == 0 ? 1 << 28 : 120_000);
    List<String> straight = Runs.straight(recording.source().asScene(), Runs.TICKS);
    Random random = new Random(seed);
    for (int i = 0; i < 30; i++) {
      int tick = i == 10 ? 0 : random.nextInt(Runs.TICKS + 1);
      recording.seek(tick);
      assertThat(Fingerprint.of(recording.simulation()))
          .as("tick %d", tick)
          .isEqualTo(straight.get(tick));
      assertThat(Fingerprint.of(recording.source().at(tick, ReplayProgress.NONE).frame()))
          .as("copy at %d", tick)
          .isEqualTo(straight.get(tick));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whateverIsDoneToTheTakesTheStateIsThatOfTheCommandsOnShow(long seed) {
    Recording recording = Runs.recorded(seed, 400_000);
    List<ScriptStep> pool = RandomScenes.scene(seed).script();
    Random random = new Random(seed);
    for (int i = 0; i < 25 && !pool.isEmpty(); i++) {
      int target =
          switch (random.nextInt(11)) {
            case 0 -> recording.undo();
            case 1 -> recording.redo();
            case 2 -> recording.checkpoint();
            case 3 -> recording.keep();
            case 4 -> recording.discard();
            case 5 -> recording.show(1 + random.nextInt(recording.takes().size()));
            case 6 -> recording.dropLaterCommands();
            case 7, 8 -> random.nextInt(Runs.TICKS);
            default -> {
              recording.advance(List.of(pool.get(random.nextInt(pool.size())).command()));
              yield recording.tick();
            }
          };
      while (!recording.seek(target, () -> random.nextInt(9) > 0)) {
        assertThat(recording.tick()).isLessThan(target);
      }
      Simulation straight = new Simulation(recording.source().asScene());
      straight.runTo(target);
      assertThat(Fingerprint.of(recording.simulation()))
          .as("move %d", i)
          .isEqualTo(Fingerprint.of(straight));
      assertThat(recording.takes())
          .filteredOn(take -> take.status() == Take.Status.KEPT)
          .hasSize(1);
    }
    for (Take take : recording.takes()) {
      Simulation straight = new Simulation(recording.source(take.number()).asScene());
      for (TickChecksum checksum : take.checksums().list()) {
        straight.runTo(checksum.tick());
        assertThat(StateHash.of(straight)).isEqualTo(checksum.value());
      }
    }
  }

  @Test
  void snapshotsStayWithinTheirBudgetAndSpreadOutWhileEveryCommandIsKept() {
    Recording recording = new Recording(Runs.duel(), 500_000);
    for (int tick = 1; tick <= 30_000; tick++) {
      recording.advance(
          tick % 10 != 0 ? List.of() : List.of(tick % 20 == 0 ? Runs.SHOW : Runs.HIDE));
      assertThat(recording.snapshots().bytes()).isLessThanOrEqualTo(500_000);
    }
    assertThat(recording.take().history().size()).isEqualTo(3000);
    int even = 30_000 / recording.snapshots().count();
    for (int tick = 1; tick <= 30_000; tick += 97) {
      assertThat(tick - recording.source().before(tick).tick()).isBetween(1, 3 * even);
    }
  }

  @Test
  void fastForwardingLeavesSnapshotsAndASeekFillsThePacketLog() {
    Recording recording = new Recording(Runs.duel());
    recording.advance(List.of(new Command.Move("Rogue", null, new Vec(30, 0, 0), null)));
    recording.seek(2000);
    assertThat(recording.source().before(1025).tick()).isBetween(960, 995);
    recording.seek(1025);
    assertThat(recording.simulation().connection("Blue").packets()).hasSizeGreaterThan(10);
  }
}
