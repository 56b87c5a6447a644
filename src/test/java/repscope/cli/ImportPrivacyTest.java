package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.unreal.dump.Redaction;
import repscope.unreal.log.Logs;

class ImportPrivacyTest {
  @TempDir Path folder;

  private String output(String log, Object... options) throws IOException {
    Invocation run =
        Invocation.of(
            Stream.concat(
                    Stream.of("import", Files.writeString(folder.resolve("server.log"), log)),
                    Stream.of(options))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  /**
   * A log with the text as a note, as a line at the margin, in headings and as a game's own reason.
   */
  private static String planted(String text) {
    return Logs.ALL
        .replace(
            "    Members [1", "    seen by " + text + " today, twice\n    Members " + text + " [1")
        .replace(
            "ReplicationGraphNode_ActorList_4\n",
            "kicked " + text + " again, sorry.\nReplicationGraphNode_ActorList_4\n")
        .replace("Gang_2 (Team 5)", "Gang_2 (" + text + ")")
        .replace("Dist Culled 9500.00", "Hidden from " + text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "addr_2001:db8::23|db8",
        "peer2001:db8:0:1::beef|beef",
        "[fe80::1ff:fe23:4567%eth0]:7777|fe23",
        "2001:0db8:85a3:0000:0000:8a2e:0370:7334|8a2e",
        "::ffff:203.0.113.9|113",
        "from:2001:db8::77|db8",
        "peer.203.0.113.22|113",
        "v2.203.0.113.22|113",
        "client203.0.113.22:7777|113",
        "ip-203-0-113-22|113",
        "peer_203_0_113_22|113",
        "3C:22:FB:9A:41:7E|9A:41",
        "mac_3c-22-fb-9a-41-7e|9a-41",
        "STEAM_0:1:19867326|19867326",
        "id_STEAM_1:0:5550123|5550123",
        "[U:1:39734725]|39734725",
        "U:1:39734725|39734725",
        "s76561198000004242|4242",
        "steam_76561198000004242|4242",
        "PlayerID 2533274800000032|25332748",
        "PlayerID 48151623|48151623",
        "xbox 2533274800000032|25332748",
        "live_2533274800000032|25332748",
        "id2533274800000032|25332748",
        "XUID(88123)|88123",
        "psn 4839201756483920175|483920",
        "Gamertag Grumpy Cat|Grumpy",
        "Grumpy#4821|Grumpy",
        "sub_EOS:grumpy|grumpy",
        "user_0002abcdef0123456789abcdef004242|4242",
        "0002ABCDEF0123456789ABCDEF004242|4242",
        "0x9f3ab2c417d05e88|17d05",
        "3f2504e0-4f89-41d3-9a0c-0305e82c3301|4f89",
        "grumpy.cat@example.org|grumpy",
        "grumpy-pc.example.net|grumpy",
        "https://example.com/u/grumpy|grumpy",
        "C:\\Users\\grumpy\\Saved|grumpy",
        "/home/grumpy/server|grumpy",
        "eyJhbGciOiJub25lIn0.eyJzdWIiOiJncnVtcHkifQ.c2ln|eyJ",
        "nickname=grumpy|grumpy"
      })
  void anIdInAGamesOwnLineReachesNoOutput(String id, String secret) throws IOException {
    assertThat(output(planted(id)) + output(planted(id), "--json"))
        .contains("seen by")
        .doesNotContain(secret);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Wall_0123456789ABCDEF0123456789ABCDEF",
        "Wall_0123456789abcdef0123456789abcdef",
        "BP_Door_C_UAID_00D861D8C6D5A04901_1234567890",
        "Rock_UAID_123456789012345678_2147483647",
        "Tile_10_20_30_40",
        "BP_PlayerID_Card_C_1",
        "Steam_Vent_3"
      })
  void anActorsNameStaysWhole(String name) throws IOException {
    String log = Logs.ALL.replace("Lantern_12", name);
    assertThat(output(log, "--json")).contains(name).doesNotContain("removed");
    assertThat(output(log, "--actor", name)).contains("lacks " + name + ": it was culled");
  }

  @Test
  void honestNotesStayWhole() {
    for (String note :
        List.of(
            "rebuilt Wall_0123456789ABCDEF0123456789ABCDEF in 12.5 ms",
            "UGrid::Gather took 0.30000000000000004 s at 2026.01.02-10.00.00:000",
            "cell 12-40, X=50000.000")) {
      assertThat(Redaction.clean(note)).isEqualTo(note);
    }
  }

  @Test
  void scenesAndAnswersCarryNoTextThatWasNotUnderstood() throws IOException {
    String log = planted("Grumpy Cat");
    Path scene = folder.resolve("made.json");
    assertThat(output(log)).contains("Grumpy");
    assertThat(
            output(log, "--scene", scene)
                + Files.readString(scene)
                + output(log, "--actor", "Lantern_12")
                + output(log, "--actor", "Radio_1", "--connection", "0"))
        .contains("Members", "the game's own")
        .doesNotContain("Grumpy");
  }

  @Test
  void withNoTextNotesAndOtherLinesAreLineNumbers() throws IOException {
    String log = planted("Grumpy Cat");
    List<String> lines = log.lines().toList();
    String json = output(log, "--json", "--no-text");
    assertThat(json + output(log, "--no-text") + output(log, "--no-text", "--dump", "1"))
        .doesNotContain("Grumpy")
        .contains("Not understood: line ");
    JsonNode dump = new ObjectMapper().readTree(json).at("/dumps/0");
    assertThat(lines.get(dump.at("/otherLines/0").intValue() - 1)).startsWith("kicked");
    assertThat(lines.get(dump.findValue("notes").get(0).intValue() - 1)).contains("seen by");
  }

  @Test
  void printWhyAndTraceCarryNoTextThatWasNotUnderstood() throws IOException {
    Path log = Files.writeString(folder.resolve("server.log"), planted("Grumpy Cat"));
    List<Invocation> runs =
        List.of(
            Invocation.of("print", log),
            Invocation.of("trace", log),
            Invocation.of("why", log, "--client", "0", "--actor", "Lantern_12"),
            Invocation.of("why", log, "--client", "0", "--actor", "Radio_1", "--json"));
    for (Invocation run : runs) {
      assertThat(run.status()).as(run.err()).isZero();
      assertThat(run.out() + run.err()).doesNotContain("Grumpy", "kicked", "seen by");
    }
    assertThat(runs.get(0).out()).contains("Members");
  }
}
