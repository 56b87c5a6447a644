package repscope.ui.panels.compare;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.Sweep;
import repscope.analysis.compare.SweepParameter;
import repscope.analysis.quality.Quality;
import repscope.io.scene.SampleScenes;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.ui.controls.FormNumbers;
import repscope.util.AxisScale;

class PickingAGraphTest {
  private static final RunCost.Metric TIME = RunCost.Metric.MS_PER_TICK;
  private final Scene scene = requireNonNull(SampleScenes.find("hundred-players")).load().scene();

  private ComparePlan plan(@Nullable SweepParameter parameter, String values, String... graphs)
      throws FormNumbers.Refused {
    return ComparePlan.read(scene, entries(graphs), "10", parameter, values);
  }

  private static RunCost timed(String name, double ms) {
    return new RunCost(name, 0, 0, 0, 0, 100, 0, ms, Quality.NONE);
  }

  private static Sweep.Point point(String name, double value, double ms) {
    return new Sweep.Point(value, timed(name, ms), null);
  }

  private CompareResult sides(
      double legacy, double basic, GraphComparison.Difference... differences)
      throws FormNumbers.Refused {
    return new GraphComparisonResult(
        plan(null, "", "legacy", "basic"),
        new GraphComparison(
            10, List.of(timed("legacy", legacy), timed("basic", basic)), List.of(differences)));
  }

  private static CompareResult swept(ComparePlan plan, Sweep.Point... points) {
    return new SweepResult(
        plan,
        new Sweep(
            requireNonNull(plan.parameter()),
            10,
            List.of(points),
            plan.graphs().stream()
                .map(GraphComparison.Entry::name)
                .filter(name -> !plan.varies(name))
                .collect(Collectors.toSet())));
  }

  @Test
  void theCheapestIsPickedWithItsMargin() throws Exception {
    assertThat(sides(6, 2).pick(TIME))
        .isEqualTo(
            new CompareResult.Pick(
                "Pick basic",
                "2.000 ms per tick, against 6.000 for legacy (3.0 times as much).",
                GraphPresets.resolve(GraphPresets.named("basic"), scene)));
    assertThat(sides(6, 2).lines(TIME))
        .extracting(CompareResult.Line::best)
        .containsExactly(false, true);
  }

  @Test
  void closeTimesAndEqualCountsPickNothing() throws Exception {
    for (CompareResult.Pick pick :
        List.of(
            sides(10.5, 10).pick(TIME),
            sides(0.09, 0.01).pick(TIME),
            sides(6, 2).pick(RunCost.Metric.BYTES))) {
      assertThat(pick.headline()).startsWith("Nothing to choose between");
      assertThat(pick.graph()).isNull();
    }
  }

  @Test
  void aSaturatedRunOrAMarginWithinNoiseIsNeverPicked() throws Exception {
    RunCost.Metric bytes = RunCost.Metric.BYTES;
    RunCost dear = new RunCost("legacy", 0, 0, 0, 0, 1000, 0, 0, Quality.NONE);
    RunCost close = new RunCost("basic", 0, 0, 0, 0, 995, 0, 0, Quality.NONE);
    RunCost saturated =
        new RunCost(
            "basic", 0, 0, 0, 0, 100, 0, 0, new Quality(0, "", 0, 0.5, 0, "Modem", List.of()));
    for (RunCost cheap : List.of(close, saturated)) {
      for (CompareResult result :
          List.of(
              new GraphComparisonResult(
                  plan(null, "", "legacy", "basic"),
                  new GraphComparison(10, List.of(dear, cheap), List.of())),
              swept(
                  plan(SweepParameter.BUCKETS, "1", "legacy", "basic"),
                  new Sweep.Point(1, dear, null),
                  new Sweep.Point(1, cheap, null)))) {
        assertThat(result.pick(bytes).graph()).isNull();
        assertThat(result.pick(bytes).headline()).doesNotContain("Pick");
        assertThat(result.pick(bytes).detail())
            .contains(cheap.equals(close) ? "within noise" : "Modem is saturated");
        assertThat(result.lines(bytes)).noneMatch(CompareResult.Line::best);
      }
    }
  }

  @Test
  void aPickThatChangesWhatClientsHaveSaysSo() throws Exception {
    CompareResult findings =
        sides(
            6,
            2,
            new GraphComparison.Difference(
                "basic", "Player1", 1, 10, 10, List.of(), List.of("Cart1")));
    assertThat(findings.pick(TIME).headline())
        .isEqualTo("Pick basic, if the differences below are harmless");
    assertThat(findings.lines(TIME))
        .extracting(CompareResult.Line::remark)
        .containsExactly("baseline", "different actors on 1 client");
  }

