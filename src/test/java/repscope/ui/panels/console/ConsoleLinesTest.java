package repscope.ui.panels.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.cli.Invocation;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.NodeType;
import repscope.sim.Simulation;
import repscope.testing.DeclaredWords;
import repscope.unreal.log.Logs;
import repscope.unreal.why.DumpWhy;

/** What console lines mean, how they complete, and that the dumps import. */
class ConsoleLinesTest {
  private static Simulation at(String sample, int tick) {
    Simulation sim = new Simulation(SampleScenes.find(sample).load().scene());
    sim.runTo(tick);
    return sim;
  }

  private final Simulation sim = at("ambush", 5);

  private ConsoleAction run(String line) {
    return new ConsoleInterpreter(sim, List.of(), null).run(line);
  }

  private String json(String line) {
    return JsonText.compact(SceneWriter.json(((ConsoleAction.Submit) run(line)).command()))
        .replace('"', '\'');
  }

  @Test
  void everyScriptCommandHasAShortForm() {
    assertThat(CommandSyntax.SCRIPT)
        .extracting(CommandSyntax::verb)
        .containsExactlyInAnyOrderElementsOf(DeclaredWords.COMMANDS);
  }

  @Test
  void shortFormsMeanWhatTheirJsonDoes() {
    assertThat(json("addTag Scout \"Guard.Left Side\"")).endsWith("'tag':'Guard.Left Side'}");
    assertThat(json("ADDTAG Scout State.Stunned"))
        .isEqualTo("{'do':'addTag','actor':'Scout','tag':'State.Stunned'}");
    assertThat(json("spawn \"Große Kiste\" Actor 10,-20 dormant=true"))
        .contains("'name':'Große Kiste'", "'at':[10,-20]", "'dormant':true");
    assertThat(json("move Scout velocity=[3, 4]"))
        .isEqualTo("{'do':'move','actor':'Scout','velocity':[3,4]}");
    assertThat(json("set Scout Potion/Name \"12\""))
        .endsWith("'subobject':'Potion','property':'Name','value':'12'}");
    assertThat(json("set Scout Health 12")).endsWith("'value':12}");
    assertThat(json("setTeam Blue1 null")).endsWith("'team':null}");
    assertThat(json("setActor Scout cullDistance=900 level=null updateHz=null"))
        .endsWith("'cullDistance':900,'updateHz':null,'level':null}");
    assertThat(json("reroute Scout Grid as=static")).endsWith("'to':['Grid'],'as':'static'}");
    assertThat(json("press Red1 0")).endsWith("'key':'0'}");
    assertThat(json("{\"tick\": 9, \"do\": \"flush\", \"actor\": \"Flag\"},"))
        .isEqualTo("{'do':'flush','actor':'Flag'}");
    assertThat(json("Net.RepGraph.SetPeriodFrame Hero 3"))
        .isEqualTo("{'do':'setClass','class':'Hero','updateHz':10}");
    assertThat(json("setclassculldistance Hero 900"))
        .isEqualTo("{'do':'setClass','class':'Hero','cullDistance':900}");
  }

  @Test
  void everyClassSettingCanBeCompletedAndSet() {
    for (Field<?> setting : ClassSettings.all()) {
      assertThat(TabCompletion.of("setClass Hero " + setting.key(), sim).line())
          .isEqualTo("setClass Hero " + setting.key() + "=");
      assertThat(run("setClass Hero " + setting.key() + "=" + ObjectWriter.of(setting.fallback())))
          .isEqualTo(
              new ConsoleAction.Submit(
                  new Command.SetClass(
                      "Hero", new ClassSettings(Map.of(setting.key(), setting.fallback())))));
    }
  }

  @Test
  void viewersNetGroupsAndTearOffHaveShortForms() {
    assertThat(json("tearOff Flag")).isEqualTo("{'do':'tearOff','actor':'Flag'}");
    assertThat(json("setClient Red1 viewTarget=Flag viewYaw=-90 netGroups=Admin,Mod"))
        .endsWith("'viewTarget':'Flag','viewYaw':-90,'netGroups':['Admin','Mod']}");
    assertThat(json("setClient Red1 viewTarget=null viewYaw=null splitScreen=[] netGroups=[]"))
        .endsWith("'viewTarget':null,'viewYaw':null,'splitScreen':[],'netGroups':[]}");
    assertThat(json("setClient Red1 splitScreen=Flag,Medic"))
        .endsWith("[{'viewTarget':'Flag'},{'viewTarget':'Medic'}]}");
    assertThat(json("setClient Red1 splitScreen={\"viewAt\": [1, 2]}"))
        .endsWith("[{'viewAt':[1,2]}]}");
    assertThat(json("setSubobject Flag Pole netGroups=Admin")).endsWith("'netGroups':['Admin']}");
  }

