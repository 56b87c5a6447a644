package repscope.unreal.ini;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;
import repscope.model.graph.IrisDef;
import repscope.unreal.dump.ClassRoute;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Reads Iris's console variable, and its sections under {@code /Script/IrisCore}. */
final class IrisKeys {
  static final String VARIABLE = "net.Iris.UseIrisReplication";

  private static final String BRIDGE = "ObjectReplicationBridgeConfig";
  private static final String DEFINITIONS = "NetObjectFilterDefinitions";
  private static final String FILTERS = "FilterConfigs";
  private static final String POLLS = "PollConfigs";
  private static final String PRIORITIZERS = "PrioritizerConfigs";
  private static final String DEFAULT_FILTER = "DefaultSpatialFilterName";
  private static final String GRID = "NetObjectGridFilterConfig";
  private static final String SPHERE = "SphereNetObjectPrioritizerConfig";
  private static final String CELL_X = "CellSizeX";
  private static final String CELL_Y = "CellSizeY";

  /** A number in a section, and the field of a scene that it fills. */
  private record Figure(String section, String key, Shape shape, String field) {}

  private static final List<Figure> FIGURES =
      List.of(
          new Figure(GRID, CELL_Y, IrisDef.SHAPE, "cellSize"),
          new Figure(GRID, CELL_X, IrisDef.SHAPE, "cellSize"),
          new Figure(GRID, "DefaultFrameCountBeforeCulling", IrisDef.SHAPE, "framesBeforeCulling"),
          new Figure(
              "ReplicationFilteringConfig",
              "DefaultHysteresisFrameCount",
              IrisDef.SHAPE,
              "hysteresis"),
          new Figure(SPHERE, "InnerRadius", IrisDef.Sphere.SHAPE, "innerRadius"),
          new Figure(SPHERE, "OuterRadius", IrisDef.Sphere.SHAPE, "outerRadius"),
          new Figure(SPHERE, "InnerPriority", IrisDef.Sphere.SHAPE, "innerPriority"),
          new Figure(SPHERE, "OuterPriority", IrisDef.Sphere.SHAPE, "outerPriority"),
          new Figure(SPHERE, "OutsidePriority", IrisDef.Sphere.SHAPE, "outsidePriority"));

  /** A line of one of the lists: what it is about, and what it says. */
  private record Row(String subject, String value, IniEntry entry) {}

  private final Map<String, Row> filters = new LinkedHashMap<>();
  private final Map<String, Row> polls = new LinkedHashMap<>();
  private final Map<String, Row> definitions = new LinkedHashMap<>();
  private final List<String> read = new ArrayList<>();
  private final List<String> assumed = new ArrayList<>();
  private final IniValues values;
  private final Remarks remarks;

  IrisKeys(Remarks remarks) {
    this.remarks = remarks;
    values = new IniValues(remarks);
  }

  /** Whether this class's section is one that is read. */
  static boolean hasSection(String className) {
    return !keysOf(className).isEmpty();
  }

  private static List<String> keysOf(String className) {
    return Names.same(className, BRIDGE)
        ? List.of(FILTERS, POLLS, PRIORITIZERS, DEFAULT_FILTER)
        : Names.same(className, DEFINITIONS)
            ? List.of(DEFINITIONS)
            : FIGURES.stream()
                .filter(each -> Names.same(each.section(), className))
                .map(Figure::key)
                .toList();
  }

  void readVariable(IniEntry entry) {
    if (entry.is(VARIABLE)) {
      values.putFlag(VARIABLE, entry);
    } else {
      remarks.unknown(entry, List.of(VARIABLE));
    }
  }

  void read(IniEntry entry) {
    List<String> keys = keysOf(ClassRoute.lastPart(entry.section()));
    Map<String, String> fields = entry.fields();
    String className = IniValue.name(fields.getOrDefault("classname", ""));
    if (keys.stream().noneMatch(entry::is)) {
      remarks.unknown(entry, keys);
    } else if (entry.is(FILTERS)) {
      String filter =
          IniValue.name(StringUtils.defaultIfEmpty(fields.get("dynamicfiltername"), "None"));
      row(
          filters,
          entry,
          className,
          filter,
          "ClassName=/Script/Game.Fence, DynamicFilterName=Spatial");
    } else if (entry.is(POLLS)) {
      Double hertz = IniValue.number(fields.getOrDefault("pollfrequency", "0"));
      row(
          polls,
          entry,
          className,
          hertz == null || hertz < 0 ? null : hertz.toString(),
          "ClassName=/Script/Game.Fence, PollFrequency=5");
    } else if (entry.is(DEFINITIONS)) {
      row(
          definitions,
          entry,
          IniValue.name(fields.getOrDefault("filtername", "")),
          className,
          "FilterName=Team, ClassName=/Script/Game.TeamFilter");
    } else if (entry.is(PRIORITIZERS)) {
      if (!entry.clears()) {
        remarks.skip(
            entry, PRIORITIZERS + " is not read; give the class a prioritizer in the scene");
      }
    } else if (entry.is(DEFAULT_FILTER)) {
      values.putName(DEFAULT_FILTER, entry);
    } else {
      FIGURES.stream().filter(each -> entry.is(each.key())).forEach(each -> figure(each, entry));
    }
  }

