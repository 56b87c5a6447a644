package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.ChannelState;
import repscope.model.value.Value;
import repscope.model.world.Problem;
import repscope.testing.Run;

class RpcTest {
  private static final String SHOUT = "'actor':'Gun','name':'Shout','kind':";

  private static Run twoClients(String graph, String link) {
    return Run.of(
            "'graph':'"
                + graph
                + "','clients':[{'name':'Red','link':{"
                + link
                + "}},{'name':'Blue','link':{"
                + link
                + "}}],"
                + "'actors':[{'name':'Gun','owner':'Red','subobjects':[{'name':'Scope','routesRpcs':false,'properties':{'Zoom':2}}]},{'name':'Rock','at':[90000,0]}]")
        .ticks(12);
  }

  private static List<RpcEvent.Fate> fates(Run run) {
    return run.sim.recentRpcs().stream().map(RpcEvent::fate).toList();
  }

  @Test
  void aServerRpcRunsOnlyForACallerThatHasAndOwnsTheActor() {
    Run run =
        twoClients("basic", "")
            .then("rpc", SHOUT + "'server','client':'Red'")
            .then("rpc", SHOUT + "'server','client':'Blue'")
            .then("rpc", "'actor':'Rock','name':'Kick','kind':'server','client':'Red'")
            .ticks(2);

    assertThat(run.sim.recentRpcs())
        .filteredOn(event -> event.fate() == RpcEvent.Fate.RAN)
        .extracting(RpcEvent::client)
        .containsExactly("Red");
    assertThat(run.problemCodes())
        .containsExactly(Problem.Code.CALLER_LACKS_ACTOR, Problem.Code.CALLER_NOT_OWNER);
  }

  @Test
  void aClientRpcOpensAChannelAtAnyDistanceAndNeedsAnOwner() {
    String call = "'actor':'Rock','name':'Ping','kind':'client'";
    Run run =
        twoClients("basic", "")
            .then("rpc", call)
            .then("setOwner", "'actor':'Rock','owner':'Blue'")
            .then("rpc", call)
            .tick();

    assertThat(run.problemCodes()).containsExactly(Problem.Code.NO_OWNING_CONNECTION);
    assertThat(run.rpcs("Blue")).containsExactly("Ping");
    assertThat(run.rpcs("Red")).isEmpty();
    assertThat(run.has("Blue")).contains("Rock");
    assertThat(run.ticks(7).has("Blue")).contains("Rock");
    assertThat(run.tick().has("Blue")).doesNotContain("Rock");
  }

  @Test
  void aMulticastCalledJustBeforeADestructionStillArrives() {
    Run run =
        twoClients("basic", "'latencyMs':100")
            .then("rpc", SHOUT + "'multicast'")
            .then("destroy", "'actor':'Gun'")
            .ticks(4);

    assertThat(run.rpcs("Blue")).containsExactly("Shout");
    assertThat(run.has("Blue")).isEmpty();
  }

  private static Run closing(String graph) {
    Run run =
        twoClients(graph, "'latencyMs':100")
            .then("setDormant", "'actor':'Gun','dormant':true")
            .ticks(8);
    assertThat(run.sim.connection("Red").channelState(run.actor("Gun").id()))
        .isEqualTo(ChannelState.CLOSING);
    return run;
  }

  @Test
  void onAClosingChannelAReliableClientRpcWaitsAndAnUnreliableOneIsDropped() {
    Run run =
        closing("basic")
            .then("rpc", SHOUT + "'client'")
            .then("rpc", SHOUT + "'client','reliable':false")
            .ticks(15);

    assertThat(fates(run))
        .containsExactly(RpcEvent.Fate.WAITING, RpcEvent.Fate.DROPPED, RpcEvent.Fate.SENT);
    assertThat(run.rpcs("Red")).containsExactly("Shout");
  }

  @Test
  void onAClosingChannelOnlyTheLegacyDriverDeliversAMulticast() {
    assertThat(closing("legacy").then("rpc", SHOUT + "'multicast'").ticks(15).rpcs("Blue"))
        .containsExactly("Shout");

    Run graph = closing("basic").then("rpc", SHOUT + "'multicast'").ticks(15);
    assertThat(graph.rpcs("Blue")).isEmpty();
    assertThat(graph.problemCodes()).containsOnly(Problem.Code.RPC_SKIPPED_CLOSING);
  }

  @Test
  void aSubobjectThatDoesNotRouteRpcsStillSendsItsProperties() {
    Run run = twoClients("basic", "").then("rpc", SHOUT + "'client','subobject':'Scope'").tick();

    assertThat(run.rpcs("Red")).isEmpty();
    assertThat(run.copyOn("Red", "Gun").subobject("Scope").value("Zoom"))
        .isEqualTo(new Value.Num(2));
    assertThat(run.sim.problems().latest())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("ran locally", "routesRpcs is off");
  }

  @Test
  void aSubobjectAddedToAnOccupiedFieldReplacesTheOldOneAndAnArrayGrows() {
    Run run =
        twoClients("basic", "")
            .then("addSubobject", "'actor':'Gun','subobject':{'name':'Sight','field':'Scope'}")
            .then("addSubobject", "'actor':'Gun','subobject':{'name':'Shell1','array':'Shells'}")
            .then("addSubobject", "'actor':'Gun','subobject':{'name':'Shell2','array':'Shells'}")
            .then("rpc", SHOUT + "'multicast','subobject':'Shell2'")
            .tick();

    assertThat(run.copyOn("Blue", "Gun").subobjects())
        .extracting(ReplicaView.Part::name)
        .containsExactly("Sight", "Shell1", "Shell2");
    assertThat(run.rpcs("Blue")).containsExactly("Shout");
  }

  @Test
  void aMulticastOnADormantActorLeavesEveryClientItsCopy() {
    Run run =
        twoClients("lyra", "")
            .then("setDormant", "'actor':'Gun','dormant':true")
            .ticks(9)
            .then("rpc", SHOUT + "'multicast'");

    for (int tick = 0; tick < 6; tick++) {
      assertThat(run.tick().has("Red")).contains("Gun");
      assertThat(run.has("Blue")).contains("Gun");
    }
  }

  @Test
  void aWaitingClientRpcIsDroppedWhenTheOwnerChanges() {
    Run run =
        closing("basic")
            .then("rpc", SHOUT + "'client'")
            .then("setOwner", "'actor':'Gun','owner':'Blue'")
            .ticks(15);

    assertThat(fates(run)).containsExactly(RpcEvent.Fate.WAITING, RpcEvent.Fate.DROPPED);
  }

  @Test
  void aBusyTickLosesNoneOfItsEventsOrProblems() {
    Run run = twoClients("basic", "");
    for (int i = 0; i < 1200; i++) {
      run.then("rpc", "'actor':'Rock','name':'Ping','kind':'client'");
    }
    run.tick();

    assertThat(run.sim.rpcs()).hasSize(1200);
    assertThat(run.sim.problems().at(run.sim.tick())).hasSize(1200);
  }
}
