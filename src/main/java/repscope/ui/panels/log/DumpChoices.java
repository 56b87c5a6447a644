package repscope.ui.panels.log;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import repscope.ui.controls.Controls;

/**
 * Fills a chooser with dumps by position. Only the visible ones are given names, because a log may
 * have a million.
 */
final class DumpChoices {
  private DumpChoices() {}

  static ObservableList<Integer> range(int from, int to) {
    class Range extends AbstractList<Integer> implements RandomAccess {
      @Override
      public Integer get(int index) {
        return from + Objects.checkIndex(index, size());
      }

      @Override
      public int size() {
        return to - from;
      }
    }
    return FXCollections.observableList(new Range());
  }

  static void name(ComboBox<Integer> chooser, IntFunction<String> title) {
    chooser.getProperties().put("comboBoxRowsToMeasureWidth", 10);
    chooser.setOnShown(
        event -> {
          if (chooser.getSkin() instanceof ComboBoxListViewSkin<?> skin
              && skin.getPopupContent() instanceof ListView<?> list) {
            list.scrollTo(Math.max(0, chooser.getSelectionModel().getSelectedIndex() - 4));
          }
        });
    Controls.nameChoices(chooser, title::apply);
  }
}
