package repscope.model.classes;

import static java.util.Objects.requireNonNull;
import static repscope.model.classes.ClassSettings.ALWAYS_RELEVANT;
import static repscope.model.classes.ClassSettings.CHANNEL_TIMEOUT;
import static repscope.model.classes.ClassSettings.DISTANCE_PRIORITY;
import static repscope.model.classes.ClassSettings.NONE;
import static repscope.model.classes.ClassSettings.ONLY_RELEVANT_TO_OWNER;
import static repscope.model.classes.ClassSettings.UPDATE_HZ;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.value.PropertyDef;
import repscope.util.Names;

/**
 * The built-in classes, a graph's settings and a scene's own classes, resolved for one tick rate.
 * For one class, each of these wins over those before it. Immutable.
 */
public final class ClassTable {
  /** The classes that every scene has, parents first. */
  public static final List<ClassDef> BUILT_IN =
      List.of(
          builtIn("Actor", null, ClassSettings.defaults()),
          builtIn("Pawn", "Actor", NONE.with(ClassSettings.NET_PRIORITY, 3.0)),
          builtIn("Character", "Pawn", NONE),
          builtIn(
              "PlayerController",
              "Actor",
              NONE.with(DISTANCE_PRIORITY, 0.0)
                  .with(ClassSettings.NET_PRIORITY, 3.0)
                  .with(ClassSettings.MULTICAST_OPENS_CHANNEL, false)
                  .with(ONLY_RELEVANT_TO_OWNER, true)),
          builtIn("Info", "Actor", NONE.with(UPDATE_HZ, 10.0).with(DISTANCE_PRIORITY, 0.0)),
          builtIn("GameState", "Info", NONE.with(ALWAYS_RELEVANT, true)),
          builtIn(
              "PlayerState",
              "Info",
              NONE.with(UPDATE_HZ, 1.0).with(CHANNEL_TIMEOUT, 0).with(ALWAYS_RELEVANT, true)));

  private final int tickRate;
  private final Map<String, ClassDef> own = new LinkedHashMap<>();
  private final Map<String, ClassSettings> ofGraph;
  private final Map<String, ClassDef> definitions = new LinkedHashMap<>();
  private final Map<String, ActorClass> classes = new LinkedHashMap<>();

  /** Resolves the classes; an unknown parent or a cycle is an {@link IllegalArgumentException}. */
  public ClassTable(List<ClassDef> own, int tickRate) {
    this(own, Map.of(), tickRate);
  }

  private ClassTable(
      Collection<ClassDef> ownClasses, Map<String, ClassSettings> ofGraph, int tickRate) {
    this.tickRate = tickRate;
    this.ofGraph = ofGraph;
    ownClasses.forEach(def -> own.merge(Names.key(def.name()), def, ClassTable::adjust));
    BUILT_IN.forEach(def -> definitions.put(Names.key(def.name()), def));
    own.forEach((key, def) -> definitions.putIfAbsent(key, builtIn(def.name(), null, NONE)));
    ofGraph.forEach(
        (key, settings) ->
            definitions.computeIfPresent(
                key, (same, def) -> adjust(def, builtIn(def.name(), null, settings))));
    own.forEach((key, def) -> definitions.merge(key, def, ClassTable::adjust));
    definitions.forEach((key, def) -> classes.put(key, resolve(def)));
  }

  /**
   * The table under a graph that gives these settings, by class name. It is this table if they are
   * the same as now.
   */
  public ClassTable underGraph(Map<String, ClassSettings> settings) {
    Map<String, ClassSettings> byKey = new HashMap<>();
    settings.forEach((name, each) -> byKey.put(Names.key(name), each));
    return byKey.equals(ofGraph) ? this : new ClassTable(own.values(), byKey, tickRate);
  }

  public @Nullable ActorClass find(String name) {
    return classes.get(Names.key(name));
  }

  /** The class as it applies to one actor, which states these settings for itself. */
  public @Nullable ActorClass find(String name, ClassSettings ofActor) {
    ActorClass type = find(name);
    return type == null || ofActor.stated().isEmpty()
        ? type
        : resolve(
            type.name(), ofActor.over(type.resolved().settings()), type.resolved(), type.lineage());
  }

  /** The built-in classes, then the scene's in the order of the file. */
  public List<ActorClass> all() {
    return List.copyOf(classes.values());
  }

  /** A table in which the class, and the subclasses that inherit from it, have these settings. */
  public ClassTable with(String name, ClassSettings settings) {
    List<ClassDef> changed = new ArrayList<>(own.values());
    changed.add(new ClassDef(name, null, settings, List.of(), null));
    return new ClassTable(changed, ofGraph, tickRate);
  }

  /** The inherited properties, with the own ones added or replacing those of the same name. */
  public static List<PropertyDef> merge(List<PropertyDef> inherited, List<PropertyDef> own) {
    if (own.isEmpty()) {
      return inherited;
    }
    Map<String, PropertyDef> merged = new LinkedHashMap<>();
    Stream.concat(inherited.stream(), own.stream())
        .forEach(each -> merged.merge(Names.key(each.name()), each, ClassTable::replace));
    return List.copyOf(merged.values());
  }

  private static PropertyDef replace(PropertyDef inherited, PropertyDef own) {
    PropertyDef conditioned = own.condition() != null ? own : inherited;
    return new PropertyDef(inherited.name(), own.value(), conditioned.condition());
  }

  private static ClassDef builtIn(String name, @Nullable String parent, ClassSettings settings) {
    return new ClassDef(name, parent, settings, List.of(), null);
  }

  private static ClassDef adjust(ClassDef base, ClassDef own) {
    return new ClassDef(
        base.name(),
        own.parent() != null ? own.parent() : base.parent(),
        own.settings().over(base.settings()),
        merge(base.properties(), own.properties()),
        own.abilities() != null ? own.abilities() : base.abilities());
  }

  private List<ClassDef> ancestry(ClassDef def) {
    List<ClassDef> chain = new ArrayList<>(List.of(def));
    for (ClassDef at = def; !at.name().equals("Actor"); chain.add(at)) {
      String parent = Objects.requireNonNullElse(at.parent(), "Actor");
      at = definitions.get(Names.key(parent));
      if (at == null) {
        throw new IllegalArgumentException(def.name() + " extends the unknown class " + parent);
      }
      if (chain.size() > definitions.size()) {
        throw new IllegalArgumentException(def.name() + " is in a class cycle");
      }
    }
    return chain;
  }

  private ActorClass resolve(ClassDef def) {
    List<ClassDef> chain = ancestry(def);
    ClassDef all = chain.get(chain.size() - 1);
    for (int i = chain.size() - 2; i >= 0; i--) {
      all = adjust(all, chain.get(i));
    }
    return resolve(def.name(), all.settings(), all, chain.stream().map(ClassDef::name).toList());
  }

  private ActorClass resolve(
      String name, ClassSettings stated, ClassDef all, List<String> lineage) {
    ClassSettings settings = stated;
    if (requireNonNull(settings.get(ALWAYS_RELEVANT))
        || requireNonNull(settings.get(ONLY_RELEVANT_TO_OWNER))) {
      settings = settings.with(ClassSettings.CULL_DISTANCE, 0.0);
    }
    ClassDef resolved = new ClassDef(name, null, settings, all.properties(), all.abilities());
    return ActorClass.of(resolved, lineage, tickRate);
  }
}
