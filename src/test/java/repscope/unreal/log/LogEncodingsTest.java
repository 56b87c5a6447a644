package repscope.unreal.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.unreal.dump.Dump;

class LogEncodingsTest {
  private static final List<String> JAPANESE =
      List.of(
          "鉱夫",
          "敵",
          "プレイヤー",
          "宝箱",
          "ドア",
          "魔法使い",
          "木",
          "表示",
          "樽",
          "落とし罠",
          "壁",
          "たから",
          "①号機",
          "Bossドラゴン",
          "BP_敵",
          "第1章",
          "鉱夫A");
  private static final List<String> WESTERN =
      List.of(
          "Café",
          "Späher",
          "Bär",
          "Épée",
          "Señor",
          "Größe",
          "Poção",
          "Åke",
          "Città",
          "Über",
          "Ação",
          "Cœur",
          "CŒUR",
          "Œuf",
          "Player’s",
          "Pawn_1’s",
          "Café’s",
          "l’été",
          "d’œuvre",
          "Rock’n’Roll",
          "Société",
          "Škoda",
          "Žižek",
          "“Gate”",
          "North–South",
          "Wait…Go",
          "Acme™");

  /** Each shape of line in which a dump has a name. */
  private static final List<String> LINES =
      List.of(
          "%s",
          "%s_C_1",
          "    World [2 Actors] Fence_1 %s_C_1 ",
          "[2031.07.02-18.04.11:007][ 93]LogReplicationGraph: %s_C_1     Dist Culled 18109.00",
          "LogTemp: the miner walks into the cave and sees that there is nothing for %s in the grid",
          "  World [9001 Actors] " + "X_1 ".repeat(9000) + "%s_C_1",
          "%s_C_1" + " X_1".repeat(9000));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UTF-8",
        "UTF-16LE",
        "UTF-16BE",
        "UTF-32LE",
        "UTF-32BE",
        "windows-31j",
        "windows-1252"
      })
  void oneNameInALineOfAsciiIsReadExactly(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    List<String> names =
        Stream.concat(JAPANESE.stream(), WESTERN.stream())
            .filter(name -> charset.newEncoder().canEncode(name))
            .toList();
    assertThat(names).hasSizeGreaterThan(10);
    for (String name : names) {
      for (String shape : LINES) {
        String line = shape.formatted(name);
        assertThat(lines(("Log file open\r\n" + line + "\r\n").getBytes(charset)))
            .containsExactly("Log file open", line);
      }
    }
  }

  @Test
  void aLongShiftJisLogWithAFewJapaneseNamesIsRead() {
    String log =
        "LogNet: the frame took 41 ms\n".repeat(50_000) + Logs.ALL.replace("Trésor", "鉱夫_C");
    List<Dump> dumps = Logs.dumps(log.getBytes(Charset.forName("Shift_JIS")));
    assertThat(dumps.get(0).actorNames()).contains("鉱夫_C_5");
    assertThat(dumps).isEqualTo(Logs.dumps(log));
  }

  @Test
  void linesOfOneLogMayHaveDifferentEncodings() throws IOException {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    log.write("Bär 鉱夫 \uFFFD\n".getBytes(StandardCharsets.UTF_8));
    log.write("Bär_1 … Bär_9 – 5 €\n".getBytes("windows-1252"));
    log.write("鉱夫_C_1\n".getBytes("Shift_JIS"));
    assertThat(lines(log.toByteArray()))
        .containsExactly("Bär 鉱夫 \uFFFD", "Bär_1 … Bär_9 – 5 €", "鉱夫_C_1");
  }

  @Test
  void aDamagedByteChangesOnlyItsOwnLine() throws IOException {
    byte[] log = "Bär_1\nFence_2\n鉱夫_3\n".getBytes(StandardCharsets.UTF_8);
    log[8] = (byte) 0xFF;
    assertThat(lines(log)).containsExactly("Bär_1", "Fÿnce_2", "鉱夫_3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void zerosAtTheStartOfAnEmptiedLogAreSkipped(String encoding) throws IOException {
    for (int zeros : new int[] {4, 100, 4095, 9000}) {
      assertThat(Logs.dumps(("\0".repeat(zeros) + Logs.ALL).getBytes(encoding)))
          .isEqualTo(Logs.dumps(Logs.ALL));
    }
  }

  private static List<String> lines(byte[] bytes) throws IOException {
    List<String> lines = new ArrayList<>();
    try (LogLineReader reader = new LogLineReader(LogSource.of("test.log", bytes), bytes.length)) {
      for (String line = reader.next(); line != null; line = reader.next()) {
        lines.add(line);
      }
    }
    return lines;
  }
}
