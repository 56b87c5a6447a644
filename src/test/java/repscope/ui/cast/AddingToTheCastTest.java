package repscope.ui.cast;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.scene.Samples;
import repscope.sim.Command;
import repscope.sim.Simulation;

class AddingToTheCastTest {
  @Test
  void aWaitingClientTakesUpItsPlaceAndCanOwnAnActor() {
    Simulation run = new Simulation(requireNonNull(Samples.find("ambush")).load().scene());
    CastModel first = CastModel.read(run, "Flag", List.of());
    for (String pawn : new String[] {"Character", null}) {
      List<Command> waiting =
          first.addClient("Green", "Greens", pawn, CastModel.format(first.near()));
      CastModel second = CastModel.read(run, "Flag", waiting);
      assertThat(second.near()).isNotEqualTo(first.near());
      assertThat(second.clients()).contains("Green");
      assertThat(second.teams()).contains("Greens");
    }
  }
}
