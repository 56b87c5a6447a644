package repscope.unreal.ini;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.Logs;
import repscope.unreal.log.Mangler;
import repscope.unreal.toscene.SceneImporter;

class ReadingSettingsTest {
  private static final String TAGS = "[/Script/GameplayTags.GameplayTagsSettings]\n";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
  void theGraphSectionGivesGridAndRoutes(String charset) throws BadInputException {
    LogSource file =
        LogSource.of(
            "settings.txt", Logs.GAME_INI.replace("\n", "\r\n").getBytes(Charset.forName(charset)));
    assertThat(IniReader.isSettings(file)).isTrue();
    GameSettings settings = IniReader.read(List.of(file));
    assertThat(settings.summary())
        .containsExactly(
            "Cell size: 12,500",
            "Bias X: -90,000",
            "Bias Y: -80,000",
            "Buckets: 2",
            "Route: Lantern as Spatialize_Static",
            "Route: BP_Wagon_C as Spatialize_Dynamic");
    assertThat(settings.unread()).extracting(BadInputException.Fault::line).containsExactly(2, 11);
  }

  @Test
  void operatorsAppendRemoveAndClearAcrossFiles() throws BadInputException {
    GameSettings settings =
        Logs.settings(
            TAGS
                + """
        +GameplayTagList=(Tag="Old.One")
        !GameplayTagList=ClearArray
        +GameplayTagList=(Tag="State.Wet",DevComment="a \\"soaked\\" one; (really, Tag=No)") ; why not
        ;+GameplayTagList=(Tag="Commented.Out")
        +GameplayTagList=(DevComment=NSLOCTEXT("a","b"), tag = State.Dry )
        +GameplayTagList=(Tag="State.Cold")
        """,
            TAGS + "-GameplayTagList=(Tag=\"state.cold\")",
            "[/Script/GameplayTags.GameplayTagsList]\nGameplayTagList=(Tag=\"État.Un\")\nGameplayTagList=(Tag=\"État.Deux\")");
    assertThat(settings.tags())
        .extracting(GameplayTag::name)
        .containsExactly("State.Wet", "State.Dry", "État.Un", "État.Deux");
    assertThat(settings.unread()).isEmpty();
  }

  @Test
  void whatIsNotUnderstoodIsListedWithoutItsValue() throws BadInputException {
    GameSettings settings =
        Logs.settings(
            Logs.GAME_INI
                + """
        SpatialGridCellSize=big
        +ClassSettings=(ActorClass="/Script/Q.Rock"
        +ClassSettings=(ActorClass=Class'"/Script/Q.Bat"',bAddClassRepInfoToMap=False)
        +GameplayTagList=(Tag="Two..Dots")
        ClientSecret=hunter2
        hunter2 alone
        """);
    assertThat(settings.unread())
        .extracting(BadInputException.Fault::line)
        .containsExactly(2, 11, 14, 15, 16, 17, 18, 19);
    assertThat(settings.unread().toString())
        .contains("Bat is not routed")
        .doesNotContain("hunter2");
    assertThat(settings.cellSize()).isEqualTo(12500);
  }

  @Test
  void aFileWithNothingOfUseSaysWhatWasLookedFor() {
    assertThatThrownBy(() -> Logs.settings("[Audio]\nVolume=3\n"))
        .hasMessageContaining("ReplicationGraphSettings")
        .hasMessageContaining("0.ini:1");
  }

  @Test
  void mangledFilesAreRefusedOrMakeAValidScene() throws BadInputException {
    int read = 0;
    for (int seed = 0; seed < 1000; seed++) {
      byte[] file =
          Mangler.mangle(
              Logs.GAME_INI + TAGS + "+GameplayTagList=(Tag=\"A.B\",DevComment=\"x\")\n".repeat(3),
              new Random(seed));
      GameSettings settings;
      try {
        settings = IniReader.read(List.of(LogSource.of("fuzz.ini", file)));
      } catch (BadInputException refused) {
        assertThat(refused).hasMessageContaining("no tags or graph settings");
        continue;
      }
      Scene scene = SceneImporter.make(DumpSet.NONE, settings, List.of("fuzz.ini")).scene();
      assertThat(SceneReader.read("seed " + seed, SceneWriter.json(scene)).scene().tags())
          .isEqualTo(settings.tags());
      read++;
    }
    assertThat(read).isGreaterThan(800);
  }
}
