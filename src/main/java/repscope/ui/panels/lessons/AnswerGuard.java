package repscope.ui.panels.lessons;

import java.util.Set;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import repscope.ui.shell.Workbench;

/**
 * Keeps a step's answer off the screen. For a question it covers everything but the lesson, so a
 * new panel or menu entry is covered without knowing of lessons. For an action it withholds fixes.
 */
final class AnswerGuard {
  /** The menu entries that work while a question is open. None of them reads or moves the run. */
  private static final Set<String> MENU_ENTRIES =
      Set.of(
          "Open…",
          "Open sample",
          "Open recent",
          "Quit",
          "Dark theme",
          "Full screen",
          "Present",
          "Lessons",
          "Go to the lesson",
          "About RepScope");

  private static final Set<String> TOOLBAR_CONTROLS = Set.of("open-lessons", "theme");

  private final Workbench workbench;
  private @Nullable Node setUp;
  private boolean actionIsOpen;
  private boolean lessonIsInView = true;

  AnswerGuard(Workbench workbench) {
    this.workbench = workbench;
  }

  /** Guards a step: a question if it has a set-up to show, or else perhaps an action. */
  void guard(@Nullable Node question, boolean action) {
    setUp = question;
    actionIsOpen = action;
    apply();
  }

  void release() {
    guard(null, false);
  }

  /** The window is the user's own again while the lesson is closed. */
  void setLessonInView(boolean inView) {
    lessonIsInView = inView;
    apply();
  }

  private void apply() {
    Node cover = lessonIsInView ? setUp : null;
    if (cover != null) {
      workbench.session().runningProperty().set(false);
      workbench.notices().dismiss();
    }
    workbench.layout().cover(cover, TOOLBAR_CONTROLS);
    workbench.menus().allowOnly(cover == null ? null : MENU_ENTRIES);
    workbench.session().fixesOfferedProperty().set(!(lessonIsInView && actionIsOpen));
  }
}
