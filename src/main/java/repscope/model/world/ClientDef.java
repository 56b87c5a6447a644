package repscope.model.world;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.POINT;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.ticks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.Vec;

/** A client as a scene or an {@code addClient} step declares it. */
public record ClientDef(
    String name,
    @Nullable String team,
    @Nullable String pawn,
    @Nullable Vec viewAt,
    int joinTick,
    List<String> levels,
    LinkDef link) {

  public static final Shape SHAPE =
      Shape.of(
          ClientDef.class,
          "client",
          "a client",
          required("name", NameRole.NEW_CLIENT, "The client's name.").startsAs("Player"),
          optional("team", NameRole.TEAM, "Any name."),
          optional(
              "pawn",
              NameRole.ACTOR,
              "The actor that it views from. The client owns it, unless the actor has an owner of its own."),
          optional("viewAt", POINT, "A spectator's camera.")
              .defaultMeans("its pawn, else the origin"),
          optional(
                  "joinTick",
                  ticks(0),
                  "The tick in which it connects; 0 means from the start, or at once when it is added.")
              .orElse(0),
          optional("levels", listOf(NameRole.LEVEL), "The levels that it has loaded.")
              .inUnreal("ClientVisibleLevelNames"),
          LinkDef.FIELD);

  /** A client on a perfect link. */
  public static ClientDef of(String name, @Nullable String team, @Nullable String pawn) {
    return new ClientDef(name, team, pawn, null, 0, List.of(), LinkDef.PERFECT);
  }
}
