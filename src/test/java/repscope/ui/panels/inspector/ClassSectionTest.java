package repscope.ui.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.ui.panels.inspector.sheet.SheetItem;

class ClassSectionTest {
  @Test
  void everySettingThatIsNotAdvancedHasARowThatSetsIt() {
    ActorClass actor = new ClassTable(List.of(), 30).find("Actor");
    List<Command> commands = new ArrayList<>();
    for (SheetItem item : new ClassSection(actor).items(List.of())) {
      if (item instanceof SheetItem.Typed typed) {
        commands.add(typed.change().apply(typed.value()));
      } else if (item instanceof SheetItem.Toggle toggle) {
        commands.add(toggle.change().apply(toggle.on()));
      }
    }
    assertThat(commands)
        .hasSizeGreaterThanOrEqualTo(4)
        .isEqualTo(
            ClassSettings.all().stream()
                .filter(setting -> !setting.is(Field.Trait.ADVANCED))
                .map(
                    setting ->
                        new Command.SetClass(
                            "Actor", new ClassSettings(Map.of(setting.key(), setting.fallback()))))
                .toList());
  }
}
