package repscope.ui.panels.why;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.layout.Region;
import repscope.ui.controls.UiText;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** The Why panel: the sentence, the chain and the fixes for the selection. */
public final class WhyFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    new WhyPanel(workbench).install();
  }

  /** Lets the text take as many lines as it needs. */
  static <T extends Labeled> T wrapping(T label) {
    label.setWrapText(true);
    label.setMnemonicParsing(false);
    label.setMinHeight(Region.USE_PREF_SIZE);
    label.setMaxWidth(Double.MAX_VALUE);
    return label;
  }

  /** Sets the pseudo-class that is named after the state, and clears its siblings'. */
  static <E extends Enum<E>> void mark(Node node, E state) {
    for (E each : state.getDeclaringClass().getEnumConstants()) {
      node.pseudoClassStateChanged(
          PseudoClass.getPseudoClass(UiText.of(each).replace(' ', '-')), each == state);
    }
  }
}
