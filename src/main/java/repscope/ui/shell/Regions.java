package repscope.ui.shell;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The named parts of the window, which a lesson can point at and a picture can be taken of. */
public final class Regions {
  /** A part of the window. {@code reveal} brings it to the front. */
  public record Part(String id, String title, Node node, Runnable reveal) {}

  private final Map<String, Part> parts = new LinkedHashMap<>();
  private final HighlightRing ring;
  private @Nullable Node pointedAt;

  Regions(Pane glass) {
    ring = new HighlightRing(glass, "pointer-ring", 4);
  }

  public void register(String id, String title, Node node) {
    register(id, title, node, () -> {});
  }

  public void register(String id, String title, Node node, Runnable reveal) {
    parts.put(id, new Part(id, title, node, reveal));
  }

  public List<Part> all() {
    return List.copyOf(parts.values());
  }

  public Optional<Part> find(String id) {
    return Optional.ofNullable(parts.get(id));
  }

  /** Brings the region to the front and draws a ring round it; null takes the ring away. */
  public void pointAt(@Nullable String id) {
    pointedAt = id == null ? null : reveal(id);
    placeRing();
  }

  /** The region as it looks now, for {@code ImageIO} or a GIF's frame. */
  public BufferedImage picture(String id) {
    WritableImage shot = reveal(id).snapshot(null, null);
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    int[] pixels = new int[width * height];
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    return image;
  }

  /** The region as the bytes of a PNG file. */
  public byte[] png(String id) throws IOException {
    java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
    javax.imageio.ImageIO.write(picture(id), "png", bytes);
    return bytes.toByteArray();
  }

  /** Keeps the ring on its region as the layout changes. */
  void placeRing() {
    ring.surround(pointedAt);
  }

  private Node reveal(String id) {
    Part part =
        find(id)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "No region is named " + id + "; there are " + parts.keySet()));
    part.reveal().run();
    return part.node();
  }
}
