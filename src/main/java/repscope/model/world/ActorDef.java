package repscope.model.world;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.AREA;
import static repscope.model.format.FieldType.FLAG;
import static repscope.model.format.FieldType.POINT;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.object;
import static repscope.model.format.FieldType.ticks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.value.Patrol;
import repscope.model.value.PropertyDef;
import repscope.model.value.Vec;

/**
 * An actor as a scene or a {@code spawn} step declares it. Names of other actors and clients are
 * looked up when needed, so those may be created later.
 */
public record ActorDef(
    String name,
    String className,
    Vec at,
    Vec velocity,
    @Nullable Patrol patrol,
    @Nullable Area bounds,
    @Nullable String owner,
    List<GameplayTag> tags,
    boolean dormant,
    boolean placed,
    @Nullable Boolean loadOnClient,
    boolean initialDormancy,
    @Nullable String level,
    @Nullable String dependsOn,
    @Nullable String follows,
    int lifespanTicks,
    List<PropertyDef> properties,
    List<SubobjectDef> subobjects,
    @Nullable List<String> abilities,
    @Nullable String team,
    @Nullable Double cullDistance,
    @Nullable Double updateHz,
    boolean alsoRouted) {

  public static final Field<Boolean> LOAD_ON_CLIENT =
      optional(
              "loadOnClient",
              FLAG,
              "Whether clients load a placed actor with the map, before it is sent.")
          .orElse(true)
          .inVersion1(false)
          .inUnreal("bNetLoadOnClient");

  public static final Shape SHAPE =
      Shape.of(
          ActorDef.class,
          "actor",
          "an actor",
          required("name", NameRole.NEW_ACTOR, "The actor's name.").startsAs("Actor"),
          optional("class", NameRole.CLASS, "Decides its route, cull distance and update rate.")
              .orElse("Actor")
              .storedIn("className")
              .with(Field.Trait.POSITIONAL),
          optional("at", POINT, "Its position, in centimetres.")
              .orComputed(actor -> start((Patrol) actor.get("patrol")))
              .defaultMeans("the patrol's first point, else the origin")
              .with(Field.Trait.POSITIONAL),
          optional("velocity", POINT, "In units per second.")
              .orElse(Vec.ZERO)
              .defaultMeans("still"),
          optional(
              "patrol", object(Patrol.SHAPE), "A closed path to walk, in place of a velocity."),
          optional("bounds", AREA, "Its velocity turns back at the edges of this area."),
          optional("owner", NameRole.OWNER, "A client or an actor.").inUnreal("Owner"),
          optional(
                  "team",
                  NameRole.TEAM,
                  "A team of its own, as an AI or a listen server's host has.")
              .defaultMeans("its owning connection's"),
          ClassSettings.CULL_DISTANCE.orNull("the class's"),
          ClassSettings.UPDATE_HZ.orNull("the class's"),
          optional("tags", listOf(NameRole.TAG), "Dotted words, such as State.Invisible."),
          optional("dormant", FLAG, "Whether it starts dormant.")
              .orElse(false)
              .inUnreal("NetDormancy"),
          optional(
                  "placed",
                  FLAG,
                  "A placed actor is part of the map, and is never closed for relevancy.")
              .orElse(false)
              .inUnreal("bNetStartup"),
          LOAD_ON_CLIENT,
          optional(
                  "initialDormancy",
                  FLAG,
                  "Whether a placed actor is dormant and in no node until its first flush, forced update or wake.")
              .orElse(false)
              .inUnreal("DORM_Initial"),
          optional("level", NameRole.LEVEL, "Only clients with this level gather it."),
          optional(
                  "dependsOn",
                  NameRole.ACTOR,
                  "An actor that it is sent with. It is then not routed, unless it is alsoRouted.")
              .inUnreal("AddDependentActor"),
          optional(
                  "alsoRouted",
                  FLAG,
                  "Whether it is routed to nodes even while it depends on an actor.")
              .orElse(false),
          optional("follows", NameRole.ACTOR, "An actor whose position it takes in each tick."),
          optional(
                  "lifespanTicks",
                  ticks(0),
                  "It is destroyed this long after spawning; 0 means never.")
              .orElse(0)
              .defaultMeans("forever")
              .inUnreal("InitialLifeSpan"),
          PropertyDef.tableField(
              "Added to the class's properties, replacing those of the same name."),
          optional(
              "subobjects",
              listOf(SubobjectDef.SHAPE),
              "Objects that replicate through this actor."),
          optional("abilities", FieldType.abilityList(), "Used in place of the class's abilities.")
              .orNull("the class's"));

  private static Vec start(@Nullable Patrol patrol) {
    return patrol == null || patrol.points().isEmpty() ? Vec.ZERO : patrol.points().get(0);
  }

  /** An actor that stands still and has only what its class gives it. */
  public static ActorDef of(String name, String className, Vec at) {
    return new ActorDef(
        name, className, at, Vec.ZERO, null, null, null, List.of(), false, false, null, false, null,
        null, null, 0, List.of(), List.of(), null, null, null, null, false);
  }

  /** This actor with one field changed. */
  public ActorDef with(String key, @Nullable Object value) {
    return (ActorDef) SHAPE.with(this, key, value);
  }

  /** The class settings that this actor states for itself. */
  public ClassSettings ownSettings() {
    return ClassSettings.NONE
        .with(ClassSettings.CULL_DISTANCE, cullDistance)
        .with(ClassSettings.UPDATE_HZ, updateHz);
  }

  /** Whether a graph routes it. A dependent actor is routed only if it is {@code alsoRouted}. */
  public boolean takesRoute() {
    return dependsOn == null || alsoRouted;
  }

  /** This actor with an owner, and perhaps an actor to follow. */
  public ActorDef ownedBy(@Nullable String newOwner, @Nullable String leader) {
    return with("owner", newOwner).with("follows", leader);
  }

  public boolean hasSameLevel(ActorDef other) {
    return level == null ? other.level == null : level.equalsIgnoreCase(other.level);
  }
}
