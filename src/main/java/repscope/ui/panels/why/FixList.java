package repscope.ui.panels.why;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.fixes.WhyText;
import repscope.ui.controls.Controls;
import repscope.ui.controls.KeyedRows;
import repscope.ui.controls.UiText;
import repscope.ui.controls.UnrealLines;
import repscope.ui.session.Session;
import repscope.ui.shell.Workbench;

/** The current fixes, each a button that applies it, and a note on what happens without a fix. */
final class FixList {
  /** A fix's button, with its cost and its lines for Unreal below. */
  private record Row(Button button, Label cost, UnrealLines unreal, VBox box) {
    static Row of(Button button) {
      Label cost = Controls.paragraph("", "note", "why-cost");
      UnrealLines unreal = UnrealLines.folding();
      return new Row(button, cost, unreal, new VBox(button, cost, unreal));
    }
  }

  private final Workbench workbench;
  private final Label title;
  private final Pane fixes;
  private final Label note;
  private final KeyedRows<String, Row> rows;
  private final Map<String, VerifiedFix> byDescription = new LinkedHashMap<>();
  private FixFinder.@Nullable Found found;

  FixList(
      Workbench workbench, Label title, Pane fixes, Label note, Function<Runnable, Button> button) {
    this.workbench = workbench;
    this.title = title;
    this.fixes = fixes;
    this.note = note;
    rows = new KeyedRows<>(fixes, key -> Row.of(button.apply(() -> apply(key))), Row::box);
    workbench.session().fixesOfferedProperty().addListener((p, was, now) -> show(found));
  }

  FixFinder.@Nullable Found found() {
    return found;
  }

  /** Shows the fixes, or nothing for null. */
  void show(FixFinder.@Nullable Found result) {
    found = result;
    byDescription.clear();
    boolean offered = workbench.session().fixesOfferedProperty().get();
    if (result != null && offered) {
      result.results().fixes().forEach(fix -> byDescription.putIfAbsent(fix.description(), fix));
    }
    List<VerifiedFix> list = List.copyOf(byDescription.values());
    Controls.show(title, !list.isEmpty());
    Controls.show(fixes, !list.isEmpty());
    rows.show(
        list,
        VerifiedFix::description,
        (row, fix) -> {
          row.cost.setText(WhyText.price(requireNonNull(result).answer(), fix));
          row.unreal.show(result.inUnreal(fix));
          row.button.setText(fix.description());
          ((FontIcon) row.button.getGraphic())
              .setIconCode(fix.isSetting() ? Feather.SLIDERS : Feather.ZAP);
          String proof = WhyText.proof(requireNonNull(result).answer(), fix);
          Controls.named(row.button, fix.description() + ". Tried on a copy of the run. " + proof);
        });
    Controls.showText(
        note,
        result == null
            ? ""
            : !offered
                ? "Fixes are hidden until you solve the step."
                : result.results().note(result.answer()));
  }

  private void apply(String description) {
    FixFinder.Found found = requireNonNull(this.found);
    VerifiedFix fix = requireNonNull(byDescription.get(description));

    // The button is about to be removed, and the focus would move to the scene chooser.
    fixes.getScene().lookup("#why").requestFocus();
    Session session = workbench.session();
    if (!session.waiting().containsAll(fix.commands())) {
      fix.commands().forEach(session::submit);
    }
    if (!session.runningProperty().get()) {
      int ticks = found.answer().call() != null ? 1 : fix.worksAt() - fix.steps().get(0).tick() + 1;
      String text = description + ": this waits for the next tick.";
      workbench
          .notices()
          .offer(text, "Step " + UiText.count(ticks, "tick"), () -> session.step(ticks));
      session
          .waiting()
          .addListener(
              new InvalidationListener() {
                @Override
                public void invalidated(Observable source) {
                  if (session.waiting().isEmpty()) {
                    session.waiting().removeListener(this);
                    workbench.notices().withdraw(text);
                  }
                }
              });
    }
  }
}
