package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import repscope.ui.session.Session;
import repscope.ui.shell.Feature;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.Panel;

/** What a feature can add, and when its probes are asked. */
class ExtendingTheWindowTest extends WindowFixture {
  private final List<String> delivered = new CopyOnWriteArrayList<>();
  private final List<Path> opened = new CopyOnWriteArrayList<>();

  @Override
  protected List<Feature> features() {
    Feature extra =
        bench -> {
          Label panel = new Label();
          bench.<Panel>addPanel("extra", "Extra", unused -> () -> panel);
          bench.query(
              panel,
              simulation -> simulation.tick() + " " + bench.selection().actor(),
              delivered::add);
          bench
              .openers()
              .add(
                  new FileOpener(
                      "Notes", List.of("note"), head -> head.contains("MAGIC"), opened::add));
        };
    return Stream.concat(Features.all().stream(), Stream.of(extra)).toList();
  }

  @org.junit.jupiter.api.BeforeEach
  void start() {
    load(SwitchingTagsAndTeamsTest.SCENE);
  }

  @Test
  void aProbeIsAskedOnlyWhileItsPanelShowsAndAgainWhenTheSelectionChanges() {
    step(3);
    assertThat(delivered).isEmpty();
    reveal("extra");
    select("Guard", null);
    assertThat(delivered).containsExactly("3 Scout", "3 Guard");
    act(() -> workbench.layout().panel("editor").show());
    step(1);
    assertThat(delivered).hasSize(2);
    clickOn("#back-to-scene");
    settle();
    assertThat(delivered).endsWith("4 Guard");
  }

  @Test
  void anObserverCanPauseAtAnExactTick() throws Exception {
    CompletableFuture<Boolean> paused = new CompletableFuture<>();
    act(
        () -> {
          Session session = workbench.session();
          session.observe(
              (simulation, live) -> {
                if (simulation.tick() == 12) {
                  session.pause();
                  paused.complete(true);
                }
              });
          session.speedProperty().set(8);
          session.runningProperty().set(true);
        });
    paused.get(30, TimeUnit.SECONDS);
    settle();
    assertThat(text("#tick")).isEqualTo("tick 12");
    assertThat(get(() -> workbench.session().runningProperty().get())).isFalse();
  }

  @Test
  void workOnACopyLeavesTheRunAloneAndCancelledWorkDeliversNothing() {
    List<Integer> results = new CopyOnWriteArrayList<>();
    act(
        () ->
            workbench
                .tasks()
                .run(
                    "Trying",
                    task -> {
                      var copy =
                          workbench.session().await(run -> run.recording().simulation().copy());
                      copy.runTo(50);
                      return copy.tick();
                    },
                    results::add));
    act(() -> workbench.tasks().run("Trying", task -> -1, results::add).cancel());
    assertThat(results).containsExactly(50);
    assertThat(text("#tick")).isEqualTo("tick 0");
  }

  @Test
  void aFileGoesToTheOpenerThatKnowsItsContentOrExtension() throws IOException {
    Path byContent = Files.writeString(home.resolve("a.json"), "MAGIC", StandardCharsets.UTF_16);
    Path byName = Files.writeString(home.resolve("b.NOTE"), "");
    act(
        () -> {
          workbench.openers().open(byContent);
          workbench.openers().open(byName);
        });
    assertThat(opened).containsExactly(byContent, byName);
  }

  @Test
  void aRegionCanBePointedAtAndSavedAsAPicture() throws IOException {
    act(() -> workbench.regions().pointAt("gathered"));
    assertThat(get(() -> workbench.layout().arrangement().isInView("gathered"))).isTrue();
    byte[] png = get(() -> workbench.regions().png("window"));
    assertThat(javax.imageio.ImageIO.read(new java.io.ByteArrayInputStream(png)).getWidth())
        .isEqualTo(1280);
  }
}
