package repscope.ui.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a GIF that loops forever. Each frame holds only the pixels that changed, which keeps the
 * file small.
 */
public final class GifWriter implements AutoCloseable {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageOutputStream out;
  private final int width;
  private final int height;
  private int @Nullable [] last;

  public GifWriter(OutputStream target, int width, int height) throws IOException {
    this.width = width;
    this.height = height;
    out = new MemoryCacheImageOutputStream(target);
    writer.setOutput(out);
    writer.prepareWriteSequence(null);
  }

  /** Adds a frame. Its duration is in hundredths of a second. */
  public void add(BufferedImage frame, int hundredths) throws IOException {
    if (frame.getWidth() != width || frame.getHeight() != height) {
      throw new IOException(
          "the pictured part of the window changed its size; do not use the window until the export is done");
    }
    int[] pixels = frame.getRGB(0, 0, width, height, null, 0, width);
    Rectangle box = last == null ? new Rectangle(width, height) : changed(last, pixels);
    int[] patch = new int[box.width * box.height];
    for (int i = 0; i < patch.length; i++) {
      int at = (box.y + i / box.width) * width + box.x + i % box.width;
      patch[i] = last != null && last[at] == pixels[at] ? ColourQuantizer.CLEAR : pixels[at];
    }
    BufferedImage image = ColourQuantizer.indexed(patch, box.width, box.height);
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    // createFromRenderedImage would replace the image's palette with a standard one.
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
    metadata.mergeTree(FORMAT, describe(box, hundredths));
    writer.writeToSequence(new IIOImage(image, null, metadata), settings);
    last = pixels;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  private Rectangle changed(int[] before, int[] after) {
    Rectangle box = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < after.length; i++) {
      if (before[i] != after[i]) {
        box.add(i % width, i / width);
      }
    }
    return box.width < 0
        ? new Rectangle(1, 1)
        : new Rectangle(box.x, box.y, box.width + 1, box.height + 1);
  }

  private IIOMetadataNode describe(Rectangle box, int hundredths) {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    IIOMetadataNode image = addChild(root, "ImageDescriptor");
    image.setAttribute("imageLeftPosition", String.valueOf(box.x));
    image.setAttribute("imageTopPosition", String.valueOf(box.y));
    image.setAttribute("imageWidth", String.valueOf(box.width));
    image.setAttribute("imageHeight", String.valueOf(box.height));
    image.setAttribute("interlaceFlag", "FALSE");
    IIOMetadataNode control = addChild(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "doNotDispose");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "TRUE");
    control.setAttribute("transparentColorIndex", "0");
    control.setAttribute("delayTime", String.valueOf(hundredths));
    if (last == null) {
      IIOMetadataNode loop =
          addChild(addChild(root, "ApplicationExtensions"), "ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      // Sub-block 1, with a loop count of 0, which means no limit.
      loop.setUserObject(new byte[] {1, 0, 0});
    }
    return root;
  }

  private static IIOMetadataNode addChild(IIOMetadataNode parent, String name) {
    return (IIOMetadataNode) parent.appendChild(new IIOMetadataNode(name));
  }
}
