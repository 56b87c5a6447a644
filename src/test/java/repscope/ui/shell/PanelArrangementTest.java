package repscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanelArrangementTest {
  @TempDir Path home;

  private static PanelArrangement arrangement(WindowSettings settings) {
    PanelArrangement made = new PanelArrangement(settings);
    List.of("graph", "map", "clients", "matrix", "inspector", "why", "timeline", "cost", "lessons")
        .forEach(made::add);
    return made;
  }

  @Test
  void showingAPanelTakesTheFirstLayoutThatHasIt() {
    PanelArrangement panels = arrangement(new WindowSettings(home));
    panels.show("matrix");
    assertThat(panels.layout()).isEqualTo(Layout.WATCH);
    assertThat(panels.isInView("clients")).isFalse();
    panels.show("timeline");
    assertThat(panels.layout()).isEqualTo(Layout.DEBUG);
    panels.show("cost");
    assertThat(panels.layout()).isEqualTo(Layout.TUNE);
  }

  @Test
  void aPanelThatIsHiddenEverywhereComesBackWhereItStarted() {
    PanelArrangement panels = arrangement(new WindowSettings(home));
    panels.hide("clients");
    assertThat(panels.panelsIn(PanelArea.BELOW_CENTRE)).containsExactly("matrix");
    panels.show("clients");
    assertThat(panels.front(PanelArea.BELOW_CENTRE)).isEqualTo("clients");
  }

  @Test
  void presentHasNoTabsAndNeverGivesWay() {
    PanelArrangement panels = arrangement(new WindowSettings(home));
    panels.use(Layout.DEBUG);
    panels.togglePresenting();
    panels.move("why", PanelArea.RIGHT);
    assertThat(panels.panelsIn(PanelArea.RIGHT)).containsExactly("why");
    panels.show("timeline");
    assertThat(panels.layout()).isEqualTo(Layout.PRESENT);
    assertThat(panels.filled()).isEqualTo("timeline");
    panels.togglePresenting();
    assertThat(panels.layout()).isEqualTo(Layout.DEBUG);
    assertThat(panels.filled()).isNull();
  }

  @Test
  void theLessonsStayBesideEveryLayoutAndAFilledPanel() {
    PanelArrangement panels = arrangement(new WindowSettings(home));
    panels.show("lessons");
    panels.use(Layout.TUNE);
    panels.fill("map");
    assertThat(panels.panels()).filteredOn(panels::isInView).containsExactly("map", "lessons");
  }

  @Test
  void changesAreRememberedForEachLayoutUntilItIsReset() throws IOException {
    WindowSettings settings = new WindowSettings(home);
    PanelArrangement panels = arrangement(settings);
    panels.move("matrix", PanelArea.BOTTOM);
    panels.hide("graph");
    panels.openInOwnWindow("why");
    panels.use(Layout.DEBUG);
    settings.save();

    PanelArrangement again = arrangement(new WindowSettings(home));
    assertThat(again.layout()).isEqualTo(Layout.DEBUG);
    assertThat(again.front(PanelArea.CENTRE)).isEqualTo("matrix");
    assertThat(again.isInOwnWindow("why")).isTrue();
    again.use(Layout.WATCH);
    assertThat(again.panels())
        .filteredOn(again::isInView)
        .containsExactly("map", "clients", "matrix", "inspector", "why");
    again.reset();
    assertThat(again.panels())
        .filteredOn(again::isInView)
        .containsExactly("graph", "map", "clients", "inspector", "why");
    assertThat(again.isInOwnWindow("why")).isFalse();
  }

  @Test
  void theOldPresentationSwitchOpensPresent() {
    WindowSettings settings = new WindowSettings(home);
    settings.put("presentation", true);
    assertThat(arrangement(settings).layout()).isEqualTo(Layout.PRESENT);
  }
}
