package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import repscope.ui.shell.BackgroundTasks;

class WorkingInTheBackgroundTest extends WindowFixture {
  private final List<String> done = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Boolean> started = new CompletableFuture<>();
  private final CompletableFuture<Boolean> proceed = new CompletableFuture<>();

  @Test
  void anErrorIsShownInTheWindow() {
    act(
        () ->
            workbench
                .tasks()
                .<String>run(
                    "Trying",
                    task -> {
                      throw new NoClassDefFoundError("Gone");
                    },
                    done::add));
    assertThat(notice()).contains("Trying failed.", "NoClassDefFoundError: Gone");
    assertThat(done).isEmpty();
  }

  @Test
  void newerWorkCancelsOlderWorkWithoutInterruptingIt() {
    BackgroundTasks.LatestTask latest = get(() -> workbench.tasks().latest());
    AtomicBoolean interrupted = new AtomicBoolean(true);
    get(
        () ->
            latest.run(
                "Old",
                task -> {
                  block();
                  interrupted.set(Thread.currentThread().isInterrupted());
                  return "old";
                },
                done::add));
    await(started);
    get(() -> latest.run("New", task -> "new", done::add));
    proceed.complete(true);
    settle();
    assertThat(done).containsExactly("new");
    assertThat(interrupted).isFalse();
  }

  @Test
  void aQueueReportsAFailureAndThenRunsOnlyTheNewestJob() {
    CompletableFuture<Throwable> failure = new CompletableFuture<>();
    CompletableFuture<String> next = new CompletableFuture<>();
    BackgroundTasks.JobQueue queue = get(() -> workbench.tasks().queue(failure::complete));
    act(
        () ->
            queue.submit(
                () -> {
                  block();
                  throw new AssertionError("Broken");
                }));
    await(started);
    act(
        () -> {
          queue.submit(() -> next.complete("older"));
          queue.submit(() -> next.complete("newest"));
        });
    proceed.complete(true);
    assertThat(await(failure)).hasMessage("Broken");
    assertThat(await(next)).isEqualTo("newest");
  }

  private void block() {
    started.complete(true);
    await(proceed);
  }
}
