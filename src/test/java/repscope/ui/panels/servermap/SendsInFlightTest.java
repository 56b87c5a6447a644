package repscope.ui.panels.servermap;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import repscope.frame.Frame;
import repscope.io.scene.SampleScenes;
import repscope.sim.Simulation;
import repscope.testing.Run;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Palette;
import repscope.ui.session.Selection;

class SendsInFlightTest extends WindowFixture {
  private static final Selection.Picked NOTHING = new Selection.Picked(null, null);

  private static String scene(String link) {
    return "'clients':[{'name':'Eye','viewAt':[3000,0],'link':{"
        + link
        + "}}],'actors':[{'name':'Bell','at':[0,0]}],'script':[{'tick':20,'do':'rpc','actor':'Bell','name':'Ring','kind':'multicast','reliable':true}]";
  }

  private static List<InFlight.Message> rpcs(Frame frame) {
    return InFlight.read(frame, NOTHING).messages().stream()
        .filter(message -> message.rpc() != null)
        .toList();
  }

  @Test
  void anRpcArrivesInThePictureWhenItRunsOnTheClient() {
    Run run = Run.of(scene("'latencyMs':200,'jitterMs':150"));
    run.sim.runTo(20);
    InFlight.Message ring = rpcs(run.sim).get(0);
    assertThat(ring.progress(20)).isZero();
    assertThat(ring.arrivesAt()).isGreaterThanOrEqualTo(26);
    assertThat(rpcs(run.sim.copy())).as("after a seek").contains(ring);
    while (run.sim.connection("Eye").client().rpcs().isEmpty() && run.sim.tick() < 60) {
      run.sim.step();
    }
    assertThat(ring.progress(run.sim.tick() + 1)).isEqualTo(1);
  }

  @Test
  void aMulticastOnAClosingChannelIsSeenToBeDropped() {
    Simulation sim = new Simulation(SampleScenes.find("lost-multicast").load().scene());
    sim.runTo(71);
    assertThat(rpcs(sim))
        .extracting(message -> message.rpc() + " " + message.client() + " " + message.end())
        .containsExactlyInAnyOrder("Slam Near ARRIVES", "Slam Far DROPPED");
  }

  @Test
  void aLostPacketIsCrossedOutOnTheMapOfASteppedRun() {
    load(("{'version':2," + scene("'loss':1") + "}").replace('\'', '"'));
    step(21);
    long crossed = dangerPixels();
    menu("Sends and RPCs in flight");
    assertThat(crossed).isGreaterThan(dangerPixels() + 10);
  }

  private long dangerPixels() {
    BufferedImage picture = get(() -> workbench.regions().picture("map"));
    Color ink = get(() -> workbench.palette().get(Palette.Ink.DANGER));
    return IntStream.of(
            picture.getRGB(
                0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
        .filter(
            rgb ->
                Math.abs(((rgb >> 16) & 0xff) - 255 * ink.getRed())
                        + Math.abs(((rgb >> 8) & 0xff) - 255 * ink.getGreen())
                        + Math.abs((rgb & 0xff) - 255 * ink.getBlue())
                    < 60)
        .count();
  }
}
