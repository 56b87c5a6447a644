package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.value.Patrol;
import repscope.model.value.PropertyDef;
import repscope.model.value.Vec;

/**
 * An actor as a scene or a {@code spawn} step declares it. Names of other actors and clients are
 * looked up when needed, so they may come into being later.
 *
 * @param bounds the area at whose edges its velocity turns back
 * @param owner a client or another actor
 * @param dependsOn the actor that it is sent with, in place of being routed
 * @param follows the actor whose place it takes each tick
 * @param lifespanTicks how long after spawning it is destroyed; 0 means never
 * @param properties laid over those of its class
 * @param abilities in place of its class's; null keeps those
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
    @Nullable String level,
    @Nullable String dependsOn,
    @Nullable String follows,
    int lifespanTicks,
    List<PropertyDef> properties,
    List<SubobjectDef> subobjects,
    @Nullable List<String> abilities) {
  /** An actor that stands still and has only what its class gives it. */
  public static ActorDef of(String name, String className, Vec at) {
    return new ActorDef(
        name, className, at, Vec.ZERO, null, null, null, List.of(), false, false, null, null, null,
        0, List.of(), List.of(), null);
  }

  /** This actor with an owner, and perhaps an actor to follow. */
  public ActorDef ownedBy(@Nullable String newOwner, @Nullable String leader) {
    return new ActorDef(
        name,
        className,
        at,
        velocity,
        patrol,
        bounds,
        newOwner,
        tags,
        dormant,
        placed,
        level,
        dependsOn,
        leader,
        lifespanTicks,
        properties,
        subobjects,
        abilities);
  }
}
