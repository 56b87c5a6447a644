package repscope.model.tags;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An immutable set of tags counted by source. A tag stays until its last source releases it. */
public final class GameplayTagContainer {
  /** The source shared by the scene and the user's switches. Others are ability instance ids. */
  public static final int LOOSE = 0;

  public static final GameplayTagContainer EMPTY = new GameplayTagContainer(List.of(), List.of());

  /** Up to this many changes are made one by one, which needs no new sort. */
  private static final int FEW = 4;

  /** One source's hold on one tag. */
  public record Hold(GameplayTag tag, int source) {}

  private final List<Hold> holds;
  private final List<GameplayTag> tags;

  private GameplayTagContainer(List<Hold> holds, List<GameplayTag> tags) {
    this.holds = holds;
    this.tags = tags;
  }

  private static GameplayTagContainer of(List<Hold> holds) {
    return new GameplayTagContainer(
        holds, holds.stream().map(Hold::tag).distinct().sorted().toList());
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
    return query.matchesAnyOfSorted(tags);
  }

  /** Adds the source's hold. A source holds a tag once, however often it asks. */
  public GameplayTagContainer with(GameplayTag tag, int source) {
    Hold hold = new Hold(tag, source);
    int at = Collections.binarySearch(tags, tag);
    if (at >= 0 && holds.contains(hold)) {
      return this;
    }
    return new GameplayTagContainer(
        edited(holds, list -> list.add(hold)),
        at >= 0 ? tags : edited(tags, list -> list.add(~at, tag)));
  }

  /** As {@link #with} for each tag in turn. */
  public GameplayTagContainer withAll(List<GameplayTag> added, int source) {
    if (added.size() <= FEW) {
      GameplayTagContainer all = this;
      for (GameplayTag tag : added) {
        all = all.with(tag, source);
      }
      return all;
    }
    return of(
        Stream.concat(holds.stream(), added.stream().map(tag -> new Hold(tag, source)))
            .distinct()
            .toList());
  }

  /** Drops the source's hold on exactly this tag. */
  public GameplayTagContainer without(GameplayTag tag, int source) {
    int at = Collections.binarySearch(tags, tag);
    int held = at < 0 ? -1 : holds.indexOf(new Hold(tag, source));
    if (held < 0) {
      return this;
    }
    List<Hold> kept = edited(holds, list -> list.remove(held));
    // With as many holds as tags, no other source holds this one.
    return holds.size() == tags.size()
        ? new GameplayTagContainer(kept, edited(tags, list -> list.remove(at)))
        : of(kept);
  }

  /** Drops all that the source holds. */
  public GameplayTagContainer withoutSource(int source) {
    List<Hold> released = new ArrayList<>();
    for (Hold hold : holds) {
      if (hold.source == source) {
        released.add(hold);
      }
    }
    if (released.size() > FEW) {
      return of(holds.stream().filter(hold -> hold.source != source).toList());
    }
    GameplayTagContainer rest = this;
    for (Hold hold : released) {
      rest = rest.without(hold.tag, source);
    }
    return rest;
  }

  private static <T> List<T> edited(List<T> list, Consumer<List<T>> edit) {
    List<T> copy = new ArrayList<>(list);
    edit.accept(copy);
    return Collections.unmodifiableList(copy);
  }
}
