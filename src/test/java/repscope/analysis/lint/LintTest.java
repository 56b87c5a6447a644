package repscope.analysis.lint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.frame.advice.LintCode;
import repscope.frame.advice.LintFinding;
import repscope.io.scene.SampleScenes;
import repscope.testing.RandomScenes;
import repscope.testing.Run;
import repscope.util.EnumCodes;

/** Each trap is found at its place, and the scene with the remedy applied is clean. */
class LintTest {
  private static final String RED = "'clients':[{'name':'Red'},{'name':'Blue'}],";
  private static final String BOX = "'actors':[{'name':'Box'}]";
  private static final String VEIL = "'graph':'invisibility',";

  private static String graph(String node, String route) {
    return "'graph':{'nodes':[{'name':'N'," + node + "}],'routes':[{" + route + "}]},";
  }

  private static String hero(String abilities, String list) {
    return "'abilities':{"
        + abilities
        + "},'actors':[{'name':'Hero','class':'Character','abilities':["
        + list
        + "]}]";
  }

  private static String step(String fields) {
    return ",'script':[{'tick':5,'actor':'Box'," + fields + "}]";
  }

  /** A scene has {@code <trap|remedy>} where the two differ. */
  private static Arguments trap(LintCode code, String pointer, String scene) {
    return Arguments.of(code, pointer, scene);
  }

