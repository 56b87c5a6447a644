package repscope.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.unreal.changes.UnrealSteps;

/**
 * How to make a change in Unreal: a copy button for each kind of line, then the lines and notes.
 */
public final class UnrealLines extends VBox {
  private final FlowPane bar = new FlowPane();
  private final Label code = Controls.paragraph("", "mono", "unreal-code");
  private final Label notes = Controls.paragraph("", "muted");
  private final Labeled title;
  private UnrealSteps steps = UnrealSteps.NONE;
  private boolean open;

  /** The lines are hidden until {@link #setOpen} shows them. */
  public UnrealLines(String title) {
    this(Controls.label(title, "muted"));
  }

  private UnrealLines(Labeled title) {
    this.title = title;
    getStyleClass().add("unreal-lines");
    bar.getStyleClass().add("unreal-bar");
    code.setMaxWidth(Double.MAX_VALUE);
    getChildren().addAll(bar, code, notes);
    update();
  }

  /** Lines that the user shows and hides with a link. */
  public static UnrealLines folding() {
    Hyperlink link =
        Controls.named(
            new Hyperlink("In Unreal"), "Show or hide how to make this change in Unreal");
    UnrealLines lines = new UnrealLines(link);
    link.setOnAction(event -> lines.setOpen(!lines.open));
    return lines;
  }

  public void show(UnrealSteps next) {
    if (!next.equals(steps)) {
      steps = next;
      bar.getChildren().setAll(title);
      steps.sections().forEach((kind, lines) -> bar.getChildren().add(copyButton(kind, lines)));
      update();
    }
  }

  public void setOpen(boolean next) {
    open = next;
    update();
  }

  private void update() {
    Controls.show(this, !steps.equals(UnrealSteps.NONE));
    Controls.show(bar, steps.hasLines());
    Controls.showText(
        code,
        open
            ? steps.sections().values().stream()
                .map(lines -> String.join("\n", lines))
                .collect(Collectors.joining("\n\n"))
            : "");
    Controls.showText(notes, open || !steps.hasLines() ? String.join("\n", steps.notes()) : "");
  }

  private static Button copyButton(String kind, List<String> lines) {
    FontIcon icon = new FontIcon(Feather.COPY);
    Button button = new Button(kind, icon);
    button.getStyleClass().addAll("unreal-copy", Styles.FLAT, Styles.SMALL);
    button.setOnAction(
        event -> {
          Controls.copy(String.join("\n", lines) + "\n");
          icon.setIconCode(Feather.CHECK);
        });
    button.setOnMouseExited(event -> icon.setIconCode(Feather.COPY));
    return Controls.named(button, "Copy for Unreal: " + kind);
  }
}
