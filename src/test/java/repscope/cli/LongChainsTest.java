package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A valid scene may chain 10,000 actors, and no command may overflow the stack on it. */
class LongChainsTest {
  private static final int LENGTH = 10_000;
  private static final String LAST = "A" + (LENGTH - 1);

  @TempDir Path folder;

  /** A0 stands at this x, and each further actor names the one before it in the field. */
  private Path chain(String field, int x) throws IOException {
    String rest =
        IntStream.range(1, LENGTH)
            .mapToObj(i -> ",{'name':'A%d','%s':'A%d'}".formatted(i, field, i - 1))
            .collect(Collectors.joining());
    String scene =
        "{'graph':'basic','clients':[{'name':'Red'}],'actors':[{'name':'A0','at':[%d,0]}%s]}"
            .formatted(x, rest);
    return Files.writeString(folder.resolve("chain.json"), scene.replace('\'', '"'));
  }

  @Test
  void whyNamesTheHeadOfAChainOfDependentsAndFixesIt() throws IOException {
    Invocation why =
        Invocation.of(
            "why", chain("dependsOn", 16_000), "--tick", 3, "--client", "Red", "--actor", LAST);
    assertThat(why.err()).isEmpty();
    assertThat(why.out())
        .startsWith(
            "Red lacks A9999: it is sent only with A9998, and so on through 9,997 more actors to A0, which is not sent: Grid returns it, but it is out of range")
        .contains("Raise the cull distance of the class Actor to 16,500");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dependsOn", "owner", "follows"})
  void everyCommandAnswers(String field) throws IOException {
    Path scene = chain(field, 0);
    assertThat(Invocation.of("why", scene, "--tick", 4, "--client", "Red", "--actor", LAST).out())
        .startsWith("Red has " + LAST);
    assertThat(
            Invocation.of("trace", scene, "--from", 4, "--ticks", 4)
                .json()
                .get(0)
                .at("/clients/Red/has"))
        .hasSize(LENGTH);
    assertThat(Invocation.of("print", scene, "--tick", 1).out()).contains("A0");
    assertThat(Invocation.of("lint", scene).status()).isZero();
    assertThat(Invocation.of("audit", scene, "--ticks", 2).status()).isZero();
  }
}
