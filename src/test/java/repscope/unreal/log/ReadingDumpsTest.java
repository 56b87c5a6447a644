package repscope.unreal.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.frame.NodeDescription.Listing;
import repscope.io.file.BadInputException;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;

class ReadingDumpsTest {
  @Test
  void printAllGivesItsTreeLineForLine() {
    Dump dump = Logs.dump(Logs.PRINT_ALL);
    assertThat(dump.frame()).isEqualTo(7741);
    assertThat(dump.warnings()).isEmpty();
    assertThat(LogNodeText.of(dump.roots()).lines().map(String::strip))
        .containsExactlyElementsOf(Logs.TREE.lines().map(String::strip).toList());
    NodeDescription grid = dump.nodes().get(0);
    assertThat(grid.tracking().actors())
        .containsExactly("BP_Miner_C_1", "BP_Miner_C_2", "BP_Wagon_C_6");
    assertThat(grid.children().get(1).children().get(2).children().get(0).kind())
        .isEqualTo(NodeDescription.Kind.CHILD);
    assertThat(dump.nodes().get(1).lists().get(1))
        .isEqualTo(new Listing("/Game/Maps/Deep Shaft", 1, List.of("Lift_1")));
    assertThat(dump.nodes().get(2).lists().get(0).name()).isEqualTo("Bucket [0]");
  }

  @Test
  void printAllGivesOneConnectionsResults() {
    Dump.Results results = Logs.dump(Logs.PRINT_ALL).results();
    assertThat(results.connection()).isEqualTo(1);
    assertThat(results.skipped())
        .containsExactly(
            new Dump.Skipped("Lantern_12", "Dist Culled 9500.00", 9500.0),
            new Dump.Skipped("Trésor_5", "Dormant", null),
            new Dump.Skipped("QuarryGameState_0", "Not ready (3 frames left)", null));
    assertThat(results.passed()).hasSize(8).filteredOn(Dump.Passed::isViewers).hasSize(3);
    assertThat(results.passed().get(3))
        .extracting(Dump.Passed::score, Dump.Passed::distance, Dump.Passed::starved)
        .containsExactly(0.7011, 2000.0, 6);
  }

  @Test
  void longNamesOldHeadingsAndAGamesOwnReasonsAreRead() {
    String name = "BP_" + "Long".repeat(12) + "_C_0";
    Dump dump =
        Logs.dump(
            "[2 Skipped Actors]\n"
                + name
                + " Dormant\n"
                + name
                + "1 Behind fog\nPrioritized [1 Passed Actors]\n"
                + name
                + " 0.5000 \n");
    assertThat(dump.skipped())
        .extracting(Dump.Skipped::reason)
        .containsExactly("Dormant", "Behind fog");
    assertThat(dump.passed()).extracting(Dump.Passed::actor).containsExactly(name);
  }

  @Test
  void connectionsAreNamedByTheirPlayers() {
    assertThat(DumpSet.ofGraph(Logs.dump(Logs.TREE)).viewers())
        .containsExactly(
            new DumpConnection(0, "NULL", "PlayerController_1", "BP_Miner_C_1"),
            new DumpConnection(1, "NULL", "PlayerController_2", "BP_Miner_C_2"));
  }

  @Test
  void resultsWithNoCommandAreMatchedByTheViewersOwnActors() throws BadInputException {
    assertThat(Logs.dumpSet(Logs.PRINT_ALL.substring(Logs.PRINT_ALL.indexOf('\n'))).resultsFor())
        .isEqualTo(1);
  }

  @Test
  void oneCommandCoversAsManyFramesAsItAskedFor() {
    String frame = Logs.PRINT_ALL.substring(Logs.PRINT_ALL.indexOf('\n'));
    assertThat(Logs.dumps("Cmd: net.repgraph.printall 2 1" + frame.repeat(3)))
        .extracting(dump -> dump.results().connection())
        .containsExactly(1, 1, null);
  }

  @Test
  void listsByClassAndByNumberKeepTheirCounts() {
    NodeDescription grid =
        Logs.dump(
                """
        ReplicationGraphNode_GridSpatialization2D_0
          Tracking 1 dynamic actors:
          ReplicationGraphNode_GridCell_0
          ReplicationGraphNode_GridCell_1
            Static
              World [5 Actors] Rock:[4] Door:[1]
              Cave [9 Actors]
        """)
            .nodes()
            .get(0);
    assertThat(grid.tracking()).isEqualTo(new Listing("Tracking", 1, List.of()));
    List<Listing> lists = grid.children().get(1).children().get(0).lists();
    assertThat(DumpLists.classes(lists.get(0))).isEqualTo(Map.of("Rock", 4, "Door", 1));
    assertThat(DumpLists.names(lists.get(0))).isEmpty();
    assertThat(lists.get(1)).isEqualTo(new Listing("Cave", 9, List.of()));
  }

