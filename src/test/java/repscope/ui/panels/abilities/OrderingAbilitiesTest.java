package repscope.ui.panels.abilities;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.model.ability.ActivationAttempt;
import repscope.ui.WindowFixture;

class OrderingAbilitiesTest extends WindowFixture {
  @Test
  void draggingTheSecondAttackUpStopsTheDoubleAttack() {
    loadSample("combo-wrong-order");
    reveal("abilities");
    step(31);
    assertThat(attempts(30)).startsWith("Attack1 started", "Attack2 started");
    drag("2. Attack2").dropTo("1. Attack1");
    settle();
    assertThat(text("#order-title")).isEqualTo("Order (waiting)");
    step(90);
    assertThat(attempts(120))
        .startsWith("Attack2 passed over: Fighter lacks Ready.Attack2", "Attack1 started");
  }

  @Test
  void keysMoveAnAbilityTwiceWhilePausedAndAButtonEndsAnInstance() {
    loadSample("combo-wrong-order");
    reveal("abilities");
    step(31);
    clickOn("1. Attack1").push(KeyCode.ALT, KeyCode.DOWN).push(KeyCode.ALT, KeyCode.DOWN);
    step(1);
    assertThat(
            get(
                () ->
                    lookup("#ability-order")
                        .<ListView<AbilityModel.Slot>>query()
                        .getItems()
                        .stream()
                        .map(AbilityModel.Slot::name)
                        .toList()))
        .startsWith("Attack2", "Attack3", "Attack1");
    clickOn("#end-Attack2");
    step(1);
    assertThat(lookup("#end-Attack2").tryQuery()).isEmpty();
  }

  private List<String> attempts(int tick) {
    return get(
        () ->
            lookup("#ability-attempts").<ListView<ActivationAttempt>>query().getItems().stream()
                .filter(attempt -> attempt.tick() == tick)
                .map(attempt -> attempt.ability() + " " + attempt.verdict())
                .toList());
  }
}
