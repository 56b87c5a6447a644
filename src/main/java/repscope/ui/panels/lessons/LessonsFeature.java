package repscope.ui.panels.lessons;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.lesson.LessonReader;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Feature;
import repscope.ui.shell.FileOpener;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** The course, in a side panel, with a teacher's own lessons after it. */
public final class LessonsFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("lessons");
    LessonsPanel panel = new LessonsPanel(workbench);
    BooleanProperty open = panel.openProperty();
    ToggleButton button = new ToggleButton("Lessons", new FontIcon(Feather.BOOK_OPEN));
    button.setId("open-lessons");
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.selectedProperty().bindBidirectional(open);
    workbench
        .layout()
        .addToolbar(
            950, Controls.named(button, "Lessons: learn replication graphs step by step (F2)"));
    workbench.menus().addSwitch(Menus.Name.HELP, 50, "Lessons", "F2", open);
    workbench.menus().add(Menus.Name.HELP, 51, "Go to the lesson", "Shift+F2", panel::enter);
    workbench
        .openers()
        .add(
            new FileOpener(
                "Lessons", List.of("json", "jsonc"), LessonReader::recognises, panel::openFile));
  }
}
