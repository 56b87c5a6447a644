package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/**
 * A client as a scene or an {@code addClient} step declares it.
 *
 * @param joinTick 0 means connected from the start, or at once when added
 */
public record ClientDef(
    String name,
    @Nullable String team,
    @Nullable String pawn,
    @Nullable Vec viewAt,
    int joinTick,
    List<String> levels,
    LinkDef link) {
  /** A client on a perfect link. */
  public static ClientDef of(String name, @Nullable String team, @Nullable String pawn) {
    return new ClientDef(name, team, pawn, null, 0, List.of(), LinkDef.PERFECT);
  }
}
