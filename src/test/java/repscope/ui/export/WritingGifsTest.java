package repscope.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;

class WritingGifsTest {
  private static final int SIDE = 40;

  @Test
  void framesOfFewColoursPlayBackExactly() throws IOException {
    Random random = new Random(1);
    List<BufferedImage> frames = new ArrayList<>();
    int[] pixels = new int[SIDE * SIDE];
    Arrays.fill(pixels, 0xFBFCFD);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GifWriter gif = new GifWriter(bytes, SIDE, SIDE)) {
      for (int changes : new int[] {200, 1, 0, 250, 7}) {
        for (int i = 0; i < changes; i++) {
          pixels[random.nextInt(pixels.length)] = i == 0 ? 0 : random.nextInt(1 << 24);
        }
        BufferedImage frame = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        frame.setRGB(0, 0, SIDE, SIDE, pixels, 0, SIDE);
        frames.add(frame);
        gif.add(frame, 5);
      }
    }
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(bytes.toByteArray())));
    BufferedImage screen = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = screen.createGraphics();
    for (int i = 0; i < frames.size(); i++) {
      IIOMetadataNode tree =
          (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      IIOMetadataNode place =
          (IIOMetadataNode) tree.getElementsByTagName("ImageDescriptor").item(0);
      pen.drawImage(
          reader.read(i),
          Integer.parseInt(place.getAttribute("imageLeftPosition")),
          Integer.parseInt(place.getAttribute("imageTopPosition")),
          null);
      assertThat(screen.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE))
          .as("frame " + i)
          .isEqualTo(frames.get(i).getRGB(0, 0, SIDE, SIDE, null, 0, SIDE));
    }
  }
}
