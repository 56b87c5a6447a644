package repscope.unreal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static repscope.unreal.run.LogText.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.analysis.breakpoints.Breakpoint;
import repscope.analysis.breakpoints.BreakpointEvaluator;
import repscope.analysis.lanes.Lane;
import repscope.analysis.lanes.LaneCache;
import repscope.analysis.lanes.LaneChangeFinder;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.frame.ReplayProgress;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Presence;

class AnalysingALogTest {
  private static List<String> hits(LoggedRun run, Breakpoint.Kind kind, String client) {
    BreakpointEvaluator evaluator =
        new BreakpointEvaluator(
            run.frame(run.start()), List.of(new Breakpoint(kind, client, "Pistol_0", null)));
    List<String> hits = new ArrayList<>();
    run.visit(
        run.start() + 1,
        run.end(),
        ReplayProgress.NONE,
        frame ->
            evaluator
                .observe(frame)
                .forEach(hit -> hits.add(hit.first().tick() + " " + hit.first().message())));
    return hits;
  }

  private static String frames(int from, int to, IntFunction<String> row) {
    return IntStream.rangeClosed(from, to)
        .mapToObj(
            frame ->
                row.apply(frame).isEmpty()
                    ? frame(frame, 2, "Pistol_0")
                    : frame(frame, 2, "Pistol_0", row.apply(frame)))
        .collect(Collectors.joining());
  }

  private static WhyAnswer why(LoggedRun run, int tick) {
    return RelevancyTracker.following(run.before(0), tick, "2", "Pistol_0").answer(run.frame(tick));
  }

  @Test
  void aBreakpointStopsOnTheFrameOfTheLossAndOfTheGain() throws Exception {
    LoggedRun run = run(pistol(1200, 1220) + frames(1221, 1225, frame -> passed("Pistol_0")));
    assertThat(hits(run, Breakpoint.Kind.LOSES, "2"))
        .containsExactly("1204 PlayerController_2 lost Pistol_0: it was culled at 15,020.");
    assertThat(hits(run, Breakpoint.Kind.GAINS, "PlayerController_2"))
        .containsExactly("1221 PlayerController_2 gained Pistol_0.");
    assertThat(hits(run, Breakpoint.Kind.LOSES, "1")).isEmpty();
  }

  @Test
  void bucketsAndGapsInTheLogHitNothing() throws Exception {
    IntFunction<String> fifth = frame -> frame % 5 == 0 ? passed("Pistol_0") : "";
    LoggedRun run = run(frames(1, 30, fifth) + frames(501, 530, fifth));
    assertThat(hits(run, Breakpoint.Kind.LOSES, "2")).isEmpty();
    assertThat(hits(run, Breakpoint.Kind.GAINS, "2")).isEmpty();
  }

  @Test
  void anActorThatNoNodeReturnsIsLostAfterTheUsualTimeout() throws Exception {
    LoggedRun run = run(frames(1, 30, frame -> frame <= 10 ? passed("Pistol_0") : ""));
    assertThat(hits(run, Breakpoint.Kind.LOSES, "2"))
        .containsExactly(
            "17 PlayerController_2 lost Pistol_0: no node has returned it for several frames.");
    assertThat(why(run, 30).sentence())
        .contains("lost at frame 17, when no node returned it; it last passed in frame 10.");
  }

  @Test
  void whyTellsOfTheLoss() throws Exception {
    WhyAnswer answer = why(run(pistol(1200, 1210)), 1210);
    assertThat(answer.sentence())
        .contains(
            "cannot tell whether it keeps an old copy",
            "lost at frame 1,204, when it was culled at 15,020",
            "passed in 4 of 11 frames, and was skipped in 7.");
    assertThat(answer.cause()).isEqualTo(Cause.DISTANCE_CULLED);
    assertThat(answer.since()).isEqualTo(1204);
  }

  @Test
  void aRhythmIsPutDownToBucketsOrThePeriodOnlyIfTheLogShowsThat() throws Exception {
    String third = frames(1, 30, frame -> frame % 3 == 0 ? passed("Pistol_0") : "");
    assertThat(why(run(third.replace("World [1", "World Bucket 1 [1")), 30).sentence())
        .endsWith("passed in 10 of 30 frames, every third: buckets.");
    assertThat(why(run(third), 30).sentence())
        .endsWith("every third: no node returns it in between, as with buckets.");
    assertThat(
            why(
                    run(
                        frames(
                            1,
                            30,
                            frame ->
                                frame % 2 == 0
                                    ? passed("Pistol_0")
                                    : row("Pistol_0", "Not ready (1 frames left)"))),
                    30)
                .sentence())
        .endsWith("passed in 15 of 30 frames, every second: its period. It was skipped in 15.");
  }

  @Test
  void lanesShowGapsAsNotInTheLog() throws Exception {
    LoggedRun run = run(pistol(1190, 1191) + pistol(1200, 1210));
    Lane lane = new Lane("PlayerController_2", "Pistol_0");
    LaneCache cache = new LaneCache();
    cache.fill(run, List.of(lane), 1195, 1201, () -> true);
    cache.fill(run, List.of(lane), 0, 2000, () -> true);
    assertThat(cache.strip(lane, 1190, 1210).spans())
        .extracting(LaneCache.Span::from, LaneCache.Span::presence)
        .containsExactly(
            tuple(1190, Presence.HAS),
            tuple(1192, Presence.UNKNOWN),
            tuple(1200, Presence.HAS),
            tuple(1204, Presence.STALE),
            tuple(1207, Presence.UNKNOWN));
    assertThat(LaneChangeFinder.next(run, lane, 1190, ReplayProgress.NONE)).isEqualTo(1204);
    assertThat(LaneChangeFinder.previous(run, lane, 1207, ReplayProgress.NONE)).isEqualTo(1204);
    assertThat(LaneChangeFinder.previous(run, lane, 1204, ReplayProgress.NONE))
        .isEqualTo(LaneChangeFinder.NONE);
  }

  @Test
  void rowsWithoutFrameNumbersAreCounted() throws Exception {
    LoggedRun run =
        run(
            IntStream.rangeClosed(1, 6)
                .mapToObj(
                    frame ->
                        rows(0, passed("Pistol_0"))
                            + rows(2, frame < 4 ? passed("Pistol_0") : culled("Pistol_0", 15020)))
                .collect(Collectors.joining()));
    assertThat(run.end()).isEqualTo(6);
    assertThat(run.hasCountedFrames()).isTrue();
    assertThat(hits(run, Breakpoint.Kind.LOSES, null))
        .containsExactly("4 PlayerController_2 lost Pistol_0: it was culled at 15,020.");
  }

  @Test
  void aTraceLosesAnActorWhenTheCopyGoes() throws Exception {
    LoggedRun run =
        open(
                "game.jsonl",
"""
{'tick':5,'actors':{},'clients':{'Ann':{'has':[]}}}
{'tick':6,'actors':{'Pistol_0':{}},'clients':{'Ann':{'has':['Pistol_0']}}}
{'tick':7,'actors':{},'clients':{'Ann':{'has':{'Pistol_0':{'presence':'stale'}}}}}
{'tick':9,'actors':{},'clients':{'Ann':{'has':[]}}}
"""
                    .replace('\'', '"'))
            .requireRun();
    assertThat(hits(run, Breakpoint.Kind.GAINS, "Ann")).containsExactly("6 Ann gained Pistol_0.");
    assertThat(hits(run, Breakpoint.Kind.LOSES, "0")).containsExactly("9 Ann lost Pistol_0.");
  }
}
