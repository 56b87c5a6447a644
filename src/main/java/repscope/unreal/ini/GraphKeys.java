package repscope.unreal.ini;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.replication.registry.NodeTypes;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.log.LogLine;
import repscope.util.Names;

/**
 * Reads graph settings in Lyra's manner: a settings section, and console variables for the grid.
 */
final class GraphKeys {
  static final String DISABLE = "bDisableReplicationGraph";
  static final String ROUTES = "ClassSettings";

  /** A setting of the grid, with its key in the section and the end of its variable's name. */
  private enum Grid {
    CELL_SIZE("SpatialGridCellSize", "CellSize"),
    BIAS_X("SpatialBiasX", "SpatialBiasX"),
    BIAS_Y("SpatialBiasY", "SpatialBiasY"),
    BUCKETS("DynamicActorFrequencyBuckets", "DynamicActorFrequencyBuckets"),
    NO_REBUILD("bDisableSpatialRebuilds", "DisableSpatialRebuilds");

    final String key;
    final String variable;

    Grid(String key, String variable) {
      this.key = key;
      this.variable = variable;
    }
  }

  static final List<String> KEYS =
      Stream.concat(Stream.of(DISABLE, ROUTES), Stream.of(Grid.values()).map(each -> each.key))
          .toList();

  /** The game's own prefix, as in {@code Lyra.RepGraph.}. The engine's variables start with Net. */
  private static final Pattern VARIABLE =
      Pattern.compile("(?i)((?!Net\\.)[\\w.]*RepGraph\\.)(\\w+)");

  private final Map<String, ClassRoute> routes = new LinkedHashMap<>();
  private final IniValues section;
  private final IniValues variables;
  private final Remarks remarks;

  GraphKeys(Remarks remarks) {
    this.remarks = remarks;
    section = new IniValues(remarks);
    variables = new IniValues(remarks);
  }

  /** Reads a line of the settings section. */
  void read(IniEntry entry) {
    if (entry.is(ROUTES)) {
      route(entry);
    } else if (entry.is(DISABLE)) {
      section.putFlag(DISABLE, entry);
    } else {
      Stream.of(Grid.values())
          .filter(each -> entry.is(each.key))
          .findFirst()
          .ifPresentOrElse(each -> put(section, each, entry), () -> remarks.unknown(entry, KEYS));
    }
  }

  /** Reads a console variable, and returns false if it is not one of a game's graph. */
  boolean readVariable(IniEntry entry) {
    Matcher name = VARIABLE.matcher(entry.key());
    if (!name.matches()) {
      return false;
    }
    List<String> known =
        Stream.of(Grid.values()).map(each -> name.group(1) + each.variable).toList();
    Stream.of(Grid.values())
        .filter(each -> each.variable.equalsIgnoreCase(name.group(2)))
        .findFirst()
        .ifPresentOrElse(each -> put(variables, each, entry), () -> remarks.unknown(entry, known));
    return true;
  }

  IniValues.@Nullable Stated<Boolean> disabled() {
    return section.flag(DISABLE);
  }

  List<ClassRoute> routes() {
    return List.copyOf(routes.values());
  }

  /** A line that sets the grid, or null. */
  @Nullable IniEntry gridLine() {
    return Stream.of(variables, section)
        .flatMap(
            values ->
                Stream.of(Grid.values()).flatMap(each -> Stream.ofNullable(line(values, each))))
        .findFirst()
        .orElse(null);
  }

  /** The grid's settings, with a note on each key that stock Lyra does not load. */
  GameSettings.Grid grid() {
    List<String> taken = new ArrayList<>();
    for (Grid each : Grid.values()) {
      IniEntry key = line(section, each);
      IniEntry variable = line(variables, each);
      if (key != null && variable != null) {
        remarks.notes.add(
            "%s (%s) wins over %s (%s), which stock Lyra does not load."
                .formatted(
                    Remarks.excerpt(variable.key()), variable.place(), each.key, key.place()));
      } else if (key != null) {
        taken.add(each.key + " (" + key.place() + ")");
      }
    }
    if (!taken.isEmpty()) {
      remarks.notes.add(
          "Stock Lyra does not load "
              + String.join(", ", taken)
              + ": its grid is set by console variables, such as Lyra.RepGraph.CellSize. RepScope uses these keys all the same.");
      remarks.assumed.add("the game loads " + String.join(", ", taken));
    }
    Boolean noRebuild = IniValues.valueOf(winner(Grid.NO_REBUILD).flag(Grid.NO_REBUILD.key));
    return new GameSettings.Grid(
        IniValues.valueOf(number(Grid.CELL_SIZE)),
        IniValues.valueOf(number(Grid.BIAS_X)),
        IniValues.valueOf(number(Grid.BIAS_Y)),
        IniValues.countOf(number(Grid.BUCKETS)),
        noRebuild == null ? null : !noRebuild);
  }

  private IniValues.@Nullable Stated<Double> number(Grid setting) {
    return winner(setting).number(setting.key);
  }

  private IniValues winner(Grid setting) {
    return line(variables, setting) != null ? variables : section;
  }

  private static @Nullable IniEntry line(IniValues values, Grid setting) {
    IniValues.Stated<?> stated =
        setting == Grid.NO_REBUILD ? values.flag(setting.key) : values.number(setting.key);
    return stated == null ? null : stated.entry();
  }

  private static void put(IniValues values, Grid setting, IniEntry entry) {
    switch (setting) {
      case CELL_SIZE ->
          values.putNumber(
              setting.key,
              entry,
              NodeTypes.setting("grid", "cellSize", Double.class).min(),
              Vec.LIMIT);
      case BIAS_X, BIAS_Y -> values.putNumber(setting.key, entry, -Vec.LIMIT, Vec.LIMIT);
      case BUCKETS ->
          values.putCount(
              setting.key, entry, 1, NodeTypes.setting("grid", "buckets", Integer.class).max());
      case NO_REBUILD -> values.putFlag(setting.key, entry);
    }
  }

  private void route(IniEntry entry) {
    Map<String, String> fields = entry.fields();
    ClassRoute route =
        ClassRoute.of(
            fields.getOrDefault("actorclass", ""),
            fields.getOrDefault("classnodemapping", "NotRouted"));
    if (entry.clears()) {
      routes.clear();
    } else if (!LogLine.isName(route.className()) || !LogLine.isName(route.mapping())) {
      remarks.skip(
          entry,
          "ClassSettings needs a value such as (ActorClass=\"/Script/Game.Fence\",ClassNodeMapping=Spatialize_Static)");
    } else if (entry.removes()) {
      routes.remove(Names.key(route.className()), route);
    } else if (Boolean.FALSE.equals(
        IniValue.flag(fields.getOrDefault("baddclassrepinfotomap", "")))) {
      remarks.skip(
          entry,
          route.className() + " is not routed by this line, which has bAddClassRepInfoToMap=False");
    } else {
      routes.put(Names.key(route.className()), route);
      if (!route.isStandard()) {
        String meaning =
            route.target() == ClassRoute.Target.UNKNOWN
                ? "its meaning is not known"
                : "it is taken as a route to " + String.join("", route.target().nodes());
        remarks.skip(entry, "the mapping " + route.mapping() + " is the game's own; " + meaning);
      }
      if (Boolean.TRUE.equals(
          IniValue.flag(fields.getOrDefault("baddtorpc_multicast_openchannelforclassmap", "")))) {
        remarks.skip(entry, "the multicast settings of " + route.className() + " are not used");
      }
    }
  }
}
