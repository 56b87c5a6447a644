package repscope.ui.controls;

import java.io.File;
import java.util.List;
import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * Blocks the input of the open windows while a dialog shows. It replaces JavaFX's modality, which
 * on X11 fixes the size of each blocked window and so ends its maximised or full-screen state.
 */
public final class WindowHold {
  private static final List<EventType<?>> BLOCKED =
      List.of(InputEvent.ANY, WindowEvent.WINDOW_CLOSE_REQUEST);

  private final List<Window> held;
  private final EventHandler<Event> refuse;

  /** A click on a held window brings the dialog to the front, if there is one. */
  private WindowHold(@Nullable Window dialog) {
    held =
        Window.getWindows().stream()
            .filter(window -> window instanceof Stage && !window.equals(dialog))
            .toList();
    refuse =
        event -> {
          event.consume();
          if (dialog != null && event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            dialog.requestFocus();
          }
        };
    held.forEach(window -> BLOCKED.forEach(type -> window.addEventFilter(type, refuse)));
  }

  /** Holds the other windows from when the dialog opens until it closes. */
  static void whileShowing(Window dialog) {
    dialog.addEventHandler(
        WindowEvent.WINDOW_SHOWN,
        shown -> {
          WindowHold hold = new WindowHold(dialog);
          dialog.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> hold.release());
        });
  }

  /** Shows a file chooser, which gets the owner only if it cannot shrink it. */
  public static @Nullable File choose(
      Stage owner, Function<@Nullable Window, @Nullable File> show) {
    boolean shrinks = SystemUtils.IS_OS_LINUX && (owner.isMaximized() || owner.isFullScreen());
    WindowHold hold = new WindowHold(null);
    try {
      return show.apply(shrinks ? null : owner);
    } finally {
      hold.release();
    }
  }

  private void release() {
    held.forEach(window -> BLOCKED.forEach(type -> window.removeEventFilter(type, refuse)));
  }
}
