package repscope.ui.panels.log;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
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

/**
 * Opens Unreal logs and settings files, from a file or the clipboard, in a workspace of their own.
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

  private final Workbench workbench;
  private final LogModel model;
  private final BooleanProperty nothingOpen = new SimpleBooleanProperty(true);
  private final BooleanProperty cannotFollow = new SimpleBooleanProperty(true);
  private final BooleanProperty cannotSimulate = new SimpleBooleanProperty(true);
  private final PanelHandle<LogWorkspace> workspace;

  public LogFeature(Workbench workbench) {
    this.workbench = workbench;
    model = new LogModel(workbench.tasks(), workbench.notices());
    workspace = workbench.addPanel("log", "Unreal log", this::build);
    workbench
        .openers()
        .add(
            new FileOpener(
                "Unreal settings",
                List.of("ini"),
                head -> hasAny(head, SETTINGS_SIGNS) && !hasAny(head, LOG_SIGNS),
                file -> {
                  LogWorkspace panels = workspace.get();
                  model.addSettings(
                      LogSource.of(file),
                      () -> {
                        show();
                        panels.showSettingsTab();
                      });
                }));
    workbench
        .openers()
        .add(
            new FileOpener(
                "Unreal logs",
                List.of("log", "txt"),
                head -> hasAny(head, LOG_SIGNS),
                file -> {
                  LogWorkspace panels = workspace.get();
                  model.openLog(
                      LogSource.of(file),
                      () -> {
                        show();
                        panels.showBestTab();
                      });
                }));
    Menus menus = workbench.menus();
    menus.add(
        Menus.Name.EDIT, 710, "Paste an Unreal dump or settings", "Shortcut+Shift+V", this::paste);
    menus
        .add(Menus.Name.VIEW, 710, "Unreal log", null, this::show)
        .disableProperty()
        .bind(nothingOpen);
    menus
        .addSwitch(Menus.Name.VIEW, 720, "Follow the log", null, model.following)
        .disableProperty()
        .bind(cannotFollow);
    menus
        .add(
            Menus.Name.RUN,
            710,
            "Simulate the dump",
            null,
            () -> {
              show();
              workspace.get().simulate();
            })
        .disableProperty()
        .bind(cannotSimulate);
    workbench
        .stage()
        .getScene()
        .addEventHandler(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (KeyCombination.valueOf("Shortcut+V").match(event)
                  && !(event.getTarget() instanceof TextInputControl)) {
                paste();
              }
            });
    workbench
        .stage()
        .getScene()
        .addEventFilter(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (workspace.openProperty().get()
                  && KeyCombination.valueOf("Shortcut+F").match(event)) {
                workspace.get().focusSearch();
                event.consume();
              }
            });
    workbench.onClose(() -> model.following.set(false));
  }

  private void paste() {
    String text = Clipboard.getSystemClipboard().getString();
    if (text == null || text.isBlank()) {
      workbench
          .notices()
          .info("The clipboard holds no text. Copy a dump from Unreal's Output Log first.");
      return;
    }
    LogWorkspace panels = workspace.get();
    GameSettings before = model.settings.get();
    model.paste(
        text,
        () -> {
          show();
          if (model.settings.get().equals(before)) {
            panels.showBestTab();
          } else {
            panels.showSettingsTab();
          }
        });
  }

  private void show() {
    nothingOpen.set(false);
    // The scene would otherwise keep running while it is hidden.
    workbench.session().pause();
    workspace.titleProperty().set(String.join(", ", model.fileNames()));
    workspace.show();
  }

  private LogWorkspace build(Workbench bench) {
    LogWorkspace built = new LogWorkspace(bench, model);
    cannotFollow.bind(built.cannotFollow());
    cannotSimulate.bind(built.cannotSimulate());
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
