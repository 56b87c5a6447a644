package repscope.model.graph;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.count;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.number;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.Vec;

/** The settings of Iris, as a scene declares them. */
public record IrisDef(
    double cellSize,
    int framesBeforeCulling,
    int hysteresis,
    Sphere sphere,
    List<ClassEntry> classes,
    List<Group> exclusions,
    List<Group> inclusions) {
  /** What decides whether an actor is in a connection's scope. */
  public enum Filter {
    NONE,
    OWNER,
    SPATIAL,
    NOT_ROUTED
  }

  /** What gives an actor its priority on a connection. */
  public enum Prioritizer {
    STATIC,
    SPHERE,
    OWNER_BOOST,
    FIELD_OF_VIEW,
    COUNT_LIMITER
  }

  private static final int MOST_FRAMES = 1_000;

  /** The most exclusions, and the most inclusions. */
  public static final int MOST_GROUPS = 100;

  /** The sphere prioritiser's settings. */
  public record Sphere(
      double innerRadius,
      double outerRadius,
      double innerPriority,
      double outerPriority,
      double outsidePriority) {
    public static final Sphere DEFAULT = new Sphere(2000, 10000, 1, 0.2, 0.1);
    private static final FieldType<Double> PRIORITY = number(0, 1_000_000);
    public static final Shape SHAPE =
        Shape.of(
            Sphere.class,
            "sphere",
            "a sphere",
            optional(
                    "innerRadius",
                    number(0, Vec.LIMIT),
                    "Within it, an actor has the inner priority.")
                .orElse(DEFAULT.innerRadius)
                .inUnreal("InnerRadius"),
            optional(
                    "outerRadius",
                    number(0, Vec.LIMIT),
                    "Up to it, the priority falls evenly to the outer priority.")
                .orElse(DEFAULT.outerRadius)
                .inUnreal("OuterRadius"),
            optional("innerPriority", PRIORITY, "The priority within the inner radius.")
                .orElse(DEFAULT.innerPriority)
                .inUnreal("InnerPriority"),
            optional("outerPriority", PRIORITY, "The priority at the outer radius.")
                .orElse(DEFAULT.outerPriority)
                .inUnreal("OuterPriority"),
            optional("outsidePriority", PRIORITY, "The priority beyond the outer radius.")
                .orElse(DEFAULT.outsidePriority)
                .inUnreal("OutsidePriority"));
  }

  /** A class's filter and prioritiser. One that is null is left to the class's ancestors. */
  public record ClassEntry(
      String className, @Nullable Filter filter, @Nullable Prioritizer prioritizer) {
    public static final Shape SHAPE =
        Shape.of(
            ClassEntry.class,
            "iris class",
            "an Iris class",
            required("class", NameRole.CLASS, "The class, with those that extend it.")
                .storedIn("className")
                .startsAs("Actor"),
            optional(
                    "filter",
                    FieldType.word("filter", Filter.values()),
                    "What decides whether its actors are in scope.")
                .defaultMeans("by the class's flags")
                .inUnreal("FilterConfigs"),
            optional(
                    "prioritizer",
                    FieldType.word("prioritizer", Prioritizer.values()),
                    "What gives its actors their priority.")
                .defaultMeans("by the class's flags")
                .inUnreal("PrioritizerConfigs"));
  }

  /** An exclusion or an inclusion. It stands for the groups that a game would keep. */
  public record Group(String name, String when) {
    public static final Shape SHAPE =
        Shape.of(
            Group.class,
            "group",
            "a group",
            required("name", NameRole.NEW_NODE, "The group's name.").startsAs("Group"),
            required(
                    "when",
                    FieldType.CONDITION,
                    "An expression: whether it holds this actor for this connection.")
                .startsAs("false"));
  }

  public static final IrisDef DEFAULT =
      new IrisDef(20000, 4, 6, Sphere.DEFAULT, List.of(), List.of(), List.of());
  public static final Shape SHAPE =
      Shape.of(
          IrisDef.class,
          "iris",
          "Iris's settings",
          optional(
                  "cellSize",
                  number(1, Vec.LIMIT),
                  "The size of the spatial filter's cells. It changes only the cost.")
              .orElse(DEFAULT.cellSize)
              .inUnreal("CellSizeX"),
          optional(
                  "framesBeforeCulling",
                  count(1, MOST_FRAMES),
                  "The spatial filter allows an actor that was in range in any of this many ticks.")
              .orElse(DEFAULT.framesBeforeCulling)
              .inUnreal("DefaultFrameCountBeforeCulling"),
          optional(
                  "hysteresis",
                  count(0, MOST_FRAMES),
                  "An actor stays in scope for this many ticks after it was last allowed.")
              .orElse(DEFAULT.hysteresis)
              .inUnreal("DefaultHysteresisFrameCount"),
          optional("sphere", FieldType.object(Sphere.SHAPE), "The sphere prioritiser.")
              .orElse(Sphere.DEFAULT)
              .defaultMeans("its defaults"),
          optional(
              "classes",
              listOf(ClassEntry.SHAPE, FormatLimits.DEFINITIONS),
              "Filters and prioritisers. The entry of the nearest class wins."),
          optional(
                  "exclusions",
                  listOf(Group.SHAPE, MOST_GROUPS),
                  "An actor that one of these holds is out of scope at once.")
              .inUnreal("AddExclusionFilterGroup"),
          optional(
                  "inclusions",
                  listOf(Group.SHAPE, MOST_GROUPS),
                  "An actor that one of these holds is in scope, whatever its filter says.")
              .inUnreal("AddInclusionFilterGroup"));

  /** These settings with another value in one field of {@link #SHAPE}. */
  public IrisDef with(String key, Object value) {
    return (IrisDef) SHAPE.with(this, key, value);
  }

  public Filter filterOf(ActorClass type) {
    return stated(type, ClassEntry::filter)
        .orElse(
            type.alwaysRelevant() || type.useOwnerRelevancy()
                ? Filter.NONE
                : type.onlyRelevantToOwner()
                    ? Filter.OWNER
                    : type.isA("Info") ? Filter.NONE : Filter.SPATIAL);
  }

  public Prioritizer prioritizerOf(ActorClass type) {
    return stated(type, ClassEntry::prioritizer)
        .orElse(
            type.isA("PlayerState")
                ? Prioritizer.COUNT_LIMITER
                : type.alwaysRelevant() || type.onlyRelevantToOwner()
                    ? Prioritizer.STATIC
                    : Prioritizer.SPHERE);
  }

  /** What the entry of the nearest class says. Of two entries for one class, the later counts. */
  private <T> Optional<T> stated(ActorClass type, Function<ClassEntry, @Nullable T> setting) {
    for (String ancestor : type.lineage()) {
      for (int i = classes.size() - 1; i >= 0; i--) {
        T value = setting.apply(classes.get(i));
        if (value != null && classes.get(i).className.equalsIgnoreCase(ancestor)) {
          return Optional.of(value);
        }
      }
    }
    return Optional.empty();
  }
}
