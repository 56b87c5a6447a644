package repscope.ui.panels.console;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.WhyText;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;
import repscope.model.world.Problem;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.panels.why.TrackerBackfill;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Panel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.unreal.changes.UnrealChanges;
import repscope.util.Names;

/** The controller of {@code console.fxml}. */
public final class ConsolePanel implements Panel {
  private static final String HISTORY = "console.history";

  /** A text area lays out all of its text, so it is limited to this many characters. */
  private static final int MAX_KEPT = 100_000;

  private static final int MAX_PER_REPLY = 40_000;

  private record Moment(FrameSource source, int from, int tick) {}

  @FXML private TextArea output;
  @FXML private Label choices;
  @FXML private HBox prompt;
  @FXML private TextField input;

  private final Workbench workbench;
  private final Session session;
  private final Parent root;
  private final LineHistory history;

  /** The commands that were typed and have not run yet. */
  private final Set<Command> pending = ConcurrentHashMap.newKeySet();

  private String lastReply = "";

  public static void install(Workbench workbench) {
    PanelHandle<ConsolePanel> panel = workbench.addPanel("console", "Console", ConsolePanel::new);
    Runnable open = () -> panel.show().input.requestFocus();
    workbench.menus().add(Menus.Name.VIEW, 650, "Console", "Shortcut+K", open);
  }

  private ConsolePanel(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    root = Fxml.load("console", this);
    history = new LineHistory(workbench.settings().get(HISTORY, ""));

    Runnable copy = () -> Controls.copy(lastReply);
    String name = "Copy the last reply, in full";
    prompt.getChildren().add(Controls.iconButton("console-copy", Feather.COPY, name, copy));
    Controls.show(choices, false);
    output.addEventFilter(KeyEvent.KEY_TYPED, this::typedInOutput);
    input.setOnAction(event -> enter());
    input.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    input.textProperty().addListener((p, was, now) -> Controls.show(choices, false));
    session.observeSimulation(this::reportFailures);
    workbench.onClose(() -> workbench.settings().put(HISTORY, history.saved()));
  }

  @Override
  public Node root() {
    return root;
  }

  /** The output cannot be edited, so what is typed there is meant for the prompt. */
  private void typedInOutput(KeyEvent event) {
    String typed = event.getCharacter();
    if (!event.isShortcutDown() && !typed.isEmpty() && Character.isLetterOrDigit(typed.charAt(0))) {
      event.consume();
      input.requestFocus();
      input.appendText(typed);
    }
  }

  private void pressed(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean plainTab = key == KeyCode.TAB && !event.isShiftDown() && !event.isControlDown();
    if (key == KeyCode.UP || key == KeyCode.DOWN) {
      event.consume();
      input.setText(history.move(key == KeyCode.UP ? -1 : 1, input.getText()));
      input.end();
    } else if (plainTab && !input.getText().isEmpty()) {
      event.consume();
      complete(input.getText(), input.getCaretPosition());
    }
  }

  private void complete(String typed, int caret) {
    session.ask(
        run -> TabCompletion.of(typed.substring(0, caret), run.frame()),
        done -> {
          if (typed.equals(input.getText())) {
            input.setText(done.line() + typed.substring(caret));
            input.positionCaret(done.line().length());
            choices.setText(done.summary());
            Controls.show(choices, done.count() != 1);
          }
        });
  }

  private void enter() {
    String line = input.getText().strip();
    input.clear();
    if (line.isEmpty()) {
      return;
    }
    history.add(line);
    List<Command> waiting = List.copyOf(session.waiting());
    String client = workbench.selection().client();
    session.ask(
        run -> new ConsoleInterpreter(run.frame(), waiting, client).run(line),
        reply -> {
          append("> " + line + "\n");
          carryOut(reply);
        });
  }

  private void carryOut(ConsoleAction reply) {
    if (reply instanceof ConsoleAction.Print print) {
      print(print.text());
    } else if (reply instanceof ConsoleAction.Refuse refuse) {
      print("Error: " + refuse.cause() + "\n");
    } else if (reply instanceof ConsoleAction.Submit submit) {
      pending.add(submit.command());
      session.submit(submit.command());
      if (!session.runningProperty().get()) {
        print("It waits for the next tick; type step or run.\n");
      }
    } else if (reply instanceof ConsoleAction.Ask ask) {
      answer(ask.question());
    } else if (reply instanceof ConsoleAction.Advance advance) {
      session.step(advance.ticks());
    } else if (reply instanceof ConsoleAction.Play play) {
      session.runningProperty().set(play.running());
    } else {
      output.clear();
    }
  }

  private void answer(WhyQuestion question) {
    session.ask(
        run -> new Moment(run.source(), TrackerBackfill.start(run.frame()), run.frame().tick()),
        at -> workbench.tasks().run("Asking why", task -> why(question, at, task), this::print));
  }

  private static String why(WhyQuestion question, Moment at, BackgroundTask task) {
    RelevancyTracker tracker = new RelevancyTracker(question.client(), question.actor());
    Frame frame = TrackerBackfill.replay(at.source, at.from, at.tick, List.of(tracker), task);
    WhyAnswer answer = tracker.answer(frame, question);
    FixResults fixes = TrackerBackfill.fixes(frame, answer, at.source, task);
    return WhyText.of(
        answer,
        fixes,
        step -> JsonText.compact(SceneWriter.json(step)),
        fix -> UnrealChanges.steps(frame, fix.commands()).text("    "));
  }

  /** Reports a typed command that failed. Runs on the simulation thread. */
  private void reportFailures(Frame frame, List<Command> live) {
    for (Command command : live) {
      if (pending.remove(command)) {
        frame.problems().at(frame.tick()).stream()
            .filter(problem -> problem.code() == Problem.Code.STEP_FAILED)
            .filter(problem -> problem.topic().equals(command.verb()))
            .filter(problem -> Objects.equals(problem.actor(), command.actorName()))
            .map(problem -> "Tick " + problem.tick() + ": " + problem.message() + "\n")
            .findFirst()
            .ifPresent(text -> Platform.runLater(() -> print(text)));
      }
    }
  }

  private void print(String text) {
    lastReply = text;
    int cut =
        text.length() <= MAX_PER_REPLY ? text.length() : text.lastIndexOf('\n', MAX_PER_REPLY) + 1;
    String left = Names.figure((double) text.substring(cut).lines().count());
    String note = "… " + left + " more lines. The copy button copies all of them.\n";
    append(cut == text.length() ? text : text.substring(0, cut) + note);
  }

  private void append(String text) {
    int excess = output.getLength() + text.length() - MAX_KEPT;
    if (excess > 0) {
      int lineEnd = Math.max(excess, output.getText().indexOf('\n', excess) + 1);
      output.deleteText(0, Math.min(output.getLength(), lineEnd));
    }
    output.appendText(text);
    scrollToEnd();
    // When the text first overflows, a scroll bar appears one layout later and scrolls to the top.
    Platform.runLater(this::scrollToEnd);
  }

  private void scrollToEnd() {
    // It can scroll only as far as it has been laid out.
    output.layout();
    output.setScrollTop(Double.MAX_VALUE);
  }
}
