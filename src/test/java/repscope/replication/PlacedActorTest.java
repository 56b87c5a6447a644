package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.model.value.Value;
import repscope.testing.Run;

class PlacedActorTest {
  private static final String EYE = "'version':2,'clients':[{'name':'Eye','viewAt':[0,0]}],";

  private static Presence presence(Run run, String client, int id) {
    return run.sim.presence(run.sim.connection(client), run.sim.world().actor(id));
  }

  @Test
  void onlyVersionTwoLoadsAPlacedActorWithTheMap() {
    String scene =
        "'clients':[{'name':'Eye'}],'actors':[{'name':'Gate','placed':true,'at':[90000,0]}]";
    assertThat(Run.of(scene).ticks(2).has("Eye")).isEmpty();
    assertThat(presence(Run.of("'version':2," + scene).ticks(2), "Eye", 0))
        .isEqualTo(Presence.FROM_MAP);
  }

  @Test
  void theMapHoldsNoOwnerOnlyValue() {
    Run run =
        Run.of(
                EYE
                    + "'actors':[{'name':'Gate','placed':true,'at':[90000,0],'properties':{'Open':false,'Code':{'value':7,'condition':'ownerOnly'}}}]")
            .tick();
    assertThat(run.copyOn("Eye", "Gate").properties())
        .extracting(ReplicaView.Field::name)
        .containsExactly("Open");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"flush|", "forceUpdate|", "setDormant|,'dormant':false"})
  void anInitiallyDormantActorIsSentOnlyOnceItIsRouted(String verb, String more) {
    Run run =
        Run.of(
                EYE
                    + "'actors':[{'name':'Gate','placed':true,'initialDormancy':true,'properties':{'Open':false}}]")
            .then("set", "'actor':'Gate','property':'Open','value':true")
            .ticks(20);
    assertThat(run.copyOn("Eye", "Gate").value("Open")).isEqualTo(new Value.Bool(false));
    run.then(verb, "'actor':'Gate'" + Objects.toString(more, "")).ticks(3);
    assertThat(run.copyOn("Eye", "Gate").value("Open")).isEqualTo(new Value.Bool(true));
  }

  @Test
  void aLateJoinerKeepsAGhostUntilAViewerIsNearInXAndY() {
    Run run =
        Run.of(
                "'version':2,'clients':[{'name':'Late','joinTick':5,'viewAt':[0,0]}],'actors':[{'name':'Chest','placed':true,'at':[20000,0,50000]}]")
            .then("destroy", "'actor':'Chest'")
            .ticks(8);
    assertThat(presence(run, "Late", 0)).isEqualTo(Presence.GHOST);
    assertThat(run.then("setClient", "'client':'Late','viewAt':[5000,0]").tick().has("Late"))
        .containsExactly("Chest");
    assertThat(
            run.then("setClient", "'client':'Late','splitScreen':[{'viewAt':[5001,0]}]")
                .tick()
                .has("Late"))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"legacy,Actor", "basic,GameState"})
  void theLegacyDriverAndAlwaysRelevantActorsLeaveNoGhost(String graph, String type) {
    Run run =
        Run.of(
                EYE
                    + "'graph':'"
                    + graph
                    + "','actors':[{'name':'Chest','class':'"
                    + type
                    + "','placed':true,'dormant':true,'at':[90000,0]}]")
            .ticks(10);
    assertThat(run.has("Eye")).containsExactly("Chest");
    assertThat(run.then("destroy", "'actor':'Chest'").tick().has("Eye")).isEmpty();
  }

  @Test
  void unloadingALevelDropsACopyThatIsStillOnItsWay() {
    Run run =
        Run.of(
                "'version':2,'clients':[{'name':'Eye','levels':['Cave'],'link':{'latencyMs':300}}],'actors':[{'name':'Bat','placed':true,'level':'Cave'}]")
            .tick()
            .then("tearOff", "'actor':'Bat'")
            .tick();
    assertThat(run.then("setClient", "'client':'Eye','levels':[]").ticks(30).has("Eye")).isEmpty();
  }
}
