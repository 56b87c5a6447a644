package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.testing.Run;

class NetGroupTest {
  @Test
  void aClientThatJoinsAGroupJustBeforeTheActorSleepsGetsItsSubobject() {
    Run run =
        Run.of(
                "'clients':[{'name':'Eye','link':{'latencyMs':100}}],'classes':{'Slow':{'updateHz':2}},'actors':[{'name':'Box','class':'Slow','dormant':true,'subobjects':[{'name':'Loot','netGroups':['Party']}]}]")
            .ticks(4)
            .then("setClient", "'client':'Eye','netGroups':['Party']")
            .ticks(60);
    assertThat(run.sim.connection("Eye").isDormant(0)).isTrue();
    assertThat(run.copyOn("Eye", "Box").subobject("Loot")).isNotNull();
  }
}
