package repscope.ui.recording;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.beans.InvalidationListener;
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

  /** The waiting commands that were undone. Any other change forgets them. */
  private final Deque<Command> withdrawn = new ArrayDeque<>();

  private boolean changing;

  public UndoRedo(Workbench workbench) {
    session = workbench.session();

    MenuItem undo = workbench.menus().add(Menus.Name.EDIT, 100, "Undo", "Shortcut+Z", this::undo);
    MenuItem redo =
        workbench.menus().add(Menus.Name.EDIT, 110, "Redo", "Shortcut+Shift+Z", this::redo);
    Runnable review =
        () -> {
          TimelinePosition position = session.positionProperty().get();
          boolean hidden = !workbench.layout().sceneShowingProperty().get();
          undo.setDisable(
              hidden || (session.waiting().isEmpty() && (position == null || !position.canUndo())));
          redo.setDisable(
              hidden || (withdrawn.isEmpty() && (position == null || !position.canRedo())));
        };
    session
        .waiting()
        .addListener(
            (InvalidationListener)
                list -> {
                  if (!changing) {
                    withdrawn.clear();
                  }
                  review.run();
                });
    workbench.layout().sceneShowingProperty().addListener((p, was, now) -> review.run());
    session.onLoad(scene -> withdrawn.clear());
    session.positionProperty().addListener((p, was, now) -> review.run());
    review.run();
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
