package repscope.ui.export;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;

/**
 * Reduces a picture to a GIF's 256 colours. ImageIO averages colours, so a plain background would
 * flicker between frames. This keeps the most common colours exact.
 */
final class ColourQuantizer {
  /** A transparent pixel, which shows the previous frame. It has index 0. */
  static final int CLEAR = 0;

  private static final int SIZE = 256;

  private ColourQuantizer() {}

  static BufferedImage indexed(int[] pixels, int width, int height) {
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    for (int pixel : pixels) {
      if (pixel != CLEAR) {
        counts.addTo(pixel, 1);
      }
    }
    int[] palette = palette(counts);
    Int2IntOpenHashMap indices = new Int2IntOpenHashMap();
    counts.keySet().intStream().forEach(colour -> indices.put(colour, nearest(palette, colour)));
    IndexColorModel model =
        new IndexColorModel(8, SIZE, palette, 0, false, 0, DataBuffer.TYPE_BYTE);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
    byte[] data = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    for (int i = 0; i < pixels.length; i++) {
      data[i] = (byte) indices.get(pixels[i]);
    }
    return image;
  }

  /** Repeatedly adds the colour with the largest error, weighted by its pixel count. */
  private static int[] palette(Int2IntOpenHashMap counts) {
    int[] colours = counts.keySet().intStream().sorted().toArray();
    int[] weights = Arrays.stream(colours).map(counts::get).toArray();
    long[] errors = new long[colours.length];
    Arrays.fill(errors, Integer.MAX_VALUE);
    int[] palette = new int[SIZE];
    for (int slot = 1; slot < SIZE && slot <= colours.length; slot++) {
      int worst = 0;
      for (int i = 1; i < colours.length; i++) {
        if (errors[i] * weights[i] > errors[worst] * weights[worst]) {
          worst = i;
        }
      }
      palette[slot] = colours[worst];
      for (int i = 0; i < colours.length; i++) {
        errors[i] = Math.min(errors[i], distance(colours[i], palette[slot]));
      }
    }
    return palette;
  }

  private static int nearest(int[] palette, int colour) {
    int best = 1;
    for (int slot = 2; slot < SIZE; slot++) {
      if (distance(palette[slot], colour) < distance(palette[best], colour)) {
        best = slot;
      }
    }
    return best;
  }

  private static int distance(int a, int b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = ((a >> shift) & 0xFF) - ((b >> shift) & 0xFF);
      sum += difference * difference;
    }
    return sum;
  }
}
