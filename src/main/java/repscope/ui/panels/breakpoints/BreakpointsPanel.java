package repscope.ui.panels.breakpoints;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.analysis.breakpoints.Breakpoint;
import repscope.analysis.why.KnownNames;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.io.scene.SpellingHints;
import repscope.model.tags.GameplayTag;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Panel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;

/** The Breakpoints tab: a line to add one, and a row for each with its latest hit. */
public final class BreakpointsPanel implements Panel {
  private record Row(HBox line, CheckBox enabled, Label latest) {}

  private final Map<Breakpoint, Row> rows = new LinkedHashMap<>();

  @FXML private ComboBox<Breakpoint.Kind> kind;
  @FXML private TextField client;
  @FXML private TextField actor;
  @FXML private TextField tag;
  @FXML private Label flaw;
  @FXML private Label empty;
  @FXML private VBox list;

  private final Workbench workbench;
  private final Parent root;
  private final SceneBreakpoints breakpoints;

  public static void install(Workbench workbench) {
    SceneBreakpoints breakpoints = new SceneBreakpoints(workbench);
    PanelHandle<BreakpointsPanel> panel =
        workbench.addPanel(
            "breakpoints", "Breakpoints", bench -> new BreakpointsPanel(bench, breakpoints));
    Menus menus = workbench.menus();
    Runnable add = () -> panel.show().addForSelection();
    Runnable clear = () -> breakpoints.remove(breakpoints.list());
    menus.add(Menus.Name.RUN, 700, "Pause when the selection is gained or lost", "F9", add);
    menus.add(Menus.Name.RUN, 710, "Remove all breakpoints", null, clear);
  }

  private BreakpointsPanel(Workbench workbench, SceneBreakpoints breakpoints) {
    this.workbench = workbench;
    this.breakpoints = breakpoints;
    root = Fxml.load("breakpoints", this);
    breakpoints.setOnChange(this::refresh);
    refresh();
    kind.getItems().setAll(Breakpoint.Kind.values());
    kind.valueProperty()
        .addListener(
            (p, was, now) -> {
              if (now == null) {
                return;
              }
              Controls.show(client, now.takesClient());
              Controls.show(actor, now.takesActor());
              Controls.show(tag, now == Breakpoint.Kind.TAG_CHANGES);
            });
    kind.setValue(Breakpoint.Kind.LOSES);
    workbench.query(
        root,
        BreakpointsPanel::kindsOf,
        kinds -> {
          if (!kinds.contains(kind.getValue())) {
            kind.setValue(Breakpoint.Kind.LOSES);
          }
          Breakpoint.Kind chosen = kind.getValue();
          if (!kinds.equals(kind.getItems())) {
            kind.setItems(FXCollections.observableArrayList(kinds));
            kind.setValue(chosen);
          }
        });
    Controls.show(flaw, false);
  }

  @Override
  public Node root() {
    return root;
  }

  private void addForSelection() {
    Selection.Picked picked = workbench.selection().get();
    add(new Breakpoint(Breakpoint.Kind.GAINS, picked.client(), picked.actor(), null));
    add(new Breakpoint(Breakpoint.Kind.LOSES, picked.client(), picked.actor(), null));
  }

  @FXML
  void useSelection() {
    Selection.Picked picked = workbench.selection().get();
    client.setText(Objects.requireNonNullElse(picked.client(), ""));
    actor.setText(Objects.requireNonNullElse(picked.actor(), ""));
  }

  @FXML
  void addTyped() {
    String tagName = typed(tag);
    String tagFlaw = tagName == null ? null : GameplayTag.flaw(tagName);
    if (tagFlaw != null) {
      Controls.showText(flaw, "\"" + tagName + "\" is not a tag: " + tagFlaw);
      return;
    }
    GameplayTag wantedTag = tagName == null ? null : GameplayTag.of(tagName);
    Breakpoint wanted = new Breakpoint(kind.getValue(), typed(client), typed(actor), wantedTag);
    Session session = workbench.session();
    session.ask(
        run -> unknownName(wanted, run.frame()),
        fault -> {
          Controls.showText(flaw, fault);
          // A log that is followed may name it later.
          if (fault.isEmpty() || session.followingProperty().get()) {
            add(wanted);
          }
        });
  }

