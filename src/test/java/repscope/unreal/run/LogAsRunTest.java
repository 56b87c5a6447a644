package repscope.unreal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static repscope.unreal.run.LogText.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.ReplayProgress;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.value.Vec;
import repscope.model.world.Actor;

class LogAsRunTest {
  @Test
  void ticksAreFrameNumbersWithGapsAndRestarts() throws Exception {
    RunFile file =
        open("server.log", pistol(1200, 1202) + pistol(5_000_000, 5_000_001) + pistol(7, 8));
    assertThat(file.runs())
        .extracting(LoggedRun::start, LoggedRun::end)
        .containsExactly(tuple(1200, 5_000_001), tuple(7, 8));
    LoggedRun run = file.runs().get(0);
    assertThat(run.tickAfter(1202)).isEqualTo(5_000_000);
    assertThat(run.tickBefore(5_000_000)).isEqualTo(1202);
    assertThat(run.frame(4000).tick()).isEqualTo(1202);
    assertThat(run.frame(5_000_000).previousTick()).isEqualTo(1202);
    assertThat(run.frame(5_000_000).world().require("Pistol_0").id())
        .isEqualTo(run.frame(1200).world().require("Pistol_0").id());
    List<Integer> visited = new ArrayList<>();
    run.visit(0, Integer.MAX_VALUE, ReplayProgress.NONE, frame -> visited.add(frame.tick()));
    assertThat(visited).containsExactly(1200, 1201, 1202, 5_000_000, 5_000_001);
  }

  @Test
  void presenceIsGivenOnlyWhileTheChannelCannotHaveClosed() throws Exception {
    LoggedRun run = run(pistol(1200, 1210));
    assertThat(
            IntStream.rangeClosed(1203, 1207)
                .mapToObj(tick -> run.frame(tick).presence("2", "Pistol_0")))
        .containsExactly(
            Presence.HAS, Presence.STALE, Presence.STALE, Presence.STALE, Presence.UNKNOWN);
    Frame frame = run.frame(1204);
    assertThat(frame.reason("PlayerController_2", "pistol_0")).isEqualTo(Reason.DISTANCE_CULLED);
    assertThat(frame.presence("0", "Pistol_0")).isEqualTo(Presence.UNKNOWN);
    assertThat(frame.reason("0", "Pistol_0")).isEqualTo(Reason.NOT_IN_LOG);
    assertThat(frame.connections())
        .extracting(connection -> connection.has(FrameData.GATHERED))
        .containsExactly(false, false, true);
    assertThat(frame.has(FrameData.PACKETS)).isFalse();
    assertThat(frame.world().require("Pistol_0").hasPlace()).isFalse();
  }

  @Test
  void actorsMoveBetweenDumpsOfActorInfo() throws Exception {
    LoggedRun run =
        run(pistol(9, 9) + info(10, 100) + pistol(10, 19) + info(20, 200) + pistol(20, 22));
    assertThat(Stream.of(9, 10, 13, 22).map(tick -> run.frame(tick).world().require("Pistol_0")))
        .extracting(Actor::x, Actor::placeTicks)
        .containsExactly(
            tuple(100.0, List.of(10)),
            tuple(100.0, List.of()),
            tuple(130.0, List.of(10, 20)),
            tuple(200.0, List.of(20)));
    assertThat(run.frame(10).world().require("Hero_0").hasPlace())
        .as("the origin, in no grid")
        .isFalse();
  }

  private static String info(int frame, int x) {
    return infoBanner(frame)
        + global("Pistol_0", new Vec(x, 0, 0), "")
        + global("Hero_0", Vec.ZERO, "");
  }
}
