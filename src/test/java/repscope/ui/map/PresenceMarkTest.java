package repscope.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Presence;
import repscope.ui.WindowFixture;

class PresenceMarkTest extends WindowFixture {
  @Test
  void everyPresenceHasItsOwnShapeInOneColour() {
    assertThat(Stream.of(Presence.values()).map(presence -> get(() -> shape(presence))))
        .doesNotHaveDuplicates()
        .noneMatch(BitSet::isEmpty);
  }

  private static BitSet shape(Presence presence) {
    Canvas canvas = new Canvas(20, 20);
    PresenceMark.paint(canvas.getGraphicsContext2D(), Color.BLACK, presence, 10, 10, 6);
    PixelReader pixels = canvas.snapshot(null, null).getPixelReader();
    BitSet dark = new BitSet();
    for (int i = 0; i < 400; i++) {
      dark.set(i, pixels.getColor(i % 20, i / 20).getBrightness() < 0.5);
    }
    return dark;
  }
}
