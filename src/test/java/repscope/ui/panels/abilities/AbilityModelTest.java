package repscope.ui.panels.abilities;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import repscope.testing.Run;
import repscope.ui.session.Selection;

class AbilityModelTest {
  private final Run run =
      Run.of(
          "'abilities':{'Jab':{'activationTags':['Hit'],'ownedTags':['State.Busy'],'durationTicks':9,'windows':[{'tag':'State.Busy.Late','from':2,'to':4}]}},'clients':[{'name':'Red','pawn':'Hero'}],'actors':[{'name':'Hero','abilities':['Jab'],'tags':['State.Busy']}]");

  @Test
  void theTreeNamesEverySourceOfATag() {
    run.then("activate", "'actor':'Hero','tag':'Hit'").ticks(3);
    assertThat(model().tags())
        .containsExactly(
            new AbilityModel.TagNode(
                "State",
                List.of(),
                List.of(
                    new AbilityModel.TagNode(
                        "Busy",
                        List.of(AbilityModel.LOOSE_SOURCE, "Jab"),
                        List.of(new AbilityModel.TagNode("Late", List.of("Jab"), List.of()))))));
  }

  @Test
  void aWindowIsOpenForItsTicksAlone() {
    run.then("activate", "'actor':'Hero','tag':'Hit'");
    assertThat(
            IntStream.range(0, 6)
                .mapToObj(
                    i -> {
                      run.tick();
                      return model().running().get(0).windows().get(0).open();
                    })
                .toList())
        .containsExactly(false, false, true, true, false, false);
    assertThat(model().running().get(0).time()).isEqualTo("5 of 9 ticks");
  }

  private AbilityModel model() {
    return AbilityModel.read(run.sim, new Selection.Picked(null, "Red")).orElseThrow();
  }
}
