package repscope.ui.menus;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.io.scene.SampleScenes;
import repscope.model.command.Command;
import repscope.sim.Simulation;

class AddingClientsAndActorsTest {
  @Test
  void aWaitingClientTakesUpItsPlaceAndCanOwnAnActor() {
    Simulation run = new Simulation(requireNonNull(SampleScenes.find("ambush")).load().scene());
    AddRemoveModel first = AddRemoveModel.read(run, "Flag", List.of());
    for (String pawn : new String[] {"Character", null}) {
      List<Command> waiting =
          first.addClient("Green", "Greens", pawn, AddRemoveModel.format(first.near()));
      AddRemoveModel second = AddRemoveModel.read(run, "Flag", waiting);
      assertThat(second.near()).isNotEqualTo(first.near());
      assertThat(second.clients()).contains("Green");
      assertThat(second.teams()).contains("Greens");
    }
  }
}
