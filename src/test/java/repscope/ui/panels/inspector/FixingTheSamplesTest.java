package repscope.ui.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Presence;
import repscope.model.world.LinkDef;
import repscope.sim.Simulation;
import repscope.ui.WindowFixture;

/** Follows the samples' hints with the inspector's controls. */
class FixingTheSamplesTest extends WindowFixture {
  @Test
  void aFlushBringsTheDormantChestUpToDate() {
    loadSample("dormant-chest");
    select("Chest", null);
    step(100);
    assertThat(text("#property-Gold")).isEqualTo("0");
    assertThat(text("#property-Gold-0")).isEqualTo("≠ Red: 50 (dormant)");
    assertThat(text("#property-Gold-1")).isEqualTo("= Blue: 0 (dormant)");
    click("#flush");
    step(5);
    assertThat(text("#property-Gold-0")).isEqualTo("= Red: 0 (dormant)");
  }

  @Test
  void ignoreCullBringsTheTeammate() {
    loadSample("culled-teammate");
    step(5);
    assertThat(presence("Red1", "Sniper")).isEqualTo(Presence.LACKS);
    menu("Nodes and routes of the run");
    click("#node-Squad-ignoreCull");
    step(2);
    assertThat(presence("Red1", "Sniper")).isEqualTo(Presence.HAS);
  }

  @Test
  void updatesPlacesReunitesTheTeammates() {
    loadSample("far-from-origin");
    step(70);
    assertThat(presence("Red1", "Medic")).isEqualTo(Presence.LACKS);
    reveal("graph-settings");
    click("#node-Squad-updatesPlaces");
    step(2);
    assertThat(presence("Red1", "Medic")).isEqualTo(Presence.HAS);
  }

  @Test
  void aLongerDestructionDistanceRemovesTheGhost() {
    loadSample("ghost-chest");
    step(70);
    assertThat(presence("Red", "Chest")).isEqualTo(Presence.GHOST);
    reveal("graph-settings");
    enter("#graph-destructionDistance", "25000");
    step(2);
    assertThat(presence("Red", "Chest")).isEqualTo(Presence.LACKS);
  }

  @Test
  void aFlushOpensTheGateForTheLateJoiner() {
    loadSample("closed-gate");
    select("Gate", null);
    step(100);
    assertThat(text("#property-Open-1")).startsWith("≠ Blue: false");
    click("#flush");
    step(5);
    assertThat(text("#property-Open-1")).startsWith("= Blue: true");
  }

  @Test
  void fastSharedSmoothsTheTrucks() {
    loadSample("fast-path");
    select("Truck1", null);
    step(9);
    assertThat(fastSends()).isEqualTo(2);
    reveal("class-settings");
    click("#class-fastShared");
    step(10);
    assertThat(fastSends()).isEqualTo(4);
  }

  @Test
  void aDynamicRouteShowsTheMovedProp() {
    loadSample("moved-prop");
    step(130);
    reveal("graph-settings");
    assertThat(presence("Red", "Crate")).isEqualTo(Presence.LACKS);
    scrollTo("#route-1-as");
    choose("#route-1-as", "dynamic");
    step(2);
    assertThat(presence("Red", "Crate")).isEqualTo(Presence.HAS);
  }

  @Test
  void aRefusedNumberIsExplainedAndAGoodOneStopsTheFlicker() {
    loadSample("flicker");
    reveal("graph-settings");
    enter("#node-Lamps-perTick", "0");
    assertThat(lookup("It must be from 1 to 1000000.").tryQuery()).isPresent();
    assertThat(get(() -> workbench.session().waiting().size())).isZero();
    enter("#node-Lamps-perTick", "2");
    step(10);
    assertThat(presence("Red", "Lamp1")).isEqualTo(Presence.HAS);
  }

  @Test
  void registeringTheKeySendsIt() {
    loadSample("inventory");
    select("Backpack", null);
    step(3);
    reveal("subobjects");
    assertThat(text("#property-Key-Door-0")).isEqualTo("○ Red: lacks the subobject");
    click("#subobject-Key-registered");
    step(2);
    assertThat(text("#property-Key-Door-0")).isEqualTo("= Red: 7");
  }

  @Test
  void twoLinkChangesWhilePausedBothTakeEffect() {
    loadSample("starved-link");
    select(null, "Modem");
    reveal("client-settings");
    scrollTo("#link-bytesPerSecond");
    act(() -> lookup("#link-bytesPerSecond-slider").query().requestFocus());
    type(KeyCode.END);
    settle();
    assertThat(text("#link-bytesPerSecond")).isEqualTo("no limit");
    enter("#link-loss", "7");
    step(1);
    LinkDef link = ask(simulation -> simulation.connection("Modem").link());
    assertThat(link).isEqualTo(new LinkDef(0, 0, 0.07, 0, 0));
  }

  @Test
  void typingSurvivesTicksAndAWithdrawnEditIsUndone() {
    loadSample("dormant-chest");
    select("Chest", null);
    scrollTo("#property-Gold");
    act(() -> lookup("#property-Gold").queryAs(TextField.class).setText("12"));
    step(70);
    assertThat(text("#property-Gold")).isEqualTo("12");
    enter("#property-Gold", "13");
    assertThat(text("#property-Gold")).isEqualTo("13");
    act(() -> workbench.session().dropWaiting());
    assertThat(text("#property-Gold")).isEqualTo("0");
  }

  @Test
  void anRpcIsCalledThroughItsForm() {
    loadSample("dormant-chest");
    select("Rogue", null);
    step(3);
    click("#call-rpc");
    act(() -> lookup("OK").queryButton().fire());
    step(1);
    List<RpcEvent> events = ask(simulation -> simulation.recentRpcs());
    assertThat(events).extracting(RpcEvent::title).containsExactly("the multicast Ping on Rogue");
  }

  private Presence presence(String client, String actor) {
    return ask(simulation -> simulation.presence(client, actor));
  }

  private <T> T ask(Function<Simulation, T> question) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    act(
        () ->
            workbench
                .session()
                .ask(run -> question.apply(run.recording().simulation()), answer::complete));
    return answer.join();
  }

  private void click(String query) {
    scrollTo(query);
    clickOn(query);
    settle();
  }

  private void enter(String query, String text) {
    click(query);
    act(() -> lookup(query).queryAs(TextField.class).setText(text));
    type(KeyCode.ENTER);
    settle();
  }

  private void scrollTo(String query) {
    Node node = lookup(query).query();
    Node content = lookup(".inspector").query();
    ScrollPane pane =
        lookup(".scroll-pane")
            .match(found -> found instanceof ScrollPane scroll && scroll.getContent() == content)
            .query();
    act(
        () -> {
          double hidden =
              content.getLayoutBounds().getHeight() - pane.getViewportBounds().getHeight();
          pane.setVvalue(
              Math.max(
                  0,
                  Math.min(
                      1,
                      (content.sceneToLocal(node.localToScene(0, 0)).getY() - 40)
                          / Math.max(1, hidden))));
        });
  }

  private int fastSends() {
    return ask(simulation -> simulation.connection("Fan").fastSent().length);
  }
}
