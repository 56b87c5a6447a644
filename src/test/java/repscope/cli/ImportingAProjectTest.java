package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import repscope.io.scene.SceneReader;
import repscope.model.graph.IrisDef;
import repscope.unreal.log.Logs;

/** {@code repscope import FOLDER}. */
class ImportingAProjectTest {
  private static final String IP = "[/Script/OnlineSubsystemUtils.IpNetDriver]\n";
  private static final String IRIS_LOG =
      "Log file open\r\n[2025.01.02-03.04.05:678][  0]LogNet: InitBase GameNetDriver (NetDriverDefinition GameNetDriver) using replication model Iris\r\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private void log(String name, String text, int second) throws IOException {
    Files.setLastModifiedTime(
        write("Saved/Logs/" + name, text), FileTime.fromMillis(1000L * second));
  }

  private JsonNode json(Object... options) throws IOException {
    Invocation run =
        Invocation.of(ArrayUtils.addAll(new Object[] {"import", folder, "--json"}, options));
    assertThat(run.status()).as(run.err()).isZero();
    return run.json().get(0);
  }

  @BeforeEach
  void makeProject() throws IOException {
    write("Quarry.uproject", "{}");
    write(
        "Config/DefaultEngine.ini",
        IP
            + "NetServerMaxTickRate=20\nReplicationDriverClassName=/Script/Quarry.QuarryGraph\n[Online]\nKey=hunter2");
  }

  @Test
  void theFolderAndTheProjectFileGiveSettingsTagsAndTheNewestLog() throws IOException {
    write(
        "Config/DefaultGameplayTags.ini",
        "[/Script/GameplayTags.GameplayTagsSettings]\n+GameplayTagList=(Tag=\"A\")");
    write(
        "Config/tags/Maps/More.INI",
        "[/Script/GameplayTags.GameplayTagsList]\nGameplayTagList=(Tag=\"B C\")");
    write("Config/DefaultEngine - Copy.ini", IP + "MaxClientRate=1");
    log("Quarry-backup-1.log", Logs.ROUTING, 1);
    log("Quarry.log", Logs.PRINT_ALL, 2);
    log("cef3.log", "browser", 3);
    JsonNode json = json();
    assertThat(json.get("tags")).extracting(JsonNode::asText).containsExactly("A", "B C");
    assertThat(json.at("/dumps/0/kind").asText()).isEqualTo("graph");
    assertThat(json.at("/system/file").asText()).endsWith("DefaultEngine.ini");
    assertThat(json.toString()).doesNotContain("hunter2", "bytesPerSecond");
    assertThat(Invocation.of("import", folder.resolve("Quarry.uproject"), "--json").json())
        .containsExactly(json);
    assertThat(Invocation.of("import", folder).out())
        .contains(
            "Project: Quarry",
            "Newest log: Quarry.log",
            "a replication graph, since ReplicationDriverClassName names QuarryGraph (DefaultEngine.ini:3)");
    json("--scene", folder.resolve("scene.json"), "--actor", "Lantern_12");
    assertThat(Files.readString(folder.resolve("scene.json")))
        .contains("Lantern_12")
        .doesNotContain(folder.toString());
  }

  @Test
  void onePlatformGoesOverTheDefaults() throws IOException {
    write("Config/Android/AndroidEngine.ini", IP + "NetServerMaxTickRate=10");
    write("Config/Linux/LinuxEngine.ini", "[Audio]\nVolume=1");
    assertThat(json().get("tickRate").asInt()).isEqualTo(20);
    write("Config/Windows/WindowsEngine.ini", IP + "NetServerMaxTickRate=40");
    assertThat(json().get("tickRate").asInt()).isEqualTo(40);
    write("Config/LinuxServer/LinuxServerEngine.ini", IP + "NetServerMaxTickRate=60");
    assertThat(json().get("tickRate").asInt()).isEqualTo(60);
    assertThat(json().at("/assumed/0").asText())
        .contains("runs on Linux", "Android, Linux, Windows");
    assertThat(json("--platform", "android").get("tickRate").asInt()).isEqualTo(10);
    assertThat(Invocation.of("import", folder, "--platform", "Amiga").err())
        .contains("no settings for the platform Amiga");
  }

  @Test
  void aLogWithoutADumpLeavesTheSettings() throws IOException {
    log("Quarry.log", "Log file open\n", 1);
    assertThat(Invocation.of("import", folder).out())
        .contains("Quarry.log, which has no graph dumps", "Tick rate: 20");
    assertThat(Invocation.of("import", folder, "--actor", "A").err())
        .contains("no replication graph dump");
    assertThat(
            Invocation.of("import", folder, "--scene", folder.resolve("Saved/Logs/Quarry.log"))
                .err())
        .contains("would overwrite");
  }

  @Test
  void whatTheLogShowsWinsOverTheSettings() throws Exception {
    write("Config/DefaultEngine.ini", "[Audio]\nVolume=1");
    assertThat(json().at("/system/name").asText()).isEqualTo("legacy");
    log("Quarry.log", Logs.ACTOR_INFO, 1);
    assertThat(json().at("/system/name").asText()).isEqualTo("graph");
    assertThat(json().get("explanation").toString())
        .contains("The settings alone would give the legacy driver");
    log("Quarry.log", IRIS_LOG, 1);
    assertThat(json("--scene", folder.resolve("scene.json")).at("/system/reason").asText())
        .contains("Quarry.log:2");
    assertThat(SceneReader.read(folder.resolve("scene.json")).scene().graph().iris())
        .isEqualTo(IrisDef.DEFAULT);
  }

  @Test
  void anIrisLogIsSaidToHaveNoDumps() throws IOException {
    Invocation run = Invocation.of("import", write("iris.log", IRIS_LOG));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains("iris.log:2: this log is from an Iris server, so it has no graph dumps")
        .doesNotContain("PrintAll");
  }

  @Test
  void anotherFolderIsRefused() throws IOException {
    Invocation run = Invocation.of("import", Files.createDirectory(folder.resolve("Content")));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("not an Unreal project");
  }
}
