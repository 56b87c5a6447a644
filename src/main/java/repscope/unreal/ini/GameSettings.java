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
    add(lines, "Tick rate: ", tickRate);
    add(lines, "Cell size: ", cellSize);
    add(lines, "Bias X: ", biasX);
    add(lines, "Bias Y: ", biasY);
    add(lines, "Buckets: ", buckets);
    routes.forEach(route -> lines.add("Route: " + route.className() + " as " + route.mapping()));
    tags.forEach(tag -> lines.add("Tag: " + tag));
    return lines;
  }

  private static void add(List<String> lines, String label, @Nullable Number value) {
    if (value != null) {
      lines.add(label + (value instanceof Double length ? Names.figure(length) : value));
    }
  }
}
