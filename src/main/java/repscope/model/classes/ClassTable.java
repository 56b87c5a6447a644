package repscope.model.classes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.value.PropertyDef;
import repscope.util.Names;

/** The built-in classes and a scene's own, resolved for one tick rate. Immutable. */
public final class ClassTable {
  /** The classes that every scene has, parents first. */
  public static final List<ClassDef> BUILT_IN =
      List.of(
          builtIn(
              "Actor",
              null,
              new ClassSettings(15000.0, 100.0, 1.0, 1.0, 0.0, 4, true, false, false, false)),
          builtIn("Pawn", "Actor", ClassSettings.NONE),
          builtIn("Character", "Pawn", ClassSettings.NONE),
          builtIn(
              "PlayerController",
              "Actor",
              new ClassSettings(null, null, 0.0, null, null, null, false, null, true, null)),
          builtIn(
              "Info",
              "Actor",
              new ClassSettings(null, 10.0, 0.0, null, null, null, null, null, null, null)),
          builtIn(
              "GameState",
              "Info",
              new ClassSettings(null, null, null, null, null, null, null, true, null, null)),
          builtIn(
              "PlayerState",
              "Info",
              new ClassSettings(null, 1.0, null, null, null, 0, null, true, null, null)));

  private final int tickRate;
  private final Map<String, ClassDef> definitions = new LinkedHashMap<>();
  private final Map<String, ActorClass> classes = new LinkedHashMap<>();

  /** Resolves the classes; an unknown parent or a cycle is an {@link IllegalArgumentException}. */
  public ClassTable(List<ClassDef> own, int tickRate) {
    this.tickRate = tickRate;
    Stream.concat(BUILT_IN.stream(), own.stream())
        .forEach(def -> definitions.merge(Names.key(def.name()), def, ClassTable::adjust));
    definitions.forEach((key, def) -> classes.put(key, resolve(def)));
  }

  public @Nullable ActorClass find(String name) {
    return classes.get(Names.key(name));
  }

  /** The built-in classes, then the scene's in the order of the file. */
  public List<ActorClass> all() {
    return List.copyOf(classes.values());
  }

  /** A table in which the class, and the subclasses that inherit from it, have these settings. */
  public ClassTable with(String name, ClassSettings settings) {
    List<ClassDef> changed = new ArrayList<>(definitions.values());
    changed.add(new ClassDef(name, null, settings, List.of(), null));
    return new ClassTable(changed, tickRate);
  }

  /** The inherited properties with the own ones laid over them. */
  public static List<PropertyDef> merge(List<PropertyDef> inherited, List<PropertyDef> own) {
    if (own.isEmpty()) {
      return inherited;
    }
    Map<String, PropertyDef> merged = new LinkedHashMap<>();
    Stream.concat(inherited.stream(), own.stream())
        .forEach(
            property ->
                merged.merge(
                    Names.key(property.name()),
                    property,
                    (old, fresh) ->
                        new PropertyDef(
                            old.name(),
                            fresh.value(),
                            fresh.condition() != null ? fresh.condition() : old.condition())));
    return List.copyOf(merged.values());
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
    ClassSettings s = all.settings();
    List<String> lineage = chain.stream().map(ClassDef::name).toList();
    boolean always = requireNonNull(s.alwaysRelevant());
    boolean ownerOnly = requireNonNull(s.onlyRelevantToOwner());
    double hertz = requireNonNull(s.updateHz());
    int period = (int) Math.max(1, Math.min(100_000_000, Math.round(tickRate / hertz)));
    return new ActorClass(
        def.name(),
        lineage,
        always || ownerOnly ? 0 : requireNonNull(s.cullDistance()),
        hertz,
        period,
        requireNonNull(s.distancePriority()),
        requireNonNull(s.starvationPriority()),
        requireNonNull(s.priorityBias()),
        requireNonNull(s.channelTimeout()),
        requireNonNull(s.multicastOpensChannel()),
        always,
        ownerOnly,
        requireNonNull(s.useOwnerRelevancy()),
        lineage.contains("PlayerController"),
        all.properties(),
        Objects.requireNonNullElse(all.abilities(), List.of()));
  }
}
