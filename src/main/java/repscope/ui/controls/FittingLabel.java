package repscope.ui.controls;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;

/** A label that shows the longest of its wordings that fits, so that no word is cut. */
public final class FittingLabel extends Label {
  private final Text ruler = new Text();
  private List<String> wordings = List.of("");

  public FittingLabel() {
    HBox.setHgrow(this, Priority.ALWAYS);
  }

  /** Sets the wordings, longest first. */
  public void setWordings(String... next) {
    if (!wordings.equals(List.of(next))) {
      wordings = List.of(next);
      setText(fitting());
      requestLayout();
    }
  }

  @Override
  protected double computeMinWidth(double height) {
    return widthOf(shortest());
  }

  @Override
  protected double computePrefWidth(double height) {
    return widthOf(shortest());
  }

  @Override
  protected double computeMaxWidth(double height) {
    return widthOf(wordings.get(0));
  }

  @Override
  protected void layoutChildren() {
    setText(fitting());
    super.layoutChildren();
  }

  private String fitting() {
    return wordings.stream()
        .filter(text -> widthOf(text) <= getWidth())
        .findFirst()
        .orElse(shortest());
  }

  private String shortest() {
    return wordings.get(wordings.size() - 1);
  }

  private double widthOf(String text) {
    ruler.setFont(getFont());
    ruler.setText(text);
    return Math.ceil(ruler.getLayoutBounds().getWidth()) + snappedLeftInset() + snappedRightInset();
  }
}
