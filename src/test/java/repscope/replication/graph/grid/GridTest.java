package repscope.replication.graph.grid;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.frame.LogNodeText;
import repscope.frame.decision.Reason;
import repscope.model.world.Problem;
import repscope.testing.Run;

class GridTest {
  private static Run grid(String settings, String as, String rest) {
    return Run.of(
        "'graph':{'nodes':[{'name':'Grid','type':'grid'"
            + settings
            + "}],'routes':[{'to':['Grid'],'as':'"
            + as
            + "'}]},"
            + rest);
  }

  @Test
  void printsItsCellsAndNumbersBucketsFromOne() {
    Run run =
        grid(
                ",'bias':[0,0],'buckets':2",
                "dormancy",
                "'classes':{'Dot':{'cullDistance':0}},'actors':[{'name':'A','class':'Dot'},{'name':'Big B','class':'Dot'},{'name':'C','class':'Dot','dormant':true,'at':[10000,0]}]")
            .tick();

    assertThat(LogNodeText.of(run.sim.replication().describe()))
        .isEqualTo(
            """
        Grid
          Tracking 2 dynamic actors:
          A "Big B"
          Cell (0, 0)
            Dynamic
              World Bucket 1 [1 Actors] A
              World Bucket 2 [1 Actors] "Big B"
          Cell (1, 0)
            Dormant
              World [1 Actors] C
        """);
  }

  @Test
  void trickleSendsOneCulledDormantActorPerTickFromTheEndAfterTenGathers() {
    Run run =
        grid(
            ",'trickle':true",
            "dormancy",
            "'clients':[{'name':'Eye'}],'actors':[{'name':'B','at':[14000,14000],'dormant':true},{'name':'A','at':[12000,12000],'dormant':true}]");

    assertThat(run.ticks(10).has("Eye")).isEmpty();
    assertThat(run.tick().has("Eye")).containsExactly("A");
    assertThat(run.tick().has("Eye")).containsExactly("B", "A");
  }

  @Test
  void aPlaceBelowTheBiasIsClampedAndReportedOnce() {
    Run run =
        grid(
                ",'bias':[0,0]",
                "dynamic",
                "'clients':[{'name':'Eye','viewAt':[100,100]}],'actors':[{'name':'Low','at':[-50000,0]}]")
            .ticks(5);

    assertThat(run.sim.reason("Eye", "Low")).isEqualTo(Reason.DISTANCE_CULLED);
    assertThat(run.problemCodes()).containsExactly(Problem.Code.BELOW_BIAS);
  }

  @Test
  void anActorThatWouldFillTooManyCellsIsReportedAndStillDelivered() {
    Run run =
        grid(",'cellSize':10", "static", "'clients':[{'name':'Eye'}],'actors':[{'name':'Box'}]")
            .tick();

    assertThat(run.problemCodes()).containsExactly(Problem.Code.TOO_MANY_CELLS);
    assertThat(run.sim.reason("Eye", "Box")).isEqualTo(Reason.SENT);
    assertThat(
            run.then("setClient", "'client':'Eye','viewAt':[90000,0]")
                .tick()
                .sim
                .reason("Eye", "Box"))
        .isEqualTo(Reason.OTHER_CELL);
  }

  @Test
  void anActorKeepsItsBucketInTheCellsThatItStaysIn() {
    Run run =
        grid(
                ",'buckets':2",
                "dynamic",
                "'clients':[{'name':'Eye'}],'actors':[{'name':'A'},{'name':'B'}]")
            .tick();

    run.then("destroy", "'actor':'A'").then("move", "'actor':'B','at':[9000,0]");
    assertThat(run.tick().sent("Eye")).isEmpty();
    assertThat(run.tick().sent("Eye")).containsExactly("B");
  }

  @Test
  void aMoverJoinsABucketBeforeAnActorSpawnedInTheSameTick() {
    Run run =
        grid(
                ",'buckets':2",
                "dynamic",
                "'clients':[{'name':'Eye'}],'actors':[{'name':'Old','at':[90000,0]}]")
            .tick();

    assertThat(
            run.then("spawn", "'name':'New'")
                .then("move", "'actor':'Old','at':[0,0]")
                .tick()
                .sent("Eye"))
        .containsExactly("Old");
  }
}
