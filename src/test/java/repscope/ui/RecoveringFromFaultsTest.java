package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.sim.replay.RecordingData;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.Session;

/** Any failure on the simulation's thread is shown and pauses the run, and the run can continue. */
class RecoveringFromFaultsTest extends WindowFixture {
  @BeforeEach
  void runFiveTicks() {
    load(SwitchingTagsAndTeamsTest.SCENE);
    step(5);
  }

  @Test
  void anErrorInAQueryPausesTheRun() {
    assertPausesTheRun(
        session ->
            session.query(() -> true, simulation -> failAfterTick8(simulation.tick()), tick -> {}));
  }

  @Test
  void anErrorInADeliveryPausesTheRun() {
    assertPausesTheRun(
        session ->
            session.query(
                () -> true, simulation -> simulation.tick(), tick -> failAfterTick8(tick)));
  }

  @Test
  void anErrorInAWatcherPausesTheRun() {
    assertPausesTheRun(session -> session.watch(run -> failAfterTick8(run.frame().tick())));
  }

  @Test
  void anObserverThatKeepsFailingBlocksNeitherTicksNorOtherObservers() {
    List<Integer> seen = new CopyOnWriteArrayList<>();
    assertPausesTheRun(
        session -> {
          session.observe((simulation, live) -> failAfterTick8(simulation.tick()));
          session.observe((simulation, live) -> seen.add(simulation.tick()));
        });
    assertThat(tick()).isEqualTo(9);
    step(3);
    assertThat(seen).containsExactly(6, 7, 8, 9, 10, 11, 12);
    assertThat(notice()).isEmpty();
  }

  @Test
  void anErrorInAPostedJobPausesTheRun() {
    act(
        () -> {
          session().runningProperty().set(true);
          session()
              .ask(
                  run -> {
                    throw new NoClassDefFoundError("Gone");
                  },
                  answer -> {});
        });
    assertReported("NoClassDefFoundError: Gone");
    int before = tick();
    step(1);
    assertThat(tick()).isEqualTo(before + 1);
  }

  @Test
  void anErrorInAnAwaitedQuestionReachesTheCaller() {
    assertThatThrownBy(() -> session().await(run -> failAfterTick8(9)))
        .hasCauseInstanceOf(StackOverflowError.class);
    settle();
    assertReported("StackOverflowError");
  }

  @Test
  @SuppressWarnings("NullAway")
  void aFailedLoadLeavesTheCurrentRun() {
    List<Throwable> failures = new CopyOnWriteArrayList<>();
    act(() -> session().load(null, () -> {}, failures::add));
    assertThat(failures).hasSize(1);
    step(1);
    assertThat(tick()).isEqualTo(6);
  }

  @Test
  void aTickThatFailsHalfWayIsUndoneAndTheRunCanBeSavedSoughtAndRestarted()
      throws BadInputException {
    submit(new Command.Destroy("Scout"));
    step(1);
    int revision = get(() -> session().revisionProperty().get());
    submit(new Command.Destroy("Guard"));
    submit(brokenCommand());
    step(3);
    assertReported("NullPointerException");
    assertThat(tick()).isEqualTo(6);
    assertThat(isAlive("Guard")).isTrue();
    assertThat(isAlive("Scout")).isFalse();
    assertThat(get(() -> session().revisionProperty().get())).isEqualTo(revision);
    assertThat(session().await(ActiveRun::commandsWithWaiting))
        .containsExactly(new ScriptStep(6, new Command.Destroy("Scout")));

    Path file = home.resolve("saved.json");
    act(() -> workbench.documents().saveTo(file, () -> {}));
    assertThat(SceneReader.read(file).scene().script())
        .contains(new ScriptStep(6, new Command.Destroy("Scout")));
    step(2);
    assertThat(tick()).isEqualTo(8);
    act(() -> session().seek(3));
    assertThat(isAlive("Scout")).isTrue();
    act(() -> workbench.documents().restart());
    assertThat(tick()).isZero();
  }

  @Test
  void aSeekThatFailsStopsAtTheLastTickThatRan() {
    RecordingData archive =
        session()
            .await(
                run ->
                    run.recording()
                        .archive(List.of(new Command.Destroy("Guard"), brokenCommand())));
    act(() -> session().restore(archive, 20, false));
    assertReported("NullPointerException");
    assertThat(tick()).isEqualTo(5);
    assertThat(isAlive("Guard")).isTrue();
  }

  @Test
  void aChangeOfTakesThatFailsHalfWayIsUndone() {
    act(
        () ->
            session()
                .travel(
                    recording -> {
                      recording.checkpoint();
                      recording.advance(List.of(new Command.Destroy("Guard")));
                      throw new AssertionError("Half way");
                    }));
    assertReported("AssertionError: Half way");
    assertThat(tick()).isEqualTo(5);
    assertThat(isAlive("Guard")).isTrue();
    assertThat(get(() -> session().position().archive().takes())).hasSize(1);
  }

  @Test
  void closingReleasesThoseWhoWaitAndThoseWhoComeLater() {
    Session session = new Session(Runnable::run, failure -> {});
    CompletableFuture<Boolean> busy = new CompletableFuture<>();
    session.load(get(() -> session().sceneProperty().get()), busy::join, failure -> {});
    List<String> settled = new CopyOnWriteArrayList<>();
    session.whenSettled(() -> settled.add("before"));
    session.close();
    session.whenSettled(() -> settled.add("after"));
    assertThatThrownBy(() -> session.await(ActiveRun::position))
        .isInstanceOf(CancellationException.class);
    assertThat(settled).containsExactly("before", "after");
    busy.complete(true);
  }

  private void assertPausesTheRun(Consumer<Session> install) {
    CompletableFuture<Boolean> paused = new CompletableFuture<>();
    act(
        () -> {
          install.accept(session());
          session().runningProperty().set(true);
          session().runningProperty().addListener((p, was, now) -> paused.complete(true));
        });
    await(paused);
    settle();
    assertReported("StackOverflowError");
    assertThat(session().<Integer>await(run -> run.frame().tick())).isEqualTo(tick());
  }

  private void assertReported(String failure) {
    assertThat(notice()).contains("The run was paused by a fault in RepScope.", failure);
    assertThat(get(() -> session().runningProperty().get())).isFalse();
    act(() -> workbench.notices().dismiss());
  }

  private static int failAfterTick8(int tick) {
    if (tick > 8) {
      throw new StackOverflowError();
    }
    return tick;
  }

  /** No reader produces this command, and running it throws. */
  @SuppressWarnings("NullAway")
  private static Command brokenCommand() {
    return new Command.SetClass("Actor", null);
  }

  private boolean isAlive(String actor) {
    return session().await(run -> run.frame().world().living(actor) != null);
  }

  private int tick() {
    return get(() -> session().tickProperty().get());
  }

  private Session session() {
    return workbench.session();
  }
}