  @Test
  void aShortenedListKeepsItsCount() {
    assertThat(
            Logs.dump("Rocks\n  World [90 Actors] Rock_1 Rock_2... … ... Rock_90\n")
                .nodes()
                .get(0)
                .lists())
        .containsExactly(new Listing("World", 90, List.of("Rock_1", "Rock_2", "Rock_90")));
  }

  @Test
  void whatAGamePrintsInANodeIsKeptAsANote() {
    NodeDescription node =
        Logs.dump("FogGraphNode_0\n  rebuilt 3 frames ago, 12 rays\n  Seen [1 Actors] Bat_1\n")
            .nodes()
            .get(0);
    assertThat(node.notes()).containsExactly("rebuilt 3 frames ago, 12 rays");
    assertThat(node.lists()).hasSize(1);
  }

  @Test
  void actorInfoGivesPlacesSettingsAndChannels() {
    Dump dump = Logs.dump(Logs.ACTOR_INFO);
    assertThat(dump.frame()).isEqualTo(7760);
    assertThat(dump.classes())
        .extracting(type -> type.settings().period())
        .containsExactly(1, 1, 5);
    assertThat(dump.actors().get(1))
        .isEqualTo(
            new ActorInfo(
                "BP_Miner_C_2",
                "BP_Miner_C",
                new Vec(1000, -500.5, 90),
                new ActorInfo.Settings(20000, 1, 1, 1, 0, 4, true),
                false,
                List.of(
                    new ActorInfo.Link(
                        "PlayerController_2", true, false, 0.0, 7759L, 7766L, false)),
                List.of(),
                List.of()));
    assertThat(dump.actors().get(5).links())
        .containsExactly(new ActorInfo.Link(null, false, false, 15000.0, 310L, 0L, true));
    assertThat(dump.actors().get(7).settings().cullDistance()).isZero();
  }

  @Test
  void routingGivesAMappingAClass() {
    assertThat(Logs.dump(Logs.ROUTING).routes())
        .hasSize(6)
        .contains(new ClassRoute("Radio", "RelevantOwnerConnection"));
  }

  @Test
  void dumpsFollowOneAnotherWithOrWithoutCommands() {
    String own = "Rocks\n  World [1 Actors] Rock\nConnection: Red\n  Own\n";
    assertThat(Logs.dumps(own + own + Logs.TREE + Logs.TREE + Logs.ALL + Logs.TREE))
        .extracting(dump -> dump.roots().size())
        .containsExactly(2, 2, 5, 5, 5, 0, 0, 5);
  }

  @Test
  void aLogWithNoDumpSaysWhichCommandMakesOne() {
    LogSource log =
        LogSource.of(
            "boot.log",
            "LogInit: Started\nLogAI: Idle --> Walk\nLogNet: Connection: closed\nLogGame: Spawned [3 Actors]\nReady\n");
    assertThatThrownBy(() -> LogScanner.requireDump(log))
        .hasMessageContaining("boot.log")
        .hasMessageContaining("Net.RepGraph.PrintAll 1 0");
  }

  @Test
  void anEnormousLineCostsOnlyItself() {
    String names =
        IntStream.range(0, 100_000).mapToObj(i -> "Rock_" + i).collect(Collectors.joining(" "));
    Dump dump =
        Logs.dump(
            "Rocks\n  World [100000 Actors] "
                + names
                + "\n"
                + "x".repeat(LogLineReader.MAX_LINE_BYTES + 9)
                + "\n  Cave [1 Actors] Bat\n");
    assertThat(dump.nodes().get(0).lists())
        .extracting(list -> list.actors().size())
        .containsExactly(100_000, 1);
  }

  @Test
  void aNegativeNumberOfFramesNeverStops() {
    String frame = Logs.PRINT_ALL.substring(Logs.PRINT_ALL.indexOf('\n'));
    assertThat(
            Logs.dumps(
                "Cmd: Net.RepGraph.PrintAll -1 1" + frame + Logs.ACTOR_INFO + frame.repeat(2)))
        .filteredOn(dump -> dump.results() != null)
        .extracting(dump -> dump.results().connection())
        .containsExactly(1, 1, 1);
  }
}
