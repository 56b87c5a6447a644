package repscope.replication.rule;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.replication.rule.Evaluation.PairInput;

/**
 * One viewer's verdicts, by the key of the actor. Under each key is a small tree with a fork for
 * each of {@code owned}, {@code inSight} and {@code distance} that the rule read.
 */
final class ViewerCache {
  /** A verdict, or a fork. */
  private static final class Step {
    @Nullable Verdict verdict;
    PairInput asks = PairInput.OWNED;
    @Nullable Step[] next = {};
  }

  private final Rule rule;
  private final ActorKeys keys;
  private final Int2ObjectOpenHashMap<Step> roots = new Int2ObjectOpenHashMap<>();
  private ViewerFacts viewer;
  private int generation;
  // Neighbours in a list mostly have the same key.
  private int lastKey = ActorKeys.NONE;
  private Step lastRoot = new Step();

  ViewerCache(Rule rule, ActorKeys keys, ViewerFacts viewer) {
    this.rule = rule;
    this.keys = keys;
    this.viewer = viewer;
    generation = keys.generation;
  }

  /**
   * Starts a tick. The verdicts are kept unless something that the rule reads of the viewer has
   * changed.
   */
  void update(ViewerFacts now) {
    if (generation != keys.generation || !now.key().equals(viewer.key())) {
      roots.clear();
      lastKey = ActorKeys.NONE;
      generation = keys.generation;
    }
    viewer = now;
  }

  Verdict judge(int id) {
    int key = keys.of(id);
    if (key == ActorKeys.NONE) {
      Actor actor = viewer.world().actor(id);
      ActorInputs inputs = rule.inputs().actor;
      return rule.judge(
          new Evaluation(actor, inputs.facts(inputs.read(actor, viewer.world())), viewer));
    }
    if (key != lastKey) {
      lastKey = key;
      lastRoot = roots.computeIfAbsent(key, (int absent) -> new Step());
    }
    Step step = lastRoot;
    while (step != null && step.next.length > 0) {
      step = step.next[branch(step.asks, viewer.world().actor(id))];
    }
    return step == null || step.verdict == null
        ? evaluate(viewer.world().actor(id), key)
        : step.verdict;
  }

  private Verdict evaluate(Actor actor, int key) {
    Evaluation evaluation = new Evaluation(actor, keys.facts(key), viewer);
    Verdict verdict = rule.judge(evaluation);
    double[] limits = rule.inputs().distanceLimits;
    if (limits == null && evaluation.asked.contains(PairInput.DISTANCE)) {
      return verdict;
    }
    Step step = lastRoot;
    for (PairInput input : evaluation.asked) {
      if (step.next.length == 0) {
        step.asks = input;
        step.next =
            new Step[limits != null && input == PairInput.DISTANCE ? 2 * limits.length + 1 : 2];
      }
      int branch = branch(input, actor);
      Step next = Objects.requireNonNullElseGet(step.next[branch], Step::new);
      step.next[branch] = next;
      step = next;
    }
    step.verdict = verdict;
    return verdict;
  }

  /**
   * For the distance, the branches are: below the first limit, at it, between it and the second,
   * and so on.
   */
  private int branch(PairInput input, Actor actor) {
    return switch (input) {
      case OWNED -> viewer.owns(actor) ? 1 : 0;
      case IN_SIGHT -> viewer.sees(actor) ? 1 : 0;
      case DISTANCE -> {
        int at =
            Arrays.binarySearch(
                requireNonNull(rule.inputs().distanceLimits), viewer.distanceTo(actor));
        yield at >= 0 ? 2 * at + 1 : 2 * ~at;
      }
    };
  }

  /** What the verdicts depend on, of this viewer. */
  List<Object> key() {
    return viewer.key();
  }
}