  private static @Nullable String typed(TextField field) {
    return field.isVisible() && !field.getText().isBlank() ? field.getText().strip() : null;
  }

  /** A breakpoint on a mistyped name would never trigger, and the user would not know why. */
  private static String unknownName(Breakpoint wanted, Frame frame) {
    return unknownName(wanted, frame, new KnownNames(frame));
  }

  private static String unknownName(Breakpoint wanted, Frame frame, KnownNames names) {
    String client = wanted.client();
    String actor = wanted.actor();
    if (client != null && !names.isClient(client) && frame.connection(client) == null) {
      return "There is no client \"" + client + "\"" + SpellingHints.on(client, names.clients());
    }
    if (actor != null && !names.isActor(actor)) {
      return "There is no actor \"" + actor + "\"" + SpellingHints.on(actor, names.actors());
    }
    return "";
  }

  private void add(Breakpoint breakpoint) {
    breakpoints.put(breakpoint, true);
  }

  private Row row(Breakpoint breakpoint) {
    CheckBox enabled = new CheckBox(breakpoint.title());
    enabled.setMnemonicParsing(false);
    enabled.setMinWidth(Region.USE_PREF_SIZE);
    enabled.setOnAction(event -> breakpoints.put(breakpoint, enabled.isSelected()));
    Label latest = Controls.label("", "muted", "breakpoint-hit");
    latest.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(latest, Priority.ALWAYS);
    String name = "Remove the breakpoint: " + breakpoint.title();
    Button remove =
        Controls.iconButton(
            "remove-breakpoint", Feather.X, name, () -> breakpoints.remove(List.of(breakpoint)));
    HBox line = new HBox(enabled, latest, remove);
    line.getStyleClass().add("breakpoint");

    return new Row(line, enabled, latest);
  }

  private void refresh() {
    List<Breakpoint> all = breakpoints.list();
    rows.keySet().retainAll(all);
    Controls.setChildren(
        list, all.stream().<Node>map(each -> rows.computeIfAbsent(each, this::row).line).toList());
    rows.forEach(
        (breakpoint, row) -> {
          row.enabled.setSelected(breakpoints.isOn(breakpoint));
          note(row, breakpoints.latestHit(breakpoint));
        });
    empty.setVisible(all.isEmpty());
    if (!all.isEmpty()) {
      workbench.session().ask(run -> unknownNames(all, run.frame()), this::showUnknown);
    }
  }

  /** A breakpoint outlives an edit that renames or removes its actor or client. */
  private static Map<Breakpoint, String> unknownNames(List<Breakpoint> all, Frame frame) {
    KnownNames names = new KnownNames(frame);
    return all.stream()
        .collect(Collectors.toMap(each -> each, each -> unknownName(each, frame, names)));
  }

  private void showUnknown(Map<Breakpoint, String> faults) {
    rows.forEach(
        (breakpoint, row) -> {
          if (breakpoints.latestHit(breakpoint).isEmpty()) {
            note(row, faults.getOrDefault(breakpoint, ""));
          }
        });
  }

  private static void note(Row row, String text) {
    row.latest.setText(text);
    Controls.named(row.latest, text);
  }

  /** The kinds that the frames of this run can hit. */
  private static List<Breakpoint.Kind> kindsOf(Frame frame) {
    return Stream.of(Breakpoint.Kind.values())
        .filter(
            each ->
                switch (each) {
                  case GAINS, LOSES, LINK_STARVES -> true;
                  case TAG_CHANGES -> frame.has(FrameData.TAGS);
                  case RPC_DROPPED -> frame.has(FrameData.RPCS);
                  case LEAK -> frame.has(FrameData.GRAPH_DEF);
                  case PROBLEM -> frame.has(FrameData.PROBLEMS);
                })
        .toList();
  }
}
