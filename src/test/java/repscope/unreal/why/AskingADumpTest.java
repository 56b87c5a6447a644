package repscope.unreal.why;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.unreal.log.Logs;

class AskingADumpTest {
  private static DumpAnswer ask(String log, int connection, String actor) throws BadInputException {
    return DumpWhy.ask(Logs.dumpSet(log), connection, actor);
  }

  private static List<String> commands(DumpAnswer answer) {
    return answer.next().stream().map(DumpAnswer.Next::command).toList();
  }

  @Test
  void aCulledActorIsExplainedWithItsFigures() throws BadInputException {
    DumpAnswer answer = ask(Logs.ALL, 1, "lantern_12");
    assertThat(answer.sentence())
        .isEqualTo(
            "Connection #1 PlayerController_2 lacks Lantern_12: it was culled by distance, 9,500 away; the cull distance is 8,000.");
    assertThat(answer.reason()).isEqualTo(Reason.DISTANCE_CULLED);
    assertThat(answer.next()).isEmpty();
  }

  @Test
  void withNoActorInfoTheCauseIsGivenAndTheChannelAskedFor() throws BadInputException {
    DumpAnswer answer = ask(Logs.PRINT_ALL, 1, "Lantern_12");
    assertThat(answer.sentence())
        .contains(
            "is not being sent Lantern_12: it was culled",
            "cannot tell whether the client has a copy from before");
    assertThat(commands(answer)).containsExactly("Net.RepGraph.PrintAllActorInfo Lantern_12");
  }

  @Test
  void actorInfoAloneTellsWhoHasWhat() throws BadInputException {
    assertThat(ask(Logs.ACTOR_INFO, 0, "Lantern_3").sentence())
        .endsWith("has Lantern_3: its channel is open.");
    assertThat(ask(Logs.ACTOR_INFO, 0, "Ghost_9").sentence())
        .contains("lacks Ghost_9: it has no channel. The log cannot tell why");
  }

  @Test
  void openAndDormantChannelsMeanThatTheClientHasIt() throws BadInputException {
    assertThat(ask(Logs.ALL, 1, "Lantern_3"))
        .extracting(DumpAnswer::has, DumpAnswer::reason)
        .containsExactly(true, Reason.SENT);
    assertThat(ask(Logs.ALL, 1, "Trésor_5"))
        .extracting(DumpAnswer::has, DumpAnswer::reason)
        .containsExactly(true, Reason.DORMANT);
  }

  @Test
  void actorsThatNoNodeReturnedAreToldApart() throws BadInputException {
    assertThat(ask(Logs.ALL, 1, "Ghost_9"))
        .extracting(DumpAnswer::has, DumpAnswer::reason)
        .containsExactly(false, Reason.NOT_ROUTED);
    assertThat(ask(Logs.ALL, 1, "Radio_1").reason()).isEqualTo(Reason.OTHER_OWNER);
    assertThat(ask(Logs.ALL, 1, "BP_Miner_C_1").sentence())
        .contains("lacks", "41,149 from BP_Miner_C_2; its cull distance is 20,000");
    assertThat(ask(Logs.PRINT_ALL, 1, "BP_Miner_C_1").sentence())
        .contains("not in the viewer's cell, or it was not its bucket's turn");
  }

  @Test
  void anotherConnectionsResultsAndChannelsAreNotBorrowed() throws BadInputException {
    DumpAnswer answer = ask(Logs.ALL, 0, "Lantern_3");
    assertThat(answer.has()).isNull();
    assertThat(answer.sentence()).startsWith("The log cannot tell");
    assertThat(commands(answer))
        .containsExactly("Net.RepGraph.PrintAll 1 0", "Net.RepGraph.PrintAllActorInfo Lantern_3");
    assertThat(ask(Logs.ALL, 0, "Ghost_9").has()).isNull();
  }

  @Test
  void aShortenedListProvesNoAbsence() throws BadInputException {
    DumpAnswer answer =
        ask(Logs.TREE.replace("Lantern_3 Lantern_12", "Lantern_3 ..."), 0, "Lantern_12");
    assertThat(answer.reason()).isNull();
    assertThat(commands(answer)).contains("Net.RepGraph.PrintGraph");
  }

  @Test
  void framesInARowAreThoseSinceTheLastSend() throws BadInputException {
    assertThat(ask(Logs.PRINT_ALL, 1, "QuarryGameState_0").lines())
        .anyMatch(line -> line.contains("3 frames after its last send"));
    DumpAnswer starved = ask(Logs.PRINT_ALL, 1, "BP_Wagon_C_6");
    assertThat(starved.sentence())
        .contains("or because its channel is closing", "last send was 6 frames earlier");
    assertThat(commands(starved))
        .contains("Net.RepGraph.PrioritizedLists.Print 1")
        .noneMatch(command -> command.contains("StarvedList"));
    assertThat(
            ask(Logs.PRINT_ALL.replace("Starved 6", "Starved 7741"), 1, "BP_Wagon_C_6").sentence())
        .contains("never been sent");
  }

  @Test
  void aConnectionWithNoChannelIsKnownByItsPlaceAmongTheDumps() throws BadInputException {
    String log =
        Logs.ofCase("two-connections.log")
            .replaceAll("Channel: .*IpConnection_1.*", "Channel: None");
    assertThat(ask(log, 1, "Hero_0").has()).isFalse();
    assertThat(ask(log, 0, "Hero_0").has()).isTrue();
  }
}
