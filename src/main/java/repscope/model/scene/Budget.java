package repscope.model.scene;

import static repscope.model.format.Field.optional;
import static repscope.model.format.FieldType.number;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.model.command.ScriptStep;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;

/** What a scene needs of its replication. A limit that is null is not checked. */
public record Budget(
    @Nullable Double bytesPerSecond, List<OfClass> classes, @Nullable Integer ticks, int line) {
  private static final double MOST = 1e9;
  private static final int DEFAULT_SECONDS = 10;

  /** The limits for the actors of a class, and of those that extend it. */
  public record OfClass(
      String name,
      @Nullable Double placeError,
      @Nullable Double updateAgeMs,
      @Nullable Double seenWithin) {
    public static final Shape SHAPE =
        Shape.of(
            OfClass.class,
            "class budget",
            "a class's budget",
            Field.required("name", NameRole.CLASS, "The class, with those that extend it.")
                .with(Field.Trait.TABLE_KEY)
                .startsAs("Character"),
            optional(
                    "placeError",
                    number(0, MOST),
                    "The most that the 95th percentile of the distance from a copy to its actor may be.")
                .defaultMeans("no limit"),
            optional(
                    "updateAgeMs",
                    number(0, MOST),
                    "The most that the 95th percentile of the age of a copy's oldest missing change may be.")
                .defaultMeans("no limit"),
            optional(
                    "seenWithin",
                    number(0, MOST),
                    "A client has every actor that has been this near for half a second, unless the graph hides it.")
                .defaultMeans("no limit"));
  }

  public static final Shape SHAPE =
      Shape.of(
          Budget.class,
          "budget",
          "a budget",
          optional(
                  "bytesPerSecond",
                  number(0, MOST),
                  "The most that any client may be sent in any one second.")
              .defaultMeans("no limit"),
          optional(
              "classes", FieldType.tableOf(OfClass.SHAPE), "What players must see of each class."),
          optional("ticks", FieldType.ticks(1), "How many ticks `run` measures.")
              .defaultMeans("ten seconds, or up to the last step or expectation"),
          optional("line", FieldType.count(0, Integer.MAX_VALUE), "")
              .with(Field.Trait.LINE_NUMBER));

  /** How many ticks of the scene to measure, unless the caller knows better. */
  public int ticksIn(Scene scene) {
    return ticks != null
        ? ticks
        : IntStream.concat(
                scene.script().stream().mapToInt(ScriptStep::tick),
                scene.expect().stream().mapToInt(Expectation::until))
            .reduce(DEFAULT_SECONDS * scene.tickRate(), Math::max);
  }
}
