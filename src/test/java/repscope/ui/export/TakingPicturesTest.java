package repscope.ui.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.session.TickRange;

class TakingPicturesTest extends WindowFixture {
  @Test
  void aPanelIsCopiedFromItsContextMenuAndSavedOnTheThemesGround() throws IOException {
    loadSample("ambush");
    step(10);
    // The headless screen turns no click into a request for a context menu.
    Node map = lookup("#server-map").query();
    act(
        () ->
            map.fireEvent(
                new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 500, 200, 500, 200, false, null)));
    clickOn("Copy a picture: Server");
    settle();
    assertThat(get(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
        .isCloseTo(width("map"), within(1.0));

    act(() -> workbench.theme().darkProperty().set(true));
    Path file = home.resolve("diagram.png");
    act(() -> new Screenshots(workbench).save("diagram", file));
    settle();
    BufferedImage image = ImageIO.read(file.toFile());
    assertThat((double) image.getWidth()).isCloseTo(width("diagram"), within(1.0));
    assertThat(image.getRGB(3, 3) & 0xFF).isLessThan(64);
    assertThat(Arrays.stream(pixels(image)).distinct().count()).isGreaterThan(20);

    act(() -> new Screenshots(workbench).save("map", home.resolve("no/map.png")));
    settle();
    assertThat(notice()).contains("map.png: no such file or folder");
  }

  @Test
  void aGifLoopsThroughItsTicksAndCancellingKeepsTheOldFile() throws IOException {
    loadSample("ambush");
    step(200);
    Path file = home.resolve("map.gif");
    act(
        () ->
            new GifExport(workbench)
                .save(new GifClip("map", new TickRange(10, 16), 1), file, () -> {}));
    settle();
    byte[] bytes = Files.readAllBytes(file);
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(bytes)));
    List<String> delays = new ArrayList<>();
    for (int i = 0; i < reader.getNumImages(true); i++) {
      IIOMetadataNode tree =
          (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      delays.add(
          ((IIOMetadataNode) tree.getElementsByTagName("GraphicControlExtension").item(0))
              .getAttribute("delayTime"));
    }
    assertThat(delays).containsExactly("7", "6", "7", "100");
    assertThat(reader.getWidth(1)).as("the part that moved").isBetween(10, reader.getWidth(0));
    assertThat(new String(bytes, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
    assertThat(text("#tick")).isEqualTo("tick 200");
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isFalse();

    act(
        () -> {
          workbench
              .session()
              .tickProperty()
              .addListener(
                  (p, was, now) -> {
                    if (now.intValue() == 4) {
                      lookup("#cancel-task").queryButton().fire();
                    }
                  });
          new GifExport(workbench)
              .save(new GifClip("map", new TickRange(0, 200), 1), file, () -> {});
        });
    settle();
    assertThat(file).hasBinaryContent(bytes);
    assertThat(text("#tick")).isEqualTo("tick 200");
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private double width(String region) {
    return get(
        () -> workbench.regions().find(region).orElseThrow().node().getLayoutBounds().getWidth());
  }
}