  @Test
  void tabCompletesViewTargetsAndEachNetGroupOfAList() {
    sim.step(List.of(Command.SetClient.of("Blue1", "netGroups", List.of("Admin", "Mod"))));
    assertThat(TabCompletion.of("tearOff fl", sim).line()).isEqualTo("tearOff Flag ");
    assertThat(TabCompletion.of("setClient Red1 viewTarget=fl", sim).line()).endsWith("=Flag ");
    assertThat(TabCompletion.of("setClient Red1 splitScreen=Flag,me", sim).line())
        .endsWith("=Flag,Medic ");
    assertThat(TabCompletion.of("setClient Red1 netGroups=Admin,m", sim).line())
        .endsWith("=Admin,Mod ");
  }

  @Test
  void helpOnACommandExplainsEachField() {
    assertThat(((ConsoleAction.Print) run("help setClient")).text())
        .contains(
            "[viewYaw=…]",
            "Changes a client.",
            "in degrees",
            "Type their view targets as A,B",
            "Type null to clear it.");
  }

  @Test
  void theDumpsUseTheNearestViewerAndMarkATearOff() throws BadInputException {
    Simulation couch =
        new Simulation(
            SceneReader.read(Path.of("src/test/resources/scenes/engine/viewers.json")).scene());
    couch.runTo(5);
    ConsoleInterpreter console = new ConsoleInterpreter(couch, List.of(), "Couch");
    assertThat(((ConsoleAction.Print) console.run("PrintAll")).text())
        .containsPattern("Beast .*\\(Dist: 1000.00 ");
    couch.step(List.of(new Command.TearOff("Beast")));
    assertThat(((ConsoleAction.Print) console.run("PrintAllActorInfo Beast")).text())
        .contains("TearOff: 1");
  }

  @Test
  void settingOneFieldOfALinkKeepsTheRest() {
    sim.step(List.of(((ConsoleAction.Submit) run("setClient Blue1 link.latencyMs=80")).command()));
    assertThat(json("setClient Blue1 link.loss=0.5")).contains("'latencyMs':80", "'loss':0.5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "flsh Flag|did you mean \"flush\"",
        "flush Flga|did you mean \"Flag\"",
        "setClient Red1 viewTarget=Flga|did you mean \"Flag\"",
        "setClient Red1 splitScreen=Medic,Flga|did you mean \"Flag\"",
        "setClient Red1 viewYaw=north|must be a number",
        "flush|Usage: flush ACTOR",
        "flush Flag now|is an extra word",
        "move Flag 1,x|at",
        "move Flag [1,|not valid JSON",
        "{\"do\":|",
        "SetPeriodFrame Hero 0|from 1",
        "SetClassCullDistance Heor 5|did you mean \"Hero\"",
        "PrintAll 1 7|no connection",
        "step -1|from 1",
        "why Blue1|usage"
      })
  void aBadLineIsRefusedWithItsCause(String example) {
    String[] parts = example.split("\\|", -1);
    assertThat(((ConsoleAction.Refuse) run(parts[0])).cause()).isNotBlank().contains(parts[1]);
  }

  @Test
  void noLineThrows() {
    List<String> words =
        List.of(
            "Scout",
            "Blue1",
            "\"",
            "[",
            "{",
            "}",
            "null",
            "1e999",
            "-1",
            "a=",
            "link.x=1",
            "at=1,2",
            "\\",
            "Hero",
            "true",
            "\"\"",
            "é/");
    Random random = new Random(1);
    for (int i = 0; i < 4000; i++) {
      String line =
          CommandSyntax.ALL.get(i % CommandSyntax.ALL.size()).verb()
              + random
                  .ints(random.nextInt(5), 0, words.size())
                  .mapToObj(at -> " " + words.get(at))
                  .collect(Collectors.joining());
      assertThat(run(line)).as(line).isNotNull();
      assertThat(TabCompletion.of(line, sim).count()).as(line).isNotNegative();
    }
  }

  @Test
  void tabCompletesCommandsNamesAndTags() {
    assertThat(TabCompletion.of("removet", sim).line()).isEqualTo("removeTag ");
    assertThat(TabCompletion.of("removeTag sc", sim).line()).isEqualTo("removeTag Scout ");
    assertThat(TabCompletion.of("removeTag Scout ", sim).line())
        .isEqualTo("removeTag Scout State.Invisible ");
    Simulation spaced = at("ambush", 5);
    spaced.step(List.of(new Command.AddTag("Scout", GameplayTag.of("Guard.Left Side"))));
    assertThat(TabCompletion.of("removeTag Scout gu", spaced).line())
        .isEqualTo("removeTag Scout \"Guard.Left Side\" ");
    assertThat(TabCompletion.of("printg", sim).line()).isEqualTo("Net.RepGraph.PrintGraph ");
    assertThat(TabCompletion.of("setClient Red1 pawn=m", sim).line())
        .isEqualTo("setClient Red1 pawn=Medic ");
    assertThat(TabCompletion.of("leave r", sim))
        .isEqualTo(new TabCompletion("leave Red", List.of("Red1", "Red2"), 2));
  }

