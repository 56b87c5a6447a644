package repscope.ui.controls;

import java.util.function.BiConsumer;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.stage.Screen;

/** Keeps the list of every combo box on the screen, where it scrolls if it is too long. */
public final class LongLists {
  private static final double MARGIN = 8;

  private LongLists() {}

  public static void fitIn(javafx.scene.Scene window) {
    window.addEventFilter(
        ComboBoxBase.ON_SHOWING,
        event -> withList(event, (box, list) -> list.setMaxHeight(room(box))));
    window.addEventFilter(ComboBoxBase.ON_SHOWN, event -> withList(event, LongLists::showChoice));
  }

  private static void withList(Event event, BiConsumer<ComboBox<?>, ListView<?>> action) {
    if (event.getTarget() instanceof ComboBox<?> box
        && box.getSkin() instanceof ComboBoxListViewSkin<?> skin
        && skin.getPopupContent() instanceof ListView<?> list) {
      action.accept(box, list);
    }
  }

  /** The height above or below the box, whichever is more. */
  private static double room(ComboBox<?> box) {
    Bounds at = box.localToScreen(box.getLayoutBounds());
    Rectangle2D screen =
        Screen.getScreensForRectangle(at.getCenterX(), at.getCenterY(), 1, 1).stream()
            .findFirst()
            .orElseGet(Screen::getPrimary)
            .getVisualBounds();
    return Math.max(at.getMinY() - screen.getMinY(), screen.getMaxY() - at.getMaxY()) - MARGIN;
  }

  private static void showChoice(ComboBox<?> box, ListView<?> list) {
    list.scrollTo(Math.max(0, box.getSelectionModel().getSelectedIndex() - 2));
  }
}
