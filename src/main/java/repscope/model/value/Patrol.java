package repscope.model.value;

import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.POINT;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.number;

import java.util.List;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;

/** A closed walk through waypoints. */
public record Patrol(List<Vec> points, double speed) {

  public static final Shape SHAPE =
      Shape.of(
          Patrol.class,
          "patrol",
          "a patrol",
          required(
                  "points",
                  listOf(POINT, 1, FormatLimits.ENTRIES),
                  "The waypoints. After the last one, the actor returns to the first.")
              .startsAs("0, 0; 4000, 0"),
          required("speed", number(0, Vec.LIMIT), "In units per second.").startsAs("600"));
}