  IniValues.@Nullable Stated<Boolean> enabled() {
    return values.flag(VARIABLE);
  }

  IrisSettings settings() {
    IrisDef def = withFigures().with("classes", classes());
    Map<String, Double> pollHz = new LinkedHashMap<>();
    for (Row row : polls.values()) {
      double hertz = Double.parseDouble(row.value());
      pollHz.put(row.subject(), hertz);
      read.add(
          "Iris polls "
              + row.subject()
              + (hertz == 0 ? " in every tick" : " at " + show(hertz) + " Hz"));
    }
    return read.isEmpty()
        ? IrisSettings.NONE
        : new IrisSettings(
            def, Collections.unmodifiableMap(pollHz), List.copyOf(read), List.copyOf(assumed));
  }

  private IrisDef withFigures() {
    IrisDef def = IrisDef.DEFAULT;
    for (Figure each : FIGURES) {
      IniValues.Stated<Double> stated = values.number(each.key());
      if (stated != null) {
        Object value = isCount(each) ? (Object) stated.value().intValue() : stated.value();
        def =
            each.shape().equals(IrisDef.SHAPE)
                ? def.with(each.field(), value)
                : def.with("sphere", each.shape().with(def.sphere(), each.field(), value));
        read.add("Iris " + each.key() + ": " + show(stated.value()));
      }
    }
    if (!Objects.equals(
        IniValues.valueOf(values.number(CELL_X)), IniValues.valueOf(values.number(CELL_Y)))) {
      assumed.add(
          "Iris's cells are square (" + show(def.cellSize()) + "), which changes only the cost");
    }
    return def;
  }

  private List<IrisDef.ClassEntry> classes() {
    List<IrisDef.ClassEntry> classes = new ArrayList<>();
    IniValues.Stated<String> usual = values.name(DEFAULT_FILTER);
    IrisDef.Filter spatial =
        usual == null ? IrisDef.Filter.SPATIAL : filter(usual.value(), usual.entry());
    if (spatial != IrisDef.Filter.SPATIAL && !filters.containsKey("actor")) {
      classes.add(new IrisDef.ClassEntry("Actor", spatial, null));
    }
    filters
        .values()
        .forEach(
            row ->
                classes.add(
                    new IrisDef.ClassEntry(row.subject(), filter(row.value(), row.entry()), null)));
    classes.forEach(
        each ->
            read.add(
                "Iris filter: "
                    + each.className()
                    + " as "
                    + EnumCodes.of(requireNonNull(each.filter()))));
    return List.copyOf(classes);
  }

  private IrisDef.Filter filter(String name, IniEntry entry) {
    Row definition = definitions.get(Names.key(name));
    if (Names.same(name, "NotRouted")) {
      return IrisDef.Filter.NOT_ROUTED;
    }
    if (Names.same(name, "Spatial")) {
      return IrisDef.Filter.SPATIAL;
    }
    if (definition != null) {
      boolean grid = Names.key(definition.value()).contains("grid");
      assumed.add(
          "the game's own filter %s (%s), whose logic is in C++, %s"
              .formatted(
                  name,
                  entry.place(),
                  grid ? "acts as the spatial filter" : "allows every connection"));
      return grid ? IrisDef.Filter.SPATIAL : IrisDef.Filter.NONE;
    }
    if (!Names.same(name, "None")) {
      remarks.warn(
          entry,
          "the files define no filter "
              + name
              + ", and to Unreal an undefined name means no filter");
    }
    return IrisDef.Filter.NONE;
  }

  private void figure(Figure figure, IniEntry entry) {
    FieldType<?> type = figure.shape().field(figure.field()).type();
    if (isCount(figure)) {
      values.putCount(figure.key(), entry, type.min(), type.max());
    } else {
      values.putNumber(figure.key(), entry, type.min(), type.max());
    }
  }

  private void row(
      Map<String, Row> list,
      IniEntry entry,
      @Nullable String subject,
      @Nullable String value,
      String example) {
    if (entry.clears()) {
      list.clear();
    } else if (subject == null || value == null) {
      remarks.skip(entry, entry.key() + " needs a value such as (" + example + ")");
    } else if (entry.removes()) {
      list.computeIfPresent(
          Names.key(subject), (key, old) -> Names.same(old.value(), value) ? null : old);
    } else {
      list.put(Names.key(subject), new Row(subject, value, entry));
    }
  }

  private static boolean isCount(Figure figure) {
    return figure.shape().field(figure.field()).kind() == FieldType.Kind.COUNT;
  }

  private static String show(double number) {
    return number % 1 == 0 ? Names.figure(number) : Double.toString(number);
  }
}
