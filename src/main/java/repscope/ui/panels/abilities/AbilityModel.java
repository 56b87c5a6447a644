package repscope.ui.panels.abilities;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityInstance;
import repscope.model.ability.AbilityView;
import repscope.model.ability.ActivationAttempt;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.model.tags.GameplayTagContainer.Hold;
import repscope.model.world.Actor;
import repscope.ui.session.SelectedObjects;
import repscope.ui.session.Selection;
import repscope.util.Names;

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
    List<ActivationAttempt> attempts) {
  static final String LOOSE_SOURCE = "scene or switch";

  /** One segment of a dotted tag. It has sources only if the actor has the tag that ends here. */
  record TagNode(String word, List<String> sources, List<TagNode> children) {}

  /** One place in the list of abilities, and the tag that activates it. */
  record Slot(int index, String name, @Nullable String key, @Nullable GameplayTag tag) {}

  /** An instance, {@code age} ticks after its start. */
  record Running(int id, String name, int age, @Nullable Integer duration, List<Span> windows) {
    String time() {
      return duration == null ? age + " ticks, no end" : age + " of " + duration + " ticks";
    }
  }

  /** A time window of an ability, and whether the instance currently grants its tag. */
  record Span(GameplayTag tag, int from, int to, boolean open) {}

  /** The model of the selected actor, or else of the selected client's pawn. */
  static Optional<AbilityModel> read(Frame frame, Selection.Picked picked) {
    return Optional.ofNullable(SelectedObjects.actor(frame, picked)).map(actor -> of(frame, actor));
  }

  private static AbilityModel of(Frame frame, Actor actor) {
    AbilityView abilities = frame.abilities();
    List<Slot> slots = new ArrayList<>();
    for (AbilityDef def : abilities.of(actor)) {
      GameplayTag tag = def.activationTags().isEmpty() ? null : def.activationTags().get(0);
      slots.add(new Slot(slots.size(), def.name(), def.key(), tag));
    }
    List<ActivationAttempt> attempts = new ArrayList<>(abilities.attempts());
    attempts.removeIf(attempt -> !Names.same(attempt.actor(), actor.name()));
    // The sort is stable: within a tick they stay in the order in which they were tried.
    attempts.sort(Comparator.comparingInt(ActivationAttempt::tick).reversed());
    List<Hold> holds =
        actor.tags().holds().stream().sorted(Comparator.comparing(Hold::tag)).toList();
    List<Running> running =
        abilities.running(actor).stream().map(each -> running(each, actor, frame.tick())).toList();
    return new AbilityModel(actor.name(), tree(holds, 0, abilities), slots, running, attempts);
  }

  private static Running running(AbilityInstance instance, Actor actor, int tick) {
    int age = tick - instance.startedAt();
    AbilityDef def = instance.def();
    List<Span> windows = new ArrayList<>();
    for (AbilityDef.Window window : def.windows()) {
      boolean held = actor.tags().holds().contains(new Hold(window.tag(), instance.id()));
      boolean open = held && age >= window.from() && age < window.to();
      windows.add(new Span(window.tag(), window.from(), window.to(), open));
    }
    return new Running(instance.id(), def.name(), age, def.durationTicks(), windows);
  }

  private static List<TagNode> tree(List<Hold> holds, int depth, AbilityView abilities) {
    Map<String, List<Hold>> byWord = new LinkedHashMap<>();
    for (Hold hold : holds) {
      if (words(hold).size() > depth) {
        String key = Names.key(words(hold).get(depth));
        byWord.computeIfAbsent(key, unused -> new ArrayList<>()).add(hold);
      }
    }
    List<TagNode> nodes = new ArrayList<>();
    for (List<Hold> under : byWord.values()) {
      Stream<Hold> ending = under.stream().filter(hold -> words(hold).size() == depth + 1);
      List<String> sources = ending.map(hold -> source(hold, abilities)).toList();
      String word = words(under.get(0)).get(depth);
      nodes.add(new TagNode(word, sources, tree(under, depth + 1, abilities)));
    }
    return nodes;
  }

  private static List<String> words(Hold hold) {
    return List.of(hold.tag().name().split("\\.", -1));
  }

  private static String source(Hold hold, AbilityView abilities) {
    AbilityInstance instance = abilities.source(hold.source());
    return instance == null ? LOOSE_SOURCE : instance.def().name();
  }

  /** The list as it will be once the waiting commands have run. */
  List<Slot> order(List<Command> waiting) {
    List<Slot> order = slots;
    for (Command command : waiting) {
      if (command instanceof Command.SetAbilities set && Names.same(set.actor(), actor)) {
        List<String> names = set.abilities();
        order = IntStream.range(0, names.size()).mapToObj(i -> slot(i, names.get(i))).toList();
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
