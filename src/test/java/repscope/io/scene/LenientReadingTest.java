package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;

/** Files as people and editors save them read as the clean file does. */
class LenientReadingTest {
  private static Scene read(String text, String charset) throws BadInputException {
    return SceneReader.read("test.json", text.getBytes(Charset.forName(charset))).scene();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void encodingsAndLineEndsMakeNoDifference(String charset) throws Exception {
    String text = Files.readString(SceneFiles.EVERYTHING);
    Scene clean = read(text, "UTF-8");
    for (String variant :
        List.of(text, "\uFEFF" + text, text.replace("\n", "\r\n"), text.replace("\n", "\r"))) {
      assertThat(read(variant, charset)).isEqualTo(clean);
    }
  }

  @Test
  void commentsAndTrailingCommasMakeNoDifference() throws Exception {
    assertThat(
            SceneFiles.read("/* a */ {'actors': [{'name': 'A', 'at': [1, 2,],},], // b\n} // c")
                .scene())
        .isEqualTo(SceneFiles.read("{'actors': [{'name': 'A', 'at': [1, 2]}]}").scene());
  }

  @Test
  void anotherLetterCaseTakesTheDeclaredSpelling() throws Exception {
    String declarations =
        """
        {'tags': ['State.Hidden'],
         'classes': {'Hero': {'properties': {'Health': 1}}}, 'abilities': {'Dash': {'key': 'Q', 'spawns': [{'name': 'Dust'}]}},
         'clients': [{'name': 'Red', 'team': 'Reds'}], 'actors': [{'name': 'Bag', 'subobjects': [{'name': 'Potion'}]}],
        """;
    String uses =
        """
         'script': [
           {'tick': 1, 'do': 'setClass', 'class': 'Hero', 'cullDistance': 5},
           {'tick': 1, 'do': 'setGraph', 'graph': 'lyra'},
           {'tick': 1, 'do': 'setOwner', 'actor': 'Bag', 'owner': 'Red'},
           {'tick': 1, 'do': 'setTeam', 'client': 'Red', 'team': 'Reds'},
           {'tick': 1, 'do': 'press', 'client': 'Red', 'key': 'Q'},
           {'tick': 1, 'do': 'addTag', 'actor': 'Dust_2', 'tag': 'State.Hidden'},
           {'tick': 1, 'do': 'set', 'actor': 'Bag', 'subobject': 'Potion', 'property': 'Health', 'value': 2}],
         'expect': [{'tick': 1, 'client': 'Red', 'values': {'Bag/Potion/Health': 2}}, {'tick': 1, 'actor': 'Bag', 'running': ['Dash']}]}
        """;
    SceneDocument clean = SceneFiles.read(declarations + uses);
    for (String variant : List.of(uses.toUpperCase(Locale.ROOT), uses.toLowerCase(Locale.ROOT))) {
      assertThat(SceneWriter.json(SceneFiles.read(declarations + variant).scene()))
          .isEqualTo(SceneWriter.json(clean.scene()));
    }
  }

  @Test
  void graphWordsAndBuiltInClassesTakeAnyCase() throws Exception {
    Scene scene =
        SceneFiles.read(
                "{'classes': {'pawn': {}}, 'actors': [], 'graph': {'NODES': [{'name': 'Grid', 'type': 'GRID', 'CellSize': 500}], 'routes': [{'class': 'PAWN', 'flag': 'Owned', 'to': ['grid'], 'as': 'Static'}]}}")
            .scene();
    assertThat(scene.classes().get(0).name()).isEqualTo("Pawn");
    assertThat(scene.graph().nodes())
        .containsExactly(new NodeDef("Grid", "grid", Map.of("cellSize", 500.0), List.of(), 1));
    assertThat(scene.graph().routes())
        .containsExactly(
            new RouteDef("Pawn", RouteDef.Flag.OWNED, List.of("Grid"), RouteDef.Mode.STATIC));
  }

  @Test
  void aSpawnMayCloseALoopThatTheScriptHasBroken() throws Exception {
    Scene scene =
        SceneFiles.read(
                "{'actors': [{'name': 'A', 'owner': 'B'}], 'script': [{'tick': 1, 'do': 'setOwner', 'actor': 'A', 'owner': null}, {'tick': 2, 'do': 'spawn', 'name': 'B', 'owner': 'A'}]}")
            .scene();
    assertThat(scene.script()).hasSize(2);
  }

  @Test
  void largeScenesAreRealUse() throws Exception {
    String chain =
        IntStream.range(1, 50_000)
            .mapToObj(n -> "{'name': 'A" + n + "', 'owner': 'A" + (n + 1) + "'},")
            .collect(Collectors.joining("\n"));
    assertThat(SceneFiles.read("{'actors': [" + chain + "{'name': 'A50000'}]}").scene().actors())
        .hasSize(50_000);
    Scene crowded =
        SceneFiles.read(
                """
        {'crowds': {'clients': [{'name': 'Bot', 'count': 1000, 'area': [[0, 0], [9, 9]]}], 'actors': [{'name': 'Rock', 'count': 500000, 'area': [[0, 0], [9, 9]]}]},
         'expect': [{'tick': 1, 'client': 'bot1000', 'has': ['rock500000', 'bot7pawn']}]}""")
            .scene();
    assertThat(((Expectation.OfClient) crowded.expect().get(0)).has())
        .containsExactly("Rock500000", "Bot7Pawn");
  }
}
