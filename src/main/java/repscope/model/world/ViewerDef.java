package repscope.model.world;

import static repscope.model.format.Field.optional;
import static repscope.model.format.FieldType.POINT;
import static repscope.model.format.FieldType.number;

import org.jspecify.annotations.Nullable;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.Vec;

/** One viewer of a client, as a scene declares it. Null stands for the default. */
public record ViewerDef(
    @Nullable String viewTarget, @Nullable Vec viewAt, @Nullable Double viewYaw) {
  /** It views from the client's pawn. */
  public static final ViewerDef FROM_PAWN = new ViewerDef(null, null, null);

  public static final Shape SHAPE =
      Shape.of(
          ViewerDef.class,
          "viewer",
          "a viewer",
          optional("viewTarget", NameRole.ACTOR, "The actor that it views from.")
              .defaultMeans("its pawn")
              .inUnreal("ViewTarget"),
          optional("viewAt", POINT, "A spectator's camera.")
              .defaultMeans("its view target, else the origin")
              .inUnreal("ViewLocation"),
          optional(
                  "viewYaw",
                  number(-3600, 3600),
                  "The direction of the view, in degrees from +X toward +Y.")
              .defaultMeans("the way its view target last moved, else 0")
              .inUnreal("ViewDir"));
}
