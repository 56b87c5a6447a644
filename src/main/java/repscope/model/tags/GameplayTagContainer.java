package repscope.model.tags;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An immutable set of tags counted by source. A tag stays until its last source releases it. */
public final class GameplayTagContainer {
  /** The source shared by the scene and the user's switches. Others are ability instance ids. */
  public static final int LOOSE = 0;

  public static final GameplayTagContainer EMPTY = new GameplayTagContainer(List.of());

  /** One source's hold on one tag. */
  public record Hold(GameplayTag tag, int source) {}

  private final List<Hold> holds;
  private final List<GameplayTag> tags;

  private GameplayTagContainer(List<Hold> holds) {
    this.holds = holds;
    this.tags = holds.stream().map(Hold::tag).distinct().sorted().toList();
  }

  /** The distinct tags, in alphabetical order. */
  public List<GameplayTag> tags() {
    return tags;
  }

  public List<Hold> holds() {
    return holds;
  }

  /** Whether a tag here is the query or lies under it. */
  public boolean has(GameplayTag query) {
    return GameplayTag.anyMatch(tags, query);
  }

  /** Adds the source's hold. A source holds a tag once, however often it asks. */
  public GameplayTagContainer with(GameplayTag tag, int source) {
    Hold hold = new Hold(tag, source);
    return holds.contains(hold)
        ? this
        : new GameplayTagContainer(Stream.concat(holds.stream(), Stream.of(hold)).toList());
  }

  /** Drops the source's hold on exactly this tag. */
  public GameplayTagContainer without(GameplayTag tag, int source) {
    return keep(hold -> hold.source != source || !hold.tag.equals(tag));
  }

  /** Drops all that the source holds. */
  public GameplayTagContainer withoutSource(int source) {
    return keep(hold -> hold.source != source);
  }

  private GameplayTagContainer keep(Predicate<Hold> test) {
    return new GameplayTagContainer(holds.stream().filter(test).toList());
  }
}
