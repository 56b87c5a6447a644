package repscope.ui.panels.stages;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.frame.decision.TurnStage;
import repscope.model.value.Vec;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.stages.StageResult.Fate;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.shell.Layout;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelArrangement;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** The stages as buttons with their counts, and the chosen stage's actors as a list. */
public final class StagesPanel extends FxmlPanel {

  private final Workbench workbench;
  private final Map<TurnStage, ToggleButton> buttons = new EnumMap<>(TurnStage.class);
  private final StageLayer layer;
  private final FrameQuery<StageResult> frameQuery;
  private volatile TurnStage phase = TurnStage.GATHER;
  private volatile Vec focus = new Vec(0, 0, 0);

  /** The stages of the system that runs. */
  private List<TurnStage> stages = List.of();

  private boolean partial;
  private boolean open;

  /** Whether the server's map shows the stages while this panel is out of view. */
  private boolean onMapOnly;

  @FXML private HBox stageButtons;
  @FXML private Label stageSummary;
  @FXML private ListView<Fate> stageFates;

  public static void install(Workbench workbench) {
    PanelHandle<StagesPanel> panel = workbench.addPanel("stages", "One tick", StagesPanel::new);
    panel.tooltipProperty().set("Inside one tick, stage by stage (F3)");
    Menus menus = workbench.menus();
    menus.add(Menus.Name.RUN, 250, "Next stage of the tick", "F3", () -> panel.get().advance(1));
    Runnable back = () -> panel.get().advance(-1);
    menus.add(Menus.Name.RUN, 260, "Previous stage of the tick", "Shift+F3", back);
  }

  private StagesPanel(Workbench workbench) {
    super("stages");
    this.workbench = workbench;
    Selection selection = workbench.selection();

    layer = new StageLayer(selection, this::lookAt);
    workbench.maps().addLayer(layer);

    frameQuery =
        workbench
            .session()
            .query(
                () -> onMapOnly || Controls.isShowing(root),
                frame ->
                    StageReader.read(frame, selection.client(), phase, focus, selection.actor()),
                this::show);
    for (TurnStage each : TurnStage.values()) {
      ToggleButton button = new ToggleButton(each.title);
      button.setId("stage-" + EnumCodes.of(each));
      button.setSelected(each == phase);
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setOnAction(event -> choose(each));
      buttons.put(each, button);
    }
    List<Node> row = stageButtons.getChildren();
    String back = "Previous stage (Shift+F3)";
    String on = "Next stage; after the last, the next tick (F3)";
    row.add(Controls.iconButton("stage-previous", Feather.CHEVRON_LEFT, back, () -> advance(-1)));

    row.add(Controls.iconButton("stage-next", Feather.CHEVRON_RIGHT, on, () -> advance(1)));
    workbench
        .session()
        .sceneProperty()
        .addListener(
            (p, was, now) -> {
              setOnMapOnly(false);
              turnTo(TurnStage.GATHER);
            });
    workbench
        .session()
        .runningProperty()
        .addListener((p, was, now) -> setOnMapOnly(onMapOnly && !now));
    workbench
        .stage()
        .addEventFilter(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (onMapOnly && event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                setOnMapOnly(false);
              }
            });
    stageFates.setCellFactory(list -> new FateCell());
    stageFates.setPlaceholder(Controls.placeholder("Select a connected client and run a tick."));
    Input.downSelectsFirst(stageFates, stageFates.getSelectionModel());
    stageFates.setOnMouseClicked(event -> pick());
    Input.onKey(stageFates, KeyCode.ENTER, this::pick);
  }

  @Override
  public void openChanged(boolean now) {
    open = now;
    setOnMapOnly(false);
  }

  private void setOnMapOnly(boolean now) {
    onMapOnly = now;
    layer.active = open || now;
    layer.alone = now;
    workbench.maps().repaint();
    workbench.session().checkShowing();
  }

  /**
   * Goes to the next or previous stage. If no stage is in view, this only shows the current one.
   */
  void advance(int by) {
    boolean shown = onMapOnly || Controls.isShowing(root);
    int index = stages.indexOf(phase) + (shown ? by : 0);
    if (!shown) {
      reveal();
    }
    if (index == stages.size()) {
      workbench.session().step(1);
    }
    choose(stages.isEmpty() ? phase : stages.get(Math.max(0, index) % stages.size()));
  }

  /**
   * The layout stays. A map that fills the window, or is being presented, shows the stages by
   * itself.
   */
  private void reveal() {
    PanelArrangement arrangement = workbench.layout().arrangement();
    workbench.layout().showScene();
    boolean mapLeads =
        "map".equals(arrangement.filled())
            || (arrangement.layout() == Layout.PRESENT && arrangement.isInView("map"));
    if (mapLeads && !arrangement.isInView("stages")) {
      setOnMapOnly(true);
    } else {
      arrangement.showAsGuest("stages");
    }
  }

  private void choose(TurnStage next) {
    workbench.session().runningProperty().set(false);
    turnTo(next);
  }

  private void turnTo(TurnStage next) {
    phase = next;
    buttons.forEach((stage, button) -> button.setSelected(stage == next));
    frameQuery.refresh();
  }

  private void lookAt(Vec middle) {
    if (!middle.equals(focus)) {
      focus = middle;
      if (partial && !workbench.session().runningProperty().get()) {
        frameQuery.refresh();
      }
    }
  }

  private void pick() {
    Fate fate = stageFates.getSelectionModel().getSelectedItem();
    if (fate != null) {
      workbench.selection().selectActor(fate.actor());
    }
  }

  private void show(StageResult sheet) {

    partial = sheet.unlisted() > 0;
    if (!stages.equals(sheet.stages())) {
      stages = sheet.stages();
      stageButtons.getChildren().removeAll(buttons.values());
      stageButtons.getChildren().addAll(1, stages.stream().map(buttons::get).toList());
    }
    if (!stages.contains(phase)) {
      turnTo(stages.get(0));
    }
    buttons.forEach(
        (stage, button) -> {
          button.setText(stage.title + count(sheet, stage));
          Controls.named(button, stage.title + ": " + stage.summary(sheet.legacy()));
        });
    stageSummary.setText(sheet.summary());
    Controls.named(stageSummary, stageSummary.getText());
    if (!stageFates.getItems().equals(sheet.fates())) {
      stageFates.getItems().setAll(sheet.fates());
    }
    layer.show(sheet);
    workbench.maps().repaint();
  }

  private static String count(StageResult sheet, TurnStage stage) {
    String unit =
        stage == TurnStage.CLOSE
            ? " open"
            : stage == TurnStage.SEND && sheet.fastSent() > 0
                ? " + " + Names.figure(sheet.fastSent())
                : "";
    List<Integer> counts = sheet.counts();
    return counts.isEmpty() || !sheet.stages().contains(stage)
        ? ""
        : " " + Names.figure(counts.get(sheet.stages().indexOf(stage))) + unit;
  }

  private static final class FateCell extends ListCell<Fate> {
    @Override
    protected void updateItem(@Nullable Fate fate, boolean empty) {
      super.updateItem(fate, empty);
      setText(fate == null ? null : fate.actor() + ": " + fate.detail());
      setGraphic(fate == null ? null : icon(fate.standing()));
    }

    private static FontIcon icon(StageResult.Standing standing) {
      FontIcon icon =
          new FontIcon(
              switch (standing) {
                case SURVIVES -> Feather.CHECK;
                case DROPS_HERE -> Feather.X;
                case DROPPED_EARLIER -> Feather.MINUS;
              });
      icon.getStyleClass().add(EnumCodes.of(standing));
      return icon;
    }
  }
}
