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
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.advice.LintCode;
import repscope.frame.advice.LintFinding;
import repscope.frame.decision.Presence;
import repscope.io.scene.SampleScenes;
import repscope.testing.RandomScenes;
import repscope.testing.Run;
import repscope.util.EnumCodes;

/** Each trap is found at its place, and the scene with the remedy applied is clean. */
class LintTest {
  private static final String RED = "'clients':[{'name':'Red'},{'name':'Blue'}],";
  private static final String BOX = "'actors':[{'name':'Box'}]";
  private static final String VEIL = "'graph':'invisibility',";
  private static final String V2 = "'version':2,";
  private static final String CART = "'actors':[{'name':'Box','velocity':[30,0]}]";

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
    String rule = "'type':'rule','when':";
    String when = "/graph/nodes/0/when";
    String iris = "'graph':'iris','clients':[{'name':'Red'}],";
    return Stream.of(
        trap(
            LintCode.FAR_STUTTER,
            "/actors/0",
            iris + "'actors':[{'name':'Box','at':[<12000|3000>,0],'velocity':[0,9]}]"),
        trap(
            LintCode.FAR_STUTTER,
            "/actors/0",
            "'graph':{'iris':{'inclusions':[{'name':'All','when':'<true|false>'}]}},'clients':[{'name':'Red'}],'actors':[{'name':'Box','at':[90000,0],'velocity':[0,9]}]"),
        trap(
            LintCode.DORMANT_VANISHES,
            "/actors/0/dormant",
            iris
                + "'actors':[{'name':'Box','dormant':true}],'script':[{'tick':5,'do':'setClient','client':'Red','viewAt':[<90000|9000>,0]}]"),
        trap(
            LintCode.OWNER_RELEVANCY_IGNORED,
            "/classes/Gun/useOwnerRelevancy",
            iris
                + "'classes':{'Gun':{'useOwnerRelevancy':<true|false>}},'actors':[{'name':'Box','class':'Gun'}]"),
        trap(
            LintCode.NOT_ROUTED,
            "/actors/0",
            "'graph':{'iris':{'classes':[{'class':'Actor','filter':'<notRouted|spatial>'}]}},"
                + BOX),
        trap(
            LintCode.ZERO_CULL_UNDER_IRIS,
            "/actors/0/cullDistance",
            iris + "'actors':[{'name':'Box','cullDistance':<0|500>}]"),
        trap(
            LintCode.RPC_OUT_OF_SCOPE,
            "/script/0",
            iris
                + "'actors':[{'name':'Box','at':[<90000|9000>,0]}]"
                + step("'do':'rpc','name':'Ring','kind':'multicast','reliable':true")),
        trap(
            LintCode.RULE_NAME_UNKNOWN,
            "/graph/iris/exclusions/0/when",
            "'graph':{'iris':{'exclusions':[{'name':'Foes','when':'viewer.team == \\u0027<reds|Reds>\\u0027'}]}},'clients':[{'name':'Red','team':'Reds'}],"
                + BOX),
        trap(
            LintCode.HYSTERESIS_LEAK,
            "/graph/iris/inclusions/0",
            "'graph':{'iris':{'hysteresis':<6|0>,'classes':[{'class':'Actor','filter':'notRouted'}],'inclusions':[{'name':'Early','when':'tick in [0, 1]'}]}},'clients':[{'name':'Red'}],"
                + BOX),
        trap(
            LintCode.RULE_NAME_UNKNOWN,
            when,
            graph(rule + "'viewer.team == \\u0027<reds|Reds>\\u0027'", to)
                + "'clients':[{'name':'Red','team':'Reds'}],"
                + BOX),
        trap(
            LintCode.RULE_NAME_UNKNOWN,
            when,
            graph(rule + "'actor.zone in [\\u0027<Hal|Hall>\\u0027]'", to)
                + "'zones':[{'name':'Hall','area':[[0,0],[9,9]]}],"
                + BOX),
        trap(
            LintCode.RULE_NAME_UNKNOWN,
            when,
            graph(rule + "'actor.isA(\\u0027<Prawn|pawn>\\u0027)'", to) + BOX),
        trap(
            LintCode.RULE_NAME_UNKNOWN,
            when,
            graph(rule + "'actor.level == \\u0027Cave\\u0027'", to)
                + "'clients':[{'name':'Red'<|,'levels':['Cave']>}],"
                + BOX),
        trap(
            LintCode.RULE_NAME_UNKNOWN,
            when,
            graph(rule + "'has(actor.props.<Glod|Gold>)'", to)
                + "'actors':[{'name':'Box','properties':{'Gold':1}}]"),
        trap(
            LintCode.RULE_FAILS,
            when,
            graph(rule + "'<|has(actor.props.Gold) && >actor.props.Gold == 1'", to)
                + RED
                + "'actors':[{'name':'Box','properties':{'Gold':1}},{'name':'Bare'}]"),
        trap(
            LintCode.NO_WALLS,
            when,
            graph(rule + "'inSight'", to) + "<|'walls':[[[0,0],[9,9]]],>" + BOX),
        trap(
            LintCode.NEAREST_OF_TURNS,
            "/graph/nodes/0/nearest",
            graph(
                    "'type':'rule','nearest':1,'children':[{'name':'G','type':'grid','buckets':<3|1>}]",
                    "'to':['G']")
                + "'actors':[{'name':'Box'},{'name':'Bin'}]"),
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
            LintCode.FOLLOWER_RANGE_DIFFERS,
            "/actors/1",
            "'classes':{'Far':{'cullDistance':30000}},'actors':[{'name':'Box','class':'Far'},{'name':'Gun','follows':'Box'<|,'dependsOn':'Box'>}]"),
        trap(
            LintCode.FOLLOWER_RANGE_DIFFERS,
            "/actors/1",
            "'actors':[{'name':'Box'},{'name':'Gun','owner':'Box','cullDistance':900,'at':[<0|8000>,0]}]"),
        trap(
            LintCode.FOLLOWER_RANGE_DIFFERS,
            "/actors/1",
            "'graph':'legacy','actors':[{'name':'Box','cullDistance':900},{'name':'Gun','follows':'Box',<'dependsOn'|'owner'>:'Box'}]"),
        trap(
            LintCode.FOLLOWER_NOT_HIDDEN,
            "/actors/1",
            VEIL
                + "'actors':[{'name':'Box','class':'Character'},{'name':'Cape','follows':'Box'<|,'dependsOn':'Box'>}]"
                + step("'do':'addTag','tag':'State.Invisible'")),
        trap(
            LintCode.FOLLOWER_NOT_HIDDEN,
            "/actors/1",
            VEIL
                + "'actors':[{'name':'Box','class':'Character','tags':['State.Invisible']},{'name':'Pet','class':'Character','follows':'Box','tags':[<|'State.Invisible'>]}]"),
        trap(
            LintCode.FOLLOWER_NOT_HIDDEN,
            "/actors/1",
            "'graph':{'nodes':[{'name':'Fog','type':'rule','when':'owned','updatesPlaces':true},{'name':'Grid','type':'grid'}],'routes':[{'class':'Pawn','to':['Fog']},{'to':['Grid']}]},'actors':[{'name':'Box','class':'Pawn'},{'name':'Cape','class':'<Actor|Pawn>','follows':'Box'}]"),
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
            LintCode.PLACE_NEVER_RECORDED,
            "/graph/nodes/0",
            V2 + graph("'type':'actorList'<|,'updatesPlaces':true>", to) + BOX),
        trap(
            LintCode.PLACE_NEVER_RECORDED,
            "/actors/0",
            V2
                + VEIL
                + "<|'classes':{'Character':{'cullDistance':0}},>'actors':[{'name':'Box','class':'Character'}]"),
        trap(
            LintCode.PLACE_NEVER_RECORDED,
            "/graph/nodes/0",
            V2
                + graph("'type':'connection'", to)
                + "'clients':[{'name':'Red'<|,'pawn':'Box'>}],"
                + owned),
        trap(
            LintCode.PLACE_NEVER_RECORDED,
            "/actors/0",
            "'version':<2|1>," + VEIL + "'actors':[{'name':'Box','class':'Character'}]"),
        trap(
            LintCode.ZERO_CULL_UNDER_LEGACY,
            "/classes/Actor/cullDistance",
            "'version':<2|1>,'graph':'legacy','classes':{'Actor':{'cullDistance':0}}," + BOX),
        trap(
            LintCode.ZERO_CULL_IN_GRID,
            "/graph/classes/Actor/cullDistance",
            "'graph':{'nodes':[{'name':'N','type':'grid'}],'routes':[{'to':['N']}],'classes':{'Actor':{'cullDistance':0}}},<|'classes':{'Actor':{'cullDistance':9}},>"
                + BOX),
        trap(
            LintCode.SLOWER_THAN_TIMEOUT,
            "/graph/nodes/0",
            graph(grid + ",'buckets':8", to)
                + "'clients':[{'name':'Red','levels':['Cave']}],'actors':[{'name':'Box'<|,'level':'Cave'>}]"),
        trap(
            LintCode.GRID_REBUILT,
            "/script/0",
            V2 + graph(grid, to) + BOX + step("'do':'move','at':[<-150001|-150000>,0]")),
        trap(
            LintCode.BELOW_BIAS,
            "/clients/0/splitScreen/0/viewAt",
            V2
                + graph(grid, to)
                + "'clients':[{'name':'Red','splitScreen':[{'viewAt':[0,<-300000|0>]}]}]"),
        trap(
            LintCode.NO_CULL_DISTANCE,
            "/classes/Actor/cullDistance",
            graph(grid + ",'spatialFrequency':true", to)
                + "'classes':{'Actor':{'cullDistance':<0|900>}},"
                + BOX),
        trap(
            LintCode.BUCKETS_IGNORED,
            "/graph/nodes/0/buckets",
            V2 + graph(grid + ",'spatialFrequency':true<,'buckets':4|>", to) + BOX),
        trap(
            LintCode.FAST_PATH_OFF,
            "/graph/nodes/0",
            V2
                + graph(grid + "<|,'fastPath':true>", to)
                + "'classes':{'Actor':{'fastShared':true}},"
                + CART),
        trap(
            LintCode.FAST_PATH_UNUSED,
            "/graph/nodes/0/fastPath",
            V2
                + graph(grid + ",'fastPath':true", to)
                + "'classes':{'Actor':{'fastShared':<false|true>}},"
                + CART),
        trap(
            LintCode.FAST_PATH_UNUSED,
            "/graph/nodes/0/fastPath",
            V2
                + graph(grid + ",'fastPath':true,'buckets':<1|2>", to)
                + "'classes':{'Actor':{'fastShared':true}},"
                + CART),
        trap(
            LintCode.INITIALLY_DORMANT,
            "/script/0",
            V2
                + "'actors':[{'name':'Box','placed':true,'initialDormancy':true,'properties':{'Gold':1}}],'script':[{'tick':1,'do':'set','actor':'Box','property':'Gold','value':2}<|,{'tick':9,'do':'flush','actor':'Box'}>]"),
        trap(
            LintCode.INITIALLY_DORMANT,
            "/actors/0/initialDormancy",
            "'actors':[{'name':'Box','placed':true,'initialDormancy':true<|,'loadOnClient':true>}]"),
        trap(
            LintCode.GHOST,
            "/script/0",
            V2
                + "'clients':[{'name':'Red','viewAt':[<15001|14999>,0]}],'actors':[{'name':'Box','placed':true}]"
                + step("'do':'destroy'")),
        trap(
            LintCode.TEAR_OFF_NOT_SENT,
            "/script/0",
            "'actors':[{'name':'Box','dormant':true}]"
                + step(
                    "'do':'tearOff'<|},{'tick':2,'do':'setDormant','actor':'Box','dormant':false>")),
        trap(
            LintCode.TEAR_OFF_NOT_SENT,
            "/script/0",
            BOX + step("'do':'tearOff'},{'tick':<5|6>,'do':'destroy','actor':'Box'")),
        trap(
            LintCode.TEAR_OFF_NOT_SENT,
            "/script/0",
            BOX + ",'script':[{'tick':<1|2>,'do':'tearOff','actor':'Box'}]"),
        trap(
            LintCode.RPC_AFTER_TEAR_OFF,
            "/script/1",
            BOX
                + step(
                    "'do':'tearOff'},{'tick':<6|4>,'do':'rpc','actor':'Box','name':'Go','kind':'multicast'")),
        trap(
            LintCode.MULTICAST_BEFORE_DESTROY,
            "/script/0",
            BOX
                + step(
                    "'do':'rpc','name':'Go','kind':'multicast','reliable':<false|true>},{'tick':5,'do':'destroy','actor':'Box'")),
        trap(
            LintCode.EMPTY_NET_GROUP,
            "/actors/0/subobjects/0",
            RED
                + "'actors':[{'name':'Box','subobjects':[{'name':'Key','netGroups':['Admin']}]}],'script':[{'tick':5,'do':'setClient','client':'Red','netGroups':['<Admni|admin>']}]"),
        trap(
            LintCode.NOT_ROUTED,
            "/actors/0",
            graph("'type':'connection'", "'class':'Info'," + to)
                + "'clients':[{'name':'Red'<|,'viewTarget':'Box'>}],"
                + BOX),
        trap(
            LintCode.STEP_FAILS,
            "/script/1",
            BOX + step("'do':'tearOff'<},{'tick':8,'do':'tearOff','actor':'Box'|>")),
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
        Map.ofEntries(
            Map.entry("moved-prop", "staticMover"),
            Map.entry("culled-teammate", "teamStillCulled"),
            Map.entry("dormant-chest", "changedWhileDormant"),
            Map.entry("lost-multicast", "multicastWhileDormant"),
            Map.entry("flicker", "slowerThanTimeout"),
            Map.entry("owner-only-inventory", "notRouted"),
            Map.entry("inventory", "subobjectStaysOnServer"),
            Map.entry("smoke", "spawnNotHidden"),
            Map.entry("combo-wrong-order", "abilityOrder"),
            Map.entry("far-from-origin", "placeNeverRecorded teamStillCulled"),
            Map.entry("ghost-chest", "ghost"),
            Map.entry("iris-stutter", "farStutter"),
            Map.entry("iris-vanishing-chest", "dormantVanishes"),
            Map.entry("closed-gate", "initiallyDormant"));
    for (SampleScenes.Sample sample : SampleScenes.all()) {
      List<LintFinding> findings = Lint.check(sample.load().scene());
      assertThat(findings.stream().map(finding -> finding.code().code()).distinct())
          .as(sample.id() + findings)
          .containsExactlyElementsOf(
              Stream.ofNullable(symptoms.get(sample.id()))
                  .flatMap(codes -> Stream.of(codes.split(" ")))
                  .toList());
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

  @ParameterizedTest
  @ValueSource(strings = {"legacy", "basic", "teams", "lyra"})
  void aPlainSceneOfVersion2IsClean(String preset) {
    assertThat(
            Lint.check(
                Run.scene(
                    V2
                        + "'graph':'"
                        + preset
                        + "','clients':[{'name':'Red','pawn':'Hero'},{'name':'Blue'}],'actors':[{'name':'Hero','class':'Character','velocity':[300,0]},{'name':'Pad','class':'PlayerController','owner':'Red'},{'name':'Score','class':'PlayerState','owner':'Red'},{'name':'Game','class':'GameState'},{'name':'Box','owner':'Red','placed':true,'dormant':true}]"
                        + step("'do':'destroy'"))))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 15})
  void lyrasPlayerStatesFlickerFrom15PlayersWhichIsSaidToBeInferred(int players) {
    Run run =
        Run.of(
                V2
                    + "'graph':'lyra','clients':[{'name':'Red'}],'crowds':{'actors':[{'name':'Score','class':'PlayerState','count':"
                    + players
                    + ",'area':[[0,0],[9,9]]}]}")
            .ticks(20);
    assertThat(IntStream.range(0, 20).anyMatch(tick -> run.tick().has("Red").size() < players))
        .isEqualTo(players == 15);
    assertThat(Lint.check(run.sim.scene()))
        .hasSize(players - 14)
        .allSatisfy(
            finding ->
                assertThat(finding.message()).contains("every 8 ticks", "inferred", "not seen"));
  }

  @Test
  void aGhostIsReportedExactlyWhenARunLeavesOne() {
    for (String kind :
        List.of(
            "",
            ",'dormant':true",
            ",'placed':true",
            ",'placed':true,'dormant':true",
            ",'placed':true,'initialDormancy':true",
            ",'placed':true,'loadOnClient':false")) {
      for (String graph : List.of("basic", "lyra", "legacy")) {
        for (int from : new int[] {0, 90000}) {
          for (int to : new int[] {0, 20000, 90000}) {
            String scene =
                V2
                    + "'graph':'%s','clients':[{'name':'Red','pawn':'Hero'}],'actors':[{'name':'Hero','at':[%d,0]},{'name':'Box'%s}],'script':[{'tick':10,'do':'move','actor':'Hero','at':[%d,0]},{'tick':30,'do':'destroy','actor':'Box'}]"
                        .formatted(graph, from, kind, to);
            Run run = Run.of(scene).ticks(31);
            assertThat(
                    Lint.check(run.sim.scene()).stream()
                        .anyMatch(finding -> finding.code() == LintCode.GHOST))
                .as(scene)
                .isEqualTo(run.sim.presence("Red", "Box") == Presence.GHOST);
          }
        }
      }
    }
  }

  @Test
  void aTearOffIsReportedExactlyWhenARunLosesIt() {
    for (String earlier :
        List.of(
            "'do':'flush'",
            "'do':'setDormant','dormant':false",
            "'do':'setDormant','dormant':true",
            "'do':'destroy'")) {
      for (boolean dormant : new boolean[] {false, true}) {
        for (int tick = 7; tick <= 11; tick++) {
          String other = "{'tick':%d,'actor':'Box',%s}".formatted(tick, earlier);
          String scene =
              RED
                  + "'actors':[{'name':'Box','dormant':%s}],'script':[%s,{'tick':10,'do':'tearOff','actor':'Box'}]"
                      .formatted(dormant, other);
          Run run = Run.of(scene).ticks(20);
          assertThat(Lint.check(run.sim.scene()).isEmpty())
              .as(scene)
              .isEqualTo(run.sim.presence("Red", "Box") == Presence.TORN_OFF);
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
