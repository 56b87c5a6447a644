package repscope.ui.abilities;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.ability.Abilities;
import repscope.ability.AbilityDef;
import repscope.ability.Attempt;
import repscope.ability.Instance;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.tags.Tag;
import repscope.tags.TagSet;
import repscope.ui.live.Subjects;
import repscope.ui.session.Selection;
import repscope.world.Actor;
import repscope.world.Names;

/**
 * One actor's tags, abilities, running instances and attempts.
 *
 * @param attempts newest first
 */
record AbilityModel(
    String actor,
    List<TagNode> tags,
    List<Slot> slots,
    List<Running> running,
    List<Attempt> attempts) {
  static final String LOOSE_SOURCE = "scene or switch";

  /** One word of a dotted tag. It has sources only if the tag that ends here is held. */
  record TagNode(String word, List<String> sources, List<TagNode> children) {}

  /** One place in the list of abilities, and the tag that activates it. */
  record Slot(int index, String name, @Nullable String key, @Nullable Tag tag) {}

  /** An instance, {@code age} ticks after its start. */
  record Running(int id, String name, int age, @Nullable Integer duration, List<Span> windows) {
    String time() {
      return duration == null ? age + " ticks, no end" : age + " of " + duration + " ticks";
    }
  }

  /** A window, and whether its instance holds its tag now. */
  record Span(Tag tag, int from, int to, boolean open) {}

  /** The model of the selected actor, or else of the selected client's pawn. */
  static Optional<AbilityModel> read(Simulation simulation, Selection.Picked picked) {
    return Optional.ofNullable(Subjects.actor(simulation, picked))
        .map(actor -> of(simulation, actor));
  }

  private static AbilityModel of(Simulation simulation, Actor actor) {
    Abilities abilities = simulation.abilities();
    List<Slot> slots = new ArrayList<>();
    for (AbilityDef def : abilities.of(actor)) {
      slots.add(
          new Slot(
              slots.size(),
              def.name(),
              def.key(),
              def.activationTags().isEmpty() ? null : def.activationTags().get(0)));
    }
    List<Attempt> attempts = new ArrayList<>(abilities.attempts());
    attempts.removeIf(attempt -> !Names.same(attempt.actor(), actor.name()));
    // The sort is stable: within a tick they stay in the order in which they were tried.
    attempts.sort(Comparator.comparingInt(Attempt::tick).reversed());
    List<TagSet.Hold> holds =
        actor.tags().holds().stream().sorted(Comparator.comparing(TagSet.Hold::tag)).toList();
    return new AbilityModel(
        actor.name(),
        tree(holds, 0, abilities),
        slots,
        abilities.running(actor).stream()
            .map(instance -> running(instance, actor, simulation.tick()))
            .toList(),
        attempts);
  }

  private static Running running(Instance instance, Actor actor, int tick) {
    int age = tick - instance.startedAt();
    List<Span> windows =
        instance.def().windows().stream()
            .map(
                window ->
                    new Span(
                        window.tag(),
                        window.from(),
                        window.to(),
                        age >= window.from()
                            && age < window.to()
                            && actor
                                .tags()
                                .holds()
                                .contains(new TagSet.Hold(window.tag(), instance.id()))))
            .toList();
    return new Running(
        instance.id(), instance.def().name(), age, instance.def().durationTicks(), windows);
  }

  private static List<TagNode> tree(List<TagSet.Hold> holds, int depth, Abilities abilities) {
    Map<String, List<TagSet.Hold>> byWord =
        holds.stream()
            .filter(hold -> words(hold).size() > depth)
            .collect(
                Collectors.groupingBy(
                    hold -> Names.key(words(hold).get(depth)),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return byWord.values().stream()
        .map(
            under ->
                new TagNode(
                    words(under.get(0)).get(depth),
                    under.stream()
                        .filter(hold -> words(hold).size() == depth + 1)
                        .map(hold -> source(hold, abilities))
                        .toList(),
                    tree(under, depth + 1, abilities)))
        .toList();
  }

  private static List<String> words(TagSet.Hold hold) {
    return List.of(hold.tag().name().split("\\.", -1));
  }

  private static String source(TagSet.Hold hold, Abilities abilities) {
    Instance instance = abilities.source(hold.source());
    return instance == null ? LOOSE_SOURCE : instance.def().name();
  }

  /** The list as it will be once the waiting commands have run. */
  List<Slot> order(List<Command> waiting) {
    List<Slot> order = slots;
    for (Command command : waiting) {
      if (command instanceof Command.SetAbilities set && Names.same(set.actor(), actor)) {
        order =
            IntStream.range(0, set.abilities().size())
                .mapToObj(i -> slot(i, set.abilities().get(i)))
                .toList();
      }
    }
    return order;
  }

  /** The command that moves one ability to another place in the list. */
  Command move(List<Command> waiting, int from, int to) {
    List<String> names = new ArrayList<>(order(waiting).stream().map(Slot::name).toList());
    names.add(to, names.remove(from));
    return new Command.SetAbilities(actor, List.copyOf(names));
  }

  private Slot slot(int index, String name) {
    return slots.stream()
        .filter(slot -> Names.same(slot.name(), name))
        .findFirst()
        .map(slot -> new Slot(index, slot.name(), slot.key(), slot.tag()))
        .orElse(new Slot(index, name, null, null));
  }
}
