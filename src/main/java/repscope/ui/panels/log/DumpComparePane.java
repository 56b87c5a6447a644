package repscope.ui.panels.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpDiff;
import repscope.unreal.log.LogIndex;

/** Compares the current dump with another, or one connection with another. */
final class DumpComparePane {
  /** The position that represents the previous log, among the positions of this log's dumps. */
  private static final int PREVIOUS_LOG = -1;

  private final Parent root;
  private final LogModel model;
  private final LatestTask loading;
  private final LatestTask comparing;
  private final TextTable table =
      new TextTable(
          "log-differences",
          "Differences",
          new TextTable.Column("Actor or node", 3),
          new TextTable.Column("This side", 4),
          new TextTable.Column("The other side", 4));
  private @Nullable OpenedDump own;
  private @Nullable OpenedDump other;
  private boolean filling;

  @FXML private VBox box;
  @FXML private ComboBox<String> ownScope;
  @FXML private ComboBox<Integer> otherDump;
  @FXML private ComboBox<String> otherScope;

  DumpComparePane(BackgroundTasks tasks, LogModel model) {
    this.model = model;
    loading = tasks.latest();
    comparing = tasks.latest();
    root = Fxml.load("log-compare", this);
    box.getChildren().add(table);
    Controls.named(ownScope, "What to compare, of the dump on show");
    Controls.named(otherDump, "The dump to compare it with");
    Controls.named(otherScope, "The connection to compare it with");
    DumpChoices.name(otherDump, this::title);
    ownScope.valueProperty().addListener((p, was, now) -> compare());
    otherScope.valueProperty().addListener((p, was, now) -> compare());
    otherDump.valueProperty().addListener((p, was, now) -> loadOther());
  }

  Parent root() {
    return root;
  }

  TextTable table() {
    return table;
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
    OpenedDump previous = model.previousLog();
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
                    ? requireNonNull(previous)
                    : OpenedDump.of(now.index(), position),
        read -> {
          other = read;
          filling = true;
          otherScope.setItems(FXCollections.observableArrayList(labels(read)));
          otherScope
              .getSelectionModel()
              .select(read.equals(now) && otherScope.getItems().size() > 1 ? 1 : 0);
          filling = false;
          compare();
        });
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
      table.show(List.of(), "Two dumps, or two connections, can be compared here.");
    } else if (scope <= 0 && dump.kind() != against.kind()) {
      table.show(List.of(), "These dumps come from different commands. Choose two of one kind.");
    } else {
      comparing.run(
          "Comparing",
          task ->
              LogRows.differences(
                  scope <= 0
                      ? DumpDiff.ofDumps(dump, against)
                      : DumpDiff.ofConnections(
                          left.dumpSet(),
                          left.dumpSet().viewers().get(scope - 1),
                          right.dumpSet(),
                          right.dumpSet().viewers().get(theirs))),
          rows ->
              table.show(
                  rows,
                  left.equals(right) && (scope <= 0 || scope - 1 == theirs)
                      ? "Choose another dump or connection to compare with."
                      : "No differences."));
    }
  }

  private String title(int position) {
    OpenedDump previous = model.previousLog();
    if (position == PREVIOUS_LOG && previous != null) {
      return previous.index().source().shortName() + ": " + previous.title(previous.position());
    }
    return DumpChoices.title(own, position);
  }

  private static List<String> labels(@Nullable OpenedDump reading) {
    return reading == null
        ? List.of()
        : reading.dumpSet().viewers().stream().map(DumpConnection::label).toList();
  }
}
