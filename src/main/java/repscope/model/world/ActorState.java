package repscope.model.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.util.CommandException;
import repscope.util.Names;

/**
 * What an actor replicates besides its location: team, tags, properties and subobjects.
 *
 * <p>Every change, including a move, takes the next version number, so a channel needs to remember
 * only the last version that it sent. Versions are never sent.
 */
public abstract class ActorState {
  /** Up to this many properties or subobjects are searched one by one. */
  private static final int FEW = 32;

  /** Holds its place and its versions. */
  ActorTable table;

  int row;

  private int tagsAt = 1;
  private int teamAt = 1;
  private int nextFieldId;
  private @Nullable String team;
  private GameplayTagContainer tags = GameplayTagContainer.EMPTY;
  private List<Property> properties = List.of();
  private List<Subobject> subobjects = List.of();
  private List<PropertyModifier> modifiers = List.of();

  /**
   * Caches for changes to an actor with many properties or subobjects. A copy starts without them.
   *
   * @param properties each property's index, by its name's key
   * @param subobjectKeys the keys of all names and holders that its subobjects have had
   */
  private record Index(Map<String, Integer> properties, Set<String> subobjectKeys) {}

  private @Nullable Index index;

  ActorState(ActorTable table, int row) {
    this.table = table;
    this.row = row;
  }

  ActorState(ActorState other, ActorTable table, int row) {
    this(table, row);

    tagsAt = other.tagsAt;
    teamAt = other.teamAt;
    nextFieldId = other.nextFieldId;
    team = other.team;
    tags = other.tags;
    properties = other.properties;
    subobjects = other.subobjects;
    modifiers = other.modifiers;
  }

  public abstract String name();

  /** The version of the latest change of any kind. */
  public int version() {
    return table.version(row);
  }

  /** The version of the latest change other than a move. */
  public int detailsAt() {
    return table.detailsAt(row);
  }

  public int tagsAt() {
    return tagsAt;
  }

  public int teamAt() {
    return teamAt;
  }

  /** The team of its owning connection. */
  public @Nullable String team() {
    return team;
  }

  public GameplayTagContainer tags() {
    return tags;
  }

  public List<Property> properties() {
    return properties;
  }

  public List<Subobject> subobjects() {
    return subobjects;
  }

  public List<PropertyModifier> modifiers() {
    return modifiers;
  }

  public @Nullable Property property(String name) {
    int index = Property.indexIn(properties, name);
    return index < 0 ? null : properties.get(index);
  }

  public @Nullable Subobject subobject(String name) {
    return subobjects.stream()
        .filter(part -> Names.same(part.name(), name))
        .findFirst()
        .orElse(null);
  }

  /** The named subobject, or a {@link CommandException}. */
  public Subobject requireSubobject(String name) {
    Subobject part = subobject(name);
    if (part == null) {
      throw new CommandException(name() + " has no subobject " + name);
    }
    return part;
  }

  /** Sets a property's base value, adding the property if it is new. */
  public void set(String name, Value value) {
    int at =
        properties.size() <= FEW
            ? Property.indexIn(properties, name)
            : index().properties.getOrDefault(Names.key(name), -1);
    if (at < 0 && index != null) {
      index.properties.put(Names.key(name), properties.size());
    }
    properties = assign(properties, at, name, value, modifiers);
  }

  /** Sets a property of a subobject, adding the property if it is new. */
  public void set(Subobject part, String name, Value value) {
    replace(
        part,
        part.withProperties(
            assign(
                part.properties(),
                Property.indexIn(part.properties(), name),
                name,
                value,
                List.of())));
  }

  /** Adds a subobject. In a single field it replaces the one that was there. */
  public Subobject add(SubobjectDef def, Subobject.Origin origin) {
    boolean inArray = def.array() != null;
    String holder = holderOf(def);
    if (mayHaveSubobjectKey(def.name()) && subobject(def.name()) != null) {
      throw duplicate(def);
    }
    List<Subobject> kept = new ArrayList<>(subobjects);
    if (!inArray && mayHaveSubobjectKey(holder)) {
      kept.removeIf(other -> !other.inArray() && Names.same(other.holder(), holder));
    }
    Subobject part = create(def, origin);
    kept.add(part);
    noteKeys(part);
    subobjects = frozen(kept);
    return part;
  }

  /** Gives a new actor its subobjects, with the same result as adding each in turn. */
  void declareSubobjects(List<SubobjectDef> defs) {
    if (defs.isEmpty()) {
      return;
    }
    Map<String, Subobject> byName = new LinkedHashMap<>();
    Map<String, String> byField = new HashMap<>();
    for (SubobjectDef def : defs) {
      String key = Names.key(def.name());
      if (byName.put(key, create(def, Subobject.Origin.ITEM)) != null) {
        throw duplicate(def);
      }
      if (def.array() == null) {
        byName.remove(byField.put(Names.key(holderOf(def)), key));
      }
    }
    subobjects = List.copyOf(byName.values());
  }

  /** Removes the subobject with this id, if it is there. */
  public void removeSubobject(int id) {
    subobjects = subobjects.stream().filter(part -> part.id() != id).toList();
    change();
  }

