package repscope.unreal.toscene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.analysis.lint.Lint;
import repscope.frame.advice.LintCode;
import repscope.frame.advice.LintFinding;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.replication.graph.grid.GridNodeType;
import repscope.sim.Simulation;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.log.Logs;
import repscope.unreal.log.ReadProgress;
import repscope.unreal.why.DumpAnswer;
import repscope.unreal.why.DumpWhy;

/** Logs of many frames: a hero at X = 1,000 and a cart in the same cell. */
class ReplayingALogTest {
  private static final String OWN =
      "PlayerController_0   -340282346638528859811704183484516925440.0000 (FramesLastRep: 1 | 0.95)\nHero_0   -340282346638528859811704183484516925440.0000 (FramesLastRep: 1 | 0.95)\n";
  private static final String TREE =
      """
      ReplicationGraphNode_GridSpatialization2D_0
        ReplicationGraphNode_GridCell_0
          Dynamic
            World Bucket 1 [2 Actors] Hero_0 Cart_0
      Connection: NULL
        MyGraphNode_ForConnection_0
          World [2 Actors] PlayerController_0 Hero_0
      """;

  private static String rows(String cart) {
    return cart.isEmpty()
        ? "[2 Passed Actors]\n" + OWN
        : cart.startsWith("0.")
            ? "[3 Passed Actors]\n" + OWN + "Cart_0   " + cart + "\n"
            : "[1 Skipped Actors]\nCart_0   " + cart + "\n[2 Passed Actors]\n" + OWN;
  }

  private static String frames(int count, IntFunction<String> cart) {
    return "Cmd: Net.RepGraph.PrintAll -1 0\n"
        + IntStream.range(0, count)
            .mapToObj(i -> "Replication Frame " + (500 + i) + "\n" + TREE + rows(cart.apply(i)))
            .collect(Collectors.joining());
  }

  private static String passed(int distance) {
    return "0.5000 (Dist: " + distance + ".00 | 0.00)";
  }

  private static String info(int frame, int cartX) {
    return "Printing All Actor Info. Replication Frame: "
        + frame
        + ". MatchString:\n"
        + placed("Hero_0", 1000)
        + placed("Cart_0", cartX);
  }

  private static String placed(String actor, int x) {
    return "GlobalInfo for /Game/M.M:PersistentLevel."
        + actor
        + "\n  LastPreReplicationFrame: 1. WorldLocation: X="
        + x
        + ".000 Y=0.000 Z=0.000. bWantsToBeDormant 0. LastFlushNetDormancyFrame: 0\n  Settings: CullDistance: 15000.00 \n";
  }

  private static ImportedScene make(String log) throws BadInputException {
    ImportedScene made =
        SceneImporter.make(Logs.dumpSet(log), Logs.settings(), List.of("cart.log"));
    SceneReader.read("made.json", SceneWriter.json(made.scene()));
    return made;
  }

  private static List<DumpDifference> differences(String log) throws BadInputException {
    return ImportVerifier.differences(make(log), Logs.dumpSet(log), ReadProgress.NONE);
  }

  @Test
  void actorsAreAtTheirLoggedPlacesInTheLoggedFrames() throws BadInputException {
    ImportedScene made =
        make(
            info(400, 2000)
                + info(460, 8000)
                + frames(1, i -> passed(3000))
                + info(500, 4000)
                + info(530, 5000));
    Simulation run = new Simulation(made.scene());
    for (int[] logged :
        new int[][] {
          {400, 2000}, {430, 5000}, {460, 8000}, {500, 4000}, {530, 5000}, {560, 5000}
        }) {
      run.runTo(made.tick() + logged[0] - 500);
      assertThat(run.world().require("Cart_0").at().x())
          .as("frame %d", logged[0])
          .isCloseTo(logged[1], within(0.01));
    }
    assertThat(made.assumed()).doesNotContain("nothing moves");
  }

  @Test
  void anEarlierRunOfTheServerIsNotReplayed() throws BadInputException {
    assertThat(
            make(info(900, 9000) + frames(1, i -> passed(3000)) + info(501, 4000)).scene().script())
        .isEmpty();
  }

  @Test
  void loggedDistancesMoveAnActorOutOfRangeInTheSameFrame() throws BadInputException {
    String log =
        frames(
                20,
                i ->
                    i < 12 ? passed(13_850 + 100 * i) : "Dist Culled " + (13_850 + 100 * i) + ".00")
            + info(520, 16_750);
    ImportedScene made = make(log);
    Simulation run = new Simulation(made.scene());
    run.runTo(made.tick() - 8);
    assertThat(run.reason("Client0", "Cart_0")).isEqualTo(Reason.SENT);
    run.step();
    assertThat(run.reason("Client0", "Cart_0")).isEqualTo(Reason.DISTANCE_CULLED);
    assertThat(differences(log)).isEmpty();
    assertThat(made.scene().script()).hasSizeLessThan(5);
  }