  static Stream<Arguments> traps() {
    String grid = "'type':'grid'";
    String to = "'to':['N']";
    String owned = "'actors':[{'name':'Box','owner':'Red'}]";
    return Stream.of(
        trap(LintCode.NOT_ROUTED, "/actors/0", graph(grid, "<'class':'Pawn',|>" + to) + BOX),
        trap(LintCode.NOT_ROUTED, "/graph/routes/0", graph(grid, "'to':[<|'N'>]") + BOX),
        trap(
            LintCode.NOT_ROUTED,
            "/script/0",
            "'graph':'teams',"
                + RED
                + "'script':[{'tick':3,'do':'spawn','name':'Box'<|,'owner':'Red'>}]"),
        trap(
            LintCode.PAWN_NOT_ROUTED,
            "/actors/0",
            graph("'type':'connection'", "<'class':'Info',|>" + to)
                + "'clients':[{'name':'Red','pawn':'Box'},{'name':'Blue'}],"
                + BOX),
        trap(
            LintCode.NO_OWNER,
            "/actors/0",
            RED + "'actors':[{'name':'Pad','class':'PlayerController'<|,'owner':'Red'>}]"),
        trap(
            LintCode.NO_OWNER,
            "/actors/0",
            "'graph':'legacy',"
                + RED
                + "'actors':[{'name':'Box','class':'PlayerController'}]<|"
                + step("'do':'setOwner','owner':'Red'")
                + ">"),
        trap(
            LintCode.WAITS_FOR_EVER,
            "/actors/0",
            graph("'type':'connection','retryPending':<false|true>", to)
                + "'clients':[{'name':'Red','joinTick':9}],"
                + owned),
        trap(
            LintCode.TOO_MANY_CELLS,
            "/graph/nodes/0",
            graph(grid + ",'cellSize':<10|1000>", to) + BOX),
        trap(
            LintCode.UNREACHABLE_ROUTE,
            "/graph/routes/1",
            graph(grid, "'class':'<Pawn|Info>'," + to + "},{'class':'Character'," + to + "},{" + to)
                + BOX),
        trap(
            LintCode.STATIC_MOVER,
            "/graph/routes/0",
            graph(grid, to + ",'as':'<static|dynamic>'")
                + "'actors':[{'name':'Box','velocity':[1,0]}]"),
        trap(
            LintCode.STATIC_MOVER,
            "/graph/routes/0",
            graph(grid, to + ",'as':'<static|dormancy>'") + BOX + step("'do':'move','at':[5,5]")),
        trap(
            LintCode.DORMANT_MOVER,
            "/actors/0/dormant",
            "'actors':[{'name':'Box','velocity':[1,0],'dormant':<true|false>}]"),
        trap(
            LintCode.ZERO_CULL_IN_GRID,
            "/classes/Actor/cullDistance",
            "'classes':{'Actor':{'cullDistance':<0|10>}}," + BOX),
        trap(
            LintCode.CULLING_OFF,
            "/classes/Actor/distancePriority",
            "'classes':{'Actor':{'distancePriority':<0|0.01>}}," + BOX),
        trap(
            LintCode.TEAM_STILL_CULLED,
            "/graph/nodes/0",
            graph("'type':'team','ignoreCull':<false|true>", to) + RED + owned),
        trap(
            LintCode.SLOWER_THAN_TIMEOUT,
            "/graph/nodes/0",
            graph(grid + ",'buckets':<8|7>", to) + BOX),
        trap(
            LintCode.OWNER_CHANGES,
            "/script/0",
            graph("'type':'connection','followOwner':<false|true>", to)
                + RED
                + owned
                + step("'do':'setOwner','owner':'Blue'")),
        trap(
            LintCode.OWNER_ONLY_SHARED,
            "/graph/routes/0",
            graph("'type':'<actorList|connection>'", to)
                + RED
                + "'actors':[{'name':'Pad','class':'PlayerController','owner':'Red'}]"),
        trap(
            LintCode.BELOW_BIAS,
            "/actors/0",
            "'graph':'lyra','actors':[{'name':'Box','at':[<-150001|-150000>,0]}]"),
        trap(
            LintCode.BELOW_BIAS,
            "/clients/0/viewAt",
            "'graph':'lyra','clients':[{'name':'Red','viewAt':[0,<-300000|0>]}]"),
        trap(
            LintCode.LEVEL_NEVER_LOADED,
            "/actors/0/level",
            "'clients':[{'name':'Red','levels':[<|'Cave'>]}],'actors':[{'name':'Box','level':'Cave'}]"),
        trap(
            LintCode.HIDDEN_NEVER_CLOSES,
            "/actors/0",
            VEIL
                + "'actors':[{'name':'Box','class':'Character','placed':<true|false>}]"
                + step("'do':'addTag','tag':'State.Invisible'")),
        trap(
            LintCode.SPAWN_NOT_HIDDEN,
            "/abilities/A",
            VEIL
                + "'clients':[{'name':'Red','pawn':'Hero'}],"
                + hero(
                    "'A':{'activationTags':['Go'],'durationTicks':5,'ownedTags':['State.Invisible'],'spawns':[{'name':'Smoke','class':'<Actor|PlayerController>'}]}",
                    "'A'")),
        trap(
            LintCode.ABILITY_CANNOT_START,
            "/abilities/A",
            hero("'A':{'durationTicks':5<|,'activationTags':['Go']>}", "'A'")),
        trap(
            LintCode.ABILITY_CANNOT_START,
            "/abilities/A/blockedTags",
            "'tags':['X.Y'],"
                + hero(
                    "'A':{'durationTicks':5,'activationTags':['Go'],'requiredTags':['X.Y'],'blockedTags':['<X|Z>']}",
                    "'A'")),
        trap(
            LintCode.ABILITY_NEVER_STARTS,
            "/abilities/A/requiredTags",
            hero(
                "'A':{'durationTicks':5,'activationTags':['Go'],'requiredTags':['X'],'ownedTags':['X']},'B':{'durationTicks':5,'activationTags':['Do']<|,'ownedTags':['X']>}",
                "'A','B'")),
        trap(
            LintCode.ABILITY_NEVER_STARTS,
            "/abilities/A",
            hero("'A':{'durationTicks':5,'activationTags':['Go']}", "<|'A'>")),
        trap(
            LintCode.ABILITY_NEVER_ENDS,
            "/abilities/A",
            hero("'A':{'activationTags':['Go']<|,'durationTicks':5>}", "'A'")),
        trap(
            LintCode.ABILITY_ORDER,
            "/actors/0/abilities",
            hero(
                "'A':{'durationTicks':5,'activationTags':['Go'],'ownedTags':['X']},'B':{'durationTicks':5,'activationTags':['Go'],'requiredTags':['X']}",
                "<'A','B'|'B','A'>")),
        trap(
            LintCode.UNDECLARED_PROPERTY,
            "/script/0/property",
            "'actors':[{'name':'Box','properties':{'Gold':1}}]"
                + step("'do':'set','property':'<Glod|gold>','value':2")),
        trap(
            LintCode.INITIAL_ONLY_CHANGED,
            "/script/0",
            "'actors':[{'name':'Box','properties':{'Gold':{'value':1,'condition':'<initialOnly|skipOwner>'}}}]"
                + step("'do':'set','property':'Gold','value':2")),
        trap(
            LintCode.CHANGED_WHILE_DORMANT,
            "/script/0",
            "'actors':[{'name':'Box','dormant':true,'properties':{'Gold':1}}]"
                + step(
                    "'do':'set','property':'Gold','value':2<|},{'tick':9,'do':'flush','actor':'Box'>")),
        trap(
            LintCode.MULTICAST_WHILE_DORMANT,
            "/script/0",
            "'actors':[{'name':'Box','dormant':<true|false>}]"
                + step("'do':'rpc','name':'Go','kind':'multicast'")),
        trap(
            LintCode.RPC_WITHOUT_OWNER,
            "/script/0",
            RED + owned + step("'do':'rpc','name':'Go','kind':'server','client':'<Blue|Red>'")),
        trap(
            LintCode.SUBOBJECT_STAYS_ON_SERVER,
            "/actors/0/subobjects/0",
            "'actors':[{'name':'Box','subobjects':[{'name':'Key','registered':<false|true>}]}]"),
        trap(
            LintCode.SUBOBJECT_RPC_NOT_ROUTED,
            "/script/0",
            "'actors':[{'name':'Box','subobjects':[{'name':'Key','routesRpcs':<false|true>}]}]"
                + step("'do':'rpc','subobject':'Key','name':'Go','kind':'multicast'")),
        trap(
            LintCode.STEP_FAILS,
            "/script/0",
            BOX + step("'do':'flush'},{'tick':<2|8>,'do':'destroy','actor':'Box'")));
  }