  /** Changes a subobject's switches and net groups. Null leaves one as it is. */
  public Subobject configure(
      Subobject part,
      @Nullable Boolean networked,
      @Nullable Boolean registered,
      @Nullable Boolean routesRpcs,
      @Nullable List<String> netGroups) {
    boolean isNetworked = Objects.requireNonNullElse(networked, part.networked());
    boolean isRegistered = Objects.requireNonNullElse(registered, part.registered());
    // With a new id, a client cannot apply a late update of the old subobject to it.
    int id =
        isNetworked != part.networked() || isRegistered != part.registered()
            ? nextFieldId++
            : part.id();
    if (id != part.id() || netGroups != null) {
      change();
    }
    Subobject changed =
        new Subobject(
            id,
            part.name(),
            part.holder(),
            part.inArray(),
            part.origin(),
            isNetworked,
            isRegistered,
            Objects.requireNonNullElse(routesRpcs, part.routesRpcs()),
            Objects.requireNonNullElse(netGroups, part.netGroups()),
            part.properties());
    replace(part, changed);
    return changed;
  }

  /**
   * Replaces the modifiers, and recomputes each property by applying them in order to its base
   * value.
   */
  void setModifiers(List<PropertyModifier> changed) {
    modifiers = changed;
    List<Property> fresh = new ArrayList<>(properties.size());
    for (Property property : properties) {
      fresh.add(withBase(property, property.base(), changed));
    }
    properties = List.copyOf(fresh);
  }

  void declare(List<PropertyDef> defs) {
    properties = create(defs);
    index = null;
  }

  /** Returns whether the distinct tags changed. */
  boolean setTags(GameplayTagContainer changed) {
    boolean differs =
        changed.tags().size() != tags.tags().size() || !changed.tags().equals(tags.tags());
    tags = changed;
    if (differs) {
      tagsAt = change();
    }
    return differs;
  }

  void setTeam(@Nullable String changed) {
    if (!Objects.equals(team, changed)) {
      team = changed;
      teamAt = change();
    }
  }

  private int change() {
    return table.changeDetails(row);
  }

  private void replace(Subobject old, Subobject fresh) {
    subobjects = subobjects.stream().map(part -> part.id() == old.id() ? fresh : part).toList();
  }

  private static String holderOf(SubobjectDef def) {
    return Objects.requireNonNullElse(def.array() != null ? def.array() : def.field(), def.name());
  }

  private CommandException duplicate(SubobjectDef def) {
    return new CommandException(name() + " already has a subobject " + def.name());
  }

  private Subobject create(SubobjectDef def, Subobject.Origin origin) {
    change();
    return new Subobject(
        nextFieldId++,
        def.name(),
        holderOf(def),
        def.array() != null,
        origin,
        def.networked(),
        def.registered(),
        def.routesRpcs(),
        def.netGroups(),
        create(def.properties()));
  }

  private List<Property> create(List<PropertyDef> defs) {
    List<Property> made = new ArrayList<>();
    for (PropertyDef def : defs) {
      made.add(
          new Property(
              nextFieldId++,
              def.name(),
              def.value(),
              def.value(),
              Objects.requireNonNullElse(def.condition(), ReplicationCondition.NONE),
              version(),
              version()));
    }
    return List.copyOf(made);
  }

  private List<Property> assign(
      List<Property> list, int at, String name, Value base, List<PropertyModifier> active) {
    List<Property> changed = new ArrayList<>(list);
    if (at < 0) {
      change();
      changed.addAll(create(List.of(new PropertyDef(name, base, null))));
    } else {
      changed.set(at, withBase(list.get(at), base, active));
    }
    return frozen(changed);
  }

  /** A short list is stored compactly, and a long one is not copied again. */
  private static <T> List<T> frozen(List<T> list) {
    return list.size() <= FEW ? List.copyOf(list) : Collections.unmodifiableList(list);
  }

  private Index index() {
    if (index == null) {
      index = new Index(new HashMap<>(), new HashSet<>());
      for (int i = 0; i < properties.size(); i++) {
        index.properties.putIfAbsent(Names.key(properties.get(i).name()), i);
      }
      subobjects.forEach(this::noteKeys);
    }
    return index;
  }

  private void noteKeys(Subobject part) {
    if (index != null) {
      index.subobjectKeys.add(Names.key(part.name()));
      index.subobjectKeys.add(Names.key(part.holder()));
    }
  }

  private boolean mayHaveSubobjectKey(String name) {
    return subobjects.size() <= FEW || index().subobjectKeys.contains(Names.key(name));
  }

  private Property withBase(Property old, Value base, List<PropertyModifier> active) {
    Value value = base;
    for (PropertyModifier modifier : active) {
      if (old.name().equalsIgnoreCase(modifier.property())) {
        value = modifier.op().apply(value, modifier.amount());
      }
    }
    return new Property(
        old.id(),
        old.name(),
        base,
        value,
        old.condition(),
        old.createdAt(),
        value.equals(old.value()) ? old.changedAt() : change());
  }
}
