package repscope.unreal.toscene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.format.FormatLimits;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.util.Names;

/**
 * Works out a scene's classes and routes. A scene routes and sets by class, so actors that the log
 * shows to differ from their class get a subclass.
 */
final class ClassInference {
  /** What must be the same for actors to share a class. */
  private record Variant(
      String base, ActorInfo.@Nullable Settings settings, GraphInference.Placement placement) {}

  private static final double USUAL_CULL = 15_000;
  private static final int MOST_CLASSES = FormatLimits.DEFINITIONS - 100;

  private final DumpSet dumpSet;
  private final GraphInference graph;
  private final Assumptions assumed;
  private final int tickRate;
  private final Map<String, ActorInfo.OfClass> logged = new HashMap<>();
  private final Map<String, Dump.Skipped> skipped = new HashMap<>();
  private final Map<String, Dump.Passed> passed = new HashMap<>();
  private final Map<String, ClassDef> classes = new LinkedHashMap<>();
  private final Map<String, RouteDef> routes = new LinkedHashMap<>();
  private final Map<String, String> byActor = new HashMap<>();

  ClassInference(DumpSet dumpSet, GraphInference graph, int tickRate, Assumptions assumed) {
    this.dumpSet = dumpSet;
    this.graph = graph;
    this.tickRate = tickRate;
    this.assumed = assumed;
    dumpSet.all(Dump::classes).forEach(type -> logged.put(Names.key(type.name()), type));
    dumpSet.all(Dump::skipped).forEach(row -> skipped.put(row.actor(), row));
    dumpSet.all(Dump::passed).forEach(row -> passed.put(row.actor(), row));
    Map<Variant, List<String>> variants = new LinkedHashMap<>();
    for (String actor : dumpSet.actorNames()) {
      variants.computeIfAbsent(variant(actor), key -> new ArrayList<>()).add(actor);
    }
    // The most common variant keeps the class's own name.
    variants.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
        .forEach(entry -> define(entry.getKey(), entry.getValue()));
    for (ClassRoute route : graph.routes()) {
      if (!classes.containsKey(Names.key(SceneNameAllocator.valid(route.className())))
          && route.target() != ClassRoute.Target.UNKNOWN) {
        define(
            new Variant(route.className(), settingsOf(route.className()), graph.placement(route)),
            List.of());
      }
    }
  }

  String classOf(String actor) {
    return byActor.getOrDefault(actor, "Actor");
  }

  List<ClassDef> classes() {
    return List.copyOf(classes.values());
  }

  /**
   * The classes for the legacy driver, to which a cull distance of 0 means never in range, and not
   * that there is no limit.
   */
  List<ClassDef> forLegacyDriver() {
    return classes().stream().map(this::forLegacyDriver).toList();
  }

  private ClassDef forLegacyDriver(ClassDef type) {
    if (requireNonNull(type.settings().get(ClassSettings.CULL_DISTANCE)) > 0) {
      return type;
    }
    assumed.add("relevant at any distance, since the graph gives it no cull distance", type.name());
    return (ClassDef)
        ClassDef.SHAPE.with(
            type, "settings", type.settings().with(ClassSettings.CULL_DISTANCE, Vec.LIMIT));
  }

  /** Subclasses first, since the first route that matches wins. */
  List<RouteDef> routes() {
    ClassTable table = new ClassTable(classes(), tickRate);
    ToIntFunction<RouteDef> depth =
        route -> requireNonNull(table.find(requireNonNull(route.className()))).lineage().size();
    return routes.values().stream().sorted(Comparator.comparingInt(depth).reversed()).toList();
  }

  /** The built-in class that a name sounds most like. */
  static String parentByName(String name) {
    if (DumpConnection.soundsLikeController(name)) {
      return "PlayerController";
    }
    for (String builtIn : List.of("PlayerState", "GameState", "Character", "Pawn")) {
      if (name.contains(builtIn)) {
        return builtIn;
      }
    }
    return name.contains("WorldSettings") || name.equals("Info") ? "Info" : "Actor";
  }

  private Variant variant(String actor) {
    ActorInfo info = dumpSet.info(actor);
    String base = dumpSet.classOf(actor);
    if (info == null || info.className() == null) {
      assumed.add("the class, taken from the actor's name", actor);
    }
    ActorInfo.Settings own = info == null ? null : info.settings();
    return new Variant(
        base, own != null ? own : settingsOf(base), graph.placement(actor, base, nativeOf(base)));
  }

  private ActorInfo.@Nullable Settings settingsOf(String className) {
    ActorInfo.OfClass type = logged.get(Names.key(className));
    return type == null ? null : type.settings();
  }