  @ParameterizedTest
  @MethodSource("traps")
  void aTrapIsFoundAndItsRemedyClearsIt(LintCode code, String pointer, String scene) {
    String choice = "<([^|>]*)\\|([^>]*)>";
    assertThat(Lint.check(Run.scene(scene.replaceAll(choice, "$1"))))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.code()).isEqualTo(code);
              assertThat(finding.pointer()).isEqualTo(pointer);
            });
    assertThat(Lint.check(Run.scene(scene.replaceAll(choice, "$2")))).isEmpty();
  }

  @Test
  void everyCodeIsTestedAndInTheManual() throws IOException {
    assertThat(traps().map(trap -> trap.get()[0])).contains((Object[]) LintCode.values());
    String manual = Files.readString(Path.of("docs/lint.md"));
    for (LintCode code : LintCode.values()) {
      assertThat(manual).contains("| `" + code.code() + "` | " + EnumCodes.of(code.level()) + " |");
    }
  }

  @Test
  void onlyTheSamplesThatShowASymptomHaveFindings() {
    Map<String, String> symptoms =
        Map.of(
            "moved-prop",
            "staticMover",
            "culled-teammate",
            "teamStillCulled",
            "dormant-chest",
            "changedWhileDormant",
            "lost-multicast",
            "multicastWhileDormant",
            "flicker",
            "slowerThanTimeout",
            "owner-only-inventory",
            "notRouted",
            "inventory",
            "subobjectStaysOnServer",
            "smoke",
            "spawnNotHidden",
            "combo-wrong-order",
            "abilityOrder");
    for (SampleScenes.Sample sample : SampleScenes.all()) {
      List<LintFinding> findings = Lint.check(sample.load().scene());
      assertThat(findings.stream().map(finding -> finding.code().code()).distinct())
          .as(sample.id() + findings)
          .containsExactlyElementsOf(Stream.ofNullable(symptoms.get(sample.id())).toList());
    }
  }

  @Test
  void aCrowdSharesOneFinding() {
    assertThat(
            Lint.check(
                Run.scene(
                    "'graph':'teams','crowds':{'actors':[{'name':'Rock','count':50000,'area':[[0,0],[9,9]]}]}")))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.pointer()).isEqualTo("/crowds/actors/0");
              assertThat(finding.message())
                  .isEqualTo(
                      "Rock1 reaches no client: no route matches the class Actor. The same goes for 49,999 more actors of the class Actor.");
            });
  }

  @Test
  void aLimiterIsReportedExactlyWhenARunOfItFlickers() {
    for (int count = 1; count < 34; count++) {
      for (int perTick = 1; perTick <= 3; perTick++) {
        for (int hertz : new int[] {30, 10, 3}) {
          Run run =
              Run.of(
                      graph("'type':'frequencyLimiter','perTick':" + perTick, "'to':['N']")
                          + "'classes':{'Actor':{'updateHz':"
                          + hertz
                          + "}},'clients':[{'name':'Red'}],'crowds':{'actors':[{'name':'Rock','count':"
                          + count
                          + ",'area':[[0,0],[9,9]]}]}")
                  .ticks(40);
          int all = count;
          boolean flickers =
              IntStream.range(0, 60).anyMatch(tick -> run.tick().has("Red").size() < all);
          assertThat(!Lint.check(run.sim.scene()).isEmpty())
              .as("%d actors, %d a tick, %d Hz", count, perTick, hertz)
              .isEqualTo(flickers);
        }
      }
    }
  }

  @Test
  void randomScenesGiveWholeSentencesAtPlaces() {
    for (int seed = 0; seed < 300; seed++) {
      assertThat(Lint.check(RandomScenes.scene(seed)))
          .as("seed " + seed)
          .allSatisfy(
              finding -> {
                assertThat(finding.message() + " " + finding.remedy())
                    .endsWith(".")
                    .doesNotContain("null");
                assertThat(finding.pointer()).startsWith("/");
              });
    }
  }
}
