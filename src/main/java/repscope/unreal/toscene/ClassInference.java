package repscope.unreal.toscene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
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
 * Works out a scene's classes and routes. An actor keeps its own cull distance and period. It gets
 * a subclass if its other settings or its nodes differ from its class's.
 */
final class ClassInference {
  /** What must be the same for actors to share a class. Cull distance and period are left out. */
  private record Variant(
      String base, ActorInfo.@Nullable Settings settings, GraphInference.Placement placement) {}

  private static final double USUAL_CULL = 15_000;
  private static final int MOST_CLASSES = FormatLimits.DEFINITIONS / 2 - 100;

  private final DumpSet dumpSet;
  private final GraphInference graph;
  private final Assumptions assumed;
  private final int tickRate;
  private final Map<String, ActorInfo.OfClass> logged = new HashMap<>();
  private final Map<String, List<Dump.Skipped>> skipped;
  private final Map<String, List<Dump.Passed>> passed;
  private final Map<String, String> natives = new HashMap<>();

  /** The logged settings that each class of the scene was given. */
  private final Map<String, ActorInfo.Settings> given = new HashMap<>();

  private final Map<String, ClassDef> classes = new LinkedHashMap<>();
  private final Map<String, RouteDef> routes = new LinkedHashMap<>();
  private final Map<String, String> byActor = new HashMap<>();

  ClassInference(
      DumpSet dumpSet,
      LoggedSpan span,
      Set<String> cast,
      GraphInference graph,
      int tickRate,
      Assumptions assumed) {
    this.dumpSet = dumpSet;
    this.graph = graph;
    this.tickRate = tickRate;
    this.assumed = assumed;
    skipped = span.rows(Dump.Results::skipped).collect(Collectors.groupingBy(Dump.Skipped::actor));
    passed = span.rows(Dump.Results::passed).collect(Collectors.groupingBy(Dump.Passed::actor));
    span.rows(Dump.Results::passed)
        .filter(row -> row.nativeClass() != null)
        .forEach(
            row ->
                natives.put(
                    Names.key(dumpSet.classOf(row.actor())), requireNonNull(row.nativeClass())));
    for (ActorInfo.OfClass type : dumpSet.all(Dump::classes)) {
      natives.put(Names.key(type.name()), type.nativeName());
      if (type.settings() != null) {
        logged.put(Names.key(type.name()), type);
      }
    }
    Map<Variant, List<String>> variants = new LinkedHashMap<>();
    for (String actor : cast) {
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
            new Variant(
                route.className(), shared(settingsOf(route.className())), graph.placement(route)),
            List.of());
      }
    }
    for (ClassDef type : classes()) {
      String parent = type.parent();
      if (parent != null && !isBuiltIn(parent) && !classes.containsKey(Names.key(parent))) {
        assumed.add("the parent class, guessed from the name", parent);
        classes.put(
            Names.key(parent),
            new ClassDef(parent, parentByName(parent), ClassSettings.NONE, List.of(), null));
      }
    }
  }

  /** The actor's logged cull distance, if it differs from its class's. */
  @Nullable Double ownCullDistance(String actor) {
    ActorInfo.Settings own = ownSettings(actor);
    ActorInfo.Settings usual = given.get(classOf(actor));
    return own == null || usual == null || own.cullDistance() == usual.cullDistance()
        ? null
        : clamp(own.cullDistance(), 0, Vec.LIMIT);
  }

  /** The rate of the actor's logged period, if that differs from its class's. */
  @Nullable Double ownUpdateHz(String actor) {
    ActorInfo.Settings own = ownSettings(actor);
    ActorInfo.Settings usual = given.get(classOf(actor));
    return own == null || usual == null || own.period() == usual.period()
        ? null
        : hertz(own.period());
  }

  boolean isPawn(String actor) {
    String type = dumpSet.classOf(actor);
    return DumpConnection.soundsLikePawn(type) || DumpConnection.soundsLikePawn(nativeOf(type));
  }

  private ActorInfo.@Nullable Settings ownSettings(String actor) {
    ActorInfo info = dumpSet.info(actor);
    return info != null && info.settings() != null
        ? info.settings()
        : settingsOf(dumpSet.classOf(actor));
  }

  /** The settings that an actor cannot have for itself. */
  private static ActorInfo.@Nullable Settings shared(ActorInfo.@Nullable Settings all) {
    return all == null
        ? null
        : new ActorInfo.Settings(
            0,
            1,
            all.distancePriority(),
            all.starvationPriority(),
            all.priorityBias(),
            all.channelTimeout(),
            all.fastShared());
  }

  /** The settings that the log gives the class, or else those that most of these actors have. */
  private ActorInfo.@Nullable Settings usualSettings(Variant variant, List<String> actors) {
    ActorInfo.Settings stated = settingsOf(variant.base());
    if (variant.settings() == null || variant.settings().equals(shared(stated))) {
      return variant.settings() == null ? null : stated;
    }
    Map<ActorInfo.Settings, Long> counts =
        actors.stream()
            .map(this::ownSettings)
            .filter(Objects::nonNull)
            .collect(
                Collectors.groupingBy(each -> each, LinkedHashMap::new, Collectors.counting()));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  String classOf(String actor) {
    return byActor.getOrDefault(actor, "Actor");
  }

  List<ClassDef> classes() {
    return List.copyOf(classes.values());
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
    return new Variant(
        base, shared(ownSettings(actor)), graph.placement(actor, base, nativeOf(base)));
  }

  private ActorInfo.@Nullable Settings settingsOf(String className) {
    ActorInfo.OfClass type = logged.get(Names.key(className));
    return type == null ? null : type.settings();
  }

  private String nativeOf(String className) {
    return natives.getOrDefault(Names.key(className), className);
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
    String ancestor = SceneNameAllocator.valid(nativeOf(variant.base()));
    boolean extendsNative = !Names.same(ancestor, base) && Names.same(nativeOf(ancestor), ancestor);
    String parent = subclass ? base : isBuiltIn(name) ? null : extendsNative ? ancestor : builtIn;
    if (subclass) {
      assumed.add("a subclass, for actors whose settings or nodes differ from their class's", name);
    } else if (parent != null && !extendsNative) {
      assumed.add("the parent class, guessed from the name", name);
    }
    ActorInfo.Settings known = usualSettings(variant, actors);
    if (known != null) {
      given.put(name, known);
    } else {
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
        .with(ClassSettings.FAST_SHARED, known.fastShared())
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
      for (Dump.Passed row : passed.getOrDefault(actor, List.of())) {
        if (row.distance() != null && !row.isViewers()) {
          farthestPassed = Math.max(farthestPassed, row.distance());
        }
      }
      for (Dump.Skipped row : skipped.getOrDefault(actor, List.of())) {
        if (row.distance() != null) {
          nearestCulled = Math.min(nearestCulled, row.distance());
        }
        Integer waited = row.sinceSent();
        if (waited != null) {
          period = Math.max(period, waited + 1);
        }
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
