package repscope.model.ability;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.MapMaker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.world.Actor;
import repscope.util.CommandException;
import repscope.util.Names;

/** Which abilities each actor has, which are running, and how the latest attempts went. */
public final class AbilitySystem implements AbilityView {
  /**
   * @param ancestor the actor at the head of a line of actors that abilities spawned
   * @param through the distinct abilities of that line, oldest first
   */
  record Descent(int ancestor, List<String> through) {}

  private static final int ATTEMPTS_KEPT = 200;
  private static final int HITS_KEPT = 200;

  private final Map<String, AbilityDef> defs;

  /** A cache by the identity of a list of names, which any thread may fill. */
  private final Map<List<String>, List<AbilityDef>> resolved = new MapMaker().weakKeys().makeMap();

  /** The lists of the actors that no longer have the one they spawned with. */
  private final Map<Integer, List<AbilityDef>> lists = new HashMap<>();

  /** Every running instance by its id, and so in the order of starting. */
  final TreeMap<Integer, AbilityInstance> instances = new TreeMap<>();

  private final Map<Integer, List<AbilityInstance>> byActor = new HashMap<>();
  private final List<ActivationAttempt> attempts = new ArrayList<>();
  private final ArrayDeque<AbilityHit> hits = new ArrayDeque<>();

  /** By the id of a living actor that an ability spawned, where it comes from. */
  final Map<Integer, Descent> descents = new HashMap<>();

  /** By an ancestor's id, how many actors the abilities of its descendants hold. */
  final Map<Integer, Integer> heldByDescendants = new HashMap<>();

  private int lastId = GameplayTagContainer.LOOSE;

  public AbilitySystem(List<AbilityDef> defs) {
    this(AbilityEndAnalysis.byName(defs));
  }

  private AbilitySystem(Map<String, AbilityDef> defs) {
    this.defs = defs;
  }

  public AbilitySystem copy() {
    AbilitySystem copy = new AbilitySystem(defs);
    copy.lists.putAll(lists);
    instances.values().forEach(instance -> copy.keep(instance.copy()));
    copy.attempts.addAll(attempts);
    copy.hits.addAll(hits);
    copy.descents.putAll(descents);
    copy.heldByDescendants.putAll(heldByDescendants);
    copy.lastId = lastId;
    return copy;
  }

  @Override
  public List<AbilityDef> of(Actor actor) {
    List<AbilityDef> changed = lists.get(actor.id());
    return changed != null
        ? changed
        : resolved.computeIfAbsent(
            Objects.requireNonNullElse(actor.def().abilities(), actor.type().abilities()),
            this::resolve);
  }

  @Override
  public List<AbilityInstance> running(Actor actor) {
    return List.copyOf(byActor.getOrDefault(actor.id(), List.of()));
  }

  @Override
  public @Nullable AbilityInstance source(int id) {
    return instances.get(id);
  }

  @Override
  public List<ActivationAttempt> attempts() {
    return List.copyOf(attempts);
  }

  @Override
  public List<AbilityHit> hits() {
    return List.copyOf(hits);
  }

  @Override
  public Collection<AbilityInstance> allRunning() {
    return Collections.unmodifiableCollection(instances.values());
  }

  /** Replaces the actor's list; an unknown name is a {@link CommandException}. */
  public void setList(Actor actor, List<String> names) {
    lists.put(actor.id(), resolve(names));
  }

  /** The ability of this name, or a {@link CommandException}. */
  public AbilityDef require(String name) {
    AbilityDef def = defs.get(Names.key(name));
    if (def == null) {
      throw new CommandException("there is no ability " + name);
    }
    return def;
  }

  void grant(Actor actor, String name) {
    Stream<AbilityDef> all = Stream.concat(of(actor).stream(), Stream.of(require(name)));
    setList(actor, all.map(AbilityDef::name).distinct().toList());
  }

  void revoke(Actor actor, String name) {
    lists.put(
        actor.id(), of(actor).stream().filter(def -> !name.equalsIgnoreCase(def.name())).toList());
  }

  /** The scene's abilities, by the keys of their names. */
  public Map<String, AbilityDef> all() {
    return defs;
  }

  AbilityInstance create(Actor actor, AbilityDef def, int tick, List<String> cause) {
    AbilityInstance instance = new AbilityInstance(++lastId, actor.id(), def, tick, cause);
    instance.descent = descents.get(actor.id());
    keep(instance);
    return instance;
  }

  /** Records that the instance spawned the actor. */
  void adopt(AbilityInstance instance, Actor child) {
    Descent own = instance.descent;
    instance.spawned.add(child.id());
    descents.put(
        child.id(),
        new Descent(
            instance.ancestor(),
            Stream.concat(
                    own == null ? Stream.of() : own.through().stream(),
                    Stream.of(instance.def().name()))
                .distinct()
                .toList()));
    if (own != null) {
      heldByDescendants.merge(own.ancestor(), 1, Integer::sum);
    }
  }

  void drop(AbilityInstance instance) {
    instance.ended = true;
    if (instance.descent != null && !instance.spawned.isEmpty()) {
      heldByDescendants.merge(
          instance.descent.ancestor(),
          -instance.spawned.size(),
          (held, change) -> held + change == 0 ? null : held + change);
    }
    instances.remove(instance.id());
    List<AbilityInstance> own = requireNonNull(byActor.get(instance.actor()));
    own.remove(instance);
    if (own.isEmpty()) {
      byActor.remove(instance.actor());
    }
  }

  void record(ActivationAttempt attempt) {
    if (attempts.size() == ATTEMPTS_KEPT) {
      attempts.remove(0);
    }
    attempts.add(attempt);
  }

  void record(AbilityHit hit) {
    if (hits.size() == HITS_KEPT) {
      hits.removeFirst();
    }
    hits.add(hit);
  }

  /** Marks these very attempts as passed over. An equal one may belong to another activation. */
  void passOver(List<ActivationAttempt> refused) {
    Set<ActivationAttempt> same = Collections.newSetFromMap(new IdentityHashMap<>());
    same.addAll(refused);
    attempts.replaceAll(attempt -> same.contains(attempt) ? attempt.asPassedOver() : attempt);
  }

  private void keep(AbilityInstance instance) {
    instances.put(instance.id(), instance);
    byActor.computeIfAbsent(instance.actor(), key -> new ArrayList<>()).add(instance);
  }

  private List<AbilityDef> resolve(List<String> names) {
    return names.stream().map(this::require).toList();
  }
}