  @Test
  void bucketsAndPeriodsComeFromTheRhythm() throws BadInputException {
    for (int pace = 1; pace <= 6; pace++) {
      int every = pace;
      String bucketed = frames(30, i -> i % every == 0 ? passed(3000) : "");
      assertThat(make(bucketed).scene().graph().nodes().get(0).get(GridNodeType.BUCKETS))
          .isEqualTo(pace);
      assertThat(differences(bucketed)).isEmpty();
      String slow =
          frames(
              30, i -> i % every == 0 ? passed(3000) : "Not ready (" + i % every + " frames left)");
      assertThat(make(slow).scene().classTable().find("Cart").period()).isEqualTo(pace);
      assertThat(differences(slow)).isEmpty();
    }
  }

  @Test
  void anotherRhythmIsADifference() throws BadInputException {
    String log =
        frames(31, i -> i % 5 == 0 ? passed(3000) : "Not ready (" + i % 5 + " frames left)")
            + info(531, 4000);
    assertThat(differences(log))
        .containsExactly(
            new DumpDifference(
                "Cart_0", "sent in 7 of 31 frames, one in every 5", "sent in 31 of 31 frames"));
  }

  @Test
  void resultsPrintedAloneUseTheNearestTree() throws BadInputException {
    String log =
        TREE
            + "Cmd: Net.RepGraph.PrioritizedLists.Print 0\n"
            + IntStream.range(0, 21)
                .mapToObj(
                    i ->
                        rows(i % 4 == 0 ? passed(3000) : "")
                            + (i == 9
                                ? "Cmd: Net.RepGraph.PrintAllActorInfo\n" + info(700, 4000)
                                : ""))
                .collect(Collectors.joining());
    assertThat(Logs.dumpSet(log).results())
        .extracting(Dump.Results::connection, Dump.Results::whole)
        .containsExactly(0, true);
    assertThat(make(log).scene().graph().nodes().get(0).get(GridNodeType.BUCKETS)).isEqualTo(4);
    assertThat(make(log).results()).hasSize(21);
    assertThat(differences(log)).isEmpty();
  }

  @Test
  void aShippingBuildsRowsGiveAncestorsAndProveNoAbsence() throws BadInputException {
    String log =
        "Replication Frame 9\n"
            + TREE
            + "[1 Passed Actors]\nHero_0                                   Character            0.9500\n";
    assertThat(make(log).scene().classTable().find("Hero").isA("Character")).isTrue();
    DumpAnswer answer = DumpWhy.ask(Logs.dumpSet(log), 0, "Cart_0");
    assertThat(answer.reason()).isNull();
    assertThat(answer.sentence()).contains("Shipping build");
    assertThat(answer.next()).isEmpty();
    assertThat(differences(log)).isEmpty();
  }

  @Test
  void whatIsUnroutedOnPurposeIsNoLintError() throws BadInputException {
    String log =
        TREE
            + info(9, 4000)
            + "ClassInfo for Harbour_C (Native: LevelScriptActor)\n"
            + placed("Harbour_C_0", 0)
            + placed("ReplicationGraphDebugActor_0", 0);
    assertThat(Lint.check(make(log).scene())).isEmpty();
    assertThat(DumpWhy.ask(Logs.dumpSet(log), 0, "Harbour_C_0").sentence()).contains("on purpose");
    assertThat(Lint.check(make(log + placed("Ghost_0", 0)).scene()))
        .extracting(LintFinding::code)
        .containsExactly(LintCode.NOT_ROUTED);
  }

  @Test
  void lyrasUnroutedPlayerStatesAndControllersAreServed() throws BadInputException {
    String log = "LyraPlayerState --> NotRouted\nLyraPlayerController --> NotRouted\n";
    Simulation run = new Simulation(make(log).scene());
    run.runTo(10);
    assertThat(
            Stream.of("LyraPlayerState_0", "LyraPlayerController_0")
                .map(actor -> run.presence("Client0", actor)))
        .containsOnly(Presence.HAS);
  }

  @Test
  void oneFramesWaitSuggestsTheBucketsButIsNotCalledARhythm() throws BadInputException {
    String log = frames(1, i -> passed(3000) + " (FramesLastRep: 4 | 0.80)") + info(501, 4000);
    assertThat(make(log).assumed()).contains("the grid's number of buckets (4)");
    assertThat(ImportVerifier.verdict(make(log), differences(log)))
        .contains("One frame does not show the rhythm");
  }
}
