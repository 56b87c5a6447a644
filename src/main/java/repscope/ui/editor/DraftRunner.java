package repscope.ui.editor;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneDocument;
import repscope.model.scene.Scene;
import repscope.ui.editor.model.DraftValidation;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.SceneDraft;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Notices;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/**
 * Keeps the draft and the running scene the same. A valid draft is run, and a scene that is loaded
 * in another way becomes the draft.
 */
final class DraftRunner {
  /**
   * After an edit, a paused scene is run up to its previous tick, within these limits: enough ticks
   * for packets to arrive, and few enough to be quick.
   */
  private static final int MIN_TICKS = 15;

  private static final int MAX_TICKS = 300;

  private final Session session;
  private final SceneDocuments documents;
  private final Notices notices;
  private final EditorModel model;
  private final ObservableBooleanValue inFront;
  private final List<Runnable> waiting = new ArrayList<>();
  private SceneDraft sent;
  private @Nullable SceneDocument ours;
  private final LatestTask reading;

  /** Counts the drafts sent, so that an answer about an earlier scene can be dropped. */
  private int round;

  DraftRunner(Workbench workbench, EditorModel model, ObservableBooleanValue inFront) {
    session = workbench.session();
    documents = workbench.documents();
    notices = workbench.notices();
    this.model = model;
    this.inFront = inFront;
    reading = workbench.tasks().latest();
    sent = model.draft();
    model.onChange(this::review);
    documents.setFaultyEdits(() -> !model.flaws().isEmpty());
    inFront.addListener(
        (p, was, now) -> {
          if (now) {
            adopt();
          } else {
            Platform.runLater(() -> warn("The scene runs"));
          }
        });
    session
        .revisionProperty()
        .addListener(
            (p, was, now) -> {
              if (now.intValue() != 0) {
                adopt();
              }
            });
    session.waiting().addListener((InvalidationListener) list -> adopt());
    documents.currentProperty().addListener((p, was, now) -> loaded(now.document()));
  }

  private void loaded(SceneDocument document) {
    if (document.equals(ours)) {
      return;
    }
    boolean saved = !isRunning(document.scene());
    if (saved) {
      Platform.runLater(() -> warn("The scene was saved"));
    } else if (!inFront.get() && !model.flaws().isEmpty()) {
      take();
    }
    adopt();
  }

  /**
   * Runs the action once the edits so far are in the running scene, or are known to have faults.
   */
  void whenApplied(Runnable action) {
    if (reading.isRunning()) {
      waiting.add(action);
    } else {
      session.whenSettled(action);
    }
  }

  /** Compares by identity, because saving creates an equal scene that is not the running one. */
  @SuppressWarnings("ReferenceEquality")
  private boolean isRunning(Scene scene) {
    return session.sceneProperty().get() == scene;
  }

  private void warn(String what) {
    if (!model.flaws().isEmpty()) {
      String rest = " without your latest edits, which have faults. The editor still has them.";
      notices.error(what + rest, model.flaws().get(0).toString());
    }
  }

  private void adopt() {
    if (inFront.get() && !reading.isRunning() && documents.currentProperty().get() != null) {
      take();
    }
  }

  private void take() {
    int asked = round;
    documents.withEditable(
        json -> {
          if (asked == round) {
            model.adopt(json, documents.current().document().scene());
          }
        });
  }

  private void review() {
    SceneDraft draft = model.draft();
    if (draft.equals(sent)) {
      return;
    }
    sent = draft;
    round++;
    reading.cancel();
    if (!model.isAhead()) {
      return;
    }
    SceneDocument open = documents.current().document();
    reading.run(
        "Checking the scene",
        task -> DraftValidation.of(draft, open.fileName(), open.hasComments()),
        review -> {
          SceneDocument now = documents.current().document();
          if (!now.equals(open) && !now.equals(ours) && isRunning(now.scene())) {
            // Another scene was opened meanwhile.
            take();
          } else if (model.accept(review) && review.document() != null) {
            ours = review.document();
            documents.edit(review.document());
            catchUp(session);
          }
          waiting.forEach(session::whenSettled);
          waiting.clear();
        });
  }

  /**
   * Call this just after requesting a load. A paused scene would otherwise stay at tick 0, where no
   * client has any actor.
   */
  static void catchUp(Session session) {
    int tick = session.tickProperty().get();
    if (!session.runningProperty().get()) {
      session.step(Math.max(MIN_TICKS, Math.min(MAX_TICKS, tick)));
    }
  }
}
