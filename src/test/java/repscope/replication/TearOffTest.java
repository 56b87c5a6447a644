package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.model.value.Value;
import repscope.testing.Run;

class TearOffTest {
  private static Run ragdoll(String graph, String settings) {
    return Run.of(
            "'version':2,'graph':'"
                + graph
                + "','clients':[{'name':'Eye','viewAt':[0,0]},{'name':'Late','joinTick':40}],'actors':[{'name':'Body','properties':{'Health':9}"
                + settings
                + "}]")
        .ticks(10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"basic", "legacy"})
  void theLastSendCarriesTheLatestValuesAndTheCopyStays(String graph) {
    Run run =
        ragdoll(graph, "")
            .then("set", "'actor':'Body','property':'Health','value':0")
            .then("tearOff", "'actor':'Body'")
            .ticks(5)
            .then("rpc", "'actor':'Body','name':'Groan','kind':'multicast'")
            .ticks(35);
    assertThat(run.has("Late")).isEmpty();
    assertThat(run.rpcs("Eye")).isEmpty();
    run.then("destroy", "'actor':'Body'").ticks(5);
    assertThat(run.copyOn("Eye", "Body").tornOff()).isTrue();
    assertThat(run.copyOn("Eye", "Body").value("Health")).isEqualTo(new Value.Num(0));
  }

  @Test
  void aChannelThatTimesOutBeforeTheLastSendDestroysTheCopy() {
    Run run =
        ragdoll("basic", "")
            .then("setClient", "'client':'Eye','viewAt':[90000,0]")
            .then("tearOff", "'actor':'Body'")
            .ticks(10);
    assertThat(run.has("Eye")).isEmpty();
  }

  @Test
  void aDormantCopyIsToldNothing() {
    Run run = ragdoll("basic", ",'dormant':true").then("tearOff", "'actor':'Body'").ticks(10);
    assertThat(run.copyOn("Eye", "Body").tornOff()).isFalse();
  }
}
