package repscope.ui.recording;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import repscope.model.command.Command;
import repscope.sim.replay.Recording;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** Undo and redo. Commands that are still waiting for their tick are undone first. */
public final class UndoRedo {
  private final Session session;
  private final ObservableValue<Boolean> sceneShowing;
  private final MenuItem undo;
  private final MenuItem redo;

  /** The waiting commands that were undone. Any other change forgets them. */
  private final Deque<Command> withdrawn = new ArrayDeque<>();

  private boolean changing;

  public UndoRedo(Workbench workbench) {
    session = workbench.session();
    sceneShowing = workbench.layout().sceneShowingProperty();
    undo = workbench.menus().add(Menus.Name.EDIT, 100, "Undo", "Shortcut+Z", this::undo);
    redo = workbench.menus().add(Menus.Name.EDIT, 110, "Redo", "Shortcut+Shift+Z", this::redo);
    session.waiting().subscribe(this::waitingChanged);
    session.onLoad(scene -> withdrawn.clear());
    session.onPosition(position -> updateMenus());
    sceneShowing.subscribe(showing -> updateMenus());
  }

  private void waitingChanged() {
    if (!changing) {
      withdrawn.clear();
    }
    updateMenus();
  }

  private void updateMenus() {
    TimelinePosition position = session.positionProperty().get();
    boolean canUndo = !session.waiting().isEmpty() || (position != null && position.canUndo());
    boolean canRedo = !withdrawn.isEmpty() || (position != null && position.canRedo());
    undo.setDisable(!sceneShowing.getValue() || !canUndo);
    redo.setDisable(!sceneShowing.getValue() || !canRedo);
  }

  private void undo() {
    if (session.waiting().isEmpty()) {
      session.travel(Recording::undo);
      return;
    }
    withdrawn.push(session.waiting().get(session.waiting().size() - 1));
    changing = true;
    session.withdraw(withdrawn.getFirst());
    changing = false;
  }

  private void redo() {
    if (withdrawn.isEmpty() || session.position().canRedo()) {
      session.travel(Recording::redo);
      return;
    }
    changing = true;
    session.submit(withdrawn.pop());
    changing = false;
  }
}
