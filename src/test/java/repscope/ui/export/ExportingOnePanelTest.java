package repscope.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.session.TickRange;

class ExportingOnePanelTest extends WindowFixture {
  @BeforeEach
  void runASample() {
    loadSample("smoke");
    step(20);
  }

  private void assertExportsAlone() throws Exception {
    Path png = home.resolve("map.png");
    Path gif = home.resolve("map.gif");
    act(() -> new Screenshots(workbench).save("map", png));
    CompletableFuture<Boolean> saved = new CompletableFuture<>();
    act(
        () ->
            new GifExport(workbench)
                .save(
                    new GifClip("map", new TickRange(10, 14), 1), gif, () -> saved.complete(true)));
    await(saved);
    Bounds panel = get(() -> workbench.regions().get("map").node().getLayoutBounds());
    for (Path file : List.of(png, gif)) {
      BufferedImage image = ImageIO.read(file.toFile());
      assertThat(image.getWidth()).isEqualTo((int) panel.getWidth());
      assertThat(image.getHeight()).isEqualTo((int) panel.getHeight()).isBetween(400, 660);
    }
  }

  @Test
  void aMapThatFillsTheWindowIsWhatTheGifDialogOffers() throws Exception {
    act(() -> workbench.layout().arrangement().fill("map"));
    assertExportsAlone();
    assertThat(get(() -> workbench.layout().arrangement().filled())).isEqualTo("map");
    menu("Save an animated GIF…");
    assertThat(lookup(".dialog-pane .combo-box").queryComboBox().getValue())
        .isEqualTo(get(() -> workbench.regions().get("map").title()));
  }

  @Test
  void aPanelInItsOwnWindowHasPicturesAndTheirMenu() throws Exception {
    act(() -> workbench.layout().arrangement().openInOwnWindow("map"));
    assertExportsAlone();
    Node map = get(() -> workbench.regions().get("map").node());
    assertThat(map.getScene()).isNotSameAs(workbench.stage().getScene());
    act(
        () ->
            map.fireEvent(
                new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 50, 50, 200, 200, false, null)));
    ContextMenu popup =
        (ContextMenu) get(() -> Window.getWindows().filtered(ContextMenu.class::isInstance).get(0));
    assertThat(popup.getOwnerWindow()).isSameAs(map.getScene().getWindow());
    assertThat(popup.getItems())
        .extracting(MenuItem::getText)
        .anyMatch(text -> text.startsWith("Save a GIF"));
  }
}
