package repscope.ui.map;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/**
 * What a map shows on its actors, besides their markers.
 *
 * @param carried the names of each copy's subobjects, in a client's view
 * @param work the server's work for one client, while the user asks for it
 */
public record MapDetails(
    List<Ability> abilities, List<Hit> hits, List<Carried> carried, @Nullable Work work) {
  public static final MapDetails NONE = new MapDetails(List.of(), List.of(), List.of(), null);

  /**
   * A running ability of the actor at {@code x}, {@code y}.
   *
   * @param ticksLeft null if it has no duration
   * @param shareLeft of its duration, from 0 to 1
   * @param windows the tags of its open windows
   * @param reach the largest radius of its hit actions, in its owner's view; else 0
   */
  public record Ability(
      String actor,
      double x,
      double y,
      String name,
      @Nullable Integer ticksLeft,
      double shareLeft,
      List<String> windows,
      double reach) {}

  /**
   * A recent hit action.
   *
   * @param freshness 1 in its own tick, and falling toward 0
   */
  public record Hit(
      String ability, Vec centre, double radius, List<Target> targets, double freshness) {}

  /** An actor that was hit, and where it is now. */
  public record Target(String actor, double x, double y) {}

  /** The subobjects of the copy at {@code x}, {@code y}. */
  public record Carried(String actor, double x, double y, List<String> subobjects) {}

  /**
   * The actors that the server looked at for a client.
   *
   * @param checked whether the legacy driver checked them; if not, a graph gathered them
   * @param ends the X and Y of each one that has a location
   */
  @SuppressWarnings("ArrayRecordComponent") // A snapshot's markers never equal another's either.
  public record Work(String client, Vec from, boolean checked, float[] ends) {
    /** More lines than this merge into a disc, and are slow to draw. */
    private static final int MAX_LINES = 1500;

    public int size() {
      return ends.length / 2;
    }

    /** One line in this many is drawn. */
    public int stride() {
      return Math.max(1, (size() + MAX_LINES - 1) / MAX_LINES);
    }
  }
}
