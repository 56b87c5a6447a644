package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Scene;
import repscope.testing.RandomScenes;

/**
 * Runs {@link Promises} over random scenes. {@code -Dseeds=N} asks for more than the usual few
 * hundred.
 */
class BadLinksPropertyTest {
  private static final int SEEDS = Integer.getInteger("seeds", 400);
  private static final int FIRST = Integer.getInteger("firstSeed", 1);

  @Test
  void clientsConvergeReliableRpcsArriveOnceInOrderAndSecretsStayWithOwners() {
    long compared =
        IntStream.range(FIRST, FIRST + SEEDS)
            .parallel()
            .mapToLong(BadLinksPropertyTest::check)
            .sum();

    assertThat(compared).as("replicas compared with the server").isGreaterThan(SEEDS - 1);
  }

  private static int check(int seed) {
    Scene scene = RandomScenes.calmed(RandomScenes.scene(seed));
    try {
      return Promises.check(scene);
    } catch (AssertionError | RuntimeException failure) {
      Path file = Path.of("target", "failed-seed-" + seed + ".json");
      try {
        SceneWriter.save(file, SceneWriter.json(scene));
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
      throw new AssertionError(
          "seed " + seed + " (saved as " + file + "): " + failure.getMessage(), failure);
    }
  }
}
