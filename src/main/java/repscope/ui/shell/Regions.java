package repscope.ui.shell;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Focus;

/** The named parts of the window, which a lesson can point at and a picture can be taken of. */
public final class Regions {
  /**
   * A part of the window. {@code source} builds its panel if necessary, and {@code reveal} brings
   * it to the front.
   */
  public record Part(
      String id, String title, Supplier<Node> source, BooleanSupplier built, Runnable reveal) {
    public Node node() {
      return source.get();
    }

    /** Whether this part is the node. Asking builds nothing. */
    public boolean is(Node node) {
      return built.getAsBoolean() && node().equals(node);
    }
  }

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
    add(new Part(id, title, () -> node, () -> true, reveal));
  }

  void add(Part part) {
    parts.put(part.id(), part);
  }

  public List<Part> all() {
    return List.copyOf(parts.values());
  }

  public Optional<Part> find(String id) {
    return Optional.ofNullable(parts.get(id));
  }

  /** Throws if there is no such region. */
  public Part get(String id) {
    String unknown = "No region is named " + id + "; there are " + parts.keySet();
    return find(id).orElseThrow(() -> new IllegalArgumentException(unknown));
  }

  /** Brings the region to the front and outlines it. Null removes the outline. */
  public void pointAt(@Nullable String id) {
    pointedAt = id == null ? null : reveal(id);
    if (pointedAt != null) {
      Focus.scrollTo(pointedAt);
    }
    placeRing();
  }

  public BufferedImage picture(String id) {
    return toBufferedImage(reveal(id).snapshot(null, null));
  }

  public static BufferedImage toBufferedImage(WritableImage shot) {
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    return image;
  }

  /** The region as the bytes of a PNG file. */
  public byte[] png(String id) throws IOException {
    return png(picture(id));
  }

  public static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  /** Keeps the ring on its region as the layout changes. */
  void placeRing() {
    ring.surround(pointedAt);
  }

  /** Brings the region to the front, and returns its node. */
  public Node reveal(String id) {
    Part part = get(id);
    part.reveal().run();
    return part.node();
  }
}