  @Test
  void theDumpsImport(@TempDir Path folder) throws IOException, BadInputException {
    ConsoleInterpreter console = new ConsoleInterpreter(at("grid", 9), List.of(), null);
    Path log =
        Files.writeString(
            folder.resolve("console.log"),
            Stream.of("PrintAll 1 Watcher", "PrintAllActorInfo", "PrintGraph class")
                .map(line -> ((ConsoleAction.Print) console.run(line)).text())
                .collect(Collectors.joining()));
    JsonNode dumps = Invocation.of("import", log, "--json").json().get(0).get("dumps");
    assertThat(dumps).hasSize(3);
    assertThat(dumps.at("/0/frame").asInt()).isEqualTo(9);
    assertThat(dumps.at("/0/skipped").findValuesAsText("actor")).contains("Tower");
    assertThat(dumps.at("/0/passed").findValuesAsText("actor"))
        .startsWith("Lookout")
        .contains("Well");
    assertThat(dumps.at("/1/actors/0/name").asText()).isEqualTo("Lookout");
    assertThat(dumps.at("/1/actors/0/cullDistance").asInt()).isEqualTo(8000);
    assertThat(dumps.at("/1/actors/0/connection/channelOpen").asBoolean()).isTrue();
    assertThat(dumps.at("/2/nodes/0/name").asText()).isEqualTo("Grid");
    assertThat(Invocation.of("import", log, "--scene", folder.resolve("scene.json")).status())
        .isZero();
    assertThat(
            Invocation.of(
                    "why",
                    folder.resolve("scene.json"),
                    "--tick",
                    9,
                    "--client",
                    SceneReader.read(folder.resolve("scene.json")).scene().clients().get(0).name(),
                    "--actor",
                    "Tower")
                .out())
        .contains("out of range", "Raise the cull distance");
  }

  @Test
  void theStarvedListNamesWhatWentUnsent() {
    Simulation starved = at("starved-link", 40);
    assertThat(
            ((ConsoleAction.Print)
                    new ConsoleInterpreter(starved, List.of(), "Modem").run("StarvedList"))
                .text()
                .lines()
                .filter(line -> line.startsWith("Drone")))
        .isNotEmpty()
        .hasSize(starved.connection("Modem").starvedCount());
  }

  /**
   * Red stands far from the origin, with Friend beside it in a list, and a dormant Chest in the
   * grid.
   */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anImportedDumpRecordsPlacesOnlyIfTheServerDid(boolean records, @TempDir Path folder)
      throws Exception {
    String scene =
        """
    {"version": 2, "clients": [{"name": "Red", "pawn": "BP_Pawn_1"}],
     "graph": {"nodes": [{"name": "Grid", "type": "grid", "buckets": 1}, {"name": "Own", "type": "connection"},
                         {"name": "List", "type": "actorList", "updatesPlaces": %s}],
               "routes": [{"class": "Character", "to": ["List"]}, {"to": ["Grid"], "as": "dormancy"}]},
     "actors": [{"name": "BP_Pawn_1", "class": "Pawn", "at": [40000, 0]}, {"name": "Chest", "at": [40000, 90], "dormant": true},
                {"name": "Friend", "class": "Character", "at": [40100, 0]}]}"""
            .formatted(records);
    Simulation server =
        new Simulation(
            SceneReader.read(Files.writeString(folder.resolve("server.json"), scene)).scene());
    server.runTo(20);
    ConsoleInterpreter console = new ConsoleInterpreter(server, List.of(), null);
    Path log =
        Files.writeString(
            folder.resolve("a.log"),
            Stream.of("PrintAll", "PrintAllActorInfo")
                .map(line -> ((ConsoleAction.Print) console.run(line)).text())
                .collect(Collectors.joining()));
    Path made = folder.resolve("made.json");
    assertThat(Invocation.of("import", log, "--scene", made).out())
        .contains("gathers and skips the same actors");
    assertThat(SceneReader.read(made).scene().graph().nodes())
        .filteredOn(node -> node.name().equals("List"))
        .singleElement()
        .matches(node -> node.get(NodeType.UPDATES_PLACES) == records);
    assertThat(
            DumpWhy.ask(Logs.dumpSet(Files.readString(log)), 0, "Friend")
                .sentence()
                .contains("nothing records its place"))
        .isEqualTo(!records);
  }

  @Test
  void aFullWidthLineMeansTheSameAndNamesKeepTheirForm() {
    assertThat(json("ｍｏｖｅ　Ｓｃｏｕｔ　ａｔ＝３０００，２０００")).isEqualTo(json("move Scout at=3000,2000"));
    assertThat(json("move Scout at=［３０００，２０００］")).isEqualTo(json("move Scout at=3000,2000"));
    assertThat(json("set Scout Health ５０")).endsWith("'value':50}");
    assertThat(json("set Scout Health \"５０\"")).endsWith("'value':'５０'}");
    assertThat(json("spawn 敵１ Actor １０，－２０")).contains("'name':'敵１'", "'at':[10,-20]");
    assertThat(run("step ３０")).isEqualTo(new ConsoleAction.Advance(30));
  }
}
