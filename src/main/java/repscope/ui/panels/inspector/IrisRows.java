package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.util.EnumCodes;

/**
 * The rows for the {@code iris} field of a graph. The editor adds and removes classes and groups.
 */
record IrisRows(GraphDef graph, IrisDef settings) {
  private static final List<String> FIGURES =
      List.of("cellSize", "framesBeforeCulling", "hysteresis");

  void addTo(Sheet sheet) {
    FIGURES.forEach(
        key ->
            row(
                sheet,
                "iris/",
                IrisDef.SHAPE,
                settings,
                key,
                next -> new Command.SetGraph(graph.with("iris", next))));
    sheet.line("iris/sphere", "Sphere", IrisDef.SHAPE.field("sphere").help(), "sheet-heading");
    IrisDef.Sphere.SHAPE
        .fields()
        .forEach(
            field ->
                row(
                    sheet,
                    "iris/sphere/",
                    IrisDef.Sphere.SHAPE,
                    settings.sphere(),
                    field.key(),
                    next -> set("sphere", next)));
    entries(
        sheet,
        "classes",
        settings.classes(),
        IrisDef.ClassEntry.SHAPE,
        entry -> "Class " + entry.className());
    entries(
        sheet,
        "exclusions",
        settings.exclusions(),
        IrisDef.Group.SHAPE,
        group -> group.name() + " (exclusion)");
    entries(
        sheet,
        "inclusions",
        settings.inclusions(),
        IrisDef.Group.SHAPE,
        group -> group.name() + " (inclusion)");
    sheet.note("iris/editor", "Add classes and groups in the editor.");
  }

  private <T> void entries(
      Sheet sheet, String key, List<T> entries, Shape shape, Function<T, String> title) {
    for (int i = 0; i < Math.min(Sheet.MAX_SHOWN, entries.size()); i++) {
      int index = i;
      T entry = entries.get(i);
      String id = "iris/" + key + "/" + i;
      sheet.line(id, title.apply(entry), IrisDef.SHAPE.field(key).help(), "sheet-heading");
      // The first field is the entry's name.
      shape.fields().stream()
          .skip(1)
          .forEach(
              field ->
                  row(
                      sheet,
                      id + "/",
                      shape,
                      entry,
                      field.key(),
                      next -> {
                        List<Object> changed = new ArrayList<>(entries);
                        changed.set(index, next);
                        return set(key, List.copyOf(changed));
                      }));
    }
    sheet.overflow("iris/more-" + key, entries.size(), key);
  }

  private static void row(
      Sheet sheet,
      String prefix,
      Shape shape,
      Object holder,
      String key,
      Function<Object, Command> change) {
    Field<?> field = shape.field(key);
    Caption caption = new Caption(prefix + key, key, field.help());
    Object value = shape.get(holder, key);
    if (value == null || value instanceof Enum<?>) {
      List<String> words = field.type().words();
      sheet.oneOf(
          caption,
          Stream.concat(Stream.of("default"), words.stream()).toList(),
          value instanceof Enum<?> constant ? EnumCodes.of(constant) : "default",
          word ->
              change.apply(
                  shape.with(
                      holder,
                      key,
                      words.contains(word)
                          ? field.type().constants().get(words.indexOf(word))
                          : null)));
    } else {
      sheet.setting(
          caption, value, field.type(), next -> change.apply(shape.with(holder, key, next)));
    }
  }

  private Command set(String key, Object value) {
    return new Command.SetGraph(graph.with("iris", settings.with(key, value)));
  }
}
