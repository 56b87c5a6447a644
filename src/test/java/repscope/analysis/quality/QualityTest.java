package repscope.analysis.quality;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.testing.Run;

/** The figures, against scenes that are worked out by hand. The runner covers 20 cm in a tick. */
class QualityTest {
  private static final String LIST =
      "'version':2,'graph':{'nodes':[{'name':'All','type':'actorList','updatesPlaces':true}],'routes':[{'to':['All']}]},";
  private static final String EYE = "'clients':[{'name':'Eye'}],";
  private static final String RUNNER =
      "'actors':[{'name':'Runner','class':'Soldier','velocity':[600,0]}]";

  /** With a period of 6, a copy is 0 to 5 ticks behind, each as often. */
  @Test
  void aSlowerRateIsBehindByUpToItsPeriod() {
    assertThat(measure(LIST + soldier("'updateHz':5") + EYE + RUNNER, 120).classes())
        .singleElement()
        .satisfies(
            soldier -> {
              assertThat(soldier.placeError()).isEqualTo(100);
              assertThat(soldier.updateAgeMs()).isEqualTo(5 * 1000.0 / 30);
            });
  }

  @Test
  void latencyAddsItself() {
    Quality.OfClass soldier =
        measure(
                LIST
                    + soldier("")
                    + "'clients':[{'name':'Eye','link':{'latencyMs':100}}],"
                    + RUNNER,
                60)
            .classes()
            .get(0);
    assertThat(soldier.placeError()).isEqualTo(60);
    assertThat(soldier.updateAgeMs()).isEqualTo(100);
  }

  /**
   * The poll of tick 20 is sent in tick 21, and is replaced in tick 33. So tick 32 is 12 ticks
   * behind.
   */
  @Test
  void underIrisTheAgeCountsFromTheSnapshot() {
    Quality.OfClass soldier =
        measure(
                "'version':2,'graph':'iris',"
                    + soldier("'updateHz':7")
                    + EYE
                    + "'actors':[{'name':'Runner','class':'Soldier','at':[12000,0],'velocity':[0,600]}]",
                240)
            .classes()
            .get(0);
    assertThat(soldier.placeError()).isEqualTo(240);
    assertThat(soldier.updateAgeMs()).isEqualTo(400);
  }

  /**
   * It is sent in ticks 1 and 31, so the change of tick 11 is missing for 1 to 20 ticks. The second
   * longest of 30 is 19.
   */
  @Test
  void aPropertyWaitsForTheNextSend() {
    assertThat(ageOfChange("1")).isEqualTo(19 * 1000.0 / 30);
  }

  @Test
  void aChangeThatTheClientMayNotGetIsNotMissing() {
    assertThat(ageOfChange("{'value':1,'condition':'ownerOnly'}")).isZero();
  }

  @Test
  void aStaleCopyIsNotMeasured() {
    assertThat(
            measure(LIST + soldier("'cullDistance':100,'channelTimeout':0") + EYE + RUNNER, 120)
                .classes()
                .get(0)
                .placeError())
        .isZero();
  }

  /** Each of the 30 packets of a second has the send and a header of 4 bytes. */
  @Test
  void aStatedSizeReplacesTheRealOne() {
    Quality quality =
        measure(
            LIST
                + soldier("'bytesPerSend':100")
                + "'clients':[{'name':'Eye'},{'name':'Away','viewAt':[90000,0]}],"
                + RUNNER,
            60);
    assertThat(quality.classes().get(0).bytesPerSecond())
        .as("the mean of 3,000 and 0")
        .isEqualTo(1500);
    assertThat(quality.worstClient()).isEqualTo("Eye");
    assertThat(quality.worstClientBytesPerSecond()).isBetween(30 * 104.0, 30 * 104.0 + 4);
  }

  /** The link has room for 50 bytes in a tick, and a graph always sends the first of the four. */
  @Test
  void aStatedSizeUsesUpTheLink() {
    Quality quality =
        measure(
            LIST
                + soldier("'bytesPerSend':100")
                + "'clients':[{'name':'Eye','link':{'bytesPerSecond':1500}}],'crowds':{'actors':[{'name':'S','count':4,'class':'Soldier','area':[[0,0],[900,900]],'speed':600}]}",
            60);
    assertThat(quality.starvedShare()).isEqualTo(0.75);
    assertThat(quality.saturatedClient()).isEqualTo("Eye");
  }

  /** Its reach covers one row of cells. In 100 ticks each end crosses two lines. */
  @Test
  void cellMovesAreEntriesAndExits() {
    assertThat(
            measure(
                    "'version':2,'graph':{'nodes':[{'name':'Grid','type':'grid','cellSize':1000,'bias':[0,0]}],'routes':[{'to':['Grid'],'as':'dynamic'}]},"
                        + soldier("'cullDistance':100")
                        + EYE
                        + RUNNER.replace("'velocity'", "'at':[500,500],'velocity'"),
                    100)
                .cellMoves())
        .isEqualTo(4 / 100.0);
  }

  @Test
  void seenWithinAllowsHalfASecondAndWhatIsHidden() {
    String scene =
        soldier("'cullDistance':8000")
            + EYE
            + "'budget':{'classes':{'Actor':{'seenWithin':9000}}},'actors':[{'name':'Runner','class':'Soldier','at':[9100,0],'velocity':[-%d,0],'tags':[%s]}]";
    assertThat(misses(LIST + scene.formatted(3000, ""))).isEmpty();
    assertThat(misses(LIST + scene.formatted(600, "")))
        .singleElement()
        .extracting(Miss::message)
        .isEqualTo(
            "Actor.seenWithin is 9,000, but in tick 54 Eye lacks Runner, which is 8,020 away and has been that near since tick 5");
    assertThat(
            misses(
                LIST.replace("'actorList'", "'tagFilter','hideTags':['Hid']")
                    + scene.formatted(600, "'Hid'")))
        .isEmpty();
  }

  @Test
  void theWorstMissComesFirst() {
    assertThat(
            misses(
                LIST
                    + soldier("'updateHz':5")
                    + EYE
                    + "'budget':{'bytesPerSecond':9000,'classes':{'Actor':{'placeError':90,'updateAgeMs':50}}},"
                    + RUNNER))
        .extracting(Miss::message)
        .containsExactly(
            "Actor.updateAgeMs should be at most 50, but is 166.67",
            "Actor.placeError should be at most 90, but is 100");
  }

  private static double ageOfChange(String property) {
    return measure(
            LIST
                + soldier("'updateHz':1,'properties':{'Ammo':" + property + "}")
                + EYE
                + "'actors':[{'name':'A','class':'Soldier'}],'script':[{'tick':11,'do':'set','actor':'A','property':'Ammo','value':2}]",
            30)
        .classes()
        .get(0)
        .updateAgeMs();
  }

  private static String soldier(String settings) {
    return "'classes':{'Soldier':{" + settings + "}},";
  }

  private static Quality measure(String scene, int ticks) {
    Run run = Run.of(scene);
    QualityMeter meter = new QualityMeter(run.sim);
    while (run.sim.tick() < ticks) {
      meter.observe(run.tick().sim);
    }
    return meter.quality();
  }

  private static List<Miss> misses(String scene) {
    Run run = Run.of(scene);
    QualityMeter meter = new QualityMeter(run.sim);
    BudgetCheck check = new BudgetCheck(run.sim.scene().budget(), meter);
    while (run.sim.tick() < 120) {
      meter.observe(run.tick().sim);
      check.observe(run.sim);
    }
    return check.misses();
  }
}
