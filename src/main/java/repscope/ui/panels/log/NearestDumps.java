package repscope.ui.panels.log;

import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import repscope.frame.Frame;
import repscope.frame.decision.Reason;
import repscope.ui.controls.Controls;
import repscope.ui.session.Selection;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.why.DumpWhy;

/**
 * Adds to Why where a frame shows neither a row nor a copy: what its dump says together with the
 * nearest dumps of the other kinds, such as the actor info and the routes.
 */
final class NearestDumps {
  private record Question(int tick, int connection, String actor) {}

  private final Workbench workbench;
  private final LogModel model;
  private final LatestTask asking;
  private final Label title = Controls.paragraph("", "section-title");
  private final Label answer = Controls.paragraph("");
  private final VBox root = new VBox(title, answer);
  private Optional<Question> question = Optional.empty();

  NearestDumps(Workbench workbench, LogModel model) {
    this.workbench = workbench;
    this.model = model;
    asking = workbench.tasks().latest();
    answer.setId("why-nearest");
    VBox sections = workbench.layout().whySections();
    sections.getChildren().add(root);
    sections.managedProperty().bind(root.visibleProperty());
    root.setVisible(false);
    workbench.query(
        sections,
        this::read,
        next -> {
          question = next;
          ask();
        });
    workbench.session().runningProperty().subscribe((was, now) -> ask());
  }

  private Optional<Question> read(Frame frame) {
    Selection.Picked picked = workbench.selection().get();
    String client = picked.client();
    String actor = picked.actor();
    int index = client == null ? -1 : LoggedRun.indexOf(frame.connection(client));
    return client == null
            || actor == null
            || index < 0
            || frame.reason(client, actor) != Reason.NOT_IN_LOG
            || frame.presence(client, actor).isCopy()
        ? Optional.empty()
        : Optional.of(new Question(frame.tick(), index, actor));
  }

  private void ask() {
    asking.cancel();
    root.setVisible(false);
    if (!workbench.session().runningProperty().get()) {
      question.ifPresent(asked -> model.readDump(() -> answer(asked)));
    }
  }

  private void answer(Question asked) {
    DumpSet dumps = model.dumpSet();
    if (question.equals(Optional.of(asked))
        && dumps.titles().size() > 1
        && dumps.viewer(asked.connection()) != null) {
      asking.run(
          "Explaining " + asked.actor(),
          task -> DumpWhy.ask(dumps, asked.connection(), asked.actor()),
          found -> {
            title.setText("Read together: " + String.join("; ", dumps.titles()));
            answer.setText(found.sentence());
            root.setVisible(true);
          });
    }
  }
}
