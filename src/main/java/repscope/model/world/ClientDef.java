package repscope.model.world;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.ticks;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.Vec;

/** A client as a scene or an {@code addClient} step declares it. */
public record ClientDef(
    String name,
    @Nullable String team,
    @Nullable String pawn,
    @Nullable String viewTarget,
    @Nullable Vec viewAt,
    @Nullable Double viewYaw,
    List<ViewerDef> splitScreen,
    int joinTick,
    List<String> levels,
    List<String> netGroups,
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
              "The actor that it controls. The client owns it, unless the actor has an owner of its own."),
          ViewerDef.SHAPE.field("viewTarget"),
          ViewerDef.SHAPE.field("viewAt"),
          ViewerDef.SHAPE.field("viewYaw"),
          optional(
                  "splitScreen",
                  listOf(ViewerDef.SHAPE, FormatLimits.SPLIT_SCREEN_VIEWERS),
                  "Further viewers, which share its channels and bandwidth.")
              .inUnreal("UChildConnection"),
          optional(
                  "joinTick",
                  ticks(0),
                  "The tick in which it connects; 0 means from the start, or at once when it is added.")
              .orElse(0),
          optional("levels", listOf(NameRole.LEVEL), "The levels that it has loaded.")
              .inUnreal("ClientVisibleLevelNames"),
          optional(
                  "netGroups",
                  listOf(NameRole.NET_GROUP),
                  "It is sent the subobjects of these net groups.")
              .inUnreal("IncludeInNetConditionGroup"),
          LinkDef.FIELD);

  /** A client with one viewer, no view target but its pawn, and no net groups. */
  public ClientDef(
      String name,
      @Nullable String team,
      @Nullable String pawn,
      @Nullable Vec viewAt,
      int joinTick,
      List<String> levels,
      LinkDef link) {
    this(name, team, pawn, null, viewAt, null, List.of(), joinTick, levels, List.of(), link);
  }

  /** Its first viewer, and then those of the split screen. */
  public List<ViewerDef> viewers() {
    return Stream.concat(
            Stream.of(new ViewerDef(viewTarget, viewAt, viewYaw)), splitScreen.stream())
        .toList();
  }

  /** A client on a perfect link. */
  public static ClientDef of(String name, @Nullable String team, @Nullable String pawn) {
    return new ClientDef(name, team, pawn, null, 0, List.of(), LinkDef.PERFECT);
  }
}
