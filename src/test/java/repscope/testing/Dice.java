package repscope.testing;

import java.util.List;
import repscope.model.value.Vec;
import repscope.util.RandomStream;

/** A seeded source of choices for generators. */
final class Dice {
  private final RandomStream random;

  Dice(long seed) {
    random = new RandomStream(seed, 0);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int between(int low, int high) {
    return low + below(high - low + 1);
  }

  boolean chance(double share) {
    return random.nextDouble() < share;
  }

  <T> T of(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  @SafeVarargs
  final <T> T any(T... choices) {
    return choices[below(choices.length)];
  }

  <T> T maybe(double share, T value) {
    return chance(share) ? value : null;
  }

  <T> List<T> some(double share, List<T> choices) {
    return choices.stream().filter(choice -> chance(share)).toList();
  }

  Vec place() {
    return new Vec(between(-14, 14) * 1000, between(-9, 9) * 1000, 0);
  }

  Vec velocity() {
    return new Vec(between(-6, 6) * 1000, between(-6, 6) * 500, 0);
  }
}
