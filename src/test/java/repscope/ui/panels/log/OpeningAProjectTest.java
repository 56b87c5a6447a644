package repscope.ui.panels.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import repscope.unreal.log.Logs;

/** A project's folder, as File > Open and a drop hand it to the window. */
class OpeningAProjectTest extends LogFixture {
  private Path project(String name, String engineIni, String log) throws IOException {
    Path folder = home.resolve(name);
    Files.writeString(
        Files.createDirectories(folder.resolve("Config")).resolve("DefaultEngine.ini"), engineIni);
    Files.writeString(
        Files.createDirectories(folder.resolve("Saved/Logs")).resolve(name + ".log"), log);
    return Files.writeString(folder.resolve(name + ".uproject"), "{}");
  }

  private String settings() {
    TextTable table = lookup("#log-settings").query();
    return get(() -> table.getItems().toString());
  }

  @Test
  void aFolderOpensItsLogAndAnotherProjectReplacesIt() throws IOException {
    Path quarry =
        project(
            "Quarry",
            "[/Script/OnlineSubsystemUtils.IpNetDriver]\nReplicationDriverClassName=Quarry.QuarryGraph",
            Logs.PRINT_ALL);
    act(() -> workbench.openers().open(quarry.getParent()));
    assertThat(tick()).isEqualTo(7741);
    open("More.ini", "+GameplayTagList=(Tag=\"State.Wet\")");
    assertThat(settings())
        .contains("Project: Quarry", "names QuarryGraph (DefaultEngine.ini:2)", "State.Wet");

    Path harbour =
        project(
            "Harbour",
            "[SystemSettings]\nnet.Iris.UseIrisReplication=1",
            "LogNet: using replication model Iris\n");
    act(() -> workbench.openers().open(harbour));
    assertThat(settings())
        .contains("Replication system: Iris", "has no graph dumps")
        .doesNotContain("Quarry", "State.Wet");
    press("#log-simulate");
    assertThat(lookup("#log-assumed").queryTextInputControl().getText())
        .contains("Iris")
        .doesNotContain("Lantern");
  }
}