  @Test
  void aCheaperPointInTroubleIsPassedOverWithItsReason() throws Exception {
    ComparePlan plan = plan(SweepParameter.BUCKETS, "1,3,30", "basic");
    CompareResult findings =
        swept(
            plan,
            point("basic", 1, 9),
            point("basic", 3, 6),
            new Sweep.Point(30, timed("basic", 1), "actors flicker"));
    assertThat(findings.pick(TIME).headline()).isEqualTo("Pick 3 buckets");
    assertThat(findings.pick(TIME).detail())
        .endsWith("The figure is lower for 30 buckets, but there actors flicker.");
    assertThat(findings.pick(TIME).graph())
        .isEqualTo(SweepParameter.BUCKETS.apply(plan.under("basic"), 3).graph());
    assertThat(findings.lines(TIME).get(2).remark()).isEqualTo("rejected: actors flicker");
    assertThat(
            swept(plan, new Sweep.Point(30, timed("basic", 1), "actors flicker"))
                .pick(TIME)
                .headline())
        .isEqualTo("None of these can be recommended");
  }

  @Test
  void aGraphWithNoGridIsNotGivenACellSize() throws Exception {
    CompareResult findings =
        swept(
            plan(SweepParameter.CELL_SIZE, "5000,9000", "legacy", "basic"),
            point("legacy", 5000, 1),
            point("legacy", 9000, 1),
            point("basic", 5000, 4),
            point("basic", 9000, 3));
    assertThat(findings.pick(TIME).headline()).isEqualTo("Pick legacy");
    assertThat(findings.pick(TIME).detail()).contains("for basic with cell size 9,000");
  }

  @Test
  void crowdsAreJudgedAtTheirLargest() throws Exception {
    CompareResult findings =
        swept(
            plan(SweepParameter.PLAYERS, "2,200", "legacy", "basic"),
            point("legacy", 2, 1),
            point("legacy", 200, 50),
            point("basic", 2, 2),
            point("basic", 200, 5));
    assertThat(findings.pick(TIME).headline()).isEqualTo("Pick basic at 200 players");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2500,5000", " 5000 2500 ", "2,500, 5,000", "2500, 5000, 2500,", "2500.0\t5000"})
  void valuesAreReadAsPeopleTypeThem(String text) throws Exception {
    assertThat(plan(SweepParameter.CELL_SIZE, text, "basic").values())
        .containsExactly(2500.0, 5000.0);
  }

  @Test
  void aFormThatCannotRunIsRefusedWithTheCause() {
    assertThatThrownBy(() -> plan(null, "")).hasMessage("Choose at least one graph.");
    assertThatThrownBy(() -> plan(SweepParameter.BUCKETS, "1, NaN", "basic"))
        .hasMessage("Values has \"NaN\", which is not a number.");
    assertThatThrownBy(() -> plan(SweepParameter.BUCKETS, "1.5", "basic"))
        .hasMessageStartingWith("Values has 1.5, but it must be a whole number");
    assertThatThrownBy(() -> plan(SweepParameter.BUCKETS, " , ", "basic"))
        .hasMessageStartingWith("Give from 1 to 40 values");
    assertThatThrownBy(() -> plan(SweepParameter.BUCKETS, "1", "legacy"))
        .hasMessage("Buckets cannot be varied: the graph has no grid.");
    for (String ticks : List.of("", "0", "-3", "1.5", "ten", "99999999999")) {
      assertThatThrownBy(() -> ComparePlan.read(scene, entries("basic"), ticks, null, ""))
          .hasMessageStartingWith("Ticks ");
    }
  }

  @Test
  void aPlotsAxisTakesAFewRoundSteps() {
    assertThat(AxisScale.above(0).step()).isEqualTo(1);
    assertThat(AxisScale.above(0.0137).step()).isCloseTo(0.005, within(1e-12));
    assertThat(AxisScale.above(5.9).step()).isEqualTo(1);
    assertThat(AxisScale.above(6).step()).isEqualTo(2);
    assertThat(AxisScale.above(5_010_000).step()).isEqualTo(1_000_000);
  }

  private List<GraphComparison.Entry> entries(String... names) {
    return Stream.of(names)
        .map(name -> requireNonNull(GraphComparison.entry(name, scene)))
        .toList();
  }
}
