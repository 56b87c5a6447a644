package repscope.replication.graph.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.frame.decision.Reason;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.testing.Run;

class OwnersTest {
  private static Run run(String node, String graph) {
    return Run.of(
        "'graph':{'nodes':[{'name':'N',"
            + node
            + "}],'routes':[{'to':['N']}]"
            + graph
            + "},"
            + "'clients':[{'name':'Red','team':'A'},{'name':'Pink','team':'a'},{'name':'Late','joinTick':5}],'actors':[{'name':'Bag','owner':'Red'},{'name':'LateBag','owner':'Late'}]");
  }

  @Test
  void aChangeOfOwnerMovesAnActorOnlyWithFollowOwner() {
    String give = "'actor':'Bag','owner':'Pink'";

    assertThat(run("'type':'connection'", "").tick().then("setOwner", give).ticks(9).has("Red"))
        .containsExactly("Bag");
    Run following =
        run("'type':'connection','followOwner':true", "").tick().then("setOwner", give).ticks(9);
    assertThat(following.has("Red")).isEmpty();
    assertThat(following.has("Pink")).containsExactly("Bag");
  }

  @Test
  void anActorWaitsForItsOwnerWithOneProblemAndForEverWithoutRetryPending() {
    Run patient = run("'type':'connection'", "").ticks(6);
    assertThat(patient.has("Late")).containsExactly("LateBag");
    assertThat(patient.problemCodes()).containsExactly(Problem.Code.NO_OWNING_CONNECTION);

    assertThat(
            run("'type':'connection'", ",'retryPending':false")
                .ticks(9)
                .sim
                .reason("Late", "LateBag"))
        .isEqualTo(Reason.AWAITING_OWNER);
    assertThat(run("'type':'connection','retryPending':false", "").ticks(9).has("Late")).isEmpty();
  }

  @Test
  void aTeamSharesUnlessShareIsOff() {
    assertThat(run("'type':'team'", "").tick().has("Pink")).containsExactly("Bag");
    assertThat(run("'type':'team','share':false", "").tick().has("Pink")).isEmpty();
  }

  @Test
  void aClientThatJoinsAgainHasNoTeamAndGetsItsWaitingActors() {
    Run run = run("'type':'team'", "").tick().then("leave", "'client':'Red'").tick();
    assertThat(run.sim.reason("Pink", "Bag")).isEqualTo(Reason.AWAITING_OWNER);

    run.then("join", "'client':'Red'").tick();
    assertThat(run.has("Red")).containsExactly("Bag");
    assertThat(run.sim.reason("Pink", "Bag")).isEqualTo(Reason.OTHER_TEAM);
  }

  @Test
  void possessingAnotherPawnMovesTheViewAndTheOwnership() {
    Run run =
        Run.of(
                "'clients':[{'name':'Red','pawn':'Old'}],'actors':[{'name':'Old'},{'name':'New','at':[90000,0],'properties':{'Ammo':{'value':3,'condition':'ownerOnly'}}}]")
            .ticks(3);

    run.then("setClient", "'client':'Red','pawn':'New'").ticks(8);
    assertThat(run.has("Red")).containsExactly("New");
    assertThat(run.copyOn("Red", "New").value("Ammo")).isEqualTo(new Value.Num(3));
    assertThat(run.actor("Old").connection()).isEqualTo(Actor.NONE);
  }

  @Test
  void anOwnerCycleIsRefusedAndTheRunGoesOn() {
    Run run =
        Run.of("'actors':[{'name':'A'},{'name':'B','owner':'A'}]")
            .then("setOwner", "'actor':'A','owner':'B'")
            .ticks(2);

    assertThat(run.sim.problems().latest())
        .extracting(Problem::message)
        .containsExactly("The step setOwner failed: A would own itself through B.");
  }

  @Test
  void possessingAPawnTakesItFromTheClientThatHadIt() {
    Run run =
        Run.of("'clients':[{'name':'A','pawn':'Tank'},{'name':'B'}],'actors':[{'name':'Tank'}]")
            .then("setClient", "'client':'B','pawn':'Tank'")
            .tick();

    assertThat(run.actor("Tank").connection()).isEqualTo(run.sim.connection("B").player().index());
    assertThat(run.sim.connection("A").player().pawn()).isEqualTo(Actor.NONE);
  }
}
