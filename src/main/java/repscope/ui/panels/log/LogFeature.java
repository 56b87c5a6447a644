package repscope.ui.panels.log;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.log.LogSource;

/** Opens Unreal logs and settings, from a file or the clipboard, in their own workspace. */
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

  private final Workbench workbench;
  private final LogModel model;
  private final MenuItem view;
  private final MenuItem follow;
  private final MenuItem simulate;
  private final PanelHandle<LogWorkspace> workspace;

  public LogFeature(Workbench workbench) {
    this.workbench = workbench;
    model = new LogModel(workbench.tasks(), workbench.notices());
    workspace = workbench.addPanel("log", "Unreal log", this::build);
    Predicate<String> isLog = head -> hasAny(head, LOG_SIGNS);
    Predicate<String> isSettings = head -> hasAny(head, SETTINGS_SIGNS) && !isLog.test(head);
    Consumer<Path> addSettings =
        file -> model.addSettings(LogSource.of(file), showing(LogWorkspace::showSettingsTab));
    Consumer<Path> openLog =
        file -> model.openLog(LogSource.of(file), showing(LogWorkspace::showBestTab));
    workbench
        .openers()
        .add(new FileOpener("Unreal settings", List.of("ini"), isSettings, addSettings));
    workbench.openers().add(new FileOpener("Unreal logs", List.of("log", "txt"), isLog, openLog));
    Menus menus = workbench.menus();
    menus.add(
        Menus.Name.EDIT, 710, "Paste an Unreal dump or settings", "Shortcut+Shift+V", this::paste);
    view = menus.add(Menus.Name.VIEW, 710, "Unreal log", null, this::show);
    follow = menus.addSwitch(Menus.Name.VIEW, 720, "Follow the log", null, model.following);
    Runnable makeScene = () -> showing(LogWorkspace::simulate).run();
    simulate = menus.add(Menus.Name.RUN, 710, "Simulate the dump", null, makeScene);
    List.of(view, follow, simulate).forEach(item -> item.setDisable(true));
    workbench.stage().getScene().addEventHandler(KeyEvent.KEY_PRESSED, this::pasteOnKey);
    workbench.stage().getScene().addEventFilter(KeyEvent.KEY_PRESSED, this::searchOnKey);
    workbench.onClose(() -> model.following.set(false));
  }

  private void pasteOnKey(KeyEvent event) {
    if (KeyCombination.valueOf("Shortcut+V").match(event)
        && !(event.getTarget() instanceof TextInputControl)) {
      paste();
    }
  }

  private void searchOnKey(KeyEvent event) {
    if (workspace.openProperty().get() && KeyCombination.valueOf("Shortcut+F").match(event)) {
      workspace.get().focusSearch();
      event.consume();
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
    Runnable showDump = showing(LogWorkspace::showBestTab);
    Runnable showSettings = showing(LogWorkspace::showSettingsTab);
    model.paste(text, () -> (model.settings.get().equals(before) ? showDump : showSettings).run());
  }

  /** Builds the workspace now, and returns an action that shows it and then does the next step. */
  private Runnable showing(Consumer<LogWorkspace> next) {
    LogWorkspace panels = workspace.get();
    return () -> {
      show();
      next.accept(panels);
    };
  }

  private void show() {
    view.setDisable(false);
    // The scene would otherwise keep running while it is hidden.
    workbench.session().pause();
    workspace.titleProperty().set(String.join(", ", model.fileNames()));
    workspace.show();
  }

  private LogWorkspace build(Workbench bench) {
    LogWorkspace built = new LogWorkspace(bench, model);
    follow.disableProperty().bind(built.follow.disableProperty());
    simulate.disableProperty().bind(built.simulate.disableProperty());
    return built;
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
