package repscope.analysis.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Shape;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.replication.registry.NodeTypes;
import repscope.util.Names;

/** A quantity that a sweep can vary. */
public enum SweepParameter {
  CELL_SIZE("Cell size"),
  BUCKETS("Buckets"),
  CULL_DISTANCE("Cull distance"),
  PLAYERS("Players"),
  ACTORS("Actors");

  private static final Setting<Double> GRID_CELL_SIZE =
      NodeTypes.setting("grid", "cellSize", Double.class);
  private static final Setting<Integer> GRID_BUCKETS =
      NodeTypes.setting("grid", "buckets", Integer.class);
  private static final Setting<Boolean> GRID_SPATIAL_FREQUENCY =
      NodeTypes.setting("grid", "spatialFrequency", Boolean.class);
  private static final int MOST_PLAYERS = 2000;
  private static final int MOST_ACTORS = 1_000_000;

  private final String heading;

  SweepParameter(String heading) {
    this.heading = heading;
  }

  public String heading() {
    return heading;
  }

  /** Says why the scene has nothing to vary, or returns null if it has. */
  public @Nullable String obstacle(Scene scene) {
    return switch (this) {
      case CELL_SIZE, BUCKETS -> {
        List<NodeDef> grids =
            scene.graph().allNodes().stream().filter(SweepParameter::isGrid).toList();
        if (grids.isEmpty()) {
          yield "the graph has no grid";
        }
        yield this == BUCKETS && grids.stream().allMatch(grid -> grid.get(GRID_SPATIAL_FREQUENCY))
            ? "spatialFrequency replaces the grid's buckets"
            : null;
      }
      case CULL_DISTANCE -> null;
      case PLAYERS ->
          crowdSize(scene) > 0 ? null : "the scene has no crowd of clients to grow or shrink";
      case ACTORS ->
          crowdSize(scene) > 0 ? null : "the scene has no crowd of actors to grow or shrink";
    };
  }

  /** Says why the value cannot be used, or returns null if it can. */
  public @Nullable String flaw(double value) {
    boolean whole = this != CELL_SIZE && this != CULL_DISTANCE;
    double min = this == CELL_SIZE ? GRID_CELL_SIZE.min() : 1;
    double max =
        switch (this) {
          case CELL_SIZE, CULL_DISTANCE -> Vec.LIMIT;
          case BUCKETS -> GRID_BUCKETS.max();
          case PLAYERS -> MOST_PLAYERS;
          case ACTORS -> MOST_ACTORS;
        };
    boolean fits = value >= min && value <= max && (!whole || value == Math.rint(value));
    String range = "from " + Names.figure(min) + " to " + Names.figure(max);
    return fits ? null : "it must be " + (whole ? "a whole number " : "") + range;
  }

  /** A handful of values worth trying. */
  public List<Double> suggestions(Scene scene) {
    return switch (this) {
      case CELL_SIZE -> List.of(2500.0, 5000.0, 10000.0, 20000.0, 40000.0);
      case BUCKETS -> List.of(1.0, 2.0, 3.0, 4.0, 6.0);
      case CULL_DISTANCE -> List.of(5000.0, 10000.0, 15000.0, 20000.0, 30000.0);
      case PLAYERS, ACTORS ->
          Stream.of(0.25, 0.5, 1.0, 1.5, 2.0)
              .map(share -> Math.max(1, Math.rint(share * crowdSize(scene))))
              .filter(value -> flaw(value) == null)
              .distinct()
              .toList();
    };
  }

  /** The scene with this value in every grid or every class, or divided among its crowds. */
  public Scene apply(Scene scene, double value) {
    Crowds crowds = scene.crowds();
    return switch (this) {
      case CELL_SIZE -> inGrids(scene, GRID_CELL_SIZE, value);
      case BUCKETS -> inGrids(scene, GRID_BUCKETS, (int) value);
      case CULL_DISTANCE -> withCullDistance(scene, value);
      case PLAYERS ->
          scene.withCrowds(
              new Crowds(
                  resized(crowds.clients(), Crowds.CLIENTS, value),
                  crowds.actors(),
                  crowds.churn()));
      case ACTORS ->
          scene.withCrowds(
              new Crowds(
                  crowds.clients(),
                  resized(crowds.actors(), Crowds.ACTORS, value),
                  crowds.churn()));
    };
  }

  private int crowdSize(Scene scene) {
    return this == PLAYERS
        ? scene.crowds().clients().stream().mapToInt(Crowds.OfClients::count).sum()
        : scene.crowds().actors().stream().mapToInt(Crowds.OfActors::count).sum();
  }

  private static Scene withCullDistance(Scene scene, double value) {
    List<ClassDef> classes = new ArrayList<>(scene.classes());
    for (ActorClass type : scene.classTable().all()) {
      ClassSettings settings = ClassSettings.ofCullDistance(type.cullDistance() > 0 ? value : 0);
      classes.add(new ClassDef(type.name(), null, settings, List.of(), null));
    }
    return scene.withClasses(List.copyOf(classes));
  }

  private static <T> Scene inGrids(Scene scene, Setting<T> setting, T value) {
    return scene.withGraph(
        scene.graph().mapNodes(node -> isGrid(node) ? node.with(setting, value) : node));
  }

  /** Scales the crowds so that their counts add up to exactly the total. */
  @SuppressWarnings("unchecked") // A shape makes objects of the class that it is given.
  private static <T> List<T> resized(List<T> crowds, Shape shape, double total) {
    int[] counts =
        crowds.stream()
            .mapToInt(crowd -> (int) requireNonNull(shape.get(crowd, "count")))
            .toArray();
    double scale = total / Arrays.stream(counts).sum();
    List<T> resized = new ArrayList<>();
    for (int i = 0, before = 0; i < counts.length; before += counts[i++]) {
      int count = (int) (Math.round((before + counts[i]) * scale) - Math.round(before * scale));
      resized.add((T) shape.with(crowds.get(i), "count", count));
    }
    return List.copyOf(resized);
  }

  private static boolean isGrid(NodeDef node) {
    return NodeTypes.of(node).settings().contains(GRID_CELL_SIZE);
  }
}
