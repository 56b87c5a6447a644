package repscope.ui.panels.log;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.map.MapSnapshot;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelArrangement;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.log.LogSource;
import repscope.unreal.project.GameFiles;
import repscope.unreal.project.UnrealProject;
import repscope.unreal.run.RunFile;

/**
 * Opens logs, traces and Unreal settings, from a file or the clipboard, and adds their controls.
 */
public final class LogFeature {
  private static final List<String> LOG_SIGNS =
      List.of(
          "RepGraph.Print",
          "GraphNode_",
          " Actors]",
          "Log file open",
          "LogInit: ",
          "GlobalInfo for ");
  private static final List<String> SETTINGS_SIGNS =
      List.of("GameplayTagList=", "ReplicationGraphSettings]");

  private static final Pattern TRACE_START = Pattern.compile("\\P{Graph}*\\{\\s*\"tick\"\\s*:");

  private final Workbench workbench;
  private final LogModel model;
  private final PanelHandle<LogPanel> panel;
  private final BooleanBinding cannotFollow;
  private final BooleanBinding cannotSimulate;

  public LogFeature(Workbench workbench) {
    this.workbench = workbench;
    model = new LogModel(workbench);
    LogPlayer player = model.player;
    cannotFollow =
        Bindings.createBooleanBinding(
            () -> {
              RunFile file = player.file.get();
              return file == null
                  || file.source().file() == null
                  || (player.shown.get() == null && !player.runs().isEmpty());
            },
            player.version,
            player.shown);
    cannotSimulate =
        Bindings.createBooleanBinding(
            () -> !model.canSimulate(), player.version, model.settings, model.reading);
    panel =
        workbench.addPanel(
            "log",
            "Log",
            bench -> new LogPanel(bench, model, List.of(controls("log-", player.shown.isNull()))));
    workbench.layout().addToolbar(110, controls("", player.shown.isNotNull()));

    new NearestDumps(workbench, model);

    Predicate<String> isLog = head -> hasAny(head, LOG_SIGNS);
    Predicate<String> isSettings = head -> hasAny(head, SETTINGS_SIGNS) && !isLog.test(head);
    Predicate<String> isTrace = head -> TRACE_START.matcher(head).lookingAt();
    Consumer<Path> addSettings = file -> model.addSettings(LogSource.of(file), this::showSettings);
    Consumer<Path> openLog = file -> model.openLog(LogSource.of(file), this::showLog);
    workbench
        .openers()
        .add(new FileOpener("Unreal settings", List.of("ini"), isSettings, addSettings));
    workbench.openers().add(new FileOpener("Unreal logs", List.of("log", "txt"), isLog, openLog));
    workbench.openers().add(new FileOpener("Traces", List.of("jsonl", "ndjson"), isTrace, openLog));

    Consumer<Path> openProject = path -> model.openProject(path, this::showProject);
    workbench
        .openers()
        .add(
            new FileOpener(
                "Unreal projects", List.of(UnrealProject.EXTENSION), head -> false, openProject));
    workbench.openers().openFoldersWith(openProject);

    Menus menus = workbench.menus();
    menus.add(
        Menus.Name.FILE,
        105,
        "Open project folder…",
        null,
        () -> workbench.openers().chooseFolder("Open an Unreal project"));
    menus.add(
        Menus.Name.EDIT, 710, "Paste an Unreal dump or settings", "Shortcut+Shift+V", this::paste);
    menus
        .add(Menus.Name.VIEW, 710, "Back to the log", null, player::resume)
        .disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> player.shown.get() != null || player.runs().isEmpty(),
                player.version,
                player.shown));
    menus
        .addSwitch(Menus.Name.VIEW, 720, "Follow the log", null, player.following)
        .disableProperty()
        .bind(cannotFollow);
    menus
        .add(Menus.Name.RUN, 710, "Simulate this frame", null, this::simulate)
        .disableProperty()
        .bind(cannotSimulate);
    workbench.stage().getScene().addEventHandler(KeyEvent.KEY_PRESSED, this::pasteOnKey);
    workbench.onClose(() -> player.following.set(false));

    model.settings.subscribe(settings -> workbench.maps().loggedGridProperty().set(grid(settings)));
    PanelArrangement arrangement = workbench.layout().arrangement();
    Runnable nameInTitle =
        () ->
            workbench
                .documents()
                .inFrontProperty()
                .set(
                    panel.id().equals(arrangement.filled()) && player.runs().isEmpty()
                        ? String.join(", ", model.fileNames())
                        : "");
    arrangement.onChange(nameInTitle);
    model.settings.subscribe(nameInTitle);
    player.version.subscribe(nameInTitle);
    workbench
        .documents()
        .currentProperty()
        .subscribe(
            (was, open) -> {
              if (panel.id().equals(arrangement.filled())) {
                arrangement.fill(null);
              }
            });
    player.version.addListener(
        (p, was, now) -> {
          if (player.file.get() != null && player.runs().isEmpty()) {
            fillWindow();
          }
        });
  }

  /**
   * Follow and Simulate this. They are in the toolbar while a log is shown, and else in the panel.
   */
  private HBox controls(String idPrefix, BooleanBinding shown) {
    ToggleButton follow =
        Controls.named(new ToggleButton("Follow"), "Show new frames as the server writes them");
    follow.setId(idPrefix + "follow");
    follow.selectedProperty().bindBidirectional(model.player.following);
    follow.disableProperty().bind(cannotFollow);
    Button simulate =
        Controls.named(
            new Button("Simulate this"),
            "Make a scene of this frame and the settings, and check it against the log");
    simulate.setId(idPrefix + "simulate");
    simulate.setOnAction(event -> simulate());
    simulate.disableProperty().bind(cannotSimulate);
    HBox both = new HBox(follow, simulate);
    both.getStyleClass().add("choosers");
    both.setMinWidth(Region.USE_PREF_SIZE);
    both.visibleProperty().bind(shown);
    both.managedProperty().bind(shown);
    return both;
  }

  private static MapSnapshot.@Nullable Grid grid(GameSettings settings) {
    return settings.cellSize() == null || settings.biasX() == null || settings.biasY() == null
        ? null
        : new MapSnapshot.Grid(settings.cellSize(), settings.biasX(), settings.biasY());
  }

  private void pasteOnKey(KeyEvent event) {
    if (KeyCombination.valueOf("Shortcut+V").match(event)
        && !(event.getTarget() instanceof TextInputControl)) {
      paste();
    }
  }

  private void paste() {
    String text = Clipboard.getSystemClipboard().getString();
    if (text == null || text.isBlank()) {
      workbench
          .notices()
          .info("The clipboard has no text. Copy a dump from Unreal's Output Log first.");
      return;
    }
    GameSettings before = model.settings.get();
    model.paste(
        text,
        () -> {
          if (model.settings.get().equals(before)) {
            showLog();
          } else {
            showSettings();
          }
        });
  }

  /** Builds the workspace now, and returns an action that shows it and then does the next step. */
  private void showLog() {
    if (model.player.runs().isEmpty()) {
      workbench
          .notices()
          .info(
              String.join(", ", model.fileNames())
                  + ": there is no frame to show, so the earlier run stays open behind this panel.");
      panel.get().showBestTab();
    } else {
      workbench.layout().arrangement().visit(null, "matrix");
    }
  }

  private void showProject(GameFiles files) {
    if (model.player.runs().isEmpty()) {
      showSettings();
    } else {
      showLog();
      workbench.notices().info(files.settings().system().sentence());
    }
  }

  private void showSettings() {
    (model.player.shown.get() == null ? fillWindow() : panel.show()).showSettingsTab();
  }

  private void simulate() {
    // New frames would change the dump under the scene that is being made.
    model.player.following.set(false);
    fillWindow().simulate();
  }

  /** Pauses the run, and shows only the panel, until another scene or log is shown. */
  private LogPanel fillWindow() {
    workbench.session().runningProperty().set(false);
    workbench.layout().showScene();
    if (!workbench.layout().arrangement().isInOwnWindow(panel.id())) {
      workbench.layout().arrangement().fill(panel.id());
    }
    return panel.show();
  }

  /**
   * A scene made from a log contains the log's node names, so a file that starts like JSON is never
   * treated as a log.
   */
  private static boolean hasAny(String head, List<String> signs) {
    return !head.replaceFirst("^[^\\p{Graph}]+", "").matches("(?s)(\\{|//|/\\*).*")
        && signs.stream().anyMatch(head::contains);
  }
}
