package repscope.ui.panels.leaks;

import java.util.List;
import java.util.stream.Stream;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.UiText;
import repscope.ui.shell.TickAccumulator;

/**
 * The audit up to the current tick.
 *
 * @param canHide whether the scene's own graph can hide anything
 */
record AuditView(boolean canHide, List<Leak> leaks, List<Leak> notes) {
  /** Passes every tick to the audit, from the first. */
  static final class Accumulation implements TickAccumulator.Strategy<LeakAudit> {
    /** Above this number of actors times clients, the audit waits until its tab is opened. */
    private static final long MAX_PAIRS = 20_000;

    @Override
    public LeakAudit start(Scene scene) {
      return new LeakAudit(scene);
    }

    @Override
    public void add(LeakAudit audit, Frame frame, List<Command> live) {
      audit.observe(frame);
    }

    @Override
    public int firstTick(int tick) {
      return 1;
    }

    @Override
    public boolean isCheap(Frame frame) {
      return (long) frame.world().livingCount() * frame.world().players().all().size() <= MAX_PAIRS;
    }
  }

  static AuditView of(LeakAudit audit) {
    return new AuditView(audit.canHide(), audit.leaks(), audit.notes());
  }

  /** Stays the same while the leak's range of ticks grows. */
  static Object key(Leak leak) {
    return new Leak(leak.client(), leak.actor(), leak.via(), leak.from(), leak.from(), leak.kind());
  }

  static ReportCell.Report report(Leak leak) {
    ReportCell.Tone tone = leak.isNote() ? ReportCell.Tone.PLAIN : ReportCell.Tone.BAD;
    List<String> labels = List.of(leak.isNote() ? "note" : "leak", leak.when());
    return new ReportCell.Report(tone, labels, leak.sentence(), "");
  }

  /** The leaks, then the notes. */
  List<Leak> rows() {
    return Stream.concat(leaks.stream(), notes.stream()).toList();
  }

  String summary() {
    return "%s and %s so far, from what the clients decoded."
        .formatted(UiText.count(leaks.size(), "leak"), UiText.count(notes.size(), "note"));
  }

  String emptyText() {
    return canHide
        ? "No leaks so far: no client has learned anything of an actor that is hidden from it."
        : "The scene hides no actor from any client, so nothing can leak.";
  }
}
