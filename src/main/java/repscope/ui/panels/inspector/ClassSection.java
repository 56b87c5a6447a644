package repscope.ui.panels.inspector;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import repscope.io.scene.ObjectWriter;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.ui.controls.UiText;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.CommandException;
import repscope.util.EnumCodes;

/** The replication settings of an actor's class, in the running scene. */
record ClassSection(ActorClass type) implements InspectorSection {
  @Override
  public String subject() {
    return type.name();
  }

  @Override
  public List<SheetItem> items(List<Command> waiting) {
    return Stream.concat(
            Stream.of(
                SheetItem.Line.note(
                    "class-scope", "For every " + type.name() + ", and subclasses that inherit.")),
            ClassSettings.all().stream()
                .filter(setting -> !setting.is(Field.Trait.ADVANCED))
                .map(this::item))
        .toList();
  }

  private SheetItem item(Field<?> setting) {
    if (setting.equals(ClassSettings.CULL_DISTANCE)
        && (type.alwaysRelevant() || type.onlyRelevantToOwner())) {
      return SheetItem.Line.note(
          "class-no-cull",
          "No cull distance: it is "
              + (type.alwaysRelevant() ? "alwaysRelevant." : "onlyRelevantToOwner."));
    }
    String id = "class-" + setting.key();
    Object value = type.get(setting);
    if (value instanceof Boolean on) {
      return new SheetItem.Toggle(
          id, setting.key(), setting.help(), on, next -> set(setting, next));
    }
    String note =
        setting.equals(ClassSettings.UPDATE_HZ)
            ? " Now one every " + UiText.count(type.period(), "tick") + "."
            : "";
    return new SheetItem.Typed(
        id,
        setting.key(),
        setting.help() + note,
        value instanceof Number number
            ? SheetValueText.show(number.doubleValue())
            : ObjectWriter.of(value).asText(),
        text -> set(setting, parse(setting, text)));
  }

  private static Object parse(Field<?> setting, String text) {
    FieldType<?> range = setting.type();
    return switch (setting.kind()) {
      case COUNT -> SheetValueText.whole(text, range.min(), range.max());
      case NUMBER -> SheetValueText.number(text, range.min(), range.max());
      case WORD ->
          range.constants().stream()
              .filter(constant -> EnumCodes.of(constant).equalsIgnoreCase(text))
              .findFirst()
              .orElseThrow(
                  () ->
                      new CommandException(
                          "it must be one of " + String.join(", ", range.words())));
      default ->
          throw new IllegalStateException(
              "a class setting is a flag, a number or a word: " + setting.key());
    };
  }

  private Command set(Field<?> setting, Object value) {
    return new Command.SetClass(type.name(), new ClassSettings(Map.of(setting.key(), value)));
  }
}
