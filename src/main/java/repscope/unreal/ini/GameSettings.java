package repscope.unreal.ini;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.model.tags.GameplayTag;
import repscope.unreal.dump.ClassRoute;
import repscope.util.Names;

/**
 * What a game's settings files say. Whatever they do not state is null.
 *
 * @param disabled whether the game turns its replication graph off
 * @param unread the lines and sections that were not understood or not used
 */
public record GameSettings(
    List<GameplayTag> tags,
    List<ClassRoute> routes,
    @Nullable Double cellSize,
    @Nullable Double biasX,
    @Nullable Double biasY,
    @Nullable Integer buckets,
    @Nullable Integer tickRate,
    boolean disabled,
    List<BadInputException.Fault> unread) {
  public static final GameSettings NONE =
      new GameSettings(List.of(), List.of(), null, null, null, null, null, false, List.of());

  /** The settings that were read, one per line. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    if (disabled) {
      lines.add("The replication graph is disabled");
    }
    if (tickRate != null) {
      lines.add("Tick rate: " + tickRate);
    }
    if (cellSize != null) {
      lines.add("Cell size: " + Names.figure(cellSize));
    }
    if (biasX != null) {
      lines.add("Bias X: " + Names.figure(biasX));
    }
    if (biasY != null) {
      lines.add("Bias Y: " + Names.figure(biasY));
    }
    if (buckets != null) {
      lines.add("Buckets: " + buckets);
    }
    routes.forEach(route -> lines.add("Route: " + route.className() + " as " + route.mapping()));
    tags.forEach(tag -> lines.add("Tag: " + tag));
    return lines;
  }
}
