package repscope.unreal.ini;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.model.tags.GameplayTag;
import repscope.model.world.LinkDef;
import repscope.unreal.dump.ClassRoute;
import repscope.util.Names;

/**
 * What a game's settings files say. Whatever they do not state is null.
 *
 * @param likeLyra whether they set up a graph in Lyra's manner
 * @param disabled whether they turn that graph off
 * @param assumed the guesses that were made in reading them
 * @param warnings the lines that probably do not do what their author meant
 * @param unread the lines and sections that were not understood or not used
 */
public record GameSettings(
    SystemInUse system,
    List<GameplayTag> tags,
    List<ClassRoute> routes,
    Grid grid,
    Driver driver,
    boolean likeLyra,
    boolean disabled,
    IrisSettings iris,
    List<String> notes,
    List<String> assumed,
    List<BadInputException.Fault> warnings,
    List<BadInputException.Fault> unread) {
  /** The settings of the graph's grid. */
  public record Grid(
      @Nullable Double cellSize,
      @Nullable Double biasX,
      @Nullable Double biasY,
      @Nullable Integer buckets,
      @Nullable Boolean rebuild) {
    static final Grid NONE = new Grid(null, null, null, null, null);
  }

  /** The settings of the game's net driver. */
  public record Driver(
      @Nullable String graphClass, @Nullable Integer tickRate, @Nullable Double bytesPerSecond) {
    static final Driver NONE = new Driver(null, null, null);
  }

  public static final GameSettings NONE =
      new GameSettings(
          SystemInUse.UNKNOWN,
          List.of(),
          List.of(),
          Grid.NONE,
          Driver.NONE,
          false,
          false,
          IrisSettings.NONE,
          List.of(),
          List.of(),
          List.of(),
          List.of());

  public @Nullable Double cellSize() {
    return grid.cellSize();
  }

  public @Nullable Double biasX() {
    return grid.biasX();
  }

  public @Nullable Double biasY() {
    return grid.biasY();
  }

  public @Nullable Integer buckets() {
    return grid.buckets();
  }

  public @Nullable Integer tickRate() {
    return driver.tickRate();
  }

  /** A link with no delay or loss, at the net driver's rate. */
  public LinkDef link() {
    return new LinkDef(0, 0, 0, 0, Objects.requireNonNullElse(driver.bytesPerSecond(), 0.0));
  }

  /** These settings with the system that a log shows, which is what the server really ran. */
  public GameSettings shownToUse(SystemInUse logged) {
    return new GameSettings(
        logged.despite(system),
        tags,
        routes,
        grid,
        driver,
        likeLyra,
        disabled,
        iris,
        notes,
        assumed,
        warnings,
        unread);
  }

  /** These settings with a further guess about how they were found. */
  public GameSettings assuming(String guess) {
    List<String> all = Stream.concat(assumed.stream(), Stream.of(guess)).toList();
    return new GameSettings(
        system, tags, routes, grid, driver, likeLyra, disabled, iris, notes, all, warnings, unread);
  }

  /** The replication system, the advice and the notes, as sentences. */
  public List<String> explanation() {
    if (equals(NONE)) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of(system.sentence()));
    lines.addAll(system.advice());
    if (system.kind() != SystemInUse.Kind.IRIS && !iris.read().isEmpty()) {
      lines.add(
          "Iris's settings have no effect unless "
              + IrisKeys.VARIABLE
              + "=1, or the server's command line, turns Iris on.");
    }
    lines.addAll(notes);
    return lines;
  }

  /** The settings that were read, one per line. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    if (driver.graphClass() != null) {
      lines.add("Graph class: " + driver.graphClass());
    }
    add(lines, "Tick rate: ", tickRate());
    add(lines, "Bytes per second to a client: ", driver.bytesPerSecond());
    add(lines, "Cell size: ", cellSize());
    add(lines, "Bias X: ", biasX());
    add(lines, "Bias Y: ", biasY());
    add(lines, "Buckets: ", buckets());
    if (grid.rebuild() != null) {
      lines.add("Spatial rebuilds: " + (grid.rebuild() ? "on" : "off"));
    }
    routes.forEach(route -> lines.add("Route: " + route.className() + " as " + route.mapping()));
    lines.addAll(iris.read());
    tags.forEach(tag -> lines.add("Tag: " + tag));
    return lines;
  }

  private static void add(List<String> lines, String label, @Nullable Number value) {
    if (value != null) {
      lines.add(label + (value instanceof Double length ? Names.figure(length) : value));
    }
  }
}
