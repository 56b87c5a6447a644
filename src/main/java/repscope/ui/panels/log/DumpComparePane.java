package repscope.ui.panels.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpDiff;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.log.LogIndex;

/** Compares the current dump with another, or one connection with another. */
final class DumpComparePane extends FxmlPanel {
  /** The position that represents the previous log, among the positions of this log's dumps. */
  private static final int PREVIOUS_LOG = -1;

  private final LogModel model;
  private final LatestTask loading;
  private final LatestTask comparing;

  private @Nullable OpenedDump own;
  private @Nullable OpenedDump other;
  private boolean filling;

  @FXML TextTable table;
  @FXML private Label ownDump;
  @FXML private ComboBox<String> ownScope;
  @FXML private ComboBox<Integer> otherDump;
  @FXML private ComboBox<String> otherScope;

  DumpComparePane(BackgroundTasks tasks, LogModel model) {
    super("log-compare");
    this.model = model;
    loading = tasks.latest();
    comparing = tasks.latest();

    Controls.named(ownScope, "The part of the current dump to compare");
    Controls.named(otherDump, "The dump to compare it with");
    Controls.named(otherScope, "The connection to compare it with");
    DumpChoices.name(otherDump, this::title);
    ownScope.valueProperty().addListener((p, was, now) -> compare());
    otherScope.valueProperty().addListener((p, was, now) -> compare());
    otherDump.valueProperty().addListener((p, was, now) -> loadOther());
  }

  /**
   * Initially compares with the nearest earlier dump of the same kind. If there is only one dump,
   * it compares two connections.
   */
  void update() {
    OpenedDump now = model.reading.get();
    if (Objects.equals(now, own)) {
      return;
    }
    boolean same = own != null && now != null && own.dumpSet() == now.dumpSet();
    Integer kept = otherDump.getValue();
    own = now;
    ownDump.setText(now == null ? "" : now.title(now.position()));
    filling = true;
    int count = now == null ? 0 : now.index().entries().size();
    otherDump.setItems(
        DumpChoices.range(model.previousLog() == null || count == 0 ? 0 : PREVIOUS_LOG, count));
    otherDump.setValue(
        same ? kept : now == null || count == 0 ? null : Integer.valueOf(firstChoice(now)));
    if (!same) {
      List<String> scopes = new ArrayList<>(List.of("Whole dump"));
      scopes.addAll(labels(now));
      ownScope.setItems(FXCollections.observableArrayList(scopes));
      boolean alone = now != null && Objects.equals(otherDump.getValue(), now.position());
      ownScope.getSelectionModel().select(alone && scopes.size() > 2 ? 1 : 0);
    }
    filling = false;
    if (!same) {
      loadOther();
    }
  }

  private int firstChoice(OpenedDump now) {
    List<LogIndex.Entry> entries = now.index().entries();
    for (int at = now.position() - 1; at >= 0; at--) {
      if (entries.get(at).kind() == entries.get(now.position()).kind()) {
        return at;
      }
    }
    return model.previousLog() != null ? PREVIOUS_LOG : now.position();
  }

  private void loadOther() {
    OpenedDump now = own;
    LogDumps.Moment previous = model.previousLog();
    Integer position = otherDump.getValue();
    if (filling) {
      return;
    }
    other = null;
    if (now == null || position == null) {
      loading.cancel();
      compare();
      return;
    }
    loading.run(
        "Reading a dump",
        task ->
            position == now.position()
                ? now
                : position == PREVIOUS_LOG
                    ? requireNonNull(previous).read(task::progress)
                    : OpenedDump.of(now.index(), position),
        read -> showOther(read, now));
  }

  private void showOther(OpenedDump read, OpenedDump now) {
    other = read;
    filling = true;
    otherScope.setItems(FXCollections.observableArrayList(labels(read)));
    otherScope
        .getSelectionModel()
        .select(read.equals(now) && otherScope.getItems().size() > 1 ? 1 : 0);
    filling = false;
    compare();
  }

  private void compare() {
    if (filling) {
      return;
    }
    OpenedDump left = own;
    OpenedDump right = other;
    int scope = ownScope.getSelectionModel().getSelectedIndex();
    int theirs = otherScope.getSelectionModel().getSelectedIndex();
    otherScope.setDisable(scope <= 0);
    Dump dump = left == null ? null : left.dump();
    Dump against = right == null ? null : right.dump();
    comparing.cancel();
    if (left == null
        || right == null
        || dump == null
        || against == null
        || (scope > 0 && theirs < 0)) {
      table.show(List.of(), "Two frames of a log, or two connections, can be compared here.");
    } else if (scope <= 0 && dump.kind() != against.kind()) {
      table.show(List.of(), "These dumps come from different commands. Choose two of one kind.");
    } else {
      boolean itself = left.equals(right) && (scope <= 0 || scope - 1 == theirs);
      String none =
          itself ? "Choose another dump or connection to compare with." : "No differences.";
      Supplier<List<DumpDifference>> diff =
          scope <= 0
              ? () -> DumpDiff.ofDumps(dump, against)
              : () -> DumpDiff.ofConnections(left.dumpSet(), scope - 1, right.dumpSet(), theirs);
      comparing.run(
          "Comparing", task -> LogRows.differences(diff.get()), rows -> table.show(rows, none));
    }
  }

  private String title(int position) {
    LogDumps.Moment previous = model.previousLog();
    if (position == PREVIOUS_LOG && previous != null) {
      return previous.dumps().source.shortName() + ", as it was last shown";
    }
    return own == null ? "" : own.title(position);
  }

  private static List<String> labels(@Nullable OpenedDump reading) {
    return reading == null
        ? List.of()
        : reading.dumpSet().viewers().stream().map(DumpConnection::label).toList();
  }
}
