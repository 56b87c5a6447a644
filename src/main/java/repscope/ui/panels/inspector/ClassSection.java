package repscope.ui.panels.inspector;

import java.util.Map;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.ui.controls.UiText;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;

/** The replication settings of an actor's class, in the running scene. */
record ClassSection(ActorClass type) implements InspectorSection {
  @Override
  public String subject() {
    return type.name();
  }

  @Override
  public void fill(Sheet sheet) {
    sheet.note("class-scope", "For every " + type.name() + ", and subclasses that inherit.");
    for (Field<?> setting : ClassSettings.all()) {
      if (setting.equals(ClassSettings.CULL_DISTANCE)
          && (type.alwaysRelevant() || type.onlyRelevantToOwner())) {
        String flag = type.alwaysRelevant() ? "alwaysRelevant" : "onlyRelevantToOwner";
        sheet.note("class-no-cull", "No cull distance: it is " + flag + ".");
      } else if (!setting.is(Field.Trait.ADVANCED)) {
        String help = setting.help();
        if (setting.equals(ClassSettings.UPDATE_HZ)) {
          help += " Now one every " + UiText.count(type.period(), "tick") + ".";
        }
        Caption caption = new Caption("class-" + setting.key(), setting.key(), help);
        sheet.setting(caption, type.get(setting), setting.type(), value -> set(setting, value));
      }
    }
  }

  private Command set(Field<?> setting, Object value) {
    return new Command.SetClass(type.name(), new ClassSettings(Map.of(setting.key(), value)));
  }
}