  private String nativeOf(String className) {
    ActorInfo.OfClass type = logged.get(Names.key(className));
    return type == null ? className : type.nativeName();
  }

  private void define(Variant variant, List<String> actors) {
    if (classes.size() >= MOST_CLASSES) {
      actors.forEach(
          actor -> assumed.add("a plain Actor, since a scene can hold no more classes", actor));
      return;
    }
    String base = SceneNameAllocator.valid(variant.base());
    Predicate<String> taken = each -> classes.containsKey(Names.key(each));
    boolean subclass = taken.test(base);
    String name = subclass ? Names.unused(base + "_Variant", taken) : base;
    String builtIn = parentByName(nativeOf(variant.base()));
    String parent = subclass ? base : isBuiltIn(name) ? null : builtIn;
    if (subclass) {
      assumed.add("a subclass, for actors whose settings or nodes differ from their class's", name);
    } else if (parent != null && !isBuiltIn(nativeOf(variant.base()))) {
      assumed.add("the parent class, guessed from the name", name);
    }
    ActorInfo.Settings known = variant.settings();
    if (known == null) {
      assumed.add("the cull distance, update rate, priorities and channel timeout", name);
    }
    ClassSettings settings = known != null ? stated(known) : guessed(variant, actors);
    boolean exempt = List.of("PlayerController", "PlayerState", "GameState").contains(builtIn);
    if (exempt && requireNonNull(settings.get(ClassSettings.CULL_DISTANCE)) > 0) {
      // Either flag would remove the cull distance that the server really uses.
      settings =
          settings
              .with(ClassSettings.ALWAYS_RELEVANT, false)
              .with(ClassSettings.ONLY_RELEVANT_TO_OWNER, false);
    }
    classes.put(Names.key(name), new ClassDef(name, parent, settings, List.of(), null));
    routes.put(name, new RouteDef(name, null, variant.placement().to(), variant.placement().as()));
    actors.forEach(actor -> byActor.put(actor, name));
  }

  private ClassSettings stated(ActorInfo.Settings known) {
    return ClassSettings.ofCullDistance(clamp(known.cullDistance(), 0, Vec.LIMIT))
        .with(ClassSettings.UPDATE_HZ, hertz(known.period()))
        .with(ClassSettings.DISTANCE_PRIORITY, clamp(known.distancePriority(), 0, 1000))
        .with(ClassSettings.STARVATION_PRIORITY, clamp(known.starvationPriority(), 0, 1000))
        .with(ClassSettings.PRIORITY_BIAS, clamp(known.priorityBias(), -1000, 1000))
        .with(ClassSettings.CHANNEL_TIMEOUT, (int) clamp(known.channelTimeout(), 0, 255));
  }

  /** The usual settings, with the least change that explains the skipped and passed actors. */
  private ClassSettings guessed(Variant variant, List<String> actors) {
    double farthestPassed = 0;
    double nearestCulled = Double.MAX_VALUE;
    int period = 0;
    for (String actor : actors) {
      Dump.Passed ranked = passed.get(actor);
      Dump.Skipped dropped = skipped.get(actor);
      if (ranked != null && ranked.distance() != null && !ranked.isViewers()) {
        farthestPassed = Math.max(farthestPassed, ranked.distance());
      }
      if (dropped != null && dropped.distance() != null) {
        nearestCulled = Math.min(nearestCulled, dropped.distance());
      }
      String left =
          dropped == null ? "" : dropped.reason().replaceFirst("Not ready \\((\\d{1,6}) .*", "$1");
      if (left.matches("\\d{1,6}")) {
        period = Math.max(period, Integer.parseInt(left) + 1);
      }
    }
    boolean culls = graph.isSpatial(variant.placement()) || nearestCulled < Double.MAX_VALUE;
    double cull =
        Math.min(Math.max(USUAL_CULL, Math.ceil(farthestPassed) + 1), Math.ceil(nearestCulled) - 1);
    ClassSettings settings = ClassSettings.ofCullDistance(culls ? clamp(cull, 1, Vec.LIMIT) : 0);
    return period == 0 ? settings : settings.with(ClassSettings.UPDATE_HZ, hertz(period));
  }

  private double hertz(int period) {
    return Math.max(0.001, (double) tickRate / Math.max(1, period));
  }

  private static boolean isBuiltIn(String name) {
    return ClassTable.BUILT_IN.stream().anyMatch(type -> Names.same(type.name(), name));
  }

  static double clamp(double value, double min, double max) {
    return Math.max(min, Math.min(max, value));
  }
}
