package repscope.ui.panels.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.ui.WindowFixture;
import repscope.ui.shell.Layout;

class ScrubbingTest extends WindowFixture {
  private Scrubber scrubber;

  @BeforeEach
  void playASample() {
    loadSample("smoke");
    step(99);
    submit(new Command.SetTeam("Blue", "Red"));
    step(61);
    menu("Set a checkpoint");
    step(20);
    scrubber = lookup("#scrubber").query();
  }

  @Test
  void everyLayoutHasItAndAClickOnALabelGoesThere() {
    for (Layout layout : Layout.values()) {
      act(
          () -> {
            workbench.layout().arrangement().use(layout);
            workbench.session().seek(0);
          });
      List<ScrubberMarks.PlacedLabel> labels = get(scrubber::labels);
      assertThat(labels)
          .as(layout.title())
          .extracting(ScrubberMarks.PlacedLabel::text)
          .contains("Take 2", "Blue to Red");
      ScrubberMarks.PlacedLabel command = labels.get(1);
      clickOn(get(() -> scrubber.localToScreen((command.from() + command.to()) / 2, 5)));
      settle();
      assertThat(text("#tick")).isEqualTo("tick 100");
    }
  }

  @Test
  void keysGoFromMarkToMark() {
    act(scrubber::requestFocus);
    List<String> ticks = new ArrayList<>();
    for (KeyCode key :
        List.of(
            KeyCode.HOME,
            KeyCode.DOWN,
            KeyCode.DOWN,
            KeyCode.DOWN,
            KeyCode.UP,
            KeyCode.LEFT,
            KeyCode.END)) {
      type(key);
      settle();
      ticks.add(text("#tick").substring("tick ".length()));
    }
    assertThat(ticks).containsExactly("0", "30", "100", "160", "100", "99", "180");
  }

  @Test
  void labelsNeverOverlapOrLeaveTheLine() {
    Random dice = new Random(1);
    for (int round = 0; round < 200; round++) {
      int width = 100 + dice.nextInt(900);
      List<ScrubberMarks.Mark> marks =
          dice.ints(40, 0, width)
              .mapToObj(
                  tick ->
                      new ScrubberMarks.Mark(
                          ScrubberMarks.Kind.SCRIPT, tick, "x".repeat(1 + dice.nextInt(40))))
              .toList();
      List<ScrubberMarks.PlacedLabel> labels =
          new ArrayList<>(
              ScrubberMarks.place(marks, tick -> tick, text -> 6.0 * text.length(), width));
      labels.sort(Comparator.comparingDouble(ScrubberMarks.PlacedLabel::from));
      assertThat(labels.stream().flatMap(label -> Stream.of(label.from(), label.to())).toList())
          .isNotEmpty()
          .isSorted()
          .allMatch(x -> x >= 0 && x <= width);
    }
  }

  @Test
  void theBottomBarKeepsItsHeightInALowWindow() {
    act(() -> scrubber.getScene().getWindow().setHeight(560));
    settle();
    assertThat(get(() -> scrubber.localToScene(scrubber.getLayoutBounds()).getMaxY()))
        .isLessThanOrEqualTo(get(() -> scrubber.getScene().getHeight()));
  }
}
