package repscope.model.world;

import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.Area;

/** A named part of the map, such as a room. */
public record Zone(String name, Area area) {
  public static final Shape SHAPE =
      Shape.of(
          Zone.class,
          "zone",
          "a zone",
          Field.required(
                  "name",
                  NameRole.NEW_ZONE,
                  "What `actor.zone` and `viewer.zone` give. Several areas may share a name.")
              .startsAs("Zone"),
          Field.required("area", FieldType.AREA, "The rectangle, including its edges.")
              .startsAs("0, 0; 1000, 1000"));

  boolean holds(double x, double y) {
    return x >= area.minX() && x <= area.maxX() && y >= area.minY() && y <= area.maxY();
  }
}
